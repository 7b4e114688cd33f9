% A modal holds its clause in a context of its own. "cannot" denies the modal; "must not" does not.

pattern modal_rank(Clause, Modal, Scope, Rank)
    match   (   Scope = under_negation, Clause -advmod-> Not, Modal before Not, Not before Clause,
                lemma(Not, Lemma), adverb(Lemma, negation)
            then Rank = Not + 0.1
            else Rank = Modal
            ).

rule modal_auxiliary
    example "Ann may leave"
    match   Clause -aux-> Modal, not(enhanced(Clause, Modal)), not(used(Modal)), form(Modal, Form),
            modal(Form, Name, Class, _),
            (Class = neg_equal then Scope = under_negation else Scope = over_negation),
            modal_rank(Clause, Modal, Scope, Rank)
    add     operator(clause(Clause), Rank, embedding(Class, up, e(Modal), p(modal(Name), [e(Modal)]), scope)),
            used(Modal).
