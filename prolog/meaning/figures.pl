:- module(figures,
          [ sentence_figures/1          % -Figures
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../rewriting/graph').
:- use_module('amounts/figure_checks').
:- use_module('amounts/figure_words').
:- use_module(measures).

/** <module> The written amounts of a sentence

Parsers build all manner of trees over "between $4 and $5.5m a year", so an
amount is read from the words alone. The lexicons give the words.

While it is read, an amount is `amount(Number, Unit)`, with a number of
library(figure_words), and `none` for no unit.
*/

%!  sentence_figures(-Figures) is det.
%
%   Figures has `figure(First, Last, Bound, Value, Rounding, Unit)` for each amount
%   of the current graph. Bound is `plain`, `total` or one of bounded_degree/4. A
%   value within Rounding of Value could have been written so.

sentence_figures(Figures) :-
    sentence_pieces(Pieces),
    figures(Pieces, 0, Figures).

figures([], _, []).
figures([Piece|Pieces], Previous, Figures) :-
    Piece = piece(First, _, _),
    (   First > Previous,
        number_within(5, [Piece|Pieces]),
        phrase(figure(First, Bound, Amount), [Piece|Pieces], Rest),
        last_word([Piece|Pieces], Rest, Last),
        plausible(First, Last, Bound, Amount)
    ->  finished(First, Last, Bound, Amount, Figure),
        Figures = [Figure|Later],
        figures(Rest, Last, Later)
    ;   figures(Pieces, First, Figures)
    ).

number_within(Count, [piece(_, Form, _)|Pieces]) :-
    (   (   sub_atom(Form, 0, 1, _, Initial), char_type(Initial, digit(_))
        ;   entry(number_word(Form, _))
        ;   entry(denominator(Form, _))
        ;   entry(fraction_sign(Form, _))
        ;   entry(unit(Form, _, _))
        ;   entry(named_amount(Form, _, _))
        )
    ->  true
    ;   Count > 0,
        Fewer is Count - 1,
        number_within(Fewer, Pieces)
    ).

% An amount ends where a word does.
last_word(Pieces, Rest, Last) :-
    (   Rest = [piece(Next, _, _)|_]
    ->  once(( append(_, [piece(Last, _, _)|After], Pieces), same_term(After, Rest) )),
        ( Last < Next -> true ; Rest = [piece(_, '.', _)] )
    ;   last(Pieces, piece(Last, _, _))
    ).

figure(First, Bound, Amount) -->
    (   small_word(total), ( bound(_, Bound) ; { Bound = total } ), amount(0, Amount)
    ;   small_word(emphasis), amount(0, Amount), { Bound = plain }
    ;   small_word(on_scale(Bound)), next_word(Word), amount(Word, Amount), \+ written_unit(_),
        { Amount = amount(_, Unit), unit_size(Unit, _, Base), \+ entry(scale_unit(length, Base)) }
    ;   pair(First, Bound, Amount)
    ;   small_word(between), range([and], Bound, Amount)
    ;   bound(First, Stated), next_word(Word),
        (   range([to, dash], Bound, Amount), { approximate(Stated) }
        ;   ( amount(Word, Amount) ; single_unit(Amount) ; named_amount(Amount) ),
            { Bound = Stated }
        )
    ;   { after(First, from) }, start_of_change(First, Amount), { Bound = plain }
    ;   { \+ after(First, from) }, range([to, dash, or], Bound, Amount)
    ;   written_number(false, Number), small_word(after(Bound)), measured(First, Number, Amount),
        { Amount \= amount(_, none) }
    ;   amount(First, Amount), ( small_word(after(Bound)) ; { Bound = plain } )
    ).

next_word(Word), [piece(Word, Form, Spelling)] --> [piece(Word, Form, Spelling)].

after(Word, Part) :-
    Before is Word - 1,
    Before > 0,
    holds(form(Before, Form)),
    once(entry(figure_word(Form, Part))).

approximate(about).

% A blood pressure, "150/95 mmHg", or a score, "won 3-1".
pair(_, with(Second), amount(Number, Unit)) -->
    written_number(false, Number), small_word(slash), written_number(false, number(Second, 1, 1)),
    written_unit(Unit),
    { arg(1, Number, Value), Value > Second }.
pair(First, with(Rest), amount(number(Most, 0, 1), none)) -->
    score(One, Other), later_scores(Later), \+ small_word(dash),
    { once(( holds(lemma(_, Lemma)), entry(score_word(Lemma)) )),
      \+ after(First, dash),
      max_list([One, Other], Most), min_list([One, Other], Least),
      (   Later == [] -> Rest = Least ; foldl(appended, [One, Other|Later], 1, Rest) ) }.

score(One, Other) -->
    written_number(false, number(One, 1, 1)), small_word(dash),
    written_number(false, number(Other, 1, 1)), \+ written_unit(_),
    { One < 1000, Other < 1000 }.

% The sets of a match, "6-4, 3-6, 7-5", are one score.
later_scores([One, Other|Later]) -->
    ( small_word(comma) ; [] ), score(One, Other), later_scores(Later).
later_scores([One, Other|Later]) -->
    small_word(open),
    ( score(One, Other) ; written_number(false, number(One, 1, 1)), { Other = 0 } ),
    small_word(close), later_scores(Later).
later_scores([]) --> [].

appended(Number, Code0, Code) :-
    Code is Code0 * 1000 + Number.

bound(_, just_over) --> small_word(just_over).
bound(First, Bound) -->
    joined_words(5, Joined),
    { once(( entry(numeral_bound(Joined, Bound)) ; entry(approximation(Joined, Bound)) )),
      \+ ( integer(First), particle(First) ) }.

% "handed over $500", "went up to $5"
particle(Word) :-
    holds(edge(_, 'compound:prt', Word)).
particle(Word) :-
    Before is Word - 1,
    Before > 0,
    holds(lemma(Before, Verb)),
    holds(form(Word, Particle)),
    atomic_list_concat([Verb, Particle], '_', Phrasal),
    entry(change_verb(Phrasal, _)).

named_amount(amount(number(Value, 0, 1), Unit)) -->
    [piece(_, Form, _)], { entry(named_amount(Form, Value, Unit)) }, \+ contents.

single_unit(Amount) -->
    small_word(article), written_unit(Unit), rate(Unit, Whole),
    { Amount = amount(number(1, 0, 1), Whole) }.

% Word is the first of the amount.
amount(Word, amount(number(Value, Place, Scale), Unit)) -->
    sign(Word, Before),
    unsigned(Word, amount(number(Size, Place, Scale), Unit)),
    (   small_word(below_zero), { After = -1 }
    ;   small_word(above_zero), { After = 1 }
    ;   { After = 1 }
    ),
    { Value is Before * After * Size }.

sign(_, -1) --> small_word(minus).
sign(Word, -1) --> small_word(dash), next_word(Next), { Next == Word ; expects_value(Word) }.
sign(Word, 1) --> small_word(plus), next_word(Word).
sign(_, 1) --> [].

expects_value(Word) :-
    Before is Word - 1,
    Before > 0,
    holds(pos(Before, Class)),
    memberchk(Class, [aux, adp]).

unsigned(_, amount(Number, Unit)) -->
    currency_unit(Currency), written_number(true, Number), rate(Currency, Unit).
unsigned(_, amount(number(Value, 0, 1), Unit)) -->
    fraction(Value), ( small_word(of) ; [] ), ( small_word(article) ; [] ), written_unit(Own),
    rate(Own, Unit).
unsigned(_, amount(number(Value, 0, 1), Unit)) -->
    ( small_word(article), { Whole = 1 } ; written_number(false, number(Whole, _, 1)) ),
    written_unit(Unit), small_word(and), fraction(Part),
    { Value is Whole + Part }.
unsigned(Word, amount(number(Value, 2, 1), percent)) -->
    fraction(Share),
    (   \+ \+ small_word(of), \+ ( small_word(of), small_word(article) )
    ->  { \+ described(Word) }
    ;   { after(Word, by) ; after_bound(Word), member(Back, [1, 2]), Bound is Word - Back,
          after(Bound, by) }
    ->  []
    ;   \+ \+ quality(Word)
    ->  []
    ;   \+ \+ clause_ends, { after_bound(Word) }
    ),
    { Value is 100 * Share }.
unsigned(Word, Amount) -->
    written_number(false, Number), measured(Word, Number, Amount).

clause_ends([], []).
clause_ends([piece(Word, _, _)|Rest], Rest) :- holds(pos(Word, punct)).

% "was more than two thirds"
after_bound(Word) :-
    Before is Word - 1,
    Before > 0,
    holds(form(Before, Form)),
    once(( entry(numeral_bound(Form, _)) ; entry(approximation(Form, _))
         ; holds(edge(Head, fixed, Before)), holds(lemma(Head, Bound)),
           entry(numeral_bound(Bound, _))
         )).

% "is two thirds full"
quality(First) -->
    [piece(Word, _, _)],
    { holds(tag(Word, Tag)), memberchk(Tag, [jj, vbn]), Before is First - 1, Before > 0,
      holds(pos(Before, aux)) }.

% "the second half of the year"
described(Word) :-
    Before is Word - 1,
    Before > 0,
    holds(tag(Before, Tag)),
    memberchk(Tag, [dt, jj, jjr, cd, pos, 'prp$']).

measured(_, number(Own, Place, Scale), amount(number(Value, Finest, Scale), Unit)) -->
    ( small_word(dash) ; [] ), written_unit(Written),
    (   smaller_parts(Written, Extra), { Value is Own + Extra, Finest = 0 }
    ;   { Value-Finest = Own-Place }
    ),
    rate(Written, Unit),
    (   { atom(Unit), entry(container_unit(Unit)) } -> \+ \+ contents ; [] ).
measured(_, Number, amount(Number, none)) --> [].

contents --> small_word(of), !.
contents --> [piece(Word, _, _)], { holds(pos(Word, noun)) }.

% "3 hours 20 minutes and 15 seconds": Extra is the rest, in the first unit.
smaller_parts(Unit, Extra) -->
    ( small_word(comma) ; [] ), ( small_word(and) ; [] ),
    written_number(false, number(Count, _, 1)), written_unit(Smaller),
    { unit_size(Unit, Large, Base), unit_size(Smaller, Small, Base), Count * Small < Large },
    (   smaller_parts(Smaller, Rest) ; { Rest = 0 } ),
    { Extra is (Count + Rest) * Small rdiv Large }.

rate(Upper, Unit) -->
    (   small_word(per), ( written_unit(Lower) ; basis(Lower) ; single_noun(Lower) )
    ;   small_word(article), ( written_unit(Lower) ; basis(Lower) ), \+ modifies_next
    ),
    rate(Upper/Lower, Unit).
rate(Unit, Unit) --> [].

basis(Basis) --> [piece(_, Form, _)], { entry(rate_basis(Form, Basis)) }.

single_noun(Lemma) -->
    [piece(Word, _, _)],
    { holds(pos(Word, noun)), \+ holds(edge(_, compound, Word)), holds(lemma(Word, Lemma)) }.

% "paid $5 a week later"
modifies_next -->
    [piece(_, Form, _)],
    { entry(figure_word(Form, offset)) }.

range(Links, from(Share), High) -->
    next_word(First), amount(First, Written),
    small_word(Link), { memberchk(Link, Links) },
    next_word(Second), amount(Second, Own),
    { shared(Own, Written, amount(number(Least, _, _), Unit)),
      Own = amount(Number, Stated),
      memberchk(Stated, [Unit, none]),
      High = amount(Number, Unit),
      Number = number(Most, _, _),
      Least < Most,
      Most =\= 0,
      \+ ( Written = amount(number(Year, 1, 1), none), Stated \== none, dates(First, Year) ),
      \+ ( atom(Unit), entry(unit_offset(Unit, _, _, _)) ),
      ( Link == or -> Most - Least =:= 1 ; true ),
      \+ ( Link == to, ( Written \= amount(_, none) ; after(First, by) ), changes_before(First) ),
      \+ ( Link == dash, Written = amount(number(_, 0, _), none) ),      % "eighty-six thousand"
      Share is Least rdiv Most }.

% "from $8m in 2021 to $6m"
dates(Word, Year) :-
    integer(Year),
    between(1900, 2100, Year),
    Before is Word - 1,
    Before > 0,
    holds(pos(Before, Class)),
    memberchk(Class, [adp, propn]),
    \+ after(Word, between),
    changes_before(Word).

% "rose $2 to $50" is no range.
changes_before(Word) :-
    holds(lemma(Before, Lemma)),
    Before < Word,
    entry(change_verb(Lemma, _)),
    !.

% The first of two amounts may leave its scale, its unit and its period to the second.
shared(amount(number(Most, _, Scale), Unit), amount(number(Own, OwnPlace, OwnScale), OwnUnit),
       amount(number(Value, Place, Whole), Shared)) :-
    (   OwnScale =:= 1, Scale > 1, Own * Scale < 10 * Most
    ->  Value is Own * Scale, Place is OwnPlace * Scale, Whole = Scale
    ;   Value-Place-Whole = Own-OwnPlace-OwnScale
    ),
    (   ( OwnUnit == none ; Unit = OwnUnit/_ ) -> Shared = Unit ; Shared = OwnUnit ).

start_of_change(First, Start, Pieces, Rest) :-
    phrase(amount(First, Written), Pieces, Rest),
    once(phrase(( small_word(to), next_word(Word), amount(Word, End) ), Rest, _)),
    shared(End, Written, Start).
