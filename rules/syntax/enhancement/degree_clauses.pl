% The clause that a word of degree calls for: "too tired to drive", "strong enough to hold it",
% "so thick that it closed". Parsers hang it on any word nearby; here it goes to the clause that
% the degree is in.

% degree_clause(Degree, Graded, Host, Clause): Degree is too, enough, so or such, on the word
% Graded.
fact degree_clause(node, node, node, node).

% "ran fast enough": the adverb is the head, as it is in "ran too fast".
rule enough_follows_its_head
    example "Ann ran fast enough to win the race"
    match   form(Enough, enough), Word next Enough, Enough -[advmod, amod]-> Word,
            Word is [adj, adv], not(lemma(Word, [not, never, just, almost, nearly, barely, still]))
    add     supplants(Word, Enough, advmod).

pattern graded_by(Degree, Graded)
    match   form(Degree, Form),
            first((   Form in [too, so, enough], Degree next Graded, Graded is [adj, adv]
                  ;   Form = enough, Graded next Degree, Graded -advmod-> Degree,
                      Graded is [adj, adv]
                  ;   Form in [enough, such], Graded -[amod, det]-> Degree, Graded is noun
                  )),
            Graded -_-> Degree.

% The adjective itself if it is a predicate or follows its noun, or else the clause around it.
pattern degree_host(Word, Host)
    match   (   first((   heads_clause(Word)
                      ;   Word is adj, Above -[amod, acl, xcomp]-> Word, Above before Word
                      ))
            then Host = Word
            else Head -_-> Word, Head \= 0, degree_host(Head, Host)
            ).

% "so glad that Ann came" gives what one is glad of.
pattern takes_that_clause(Word)
    match   lemma(Word, Lemma),
            first((   implicative(Lemma, that, _) ; adjective_of_belief(Lemma)
                  ;   Word is verb, (clause_verb(Lemma) ; addressee_verb(Lemma))
                  ;   Word is noun, clause_noun(Lemma)
                  )).

pattern answers_degree(Degree, Graded, Head, Clause)
    match   (   form(Degree, [so, such])
            then Clause -mark-> That, form(That, that), Graded before That, finite_clause(Clause),
                 not(takes_that_clause(Head)), not(takes_that_clause(Graded)),
                 not(Head -expl-> _)
            else to_infinitive(Clause), Clause -mark-> To, lemma(To, to), lemma(Graded, Lemma),
                 not(adjective_of_readiness(Lemma)), not(Head -expl-> _),
                 not((Word next Degree, form(Word, [only, all]))),
                 not((Head \= Graded, Head is verb, Head -xcomp-> Clause, Head -obj-> _,
                      lemma(Head, Verb), object_control(Verb)))
            ).

rule that_after_such
    example "Ann gave such a dull talk that Bill left"
    match   form(Such, such), Noun -det-> Such, Noun -acl:relcl-> Clause, Noun next That,
            form(That, that), Clause -obj-> That
    delete  Clause -obj-> That
    add     Clause -mark-> That, pos(That, sconj), tag(That, (in)).

rule clause_of_degree
    example "Ann was too tired to drive"
    match   form(Degree, [too, enough, so, such]), graded_by(Degree, Graded),
            degree_host(Graded, Host),
            first((   in_phrase(Graded, Head), in_phrase(Head, Host), Head -Relation-> Clause,
                      Relation in [xcomp, ccomp, advcl, acl, 'acl:relcl'], Graded before Clause,
                      Degree before Clause, answers_degree(Degree, Graded, Head, Clause)
                  )),
            not(degree_clause(_, _, _, Clause)),
            not((form(Degree, so), lemma(Host, Verb), clause_verb(Verb),
                 not(Host -[obj, ccomp]-> _)))
    delete  Head -Relation-> Clause
    add     Host -advcl-> Clause, degree_clause(Degree, Graded, Host, Clause).

pattern bearer_of_degree(Host, Bearer)
    match   first((   Host -nsubj-> Bearer
                  ;   Bearer -[amod, acl]-> Host
                  ;   Verb -xcomp-> Host, controller(Verb, Bearer)
                  )).

% "too heavy to carry", "too heavy for Ann to lift": the thing is what is carried.
pattern bearer_is_object(Host, Clause, Bearer)
    match   Host is adj, lacks_object(Clause),
            first((   has_subject(Clause), lemma(Clause, Verb), not(valency(Verb, _))
                  ;   not(has_subject(Clause)), not(animate_form(Bearer)),
                      not(entity(Bearer, person)), not(form(Bearer, [i, you, he, she, we, who])),
                      not(Clause -obl-> _), lemma(Clause, Verb), not(object_use(Verb, ergative))
                  )).

rule argument_in_clause_of_degree
    example "The bag is too heavy to carry"
    match   degree_clause(_, _, Host, Clause), to_infinitive(Clause),
            bearer_of_degree(Host, Bearer),
            (   bearer_is_object(Host, Clause, Bearer)
            then Relation = obj
            else not(has_subject(Clause)), subject_relation(Clause, Relation)
            )
    add     Clause -Relation-> Bearer, enhanced(Clause, Bearer).

% "voters willing to wait" is "voters who are willing to wait".
rule adjective_with_clause_after_noun
    example "Voters willing to wait stayed"
    match   Noun -[amod, exactly(acl)]-> Adjective, Adjective is adj, Noun before Adjective,
            not(has_subject(Adjective)), not(Adjective -mark-> _), Noun -Relation-> Adjective,
            first((Adjective -[xcomp, ccomp]-> _ ; degree_clause(_, _, Adjective, _)))
    delete  Noun -Relation-> Adjective
    add     Noun -acl-> Adjective, Adjective -nsubj-> Noun, enhanced(Adjective, Noun).
