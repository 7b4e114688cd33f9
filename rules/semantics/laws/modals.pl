% A modal holds its clause in a context of its own. "cannot" denies the modal; "must not" does not.

pattern modal_rank(Clause, Modal, Scope, Rank)
    match   (   Scope = under_negation, Clause -advmod-> Not, Modal before Not,
                lemma(Not, Lemma), adverb(Lemma, negation)
            then operator_rank(Clause, Not, Negation), Rank = Negation + 0.1
            else Rank = Modal - 0.01
            ).

rule modal_auxiliary
    example "Ann may leave"
    match   (   Clause -aux-> Modal, not(enhanced(Clause, Modal)), not(used(Modal))
            ;   elided(Clause, _, _), Modal = Clause
            ),
            form(Modal, Form), modal(Form, Name, Class, _),
            (Class = neg_equal then Scope = under_negation else Scope = over_negation),
            modal_rank(Clause, Modal, Scope, Rank)
    add     operator(clause(Clause), Rank,
                     embedding(Class, up, e(modal(Modal)), p(modal(Name), [e(modal(Modal))]),
                               scope)),
            used(Modal).
