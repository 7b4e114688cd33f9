% What conjoined predicates share. Conjoined nouns share nothing.

% A later conjunct that is a predicate with no subject written.
pattern bare_conjunct(First, Later)
    match   First -conj-> Later,
            first((heads_clause(Later) ; First -cop-> _ ; _ -xcomp-> First))
    unless  Later -[nsubj, csubj, expl]-> Subject, not(enhanced(Later, Subject)).

pattern fits_auxiliary(First, Auxiliary, Later)
    match   (   First -cop-> Auxiliary
            then not(heads_clause(Later))
            else tag(First, Tag), tag(Later, Other),
                 (   Tag = Other
                 ;   Tag-Other in [vb-vbp, vbg-nn]
                 ;   Tag-Other = vbn-vbd, not(Later -obj-> _),
                     not((lemma(Later, Verb), valency(Verb, _), First -aux:pass-> _))
                 )
            ).

rule shared_auxiliary
    example "The thief was caught and punished"
    match   bare_conjunct(First, Later), First -[aux, cop]-> Auxiliary,
            first(fits_auxiliary(First, Auxiliary, Later)), First -Relation-> Auxiliary
    unless  Later -[aux, cop]-> Own, not(enhanced(Later, Own))
    unless  enhanced(Later, Auxiliary)
    add     Later -Relation-> Auxiliary, enhanced(Later, Auxiliary).

pattern conjunct_subject_relation(First, Relation, Later, Shared)
    match   (   Relation in ['nsubj:xsubj', 'nsubj:pass:xsubj']
            then controlled_relation(Later, Shared)
            else (   Relation = 'nsubj:pass', not(First -aux-> _), Later is verb
                 then participle_relation(Later, Shared)
                 else subject_relation(Later, Shared)
                 )
            ).

rule shared_subject
    example "Ann sang and danced"
    match   bare_conjunct(First, Later), not(has_subject(Later)), first(First -nsubj-> Subject),
            first(First -Relation-> Subject),
            conjunct_subject_relation(First, Relation, Later, Shared)
    add     Later -Shared-> Subject, enhanced(Later, Subject).

pattern needs_object(Verb)
    match   lacks_object(Verb), lemma(Verb, Lemma), not(valency(Lemma, _)),
            not(Verb -[xcomp, compound:prt, obl]-> _),
            not((Verb -advmod-> Adverb, Verb next Adverb)).

% "bought and read a book": the object follows both verbs, and one of them is left without.
rule shared_object
    example "Ann bought and read a book"
    match   First -conj-> Later, First is verb, Later is verb,
            Lacking-Having in [First-Later, Later-First],
            first(Having -obj-> Object), Later before Object, needs_object(Lacking),
            bare_conjunct(First, Later)
    add     Lacking -obj-> Object, enhanced(Lacking, Object).

% "the book that Ann bought and read": the gap is in both.
rule shared_gap
    example "The book that Ann bought and read is long"
    match   relative_gap(_, First, _), First -conj-> Later, First -obj-> Noun,
            enhanced(First, Noun), lacks_object(Later)
    unless  Later -_-> Noun
    add     Later -obj-> Noun, enhanced(Later, Noun).
