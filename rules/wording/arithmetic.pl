:- module(wording_arithmetic,
          [ sentence_amounts/1,         % -Amounts
            arithmetic/5                % +Given, +Claimed, +Stance, -Text, -Formula
          ]).

/** <module> The arithmetic that a step relies on, in the writer's own figures

An amount is `amount(Text, Value, Dimension, Bound)`. Value is in the base unit of Dimension. Bound
is `exactly`, or `bound(Kind, Words)` for "at least" and the like.
*/

:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/2, append/3, member/2, select/3]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/meaning/measures', [unit_size/3]).
:- use_module('../../prolog/rewriting/graph', [holds/1, step/4]).
:- use_module(phrases).

%!  sentence_amounts(-Amounts) is det.
%
%   Amounts are those of the sentence in the graph.

sentence_amounts(Amounts) :-
    findall(Amount, amount(Amount), Found),
    sort(Found, Amounts).

amount(amount(Text, Value, Dimension, Bound)) :-
    step(_, _, Added, _),               % a later rule may have used the value up
    member(numeral_value(Numeral, Count), Added),
    integer(Numeral),
    number(Count),
    findall(Part, ( holds(edge(Numeral, _, Part)), \+ holds(pos(Part, num)),
                    \+ holds(tag(Part, hyph)) ), Cut),
    phrase_nodes(Numeral, Cut, Figures),
    (   dependent(Noun, [nummod], Numeral) -> Heads = [Numeral, Noun] ; Heads = [Numeral] ),
    (   Heads = [_, Noun],
        holds(lemma(Noun, Unit)),
        is_unit(Noun, Unit)
    ->  unit_size(Unit, Size, Dimension),
        sort([Noun|Figures], Nodes)
    ;   Size-Nodes = 1-Figures,
        (   Heads = [_], holds(entity(Numeral, Type)), memberchk(Type, [date, time]),
            \+ bound(Heads, _)
        ->  Dimension = label
        ;   Dimension = number
        )
    ),
    Value is rationalize(Count) * Size,
    node_words(Nodes, Words),
    words_text(Words, Text),
    (   bound(Heads, Bound) -> true ; Bound = exactly ).

is_unit(Noun, Lemma) :-
    (   entry(unit(Lemma, _, _))
    ;   holds(entity(Noun, Type)), memberchk(Type, [money, percent])
    ),
    !.

bound(Heads, bound(Kind, Words)) :-
    member(Head, Heads),
    dependent(Head, [advmod, case], Word),
    holds(lemma(Word, Lemma)),
    (   entry(numeral_bound(Lemma, Kind)), Kind \== exactly
    ;   entry(approximation(Lemma, Kind))
    ),
    !,
    lemma_text(Lemma, Words).

%!  arithmetic(+Given, +Claimed, +Stance, -Text, -Formula) is nondet.
%
%   Given has the amounts of each statement that a step follows from, and Claimed those of the
%   sentence that it has `affirmed` or `denied`. Text is a true sentence on amounts that the
%   statements do not simply share, and Formula says it.

arithmetic(Given, Claimed, Stance, Text, Formula) :-
    unshared([Claimed|Given], [Wanted|Lists]),
    append(Lists, Stated),
    (   member(Target, Wanted),
        Sources0 = Stated
    ;   select(Target, Stated, Others),
        arg(4, Target, bound(_, _)),
        \+ ( member(Other, Wanted), comparable(Target, Other) ),
        include(is_exact, Others, Sources0)
    ),
    include(comparable(Target), Sources0, Sources),
    once(relation(Sources, Target, Stance, Words, Formula)),
    sentence_text(Words, Text).

unshared(Lists, Unshared) :-
    findall(Own,
            ( append(Before, [List|After], Lists),
              append([Before, After], Others),
              exclude(has_twin(Others), List, Own)
            ),
            Unshared).

has_twin(Lists, amount(Text, Value, Dimension, Bound)) :-
    member(List, Lists),
    member(amount(Other, Value, Dimension, Bound), List),
    (   Text == Other -> true ; memberchk(Dimension, [number, label]) ),
    !.

is_exact(amount(_, _, _, exactly)).

comparable(amount(_, _, Dimension, _), amount(_, _, Dimension, _)).

relation([amount(Source, X, Dimension, Stated)], amount(Target, Y, _, Bound), Stance, Words,
         Formula) :-
    (   Stated == exactly,
        Bound = bound(Kind, Phrase),
        meets(Kind, X, Y, Formula)
    ->  Words = [Source, is, Phrase, Target]
    ;   X =:= Y
    ->  Source \== Target,
        Words-Formula = [Source, is, Target]-eq(X, Y)
    ;   Stance-Stated-Bound == denied-exactly-exactly
    ->  Words-Formula = [Source, is, not, Target]-not(eq(X, Y))
    ;   Dimension == label
    ->  fail
    ;   X < Y
    ->  Words-Formula = [Source, is, less, than, Target]-less(X, Y)
    ;   Words-Formula = [Source, is, more, than, Target]-less(Y, X)
    ).
relation(Sources, amount(Target, Z, Dimension, exactly), _, [First, Operator, Second, is, Target],
         eq(sum([X, Signed]), Z)) :-
    Dimension \== label,
    select(amount(First, X, _, _), Sources, Others),
    member(amount(Second, Y, _, _), Others),
    member(Operator-Sign, [plus-1, minus-(-1)]),
    Signed is Sign * Y,
    X + Signed =:= Z.

meets(at_least, X, Y, leq(Y, X)) :- Y =< X.
meets(more_than, X, Y, less(Y, X)) :- Y < X.
meets(at_most, X, Y, leq(X, Y)) :- X =< Y.
meets(fewer_than, X, Y, less(X, Y)) :- X < Y.
meets(Kind, X, Y, and([leq(Low, X), leq(X, High)])) :-
    memberchk(Kind, [about, nearly]),
    Low is Y - abs(Y) rdiv 5,
    High is Y + abs(Y) rdiv 5,
    Low =< X, X =< High.
