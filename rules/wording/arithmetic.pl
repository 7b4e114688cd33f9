:- module(wording_arithmetic,
          [ sentence_amounts/1,         % -Amounts
            arithmetic/5                % +Given, +Claimed, +Stance, -Text, -Formula
          ]).

/** <module> The arithmetic that a step relies on, in the writer's own figures

An amount is `amount(Text, Value, Dimension, Bound)`. Value is in the base unit of Dimension. Bound
is `exactly`, or `bound(Kind, Phrase)`, where Phrase is Text with "at least" or the like. A date has
the dimension `date(Line)`, and the value `Start-End`.
*/

:- use_module(library(apply), [exclude/3, include/3]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, numlist/3, select/3]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/meaning/calendar', [date_extent/4, outer_bounds/3]).
:- use_module('../../prolog/meaning/figures', [sentence_figures/1]).
:- use_module('../../prolog/meaning/measures', [amount_value/4]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).

%!  sentence_amounts(-Amounts) is det.
%
%   Amounts are those of the sentence in the graph, in order; but one after "from" comes first.

sentence_amounts(Amounts) :-
    findall(Rank-Amount,
            (   figure_amount(First, Amount),
                Before is First - 1,
                (   Before > 0, holds(form(Before, from)) -> Rank = 0 ; Rank = 1 )
            ;   ( date_amount(Amount) ; unstated(Amount) ),
                Rank = 1
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Found),
    list_to_set(Found, Amounts).

figure_amount(First, amount(Text, Value, Dimension, Bound)) :-
    once(( holds(pos(_, num)) ; holds(tag(_, cd)) ; holds(figure(_, _, _, _)) )),
    sentence_figures(Figures),
    member(figure(First, Last, Kind, Count, _, Unit), Figures),
    number(Count),
    \+ ( holds(date_words(_, Words)), memberchk(Last, Words) ),
    (   Unit == none
    ->  Value-Dimension = Count-number
    ;   once(amount_value(Count, Unit, Value, Dimension))
    ),
    numlist(First, Last, Nodes),
    nodes_text(Nodes, Phrase),
    (   memberchk(Kind, [plain, total])
    ->  Bound-Text = exactly-Phrase
    ;   functor(Kind, Name, _),
        ( Name == exactly -> Bound = exactly ; Bound = bound(Name, Phrase) ),
        unbounded(Nodes, Bare),
        nodes_text(Bare, Text)
    ).

% "At least 35 hours" and "35 hours or more" are bounds on "35 hours".
unbounded(Nodes, Bare) :-
    (   append(_, [Node|Later], Nodes),
        holds(form(Node, Form)),
        (   holds(tag(Node, $))
        ;   memberchk(Form, [a, an, minus, negative, -])
        ;   entry(number_word(Form, _))
        ;   sub_atom(Form, 0, 1, _, Digit), char_type(Digit, digit(_))
        )
    ->  (   append(Kept, [Or, _], Later), holds(pos(Or, cconj)), \+ holds(form(Or, and))
        ->  Bare = [Node|Kept]
        ;   Bare = [Node|Later]
        )
    ;   Bare = Nodes
    ).

date_amount(amount(Text, Start-End, date(Line), exactly)) :-
    holds(date_words(Top, Words)),
    holds(date(Top, Date)),
    once(date_extent(Date, days, Line, Extent)),
    outer_bounds(Extent, Start, End),
    number(Start),
    number(End),
    sort(Words, Nodes),
    nodes_text(Nodes, Text).

% "Most" asks about a share, "an hour" is one, and a comparative asks about the amounts of two
% other sentences.
unstated(amount(half, Half, Dimension, bound(more_than, 'more than half'))) :-
    holds(lemma(Word, Lemma)),
    entry(determiner(Lemma, most)),
    \+ holds(pos(Word, adv)),
    once(amount_value(50, percent, Half, Dimension)).
unstated(amount(Text, Value, Dimension, exactly)) :-
    \+ holds(figure(_, _, _, _)),
    holds(lemma(Noun, Unit)),
    memberchk(Unit, [minute, hour, day, week, fortnight]),
    integer(Noun),
    Article is Noun - 1,
    holds(form(Article, Form)),
    memberchk(Form, [a, an]),
    \+ ( Before is Article - 1, holds(form(Before, Word)), memberchk(Word, [than, half, of]) ),
    once(amount_value(1, Unit, Value, Dimension)),
    nodes_text([Article, Noun], Text).
unstated(amount('', 0, comparison, exactly)) :-
    once(( holds(tag(_, jjr)) ; holds(tag(_, rbr)) )),
    \+ holds(figure(_, _, _, _)).

nodes_text(Nodes, Text) :-
    node_words(Nodes, Words),
    words_text(Words, Text).

%!  arithmetic(+Given, +Claimed, +Stance, -Text, -Formula) is nondet.
%
%   Given has the amounts of each statement that a step follows from, and Claimed those of the
%   sentence that it has `affirmed` or `denied`. Text is a true sentence on amounts that the
%   statements do not simply share, and Formula says it.

arithmetic(Given, Claimed, Stance, Text, Formula) :-
    unshared([Claimed|Given], [Wanted|Lists]),
    append(Lists, Stated),
    (   member(Target, Wanted),
        worked_out(Stated, Target, Words, Formula)
    *-> true
    ;   compared(Wanted, Lists, Stated, Stance, Words, Formula)
    ),
    sentence_text(Words, Text).

compared(Wanted, Lists, Stated, Stance, Words, Formula) :-
    (   member(Target, Wanted),
        Target \= amount(_, _, comparison, _),
        Candidates = Stated
    ;   select(Target, Stated, Others),
        arg(4, Target, bound(_, _)),
        \+ ( member(Other, Wanted), comparable(Target, Other) ),
        include(is_exact, Others, Candidates)
    ;   Lists = [[Source], [Target]],
        (   Wanted == []
        ->  Target = amount(_, _, date(_), _)
        ;   Wanted = [amount(_, _, comparison, _)],
            Target \= amount(_, _, comparison, _)
        ),
        Candidates = [Source]
    ),
    include(comparable(Target), Candidates, Sources),
    once(relation(Sources, Target, Stance, Words, Formula)).

% A change in percent, from the two figures; and a length of time, from its two ends.
worked_out([amount(First, X, Dimension, exactly), amount(Second, Y, Other, exactly)], Target,
           Words, Formula) :-
    Target = amount(_, _, Wanted, _),
    (   Dimension = date(_)
    ->  Other-Wanted == Dimension-second,
        msort([X-First, Y-Second], [(Start-End)-From, (Later-Last)-To]),
        End - Start =:= Last - Later,
        End - Start =< 86400,
        Seconds is Later - Start,
        once(( member(Unit-Size, [day-86400, hour-3600, minute-60]), Seconds mod Size =:= 0 )),
        Count is Seconds // Size,
        (   Count =:= 1 -> Noun = Unit ; inflected(noun, Unit, plural, Noun) ),
        Words = [from, From, to, To, is, Count, Noun],
        Formula = eq(sum([Start, times(Count, Size)]), Later)
    ;   once(amount_value(1, percent, _, Wanted)),
        Wanted \== Dimension,
        once(( Other == Dimension ; memberchk(number, [Dimension, Other]) )),
        number(Y),
        X > 0,
        Factor is rationalize(Y) rdiv rationalize(X),
        Exact is 100 * abs(Factor - 1),
        Percent is round(Exact),
        (   Percent =:= Exact -> Share = [Percent, '%'] ; Share = [about, Percent, '%'] ),
        (   Y > X -> Way = more ; Way = less ),
        append([[Second, is], Share, [Way, than, First]], Words),
        Formula = eq(times(Factor, X), Y)
    ).

unshared(Lists, Unshared) :-
    findall(Own,
            ( append(Before, [List|After], Lists),
              append(Before, After, Others),
              exclude(has_twin(Others), List, Own)
            ),
            Unshared).

% "Two" and "2" are one amount, but it takes a sum to see that "two dozen" and "24" are.
has_twin(Lists, amount(Text, Value, Dimension, Bound)) :-
    member(List, Lists),
    member(amount(Other, Same, Dimension, OtherBound), List),
    Same == Value,
    bound_kind(Bound, Kind),
    bound_kind(OtherBound, Kind),
    (   Dimension = date(_)
    ;   atomic_list_concat([_|Rest], ' ', Text),
        atomic_list_concat([_|Rest], ' ', Other)
    ),
    !.

bound_kind(exactly, exactly).
bound_kind(bound(Kind, _), Kind).

is_exact(amount(_, _, _, exactly)).

comparable(amount(_, _, Dimension, _), amount(_, _, Dimension, _)).

relation([amount(Source, Start-End, date(_), _)], amount(Target, From-To, _, _), _, Words,
         Formula) :-
    !,
    member(Link-Bounds, [before-[End-From], after-[To-Start], in-[From-Start, End-To]]),
    forall(member(Low-High, Bounds), Low =< High),
    findall(leq(Low, High), member(Low-High, Bounds), Comparisons),
    Words-Formula = [Source, is, Link, Target]-and(Comparisons).
relation([amount(Source, X, _, Stated)], amount(Target, Y, _, Bound), Stance, Words, Formula) :-
    (   Stated == exactly,
        Bound = bound(Kind, Phrase),
        meets(Kind, X, Y, Formula)
    ->  Words = [Source, is, Phrase]
    ;   X =:= Y
    ->  Source \== Target,
        Words-Formula = [Source, is, Target]-eq(X, Y)
    ;   Stance-Stated-Bound == denied-exactly-exactly
    ->  Words-Formula = [Source, is, not, Target]-not(eq(X, Y))
    ;   X < Y
    ->  Words-Formula = [Source, is, less, than, Target]-less(X, Y)
    ;   Words-Formula = [Source, is, more, than, Target]-less(Y, X)
    ).
relation(Sources, amount(Target, Z, Dimension, exactly), _, [First, Operator, Second, is, Target],
         eq(sum([X, Signed]), Z)) :-
    Dimension \= date(_),
    select(amount(First, X, _, _), Sources, Others),
    member(amount(Second, Y, _, _), Others),
    member(Operator-Sign, [plus-1, minus-(-1)]),
    Signed is Sign * Y,
    X + Signed =:= Z.

meets(at_least, X, Y, leq(Y, X)) :- Y =< X.
meets(Kind, X, Y, less(Y, X)) :- memberchk(Kind, [more_than, just_over]), Y < X.
meets(at_most, X, Y, leq(X, Y)) :- X =< Y.
meets(fewer_than, X, Y, less(X, Y)) :- X < Y.
meets(Kind, X, Y, and([leq(Low, X), leq(X, High)])) :-
    memberchk(Kind, [about, nearly]),
    Slack is abs(rationalize(Y)) rdiv 5,
    Low is Y - Slack,
    High is Y + Slack,
    Low =< X, X =< High.
