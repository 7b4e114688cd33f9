% Counts and amounts. A bare numeral may be heard as "at least", so it has two readings.

meaning(counted(Tally, Bound), within(count(Tally), Bound)).
meaning(in_all(One, Other, Bound), within(count(One) + count(Other), Bound)).
meaning(outnumbers(One, Margin, more, Other), count(One) =:= count(Other) + Margin).
meaning(outnumbers(One, Margin, fewer, Other), count(One) =:= count(Other) - Margin).
meaning(part_of(group(Noun, Deed), Bound, Whole),
        and([count(Noun) =:= Whole, within(count(group(Noun, Deed)), Bound)])).
meaning(share_of(Group, Relation, percent(Share)), share_of(Group, Relation, fraction(Share, 100))).
meaning(share_of(group(Noun, Deed), Relation, fraction(Top, Bottom)),
        within(Bottom * count(group(Noun, Deed)), about(Relation, Top * count(Noun)))).
meaning(measures(Thing, Dimension, Relation, amount(Number, _, Ratio)),
        within(degree(Thing-Dimension), about(Relation, Number * Ratio))).

meaning(within(Value, about(exactly, Number)), Value =:= Number).
meaning(within(Value, about(bare, Number)), readings(Value =:= Number, Value >= Number)).
meaning(within(Value, about(at_least, Number)), Value >= Number).
meaning(within(Value, about(at_most, Number)), Value =< Number).
meaning(within(Value, about(more_than, Number)), Value > Number).
meaning(within(Value, about(fewer_than, Number)), Value < Number).

wording(counted(tally(Who, Verb, Noun), Bound),
        [Who, verb(Verb, past, _), Bound, noun(Noun, plural)]).
wording(in_all(tally(One, Verb, Noun), tally(Other, _, _), Bound),
        [One, and, Other, verb(Verb, past, _), Bound, noun(Noun, plural), Total]) :-
    member(Total, ['in total', altogether]).
wording(outnumbers(tally(One, Verb, Noun), Margin, Way, tally(Other, _, _)),
        [One, verb(Verb, past, _), numeral(Margin), Way, noun(Noun, plural), than, Other]).
wording(part_of(group(Noun, Deed), Bound, Whole),
        [Bound, 'of the', Whole, noun(Noun, plural), verb(Deed, past, _)]) :-
    Bound \= about(bare, _).
wording(part_of(group(Noun, Deed), Bound, Whole),
        ['of the', Whole, noun(Noun, plural), ',', Bound, verb(Deed, past, _)]) :-
    Bound = about(bare, _).
wording(share_of(group(Noun, Deed), Relation, Share),
        [bounding(Relation, mass), Share, 'of the', noun(Noun, plural), verb(Deed, past, _)]).
wording(measures(Thing, Dimension, Relation, amount(Number, Unit, _)), [the(Thing), Parts]) :-
    Amount = [bounding(Relation, mass), numeral(Number), noun(Unit, plural)],
    memberchk(Dimension-Parts, [ length-[is, Amount, long], weight-[weighs, Amount],
                                 volume-[holds, Amount] ]).

wording(about(Relation, Number), [bounding(Relation, count), numeral(Number)]).

wording(bounding(exactly, _), [exactly]).
wording(bounding(bare, _), []).
wording(bounding(at_least, _), ['at least']).
wording(bounding(at_most, _), ['at most']).
wording(bounding(at_most, _), ['no more than']).
wording(bounding(more_than, _), ['more than']).
wording(bounding(fewer_than, count), ['fewer than']).
wording(bounding(fewer_than, mass), ['less than']).

wording(numeral(Number), [Word]) :-
    (   nth1(Number, [one, two, three, four, five, six, seven, eight, nine, ten], Word)
    ->  true
    ;   Word = Number
    ).

wording(fraction(1, 2), [half]).
wording(fraction(1, 3), ['a third']).
wording(fraction(2, 3), ['two thirds']).
wording(fraction(1, 4), ['a quarter']).
wording(fraction(3, 4), ['three quarters']).
wording(percent(Share), [Share, percent]).

denial(Statement, [Opposite]) :-
    member(Statement-Opposite,
           [ counted(Tally, about(One, N))-counted(Tally, about(Other, N)),
             in_all(A, B, about(One, N))-in_all(A, B, about(Other, N)),
             share_of(Group, One, Share)-share_of(Group, Other, Share),
             measures(Thing, Kind, One, Amount)-measures(Thing, Kind, Other, Amount),
             lasted(Event, One, Span)-lasted(Event, Other, Span) ]),
    memberchk(One-Other,
              [at_least-fewer_than, fewer_than-at_least, at_most-more_than, more_than-at_most]).
