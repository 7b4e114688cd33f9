% Clefts ("it was Ann who left") and extraposed subjects ("it is true that Ann left").

pattern opens_as_relative(Clause)
    match   phrase_start(Clause, Start),
            first((   form(Start, [who, whom, which, whose, that])
                  ;   Start is adp, Start next Pronoun, form(Pronoun, [whom, which])
                  )).

% "it is a fact that Ann left" has a whole clause after a common noun, and so is no cleft.
pattern cleft_clause(Focus, Clause)
    match   noun_like(Focus), finite_clause(Clause), opens_as_relative(Clause)
    unless  Clause -mark-> _, not(Focus -case-> _), lemma(Focus, Lemma), clause_noun(Lemma).

rule the_case_is_true
    example "It is not the case that Ann left"
    match   form(Case, case), Case -cop-> _, Case -det-> The, lemma(The, the), The next Case,
            Case next That, form(That, that), Case -nsubj-> It, form(It, it)
    delete  Case -det-> The
    add     Case -fixed-> The, lemma(Case, true), pos(Case, adj), tag(Case, jj).

rule cleft_sentence
    example "It was Ann who broke the window"
    match   Focus -exactly(nsubj)-> It, form(It, it), first(Focus -cop-> _),
            first((   Focus -Relation-> Clause, Focus before Clause,
                      Relation in [ccomp, 'acl:relcl', advcl, 'advcl:relcl', acl, csubj],
                      cleft_clause(Focus, Clause)
                  ))
    delete  Focus -nsubj-> It, Focus -Relation-> Clause
    add     Focus -expl-> It, Focus -acl:relcl-> Clause, cleft(Focus, Clause).

rule annotated_cleft
    example "It was Ann who left"
    match   Focus -advcl:relcl-> Clause, first(Focus -expl-> _)
    delete  Focus -advcl:relcl-> Clause
    add     Focus -acl:relcl-> Clause, cleft(Focus, Clause).

rule extraposed_subject
    example "It is true that Ann left"
    match   Predicate -nsubj-> It, form(It, it), Predicate -Subject-> It,
            first((   Predicate -Relation-> Clause, Predicate before Clause,
                      extraposed(Predicate, Relation, Clause)
                  )),
            (Subject = 'nsubj:pass' then Clausal = 'csubj:pass' else Clausal = csubj)
    delete  Predicate -Subject-> It, Predicate -Relation-> Clause
    add     Predicate -expl-> It, Predicate -Clausal-> Clause.

pattern extraposed(Predicate, Relation, Clause)
    match   (   Relation = ccomp, (Predicate -[cop, aux:pass, obj]-> _)
            ;   Relation = acl, Predicate -cop-> _, Clause -mark-> That, lemma(That, that)
            ;   Relation in [xcomp, advcl], Predicate -cop-> _, to_infinitive(Clause),
                lemma(Predicate, Lemma), not(subject_raising(Lemma)), not(subject_control(Lemma))
            ).
