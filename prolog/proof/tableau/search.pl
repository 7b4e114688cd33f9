:- module(tableau_search, [new_branch/2, add/3, search/3]).

/** <module> A tableau that builds a model, or shows that there is none

A branch holds true atoms and rules in normal form, each with its _support_: a
bit set of the statements and choices that it rests on. Rules fire until all are
satisfied; the atoms are then a model. The search need not end, so callers bound it.

A branch is changed in place, and backtracking restores it.
*/

:- set_prolog_flag(optimise, true).

:- use_module(library(apply), [maplist/2, partition/4]).
:- use_module(library(lists), [append/3, member/2, select/4]).
:- use_module(atoms, [candidates/4, no_atoms/2, store/3]).
:- use_module(normal_form, [bucket_count/1, equality_atom/3]).
:- use_module(planning, [bucket_bit/2, numbers_bits/1, watched/3]).
:- use_module(numbers, [comparison_holds/2, revised_values/2]).

%   branch(Atoms, Denials, Definite, Disjunctive, LastNumber, Domains, Equality, Changes, Choices)
%
%   Atoms are as in atoms.pl. The rules are kept apart by whether they have no head, one, or
%   several. Each is matched again only when a bucket that it watches has changed: Changes has a
%   bit set of those for each of the three lists.
%   Choices are the instances of disjunctive rules that are waiting.

%!  new_branch(+Needs, -Branch) is det.
%
%   An empty branch for forms with these Needs, an ordered set.

new_branch(Needs, Branch) :-
    length(Needs, Individuals),
    no_atoms(Individuals, Atoms),
    findall(Sort, member(domain(Sort), Needs), Domains),
    (   memberchk(equality, Needs)
    ->  Equality = true
    ;   Equality = false
    ),
    duplicate_term(changes(0, 0, 0), Changes),
    Branch = branch(Atoms, [], [], [], 0, Domains, Equality, Changes, []),
    maplist(meet_need(Needs, Branch), Needs).

meet_need(_, Branch, constant(Element)) =>
    introduce(Element, Branch).
meet_need(Needs, Branch, domain(Sort)), \+ memberchk(constant(v(Sort, _)), Needs) =>
    add(ex(v(Sort, _), and([])), 0, Branch).    % no sort is empty
meet_need(_, _, _) =>
    true.

%!  add(+Form, +Support, +Branch) is det.
%
%   Assume Form on Branch.

add(atom(Bucket, Atom), Support, Branch) :-
    arg(1, Branch, Atoms),
    candidates(Atoms, Bucket, Atom, Known),
    (   memberchk(Atom-_, Known)
    ->  true
    ;   store(Atoms, Bucket, Atom-Support),
        ( Atom = fired(_, _) -> true ; bucket_bit(Bucket, Bit), changed(Branch, Bit) ),
        (   arg(7, Branch, true),
            equalities(Atom-Support, Atoms, Equalities),
            Equalities \== []
        ->  findall(Copy, replacement(atom(Bucket, Atom), Support, Equalities, Atoms, Copy),
                    Copies),
            add_pairs(Copies, Branch)
        ;   true
        )
    ).
add(and(Forms), Support, Branch) :-
    add_each(Forms, Support, Branch).
add(ex(Element, Form), Support, Branch) :-
    Element = v(_, Number),
    (   var(Number) -> next_number(Branch, Number) ; true ),
    introduce(Element, Branch),
    add(Form, Support, Branch).
add(rule(Guards, Heads), Support, Branch) :-
    watched(Guards, Heads, Watched),
    changed(Branch, Watched),
    (   Heads == []
    ->  push(2, Branch, denial(Watched, Guards, Support))
    ;   next_number(Branch, Number),
        term_variables(Guards, Variables),
        bucket_count(Count),
        Bucket is Number mod (Count - 2) + 3,
        Rule = rule(Watched, Guards, Heads, atom(Bucket, fired(Number, Variables)), Support),
        (   Heads = [_]
        ->  push(3, Branch, Rule)
        ;   push(4, Branch, Rule)
        )
    ).

% Equalities are those of different elements, among which the new Atom may belong.
equalities(Atom-Support, Atoms, Equalities) :-
    functor(Atoms, _, Last),
    arg(Last, Atoms, [values(Values, Known)]),
    (   Atom = (From = To), From \== To
    ->  Equalities = [Atom-Support|Known],
        setarg(Last, Atoms, [values(Values, Equalities)])
    ;   Equalities = Known
    ).

changed(Branch, Bits) :-
    arg(8, Branch, Changes),
    arg(1, Changes, Before),
    After is Before \/ Bits,
    ( After == Before -> true ; setarg(1, Changes, After) ).

% Each list of rules hands on what it has seen to the next.
taken_changes(Level, Changes, Bits) :-
    arg(Level, Changes, Bits),
    setarg(Level, Changes, 0),
    (   Next is Level + 1,
        arg(Next, Changes, Waiting)
    ->  All is Waiting \/ Bits,
        setarg(Next, Changes, All)
    ;   true
    ).

add_each([], _, _).
add_each([Form|Forms], Support, Branch) :-
    add(Form, Support, Branch),
    add_each(Forms, Support, Branch).

add_pairs([], _).
add_pairs([Form-Support|Pairs], Branch) :-
    add(Form, Support, Branch),
    add_pairs(Pairs, Branch).

push(Field, Branch, Item) :-
    arg(Field, Branch, Items),
    setarg(Field, Branch, [Item|Items]).

next_number(Branch, Number) :-
    arg(5, Branch, Last),
    Number is Last + 1,
    setarg(5, Branch, Number).

% X = X is stored only where rules range over the sort, or equalities must be mirrored.
introduce(Element, Branch) :-
    Branch = branch(_, _, _, _, _, Domains, Equality, _, _),
    Element = v(Sort, _),
    (   (   Equality == true
        ;   memberchk(Sort, Domains)
        )
    ->  equality_atom(Element, Element, Exists),
        add(Exists, 0, Branch)
    ;   true
    ).

%   replacement(+New, +Support, +Equalities, +Atoms, -Copy) is nondet.
%
%   The atoms stay closed under putting equals for equals. Together with X = X,
%   that makes equality symmetric and transitive.

replacement(New, Support0, Equalities, _, Copy-Support) :-
    member((From = To)-Support1, Equalities),
    replaced(New, From, To, Copy),
    Support is Support0 \/ Support1.
replacement(atom(1, From = To), Support0, _, Atoms, Copy-Support) :-
    From \== To,
    arg(Bucket, Atoms, Known),
    member(Atom-Support1, Known),
    replaced(atom(Bucket, Atom), From, To, Copy),
    Support is Support0 \/ Support1.

replaced(atom(Bucket, p(Symbol, Elements0)), From, To, atom(Bucket, p(Symbol, Elements))) :-
    select(From, Elements0, To, Elements).
replaced(atom(1, Left0 = Right0), From, To, atom(1, Left = Right)) :-
    select(From, [Left0, Right0], To, [Left, Right]).

%!  search(+Branch, +Choice, -Result) is det.
%
%   Result is `open` if some branch satisfies every rule, or
%   closed(Support), or `undecided`. Choice is a bit above those of all supports so far.

search(Branch, Choice, Result) :-
    Branch = branch(Atoms, Denials, _, _, _, _, _, Changes, _),
    taken_changes(1, Changes, Changed),
    (   member(denial(Watched, Guards, Support0), Denials),
        Watched /\ Changed =\= 0,
        match(Guards, Atoms, Support0, Support)
    ->  Result = closed(Support)
    ;   numbers_bits(Numbers),
        Changed /\ Numbers =\= 0,
        arg(2, Atoms, [_|_]),
        revised_values(Atoms, Revision)
    ->  revise(Revision, Branch, Choice, Result)
    ;   infer(Branch, Choice, Result)
    ).

infer(Branch, Choice, Result) :-
    Branch = branch(Atoms, _, Definite, _, _, _, _, Changes, _),
    taken_changes(2, Changes, Changed),
    findall(Mark-Head-Support, violated(Definite, Changed, Atoms, [Head], Mark, Support), Due),
    (   Due == []
    ->  choose(Branch, Choice, Result)
    ;   fire(Due, Branch),
        search(Branch, Choice, Result)
    ).

choose(Branch, Choice, Result) :-
    Branch = branch(Atoms, _, _, Disjunctive, _, _, _, Changes, Waiting),
    (   Waiting = [Mark-Heads-Support|Later]
    ->  setarg(9, Branch, Later),
        (   none_holds([Mark|Heads], Atoms)
        ->  add(Mark, Support, Branch),
            partition(brings_individual, Heads, Generous, Modest),
            append(Modest, Generous, Ordered),
            split(Ordered, Support, Branch, Choice, Support, Result)
        ;   choose(Branch, Choice, Result)
        )
    ;   taken_changes(3, Changes, Changed),
        findall(Mark-Heads-Support,
                violated(Disjunctive, Changed, Atoms, Heads, Mark, Support), Due),
        (   Due == []
        ->  Result = open
        ;   setarg(9, Branch, Due),
            choose(Branch, Choice, Result)
        )
    ).

% Without whole numbers for its integers, a branch is neither open nor closed.
revise(conflict(Support), _, _, closed(Support)).
revise(undecided, _, _, undecided).
revise(values(Values), Branch, Choice, Result) :-
    arg(1, Branch, Atoms),
    functor(Atoms, _, Last),
    arg(Last, Atoms, [values(_, Equalities)]),
    setarg(Last, Atoms, [values(Values, Equalities)]),
    bucket_bit(2, Bit),
    changed(Branch, Bit),
    search(Branch, Choice, Result).

% Such a head is tried last, since every rule then applies to the new individual too.
brings_individual(ex(_, _)).
brings_individual(and(Forms)) :-
    member(Form, Forms),
    brings_individual(Form).

% An earlier instance of the same round may have made a later one true.
fire([], _).
fire([Mark-Head-Support|Due], Branch) :-
    arg(1, Branch, Atoms),
    (   Head = atom(_, _)
    ->  add(Head, Support, Branch)
    ;   none_holds([Head], Atoms)
    ->  add_each([Mark, Head], Support, Branch)
    ;   true
    ),
    fire(Due, Branch).

violated(Rules, Changed, Atoms, Heads, Mark, Support) :-
    member(rule(Watched, Guards, Heads, Mark, Support0), Rules),
    Watched /\ Changed =\= 0,
    match(Guards, Atoms, Support0, Support),
    none_holds([Mark|Heads], Atoms).

match([], _, Support, Support).
match([atom(Bucket, Atom)|Guards], Atoms, Support0, Support) :-
    (   Bucket == 1,
        Atom = (Left = Right),
        Left == Right,
        ground(Left)
    ->  Support1 = 0
    ;   candidates(Atoms, Bucket, Atom, Known),
        ( ground(Atom) -> memberchk(Atom-Support1, Known) ; member(Atom-Support1, Known) )
    ),
    Support2 is Support0 \/ Support1,
    match(Guards, Atoms, Support2, Support).

% A comparison holds if the present values satisfy it, and is assumed only once they don't.
% A rule that nothing violates yet holds for now; a change asks again. It can be judged only when
% the witnesses around it, which are Open, have been chosen.
holds(atom(Bucket, Atom), Atoms, _) :-
    candidates(Atoms, Bucket, Atom, Known),
    (   \+ ground(Atom)
    ->  member(Atom-_, Known)
    ;   Bucket == 2
    ->  comparison_holds(Atom, Atoms)
    ;   memberchk(Atom-_, Known)
    ).
holds(and(Forms), Atoms, Open) :-
    all_hold(Forms, Atoms, Open).
holds(ex(Element, Form), Atoms, Open) :-
    holds(Form, Atoms, [Element|Open]).
holds(rule(Guards, Heads), Atoms, Open) :-
    ground(Open),
    \+ ( match(Guards, Atoms, 0, _), none_holds(Heads, Atoms) ).

all_hold([], _, _).
all_hold([Form|Forms], Atoms, Open) :-
    holds(Form, Atoms, Open),
    all_hold(Forms, Atoms, Open).

none_holds([], _).
none_holds([Form|Forms], Atoms) :-
    \+ holds(Form, Atoms, []),
    none_holds(Forms, Atoms).

% A refutation that does not rest on the choice refutes the other heads too.
split([], _, _, _, Refuted, closed(Refuted)).
split([Head|Heads], Support0, Branch, Choice, Refuted0, Result) :-
    Support is Support0 \/ Choice,
    Next is Choice << 1,
    findall(Found, ( add(Head, Support, Branch), search(Branch, Next, Found) ), [Outcome]),
    (   Outcome = closed(Used),
        Used /\ Choice =\= 0
    ->  Refuted is Refuted0 \/ (Used xor Choice),
        split(Heads, Support0, Branch, Choice, Refuted, Result)
    ;   Result = Outcome
    ).
