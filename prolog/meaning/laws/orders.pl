:- module(orders, [with_orders/2]).

/** <module> Places in an order, as whole numbers

The things that a text ranks become constants. On each scale every one of them has a place, from 1
at the upper end, and places are ordered as degrees are. If a list names them all, there are just
as many places. The axioms are about these constants alone, so a prover needs no quantifier.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(ordsets), [ord_subset/2]).
:- use_module(library(pairs), [group_pairs_by_key/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [substituted/4]).
:- use_module(rule_trees).

% Above this, the axioms on pairs would be too many.
most_ranked(40).

%!  with_orders(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

with_orders(Texts0, Texts) :-
    (   once(( part(Texts0, Part), ranking(Part) )),
        Texts0 = [_|Premises],
        field(Premises, Texts0, Field),
        once(( Field \== unlisted ; part(Texts0, p(position(_), _)) )),
        ordered(Field, Texts0, Ordered)
    ->  Texts = Ordered
    ;   Texts = Texts0
    ).

ranking(p(position(_), _)).
ranking(p(in_question, _)).

ordered(Field, Texts0, [Hypothesis, and([First|Postulates])|Rest]) :-
    maplist(rewritten(as_constant(Field)), Texts0, Named),
    maplist(rewritten(among_listed(Field)), Named, Closed),
    findall(Scale, ( part(Closed, Part), scale_of(Field, Part, Scale) ), Found),
    sort(Found, Used),
    row_scale(Used, Row),
    sort([Row|Used], Scales),
    maplist(rewritten(numbered(Field, Row)), Closed, [Hypothesis, First|Rest]),
    findall(Postulate,
            ( member(Scale, Scales), order_postulate(Field, Closed, Scale, Postulate) ),
            Postulates).

%   A field is field(Items, Extent), where an item is Words-Term, or `unlisted`. A list that is not
%   said to be complete counts only if it has every name that is ranked.

field(Premises, Texts, Field) :-
    findall(List-Item,
            ( member(Premise, Premises),
              part(Premise, quant(Quantifier, X, Restriction, _)),
              has_trait(X, Restriction, listed=List),
              item(Quantifier, Restriction, X, Item) ),
            Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Lists),
    most_ranked(Most),
    (   member(Extent, [whole, open]),
        member(list(_, Count, Extent)-Items, Lists),
        length(Items, Count),
        Count =< Most,
        Field = field(Items, Extent),
        maplist(rewritten(as_constant(Field)), Texts, Named),
        ranked_terms(Named, _, Terms),
        forall(member(Term, Terms), memberchk(_-Term, Items))
    ->  true
    ;   Field = unlisted
    ).

item(name(Name), _, _, [Name]-f(entity, name(Name), [])) :-
    !.
item(Quantifier, Restriction, X, Words-f(entity, constant(Name), [])) :-
    memberchk(Quantifier, [a, the(_)]),
    plain_name(X, Restriction, Name),
    content_words(Restriction, Words).

% The quantifier stays where it introduces its item, so that pronouns can find it.
as_constant(Field, quant(Quantifier, X, Restriction, Scope0), Meaning) :-
    item(Quantifier, Restriction, X, Words-Own),
    (   has_trait(X, Restriction, listed=_)
    ->  Term-Said = Own-Restriction
    ;   Quantifier \== a,
        (   listed_as(Field, Words, Listed)
        ->  Term = Listed,
            ( Listed == Own, Quantifier = name(_) -> Said = Restriction ; Said = true )
        ;   Term-Said = Own-Restriction
        )
    ),
    Term = f(_, Referring, _),
    substituted(X, Term, Scope0, Scope),
    Meaning = quant(Referring, X, Said, Scope).

listed_as(field(Items, _), Words, Term) :-
    (   memberchk(Words-Term, Items)
    ->  true
    ;   findall(Fit, ( member(Own-Fit, Items), ord_subset(Words, Own) ), [Term])
    ).

% "The oldest" is the oldest of those listed.
among_listed(field(Items, _), quant(every, X, Restriction, Scope), and(Cases)) :-
    conjunct(Restriction, p(in_question, [X])),
    findall(Case,
            ( member(_-Term, Items),
              \+ conjunct(Restriction, not(eq(X, Term))),
              substituted(X, Term, Scope, Case) ),
            Cases),
    once(conjunct(Restriction, not(eq(X, f(_, _, []))))).
among_listed(field(Items, _), p(prep(Preposition), [A, B]), Order) :-
    listed_pair(Items, Preposition, A, B, Order).
among_listed(field(Items, _), and(Parts0), and([Order|Parts])) :-
    append(Before, [p(prep(Preposition), [E, B])|After], Parts0),
    E = v(event, _),
    memberchk(p(verb(Verb), [E]), Parts0),
    entry(placing_verb(Verb, row)),
    memberchk(p(role(_), [E, A]), Parts0),
    listed_pair(Items, Preposition, A, B, Order),
    append(Before, After, Parts).

listed_pair(Items, Preposition, A, B, Order) :-
    entry(order_preposition(Preposition, Relation)),
    memberchk(_-B, Items),
    ( memberchk(_-A, Items) ; A = v(entity, _) ),
    (   Relation = beyond(Scale, End)
    ->  degree(Scale, A, Mine),
        degree(Scale, B, Theirs),
        ( End == up -> Order = less(Theirs, Mine) ; Order = less(Mine, Theirs) )
    ;   Order = p(position(Relation), [A, B])
    ).

degree(Scale, Term, f(real, degree(Scale), [Term])).
place(Scale, Term, f(integer, place(Scale), [Term])).

scale_of(_, p(position(place(Scale, _, _)), _), Scale).
scale_of(_, p(position(apart(Scale, _, _)), _), Scale).
scale_of(field(_, _), f(real, degree(Scale), [_]), Scale).

% "In the middle" and "next to" are about the one order that the text has.
row_scale(Scales, Row) :-
    (   Scales = [Row] -> true ; Row = row ).

ranked_terms(Texts, Scale, Terms) :-
    findall(Term,
            ( part(Texts, Part),
              (   Part = p(position(_), Arguments), member(Term, Arguments)
              ;   Part = f(real, degree(Scale), [Term])
              ),
              Term = f(entity, _, []) ),
            Found),
    sort(Found, Terms).

numbered(Field, Row, p(position(Position), Terms), Meaning) :-
    position(Position, Terms, Field, Row, Meaning).

position(place(Scale, End, Number), [X], Field, _, Meaning) :-
    place(Scale, X, Place),
    (   End == up
    ->  equal(Place, Number, Meaning)
    ;   size(Field, Scale, Size),
        Beyond is Number - 1,
        equal(sum([Place, Beyond]), Size, Meaning)
    ).
position(apart(Scale, End, Gap), [X, Y], _, _, Meaning) :-
    place(Scale, X, Mine),
    place(Scale, Y, Theirs),
    (   End == up
    ->  equal(sum([Mine, Gap]), Theirs, Meaning)
    ;   equal(sum([Theirs, Gap]), Mine, Meaning)
    ).
position(adjacent, Terms, Field, Row, or([Above, Below])) :-
    position(apart(Row, up, 1), Terms, Field, Row, Above),
    position(apart(Row, down, 1), Terms, Field, Row, Below).
position(middle, [X], Field, Row, Meaning) :-
    Field = field(Items, _),
    length(Items, Count),
    Count mod 2 =:= 1,
    Number is (Count + 1) // 2,
    position(place(Row, up, Number), [X], Field, Row, Meaning).
position(outermost, Terms, Field, Row, or([Top, Bottom])) :-
    position(place(Row, up, 1), Terms, Field, Row, Top),
    position(place(Row, down, 1), Terms, Field, Row, Bottom).

equal(Left, Right, and([leq(Left, Right), leq(Right, Left)])).

size(Field, Scale, Size) :-
    (   Field = field(Items, whole)
    ->  length(Items, Size)
    ;   Size = f(integer, places(Scale), [])
    ).

order_postulate(Field, Texts, Scale, postulate(Name, and(Parts))) :-
    (   Field = field(Items, _)
    ->  findall(Term, member(_-Term, Items), Terms)
    ;   ranked_terms(Texts, Scale, Terms),
        most_ranked(Most),
        length(Terms, Count),
        Count =< Most
    ),
    size(Field, Scale, Size),
    order_axiom(Field, Scale, Terms, Size, Name, Parts).

% A postulate is known by its name, so each scale has its own.
order_axiom(_, Scale, Terms, Size, Name, Parts) :-
    format(atom(Name), 'first, last and the like are places in the order (~w)', [Scale]),
    findall(Part,
            (   member(Term, Terms),
                place(Scale, Term, Place),
                member(Part, [leq(1, Place), leq(Place, Size)])
            ;   member(A, Terms), member(B, Terms), A \== B,
                maplist(place(Scale), [A, B], [Mine, Theirs]),
                maplist(degree(Scale), [A, B], [High, Low]),
                member(Part, [ if(less(Low, High), less(Mine, Theirs)),
                               if(less(Mine, Theirs), less(Low, High)) ])
            ),
            Parts).
order_axiom(field(_, _), Scale, Terms, _, assumed(no_ties, [Scale]), Parts) :-
    findall(or([less(Mine, Theirs), less(Theirs, Mine)]),
            ( append(_, [A|Later], Terms),
              member(B, Later),
              maplist(place(Scale), [A, B], [Mine, Theirs]) ),
            Parts).
order_axiom(field(_, open), Scale, Terms, Size, assumed(whole_field, [Scale]), [Bound]) :-
    length(Terms, Count),
    Bound = leq(Size, Count).
