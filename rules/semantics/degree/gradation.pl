% Recognising comparisons: what is compared, in which sense, and with what standard. A comparison
% that is not recognised here keeps its words, and matches only the same words.

:- use_module(afazio(meaning/measures)).

% compared(Word, more | less | equal, Standard). Word is an adjective, an adverb or a counted noun.
% Standard is thing(Noun), subject(Noun) for "than Bill does", bearer(Noun, Scale) for "than the
% door is wide", clause(Verb) or amount(Term).
fact compared(node, term, term).

% graded(Word, Scale, up | down); a counted noun's scale is `number`.
fact graded(node, term, term).

% part_of_degree(Word): it has no meaning but its part in a comparison or a measure.
fact part_of_degree(node).

% "It weighs more than the letter" compares how heavy they are. The verb becomes that adjective.
rule verb_of_measure
    example "The parcel weighs more than the letter"
    match   lemma(Verb, Lemma), measure_verb(Lemma, Adjective), eventive(Verb), Verb -nsubj-> _,
            not(Verb -iobj-> _), not(passive_clause(Verb)), {word_scale(adj(Adjective), Scale, up)},
            first((   Verb -[obj, obl:unmarked, advmod]-> Amount,
                      form(Amount, [more, less, much]), standard_phrase(Amount, _, _)
                  ))
    delete  eventive(Verb), participant(Verb, _, _)
    add     graded(Verb, Scale, up), described(Verb).

% "earns more than Bill" compares the earning; "ate more than a sandwich" does not.
rule degree_as_object
    example "Ann earns more than Bill"
    match   form(Word, [more, less, much]), Verb -obj-> Word, eventive(Verb), not(Word -det-> _),
            standard_phrase(Word, _, Head),
            first((   bare_clause(Head, _)
                  ;   rival_phrase(Head, _)
                  ;   Head is propn, entity(Head, [person, org])
                  ;   lemma(Head, Lemma), noun_kind(Lemma, person), not(Head -nummod-> _)
                  ;   form(Head, [me, him, her, us, you])
                  ))
    delete  Verb -obj-> Word, participant(Verb, _, Word), noun_head(Word)
    add     Verb -advmod-> Word, pos(Word, adv).

pattern word_of_degree(Word, Adjective)
    match   form(Word, Form),
            first((   degree_form(Form, Adjective, _)
                  ;   lemma(Word, Adjective), Adjective \= Form
                  ;   base_form(Form, adj, Adjective), Adjective \= Form
                  )).

pattern scale_of(Word, Lemma, Scale, Direction)
    match   (manner_word(Word) then Symbol = adv(Lemma) else Symbol = adj(Lemma)),
            {word_scale(Symbol, Scale, Direction)}.

% The phrase or clause after "than" or "as", which parsers hang on the word or on those around it.
pattern standard_phrase(Word, Marker, Standard)
    match   first((   (   Host = Word
                      ;   Word -[amod, det]-> Host, form(Host, [more, fewer, less, many, much])
                      ;   Word -conj-> Host, not(own_subject(Host)), not(Host -cop-> _)
                      ;   Host -[amod, advmod, obj]-> Word, not(enhanced(Host, Word))
                      ;   Noun -amod-> Word, Host -obj-> Noun
                      ;   Host -nsubj-> Word, not(enhanced(Host, Word))
                      ),
                      Host -[obl, nmod, advcl, acl]-> Standard, Standard -[case, mark]-> Marker,
                      form(Marker, [than, 'as']), Word before Marker, not(Marker -fixed-> _),
                      not((participant(Verb, _, Standard), not(enhanced(Verb, Standard))))
                  )).

pattern same_time(Clause, Word)
    match   written_tense(Clause, Tense), tense_around(Word, Tense),
            not((verb_group(Clause, Modal), tag(Modal, md), Tense \= future)).

% "than Bill does", "than Bill has been": nothing but a subject and auxiliaries.
pattern bare_clause(Clause, Subject)
    match   Clause -nsubj-> Subject, not(Clause -cop-> _),
            first((Clause is aux ; lemma(Clause, [be, do, have]))),
            not((Clause -Relation-> _, not(Relation in [nsubj, mark, aux, punct]))).

% Parts are the words that the standard's meaning leaves with none of their own.
pattern standard_kind(Word, Scale, Head, Standard, Parts)
    match   first((   rival_phrase(Head, _), Standard = thing(Head), Parts = []
                  ;   measure_phrase(Head, Count, Unit), unit_word(Head), Scale \= number,
                      {amount_term(Count, Unit, Scale, Amount)}, Standard = amount(Amount),
                      all(Part, measure_part(Head, Part), Parts)
                  ;   bare_clause(Head, Subject), same_time(Head, Word),
                      Standard = subject(Subject),
                      all(Part, (Part = Head ; Head -aux-> Part), Parts)
                  ;   Head is adj, Head -cop-> Copula, Head -nsubj-> Subject, same_time(Head, Word),
                      not((Head -Relation-> _, not(Relation in [nsubj, mark, cop, punct]))),
                      lemma(Head, Lemma), {word_scale(adj(Lemma), Other, up)},
                      scale_unit(Other, Base), scale_unit(Scale, Base),
                      Standard = bearer(Subject, Other), Parts = [Head, Copula]
                  ;   Scale = number, Head -obj-> Word, enhanced(Head, Word),
                      Standard = clause(Head), Parts = []
                  ;   manner_word(Word), compared_clause(Word, Head), Standard = clause(Head),
                      Parts = []
                  ;   numeral_value(Head, Count), not(Scale in [number, time]),
                      not((Head -Relation-> _, Relation \= case)),
                      (Scale = age then Unit = year else Unit = unstated),
                      {amount_term(Count, Unit, Scale, Amount)}, Standard = amount(Amount),
                      Parts = [Head]
                  ;   noun_head(Head), not(clause_head(Head)), not(numeral_value(Head, _)),
                      all(Case, Head -case-> Case, [_]), not(time_without_rival(Word, Head)),
                      not(goal_of_motion(Word, Scale, Head)), Standard = thing(Head), Parts = []
                  )).

pattern compared_clause(Adverb, Clause)
    match   Clause is verb, Clause -nsubj-> _, lemma(Clause, Lemma), not(Lemma in [do, be, have]),
            not(clause_verb(Lemma)), not(expectation_verb(Lemma)), Verb -advmod-> Adverb,
            not((Clause -Relation-> _, not(Relation in [nsubj, mark, obj, obl, punct]))),
            (Verb -obj-> _ then Clause -obj-> _ else true).

% "walked as far as the river" says where the walk ended.
pattern goal_of_motion(Word, distance, Standard)
    match   manner_word(Word), not(entity(Standard, person)), not(Standard is pron).

pattern time_noun(Noun)
    match   lemma(Noun, Lemma), first((noun_kind(Lemma, time) ; date_word(Lemma, _))),
            not(given_name(Lemma, _)).

% "Prices are higher than last year" does not measure the year.
pattern time_without_rival(Word, Standard)
    match   time_noun(Standard), not((lemma(Standard, Lemma), occasion_noun(Lemma))),
            not((form(Standard, second), Standard -det-> The, lemma(The, the))),
            not((   (Word -nsubj-> Rival ; Rival -amod-> Word ; Verb -advmod-> Word,
                     Verb -obl-> Rival),
                    Rival \= Standard, time_noun(Rival)
                )).

pattern sense_fits(Sense, Marker, Degree)
    match   (form(Marker, than) then (Sense = equal then form(Degree, 'as') else true)
             else Sense = equal).

% Degree is the word that makes the comparative, or Word itself.
pattern degree_of(Word, Degree, Sense, Lemma)
    match   first((   Word -[advmod, amod]-> Degree, Degree before Word, form(Degree, Form),
                      degree_marker(Form, Sense), lemma(Word, Lemma)
                  ;   Noun -[advmod, amod]-> Degree, Degree next Word, Noun -amod-> Word,
                      form(Degree, Form), degree_marker(Form, Sense), lemma(Word, Lemma),
                      not(plural_noun(Noun))
                  ;   form(Word, Form), Form in [more, less], manner_word(Word),
                      degree_marker(Form, Sense), Degree = Word, Lemma = much
                  ;   not(tag(Word, [jjs, rbs])), form(Word, Form), not(degree_marker(Form, _)),
                      word_of_degree(Word, Lemma), Degree = Word, Sense = more
                  )),
            Sense in [more, less, equal].

pattern gradable_place(Word)
    match   not(eventive(Word)), not(noun_head(Word)),
            first((   Word -cop-> _
                  ;   Head -amod-> Word, noun_head(Head)
                  ;   Head -exactly(advmod)-> Word, eventive(Head), not(Word -conj-> _)
                  ;   First -conj-> Word, First is adj
                  )).

rule compared_by_verb
    example "The parcel weighs more than the letter"
    match   graded(Verb, Scale, _), Verb -[obj, advmod]-> Word, standard_phrase(Word, Marker, Head),
            (form(Word, much) then Word -advmod-> Degree else Degree = Word),
            form(Degree, Form), degree_marker(Form, Sense), sense_fits(Sense, Marker, Degree),
            standard_kind(Verb, Scale, Head, Standard, Parts), Part in [Word, Degree, Marker|Parts]
    add     compared(Verb, Sense, Standard), part_of_degree(Part).

rule compared_quantity
    example "Ann won more races than Bill"
    match   form(Word, [more, fewer, less, many, much]), Noun -[amod, det]-> Word, noun_head(Noun),
            not(clause_head(Noun)), not(Noun -conj-> _), not(_ -conj-> Noun),
            (   form(Word, [many, much])
            then Degree next Word, form(Degree, ['as', so])
            else Degree = Word
            ),
            form(Degree, Form), degree_marker(Form, Sense), standard_phrase(Noun, Marker, Head),
            sense_fits(Sense, Marker, Degree), standard_kind(Noun, number, Head, Standard, Parts),
            counted_rival(Noun, Standard, _), Part in [Word, Degree, Marker|Parts]
    add     compared(Noun, Sense, Standard), graded(Noun, number, up), quantifier(Noun, special),
            part_of_degree(Part).

rule compared_quality
    example "Ann is taller than Bill"
    match   form(Marker, [than, 'as']), Word is [adj, adv], Word before Marker,
            not(part_of_degree(Word)), gradable_place(Word), degree_of(Word, Degree, Sense, Lemma),
            standard_phrase(Word, Marker, Head), sense_fits(Sense, Marker, Degree),
            scale_of(Word, Lemma, Scale, Direction),
            standard_kind(Word, Scale, Head, Standard, Parts),
            Part in [Degree, Marker|Parts], Part \= Word
    add     compared(Word, Sense, Standard), graded(Word, Scale, Direction), described(Word),
            head(Word), part_of_degree(Part).

rule standard_is_used
    example "Ann is taller than Bill"
    match   compared(_, _, Standard),
            Standard in [thing(Node), subject(Node), bearer(Node, _), clause(Node)]
    add     used(Node).

% "Cheetahs are faster than lions" is about the typical lion, as "Lions are fast" is.
rule standard_is_a_kind
    example "Cheetahs are faster than lions"
    match   compared(Word, _, Standard), Standard in [thing(Noun), subject(Noun)], Noun is noun,
            not(graded(Word, number, _)), not(Noun -[det, nummod, nmod:poss, conj]-> _),
            not(rival_phrase(Noun, _)),
            tense_around(Word, present), not(time_noun(Noun)),
            not((Noun -amod-> Other, lemma(Other, Adjective), particularising_adjective(Adjective)))
    add     quantifier(Noun, kind).

rule bare_degree_is_an_adverb
    example "Ann likes tea more than coffee"
    match   compared(Word, _, _), graded(Word, extent, _), Verb -advmod-> Word
    add     says(clause(Verb), with(e(Word), e(Verb), meaning(manner(Word)))), used(Word).

% all_but_itself(Word): the standard ranges over everything but what is compared with it.
fact all_but_itself(node).

rule standard_of_others
    example "Ann is taller than every other pilot"
    match   standard_noun(Word, Noun),
            first(((Every = Noun ; Noun -det-> Every),
                   form(Every, [every, any, all, everyone, everybody, anyone, anybody, everything,
                                anything]))),
            first((   Noun -[amod, advmod]-> Other, form(Other, [other, else]), Part = Other
                  ;   Every = Noun, not(Noun -[acl, nmod, amod]-> _), Noun -case-> Part
                  ))
    add     all_but_itself(Word), part_of_degree(Part).
