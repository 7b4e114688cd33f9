% Comparison on a scale. A bare "as tall as" may mean "at least" or "exactly", so it is not used.

meaning(compared(Scale, A, Relation, B), Formula) :-
    Formula =.. [Relation, degree(Scale-A), degree(Scale-B)].
meaning(foremost(Scale, A, Way, Noun),
        and([ fact(A, yes(noun(Noun))),
              all(X, implies(and([fact(X, yes(noun(Noun))), not(same(X, A))]),
                             compared(Scale, A, Way, X))) ])).
meaning(beyond_all(Scale, A, Way, Noun),
        all(X, implies(fact(X, yes(noun(Noun))), compared(Scale, A, Way, X)))).
meaning(sized(Scale, A, Number, _), degree(Scale-A) =:= Number).
meaning(differs(Scale, A, Margin, _, >, B), degree(Scale-A) =:= degree(Scale-B) + Margin).
meaning(differs(Scale, A, Margin, _, <, B), degree(Scale-A) =:= degree(Scale-B) - Margin).

wording(compared(Scale, A, Way, B), [A, is, graded(Scale, Way, comparative), than, B]) :-
    memberchk(Way, [>, <]).
wording(compared(scale(More, _), A, <, B), [A, 'is not as', More, as, B]) :-
    maybe(0.4).
wording(compared(scale(More, _), A, >=, B), [A, 'is at least as', More, as, B]).
wording(compared(Scale, A, =<, B), [A, 'is not', graded(Scale, >, comparative), than, B]).
wording(compared(scale(More, _), A, =:=, B), [A, 'is exactly as', More, as, B]).
wording(foremost(Scale, A, Way, Noun),
        [A, 'is the', graded(Scale, Way, superlative), noun(Noun, singular)]).
wording(beyond_all(Scale, A, Way, Noun),
        [A, is, graded(Scale, Way, comparative), 'than every', noun(Noun, singular)]).
wording(sized(scale(More, _), A, Number, Unit), [A, is, Number, noun(Unit, plural), More]).
wording(differs(Scale, A, Margin, Unit, Way, B),
        [A, is, numeral(Margin), noun(Unit, plural), graded(Scale, Way, comparative), than, B]).

wording(graded(scale(More, Less), Way, Degree), Parts) :-
    (   Way == (<), Less == none
    ->  memberchk(Degree-Parts, [comparative-[less, More], superlative-[least, More]])
    ;   ( Way == (>) -> Adjective = More ; Adjective = Less ),
        (   entry(graded_forms(Adjective, Comparative, Superlative))
        ->  memberchk(Degree-Parts, [comparative-[Comparative], superlative-[Superlative]])
        ;   memberchk(Degree-Parts, [comparative-[more, Adjective], superlative-[most, Adjective]])
        )
    ).

denial(compared(Scale, A, Relation, B), [compared(Scale, A, Opposite, B)]) :-
    memberchk(Relation-Opposite, [(>)-(=<), (=<)-(>), (<)-(>=), (>=)-(<)]).
