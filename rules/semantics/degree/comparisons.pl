% The meaning of a comparison: an order between two degrees on one scale.

:- use_module(afazio(meaning/measures)).

pattern degree(Scale, Variable, Degree)
    match   Degree = f(real, degree(Scale), [Variable]).

% High and Low are the two degrees in the order that the comparison gives them.
pattern ordered_degrees(Word, Own, Other, High, Low)
    match   compared(Word, Sense, _), graded(Word, _, Direction),
            (   Sense-Direction in [more-up, equal-up, less-down]
            then High-Low = Own-Other
            else High-Low = Other-Own
            ).

% "As tall as" says "at least". With a bare name or an amount for standard, it also conveys "no
% taller".
pattern plain_equative(Word, High, Low, Meaning)
    match   (   compared(Word, _, Standard),
                first((   Standard = amount(_)
                      ;   Standard = thing(Noun), not(Noun -[conj, det]-> _),
                          named_or_pronoun(Noun)
                      ))
            then Meaning = convey(leq(High, Low), leq(Low, High))
            else Meaning = leq(Low, High)
            ).

pattern order_meaning(Word, Own, Other, Meaning)
    match   ordered_degrees(Word, Own, Other, High, Low), graded(Word, Scale, _),
            (gap(Word, Found) then Gap = Found else Gap = margin(any, any)),
            (Scale = number then Sort = integer else Sort = real),
            first((   Gap = factor(Bound, Factor),
                      (Factor = 1 then Multiple = Low else Multiple = times(Factor, Low)),
                      (   Bound = plain
                      then (   {Factor < 1}
                           then {bounded_degree(exactly, High, Multiple, Meaning)}
                           else plain_equative(Word, High, Multiple, Meaning)
                           )
                      else {bounded_degree(Bound, High, Multiple, Meaning)}
                      )
                  ;   compared(Word, equal, _), plain_equative(Word, High, Low, Meaning)
                  ;   Gap = none, Meaning = leq(High, Low)
                  ;   Gap = difference(Bound, Amount),
                      {bounded_degree(Bound, High, sum([Low, Amount]), Apart)},
                      (Bound = at_most then Meaning = Apart
                       else Meaning = and([less(Low, High), Apart]))
                  ;   Gap = margin(wide, Name),
                      Meaning = and([less(sum([Low, f(Sort, margin(Scale, wide), [])]), High),
                                     less(sum([Low, f(Sort, margin(Scale, Name), [])]), High)])
                  ;   Gap = margin(narrow, Name),
                      Meaning = and([less(Low, High),
                                     leq(High, sum([Low, f(Sort, margin(Scale, Name), [])]))])
                  ;   Meaning = less(Low, High)
                  )).

pattern under_negation(Word)
    match   first((   in_phrase(Word, Clause), clause_head(Clause),
                      (   Clause -advmod:neg-> _
                      ;   Clause -nsubj-> Subject, quantifier(Subject, no)
                      ;   gap(Word, none)
                      )
                  )).

pattern compared_thing(Word, Thing)
    match   first((   Verb -[advmod, obj]-> Word, Verb -nsubj-> Thing
                  ;   rivals_subject(Word, _, Thing)
                  ;   Thing = Word
                  )).

% "taller than Bill or Carol" and "taller than any pilot" hold of each of them.
pattern for_standard(Word, Noun, Order, Meaning)
    match   (   all_but_itself(Word), compared_thing(Word, Thing)
            then Body = or([eq(x(Noun), x(Thing)), Order])
            else Body = Order
            ),
            (   first((   conjoined(Noun, argument, or)
                      ;   (Any = Noun ; Noun -det-> Any),
                          form(Any, [any, anyone, anybody, anything])
                      )),
                quantifier(Noun, Quantifier), Quantifier \= every, not(under_negation(Word))
            then Meaning = not(over(argument(Noun), not(Body)))
            else Meaning = over(argument(Noun), Body)
            ).

rule measure_of_thing
    example "Ann is six feet tall"
    match   measured(Word, Bound, Amount), graded(Word, Scale, _), core_of(Word, Host, Variable),
            degree(Scale, Variable, Degree), {bounded_degree(Bound, Degree, Amount, Meaning)}
    add     says(Host, Meaning).

rule compared_with_amount
    example "Ann is taller than six feet"
    match   compared(Word, _, amount(Amount)), graded(Word, Scale, _),
            core_of(Word, Host, Variable),
            degree(Scale, Variable, Own), order_meaning(Word, Own, Amount, Meaning)
    add     says(Host, Meaning).

rule compared_across_scales
    example "The table is longer than the door is wide"
    match   compared(Word, _, bearer(Noun, Other)), graded(Word, Scale, _),
            core_of(Word, Host, Variable),
            degree(Scale, Variable, Own), degree(Other, x(Noun), Theirs),
            order_meaning(Word, Own, Theirs, Order), for_standard(Word, Noun, Order, Meaning)
    add     says(Host, Meaning).

pattern standard_noun(Word, Noun)
    match   compared(Word, _, Standard), Standard in [thing(Noun), subject(Noun)].

pattern living(Noun)
    match   first((   says(referent(Noun), traits(_, Traits)), (kind=person) in Traits
                  ;   lemma(Noun, Lemma), noun_kind(Lemma, animal)
                  )).

% In "has a faster car than Bill", Bill stands beside the subject, and his cars beside this one.
pattern rivals_subject(Word, Noun, Subject)
    match   Noun -amod-> Word, Word before Noun, not(clause_head(Noun)),
            compared(Word, _, Standard),
            Verb -[obj, obl]-> Noun, not(enhanced(Verb, Noun)), eventive(Verb),
            first(Verb -nsubj-> Subject),
            first((   Standard = subject(Other), not((Be -nsubj-> Other, lemma(Be, be)))
                  ;   Standard = thing(Other), named_or_pronoun(Other),
                      (living(Other) then not(living(Noun)) else living(Noun))
                  )).

% "A better pilot than Bill" is better as a pilot; "a taller pilot" is simply taller.
pattern scale_in_use(Word, Scale)
    match   graded(Word, Plain, _),
            (   Noun -amod-> Word, Word before Noun,
                first((word_of_degree(Word, Lemma) ; lemma(Word, Lemma))),
                adjective_class(Lemma, subsective), lemma(Noun, Class), not(general_class(Class))
            then Scale = Plain/Class
            else Scale = Plain
            ).

rule compared_with_what_another_has
    example "Ann has a faster car than Bill"
    match   standard_noun(Word, Other), rivals_subject(Word, Noun, Subject),
            scale_in_use(Word, Scale),
            Rival = x(rival(Noun)), degree(Scale, x(Noun), Own), degree(Scale, Rival, Theirs),
            order_meaning(Word, Own, Theirs, Order),
            Held = with(x(Noun), Rival,
                        and([meaning(description(Noun)), with(x(Subject), x(Other), scope)])),
            for_standard(Word, Other, quant(every, Rival, Held, Order), Meaning)
    add     operator(phrase(Noun), 11, and([scope, Meaning])).

rule compared_with_thing
    example "Ann is taller than Bill"
    match   standard_noun(Word, Other), not(manner_word(Word)), not(graded(Word, number, _)),
            not(rivals_subject(Word, _, _)), not(compared_in_two(Word)), scale_in_use(Word, Scale),
            degree(Scale, x(Word), Own), degree(Scale, x(Other), Theirs),
            order_meaning(Word, Own, Theirs, Order),
            (   Noun -amod-> Word, Word before Noun, Noun -cop-> _, lemma(Noun, Class)
            then Body = commit(p(noun(Class), [x(Other)]), Order)
            else Body = Order
            ),
            for_standard(Word, Other, Body, Meaning)
    add     says(description(Word), Meaning).

rule multiple_is_more
    example "Ann is twice as old as Bill"
    match   gap(Word, factor(_, Factor)), Factor \= 1, scale_in_use(Word, Scale), Scale \= number,
            (manner_word(Word) then Thing = e(measured) else Thing = x(measured)),
            degree(Scale, Thing, Degree)
    add     postulate(above_zero(Scale), quant(every, Thing, true, less(0, Degree))).

% What the standard of a counted noun takes the place of: the noun itself, or another participant.
pattern counted_rival(Noun, Standard, Rival)
    match   Verb -Relation-> Noun, not(enhanced(Verb, Noun)),
            first((   Standard = clause(_), Rival = Noun
                  ;   Standard = thing(Other), rival_phrase(Other, Rival), not(Noun -nmod-> Rival)
                  ;   Standard = thing(Other), Other is noun, not(rival_phrase(Other, _)),
                      not(Other -[det, nummod, nmod:poss]-> _), not(time_noun(Other)),
                      not((Verb -obj-> Object, Noun before Object, Object before Other)),
                      not((Verb -nsubj-> Subject, Subject \= Noun, plural_noun(Subject),
                           not(Subject -[det, nummod, nmod:poss]-> _))),
                      Rival = Noun
                  ;   Standard in [thing(Other), subject(Other)], Relation in [obj, iobj, obl],
                      not(time_noun(Other)), first(Verb -nsubj-> Rival), not(Verb -expl-> _)
                  ;   Standard = thing(Other), Relation = nsubj, Verb -obj-> Rival,
                      Rival before Other, not(enhanced(Verb, Rival)), Rival is propn, Other is propn
                  )).

rule compared_counts
    example "Ann won more races than Bill"
    match   graded(Noun, number, _), compared(Noun, _, Standard),
            counted_rival(Noun, Standard, Rival),
            Kind = meaning(referent(Noun)), Own = count(x(Noun), and([Kind, scope])),
            (   Standard = clause(Clause)
            then order_meaning(Noun, Own, count(x(Noun), and([Kind, meaning(clause(Clause))])),
                               Meaning)
            else standard_noun(Noun, Other),
                 (   Rival = Noun
                 then Theirs = count(x(Other),
                                     and([meaning(referent(Other)), with(x(Noun), x(Other),
                                                                         scope)])),
                      order_meaning(Noun, Own, Theirs, Meaning)
                 else Theirs = count(x(Noun), and([Kind, with(x(Rival), x(Other), scope)])),
                      order_meaning(Noun, Own, Theirs, Order),
                      for_standard(Noun, Other, Order, Meaning)
                 )
            )
    add     operator(phrase(Noun), 10, Meaning).

% "More people visited Rome than Paris": what the standard replaces is fixed before the counting.
rule rival_object_is_outside_count
    example "More people visited Rome than Paris"
    match   graded(Noun, number, _), compared(Noun, _, Standard),
            counted_rival(Noun, Standard, Rival),
            Verb -nsubj-> Noun, Verb -obj-> Rival, subject_rank(Verb, Rank),
            operator(clause(Verb), Rival, Template)
    delete  operator(clause(Verb), Rival, Template)
    add     operator(clause(Verb), Rank - 0.1, Template).

rule rival_phrase_is_outside_count
    example "Ann sold more cars in Leeds than in York"
    match   rival_phrase(Standard, Phrase), compared(Noun, _, thing(Standard)),
            graded(Noun, number, _), operator(clause(Verb), Rank, over(argument(Noun), scope)),
            Template = over(argument(Phrase), scope), operator(clause(Verb), Own, Template),
            {Own > Rank}
    delete  operator(clause(Verb), Own, Template)
    add     operator(clause(Verb), Rank - 0.05, Template).
