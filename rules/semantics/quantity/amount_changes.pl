% Changes in an amount. Any two of its start, its end, its size and its percentage give the others.

:- use_module(afazio(meaning/amounts/changed_amounts)).

% change_part(Verb, from | to | by | percent, Noun).
fact change_part(node, term, node).

pattern exact_figure(Noun, Value, Dimension)
    match   first((   amount(Noun, exactly, Value, Dimension)
                  ;   not(amount(Noun, _, _, _)), Noun -nummod-> Numeral,
                      figure(Numeral, Value, plain, _), Dimension = number
                  )).

% Frames give these phrases different roles with different verbs, so they keep their prepositions.
rule part_of_change
    example "Sales rose from 200 to 250 units"
    match   marker(Verb, Noun, Preposition), Preposition in [from, to, by], change_of(Verb, _),
            first((amount(Noun, _, _, Dimension) ; exact_figure(Noun, _, Dimension))),
            not((Preposition = by, Dimension = number, passive_clause(Verb), of_a_person(Noun))),
            (Preposition-Dimension = by-percent then Part = percent else Part = Preposition)
    delete  participant(Verb, _, Noun)
    add     change_part(Verb, Part, Noun).

rule doer_of_change_is_unspoken
    example "The price was cut by half"
    match   change_part(Verb, _, _), passive_clause(Verb), not(participant(Verb, arg0, _))
    add     implicit(Verb, arg0).

% What "grew by -2%" did not grow.
rule negative_growth_is_a_fall
    example "Output grew by -2%"
    match   change_part(Verb, Part, Noun), Part in [by, percent], exact_figure(Noun, Size, _),
            {Size < 0}, change_of(Verb, up), not(described(Verb))
    add     says(clause(Verb), p(verb(change), [e(Verb)])), described(Verb).

pattern direction_verb(Change, Lemma)
    match   first((Change-Lemma in [up-increase, down-decrease]
                  ; Change = times(Factor), ({Factor > 1} then Lemma = increase
                                             else Lemma = decrease))).

% "doubled" is "increased by 100%".
rule multiplying_verb
    example "Sales doubled"
    match   lemma(Verb, Lemma), change_verb(Lemma, times(Factor)), eventive(Verb),
            not(Verb -compound:prt-> _), not(marker(Verb, _, 'as')),
            not((Verb next Way, form(Way, [back, up, down, over]))),
            direction_verb(times(Factor), Plain), {Percent is abs(Factor - 1) * 100},
            first((   Verb -advmod-> Word, Word before Verb, bound_word(Word, Found),
                      (Found in [about, nearly] then {Bound =.. [Found, 1r20]} else Bound = Found)
                  ;   Bound-Word = exactly-Verb
                  )),
            Size = x(change(Verb, percent)), amount_meaning(Size, Bound, Percent, percent, Amount),
            (Word = Verb then Used = [] else Used = [Word])
    add     says(clause(Verb), p(verb(Plain), [e(Verb)])), described(Verb),
            says(clause(Verb), quant(a, Size, Amount, p(prep(by), [e(Verb), Size]))),
            multiplies(Verb, Bound, Percent, Used).

fact multiplies(node, term, term, term).

rule bound_of_multiple
    example "Sales nearly doubled"
    match   multiplies(_, _, _, [Word])
    add     used(Word), swallowed(Word).

pattern known_part(Verb, Part, Value, Dimension)
    match   (   change_part(Verb, Part, Noun), not(Noun -conj-> _),
                exact_figure(Noun, Value, Dimension)
            ;   told_change(Verb, _), Part = to,
                all(Noun, (amount(Noun, _, _, _), Noun before Verb), [Noun]),
                exact_figure(Noun, Value, Dimension)
            ;   multiplies(Verb, exactly, Value, _), Part-Dimension = percent-percent
            ).

pattern implied_part(Verb, Known, Meaning)
    match   change_of(Verb, Change), {implied_change(Change, Known, Implied)},
            known(Part, Value, Dimension) in Implied, not(change_part(Verb, Part, _)),
            (Part = percent then Preposition = by else Preposition = Part),
            Thing = x(change(Verb, Part)), amount_meaning(Thing, exactly, Value, Dimension, Amount),
            (   Part \= percent, first((change_part(Verb, _, Noun), not(described(Noun))))
            then Kind = with(x(Noun), Thing, meaning(description(Noun)))
            else Kind = true
            ),
            Meaning = quant(a, Thing, and([Kind, Amount]), p(prep(Preposition), [e(Verb), Thing])).

rule implied_parts_of_change
    example "Sales rose from 200 to 250 units"
    match   change_part(Verb, _, _),
            all(known(Part, Value, Dimension), known_part(Verb, Part, Value, Dimension), Known),
            all(Meaning, implied_part(Verb, Known, Meaning), Meanings), Meanings = [_|_]
    add     says(clause(Verb), convey(and(Meanings), true)).

% What moves from 3 to 5 increases, and so does what soars by 5%.
rule direction_of_change
    example "The rate moved from 3% to 5%"
    match   change_part(Verb, _, _), change_of(Verb, Stated),
            first((   known_part(Verb, Part, Size, _), Part in [by, percent], {Size < 0},
                      Change = down
                  ;   Stated = either, known_part(Verb, from, Start, Dimension),
                      known_part(Verb, to, End, Dimension),
                      ({Start < End} then Change = up else Change = down)
                  ;   Change = Stated
                  )),
            direction_verb(Change, Plain), Plain-Usual in [increase-rise, decrease-fall],
            (Verb -obj-> _ then Lemma = Plain else Lemma in [Plain, Usual])
    add     says(clause(Verb), convey(p(verb(Lemma), [e(Verb)]), true)).

rule plain_verb_of_change
    example "Sales rose by 5%"
    match   change_part(Verb, _, _), proposition(Verb, Lemma), plain_change(Lemma, Plain),
            joined(['of an amount, to', Plain, 'is to', Lemma], ' ', Name)
    add     postulate(Name, quant(every, e(changed), p(verb(Plain), [e(changed)]),
                                  p(verb(Lemma), [e(changed)]))).

% The thing that changes has one role, whatever the verb.
rule role_of_what_changes
    example "Sales climbed by 5%"
    match   (   change_part(Verb, _, _)
            ;   multiplies(Verb, _, _, _)
            ;   lemma(Verb, [rise, fall]), eventive(Verb), not(Verb -[xcomp, compound:prt]-> _)
            ),
            not(Verb -obj-> _),
            Verb -nsubj-> Subject, participant(Verb, Role, Subject), Role \= arg1
    delete  participant(Verb, Role, Subject)
    add     participant(Verb, arg1, Subject),
            says(clause(Verb), convey(p(role(Role), [e(Verb), x(Subject)]), true)).
