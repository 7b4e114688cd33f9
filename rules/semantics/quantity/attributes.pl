% "Is 300 m tall", "has a height of 300 m", "its height is 300 m" and "the 300-metre tower" give one
% attribute. Each commits to its degree, so that two values clash, and conveys the other wordings.

:- use_module(afazio(meaning/measures)).

% attribute(Host, Owner, Attribute, Size, Wording): Host says so of Owner, a noun. Size is
% size(Bound, Value, Dimension), and Wording is `noun`, `adjective` or the verb that was used.
fact attribute(term, node, term, term, term).

pattern size_of(Amount, Attribute, Size)
    match   first((   amount(Amount, Bound, Value, Dimension)
                  ;   Amount -nummod-> Numeral, figure(Numeral, Value, _, _), Dimension = number,
                      not(unit_of(Amount, _, _)), measure_bound(Amount, exactly, Bound)
                  )),
            not(Bound = with(_)), not(Amount -conj-> _), not(_ -conj-> Amount), not(cap(Amount)),
            ({atom(Dimension)}, currency(Dimension) then Base = money else Base = Dimension),
            attribute_base(Attribute, Base), Size = size(Bound, Value, Dimension).

pattern plain_attribute(Noun, Attribute)
    match   lemma(Noun, Lemma), attribute_noun(Lemma, Attribute), tag(Noun, nn),
            not((Noun -[amod, compound]-> Word, lemma(Word, Modifier),
                 not(idle_modifier(Modifier, any)), not(idle_modifier(Modifier, Attribute)))),
            not(Noun -acl-> _).

% Nothing ties the value to a time, a place or a condition.
pattern holds_outright(Verb)
    match   eventive(Verb), not(has_modal(Verb)), not(Verb -[iobj, obl, xcomp, advmod]-> _),
            not((Verb -advcl-> Clause, Clause -mark-> _)), not(Verb -fixed-> _),
            not(measures_time(Verb, _, _)).

pattern one_owner(Owner)
    match   not(plural_noun(Owner)), not(Owner -conj-> _), not(form(Owner, [they, we, their, our])).

% Meaning is Body where x(Owner) is known. Within the owner's own phrase, it already is.
pattern knowing(Owner, Site, Body, Meaning)
    match   (in_phrase(Site, Owner) then Meaning = Body else Meaning = over(argument(Owner), Body)).

pattern only_phrase(Noun, Phrase)
    match   not((Noun -nmod-> Other, Other \= Phrase)).

rule attribute_that_is_had
    example "The tower has a height of 300 metres"
    match   amount(Amount, _, _, _), marker(Noun, Amount, of), plain_attribute(Noun, Attribute),
            size_of(Amount, Attribute, Size), only_phrase(Noun, Amount),
            first((   (Verb -obj-> Noun ; First -conj-> Noun, Verb -obj-> First),
                      lemma(Verb, Having),
                      (Having = have ; attribute_verb(Having, area), Attribute = area),
                      holds_outright(Verb), Verb -nsubj-> Owner,
                      (Verb -obj-> Noun, not(Noun -conj-> _) then Host = clause(Verb)
                       else Host = description(Noun))
                  ;   marker(Head, Noun, with), not((Noun -det-> The, lemma(The, the))),
                      (   clause_head(Head)
                      then Head -nsubj-> Owner, Noun before Owner, Host = description(Noun)
                      else noun_head(Head), Owner = Head, Host = description(Noun)
                      )
                  ;   lemma(Noun, [altitude, elevation]), marker(Verb, Noun, at),
                      lemma(Verb, [lie, sit, stand, locate, situate]), Verb -nsubj-> Owner,
                      not(living(Owner)), Host = description(Noun)
                  ;   Attribute = budget, marker(Verb, Noun, Word), Word in [on, against],
                      Verb -nsubj-> Owner,
                      not(living(Owner)), Host = description(Noun)
                  )),
            one_owner(Owner), (Noun before Owner then referential(Owner) else true)
    add     attribute(Host, Owner, Attribute, Size, noun).

rule attribute_as_subject
    example "The height of the tower is 300 metres"
    match   gives_value(Verb, Amount), Verb -nsubj-> Noun, plain_attribute(Noun, Attribute),
            size_of(Amount, Attribute, Size), holds_outright(Verb),
            first((Noun -nmod:poss-> Owner ; marker(Noun, Owner, of))), only_phrase(Noun, Owner),
            referential(Owner), one_owner(Owner)
    add     attribute(clause(Verb), Owner, Attribute, Size, noun).

rule attribute_after_value
    example "The mirror is six metres in diameter"
    match   lemma(Verb, total), Verb -obj-> Amount, marker(Verb, Noun, in), not(Noun -det-> _),
            plain_attribute(Noun, Attribute), size_of(Amount, Attribute, Size),
            not((Verb -obl-> Other, Other \= Noun)), not(has_modal(Verb)), not(Verb -advmod-> _),
            first(Verb -nsubj-> Owner), one_owner(Owner)
    add     attribute(clause(Verb), Owner, Attribute, Size, adjective).

% A river that flows for 340 km is that long, and a peak that rises to 5,000 m is that high.
rule attribute_by_extent
    example "The river flows for 340 km"
    match   amount(Amount, _, _, metre), Verb -[obj, obl]-> Amount, lemma(Verb, Lemma),
            clause_tense(Verb, present), first(Verb -nsubj-> Owner), one_owner(Owner),
            not(has_modal(Verb)), not(Verb -advmod-> _),
            first((   extending_verb(Lemma), (Verb -obj-> Amount ; marker(Verb, Amount, for)),
                      lemma(Owner, Kind), salient_measure(Kind, length),
                      not(Kind in [ship, boat, yacht, vessel, ferry]),
                      not((marker(Verb, _, Word), not(Word in [for, from, to, between]))),
                      not(marker(Amount, _, _)),
                      Attribute = length
                  ;   Lemma = rise, marker(Verb, Amount, to), Attribute = height,
                      not((Verb -obl-> Other, Other \= Amount)),
                      (Owner is propn ; lemma(Owner, Kind), salient_measure(Kind, height))
                  )),
            size_of(Amount, Attribute, Size)
    add     attribute(clause(Verb), Owner, Attribute, Size, adjective).

rule home_to_so_many
    example "The island is home to 12,000 people"
    match   form(Home, home), Home -cop-> _, marker(Home, Noun, to), lemma(Noun, Kind),
            counted_attribute(population, have, Kinds), Kind in Kinds,
            not(Noun -[nmod, amod, compound, acl]-> _), size_of(Noun, population, Size),
            not((Home -[obl, nmod, advmod]-> Other, Other \= Noun)), first(Home -nsubj-> Owner),
            referential(Owner), one_owner(Owner)
    add     attribute(clause(Home), Owner, population, Size, adjective).

rule attribute_by_adjective
    example "The tower is 300 metres tall"
    match   measured(Word, Bound, _), graded(Word, Scale, _),
            all(Each, measure_on(Word, Each), [One]),
            (Scale = either(Adjective) then {word_scales(adj(Adjective), [Usual-_|_])}
             else Usual = Scale),
            (Usual = level then Attribute = height else Attribute = Usual),
            measure_phrase(One, Count, Unit), {amount_value(Count, Unit, Value, Dimension)},
            attribute_base(Attribute, Dimension), Attribute \= age,
            first((   Word -cop-> _, Word -nsubj-> Owner, Host = clause(Word),
                      not(Word -[obl, advcl]-> _)
                  ;   Word -cop-> _, Word -nsubj-> Owner, Host = clause(Word), Word -obl-> One,
                      not((Word -[obl, advcl]-> Other, Other \= One))
                  ;   Owner -amod-> Word, Host = description(Owner)
                  )),
            one_owner(Owner)
    add     attribute(Host, Owner, Attribute, size(Bound, Value, Dimension), adjective).

rule attribute_by_verb
    example "The park covers 40 hectares"
    match   lemma(Verb, Lemma), attribute_verb(Lemma, Attribute), Verb -obj-> Amount,
            size_of(Amount, Attribute, Size), holds_outright(Verb), not(Amount -[nmod, amod]-> _),
            first(Verb -nsubj-> Owner), one_owner(Owner),
            (Attribute = weight then true else not(living(Owner))),
            (   Attribute = capacity
            then clause_tense(Verb, present),
                 (   Size = size(_, _, number)
                 then Lemma \= hold, lemma(Amount, Kind), noun_of_people(Kind)
                 else true
                 )
            else true
            )
    add     attribute(clause(Verb), Owner, Attribute, Size, Lemma).

pattern noun_of_people(Lemma)
    match   first((Lemma = people ; noun_kind(Lemma, person))).

rule attribute_by_count
    example "The town has 9,000 inhabitants"
    match   first(figure(_, _, _, _)), Verb -obj-> Noun, Noun -nummod-> _, lemma(Verb, Lemma),
            counted_attribute(Attribute, Lemma, Kinds), Attribute \= capacity,
            lemma(Noun, Kind), Kind in Kinds, not(Lemma-Kind = have-people), Kind \= worker,
            not(Noun -[nmod, amod, compound, acl, det]-> _), size_of(Noun, Attribute, Size),
            holds_outright(Verb), first(Verb -nsubj-> Owner), one_owner(Owner)
    add     attribute(clause(Verb), Owner, Attribute, Size, Lemma).

rule attribute_before_noun
    example "Ann climbed the 300-metre tower"
    match   amount(Amount, _, _, Dimension), marker(Owner, Amount, of), Amount before Owner,
            tag(Owner, nn), lemma(Owner, Lemma),
            first((   Dimension = metre, salient_measure(Lemma, Attribute)
                  ;   Dimension = hectare, Attribute = area
                  ;   Dimension = gram, Attribute = weight,
                      (living(Owner) ; Lemma in [parcel, statue, satellite, meteorite, bell, stone])
                  )),
            size_of(Amount, Attribute, Size)
    add     attribute(description(Owner), Owner, Attribute, Size, adjective).

pattern degree_of_attribute(Thing, Attribute, size(Bound, Value, Dimension), Meaning)
    match   all(Bounds,
                (   (Scale = Attribute ; Attribute = height, Scale = level),
                    (   scale_unit(Scale, _)
                    then {amount_term(Value, Dimension, Scale, Amount)}, Name = Scale,
                         not((Amount = times(_, _), Bound in [about(_), nearly(_), just_over(_)]))
                    else Amount = Value, joined([Scale, Dimension], '_', Name)
                    ),
                    degree(Name, Thing, Degree), {bounded_degree(Bound, Degree, Amount, Bounds)}
                ),
                Parts),
            Meaning = and(Parts).

% An event is named for its place and wording, so that no two share a variable.
pattern wording_of_attribute(Owner, Attribute, size(Bound, Value, Dimension), Used, Tense, Meaning)
    match   Thing = x(Owner), Key = attribute(Owner, Attribute), Amount = x(value(Key)),
            (   Noun = x(Key), amount_meaning(Amount, Bound, Value, Dimension, Size),
                all(p(noun(Lemma), [Noun]), attribute_noun(Lemma, Attribute), Nouns),
                verb_event(have, e(Key), Tense, [role(arg0)-Thing, role(arg1)-Noun], Had),
                Meaning = quant(a, Noun,
                                and([p(mentioned(singular), [Noun]), p(prep(of), [Noun, Thing])
                                    |Nouns]),
                                and([Had, quant(a, Amount, Size, p(prep(of), [Noun, Amount]))]))
            ;   Dimension \= number, first(attribute_verb(Verb, Attribute)), Verb \= Used,
                amount_meaning(Amount, Bound, Value, Dimension, Size),
                verb_event(Verb, e(Key), Tense, [role(arg0)-Thing, role(arg1)-Amount], Done),
                Meaning = quant(a, Amount, Size, Done)
            ;   Dimension = number, counted_attribute(Attribute, Verb, Kinds),
                not(Bound in [at_most, fewer_than]),
                all(p(noun(Kind), [Amount]), Kind in Kinds, Nouns),
                (Bound = exactly then Plain = plain else Plain = Bound),
                bounded(Plain, Value, Quantifier),
                verb_event(Verb, e(Key), Tense, [role(arg0)-Thing, role(arg1)-Amount], Done),
                Meaning = quant(Quantifier, Amount, and(Nouns), Done)
            ).

rule meaning_of_attribute
    example "The tower has a height of 300 metres"
    match   attribute(Host, Owner, Attribute, Size, Used),
            degree_of_attribute(x(Owner), Attribute, Size, Degree),
            (   Host = clause(Word)
            then tense_around(Word, Tense), Tenses = [Tense], Held = at(Tense, Degree)
            else tense_around(Owner, Tense), Held = Degree,
                 (scale_unit(Attribute, metre) then all(T, T in [Tense, present], Tenses)
                  else Tenses = [Tense])
            ),
            all(Wording,
                (Each in Tenses, wording_of_attribute(Owner, Attribute, Size, Used, Each, Wording)),
                Wordings),
            Both = convey(and(Wordings), commit(Held, true)),
            Host in [clause(Site), description(Site)],
            (   referential(Owner), not((Host = clause(Site), Site -nsubj-> Owner))
            then knowing(Owner, Site, Both, Meaning)
            else Meaning = Both
            )
    add     says(Host, Meaning).

% "a 12-member committee" has twelve members.
rule count_of_parts_before_noun
    example "Ann joined a 12-member committee"
    match   first(figure(_, _, _, _) ; entity(_, [cardinal, quantity]) ; tag(_, cd)),
            Noun -[amod, compound, nummod]-> Word, form(Word, Form),
            {atomic_list_concat([Figures, Kind], '-', Form)}, part_noun(Kind), noun_head(Noun),
            first((number_word(Figures, Count) ; {numerals:figures_value(Figures, Count)})),
            tag(Noun, nn), tense_around(Noun, Tense), Part = x(part(Word)),
            all(Had,
                (   Each in [Tense, present],
                    verb_event(have, e(part(Word)), Each,
                               [role(arg0)-x(Noun), role(arg1)-Part], Had)
                ),
                Hads)
    add     says(description(Noun),
                 convey(quant(group(a, exactly, Count), Part, p(noun(Kind), [Part]), and(Hads)),
                        true)).
