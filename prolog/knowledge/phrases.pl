:- module(phrases, [phrase_guess/4]).

/** <module> Guessing that one phrase implies another

Where no single word closes a gap, the atoms that a text gives are aligned with those that the
other asks for. What is left on the two sides becomes a convention: the one implies the other.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

% A longer phrase would only restate its problem.
most_words(given, 4).
most_words(wanted, 3).

%!  phrase_guess(+Task, +Axioms, +When, -Convention) is nondet.
%
%   Convention, which holds When, may complete a proof of Task from Axioms. The more general come
%   first.

phrase_guess(task(Premises, Says, _, _, _), Axioms, When, convention(Name, When, If, Then)) :-
    pairs_values(Premises, Formulas),
    sides(and(Formulas), Says, GivenFormula, WantedFormula),
    atoms(GivenFormula, Given),
    atoms(WantedFormula, Wanted),
    findall(From-To, member(axiom(_, inclusion, all(_, imp(p(From, _), p(To, _)))), Axioms), Steps),
    alignment(Given, Wanted, Steps, Map),
    maplist(mapped(Map), Wanted, Asked),
    exclude(supplied(Given, Steps), Asked, Unmet),
    include(needed, Unmet, Missing),
    within_limit(wanted, Missing),
    exclude(answers(Asked, Steps), Given, Spare),
    grounds(Given, Spare, Missing, Grounds),
    within_limit(given, Grounds),
    written(Grounds, Missing, If, Then),
    maplist(wording, [If, Then], [Left, Right]),
    format(atom(Name), "~w => ~w", [Left, Right]).

% To contradict a denial, the other text must give what is denied.
sides(Premises, Says, Premises, Says) :-
    \+ conjunct(Says, not(_)).
sides(Premises, Says, Premises, Denied) :-
    conjunct(Says, not(Denied)).
sides(Premises, Says, Says, Denied) :-
    conjunct(Premises, not(Denied)).

conjunct(and(Parts), Conjunct) :-
    !,
    member(Part, Parts),
    conjunct(Part, Conjunct).
conjunct(ex(_, Body), Conjunct) :-
    !,
    conjunct(Body, Conjunct).
conjunct(Formula, Formula).

atoms(Formula, Atoms) :-
    findall(Symbol:Terms,
            ( conjunct(Formula, p(Symbol, Terms)),
              ( content(Symbol) ; Symbol = role(_) ; timing(Symbol) ),
              forall(member(Term, Terms), ( arg(1, Term, Sort), memberchk(Sort, [entity, event]) ))
            ),
            Found),
    list_to_set(Found, Atoms).

content(Symbol) :-
    compound(Symbol),
    functor(Symbol, Class, _),
    memberchk(Class, [noun, verb, adj, adv, modifier, prep, modified, governed]).

timing(tense(_)).
timing(aspect(_)).

heading(noun(_)).
heading(verb(_)).

implies(_, Symbol, Symbol) :- !.
implies(Steps, From, To) :-
    select(From-Next, Steps, Others),
    implies(Others, Next, To),
    !.

% Things are paired by their nouns and verbs, then by their places beside things already paired.
alignment(Given, Wanted, Steps, Map) :-
    findall(Rank-(Asked-Term),
            ( member(Symbol:[Asked], Wanted),
              heading(Symbol),
              member(Other:[Term], Given),
              implies(Steps, Other, Symbol),
              agreement(Given, Wanted, Term, Asked, Count),
              Rank is -Count
            ),
            Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Pairs),
    atom_terms(Given, Terms),
    findall(Constant-Constant, ( member(Constant, Terms), Constant = f(_, name(_), _) ), Names),
    foldl(pair_up, Pairs, Names, Seeds),
    extend(Given, Wanted, Seeds, Map).

agreement(Given, Wanted, Term, Asked, Count) :-
    findall(Symbol,
            ( member(Symbol:Terms, Wanted), nth1(Place, Terms, Asked),
              member(Symbol:Others, Given), nth1(Place, Others, Term)
            ),
            Shared),
    length(Shared, Count).

pair_up(Asked-Term, Map, Extended) :-
    (   ( memberchk(Asked-_, Map) ; memberchk(_-Term, Map) )
    ->  Extended = Map
    ;   Extended = [Asked-Term|Map]
    ).

extend(Given, Wanted, Map, Full) :-
    (   member(Symbol:[A, B], Wanted),
        member(Symbol:[X, Y], Given),
        ( memberchk(A-X, Map), Pair = B-Y ; memberchk(B-Y, Map), Pair = A-X ),
        pair_up(Pair, Map, Extended),
        Extended \== Map
    ->  extend(Given, Wanted, Extended, Full)
    ;   Full = Map
    ).

mapped(Map, Symbol:Terms, Symbol:Images) :-
    maplist(image(Map), Terms, Images).

image(Map, Term, Image) :-
    (   memberchk(Term-Found, Map)
    ->  Image = Found
    ;   arg(1, Term, Sort),
        Image = new(Sort, Term)
    ).

supplied(Given, Steps, Symbol:Terms) :-
    member(Other:Terms, Given),
    implies(Steps, Other, Symbol),
    !.

answers(Asked, Steps, Symbol:Terms) :-
    (   ( timing(Symbol) ; Symbol == role(intransitive) )
    ;   member(Other:Terms, Asked),
        implies(Steps, Symbol, Other)
    ),
    !.

% A phrase says when its event is only if it brings that event in.
needed(Symbol:Terms) :-
    (   timing(Symbol)
    ->  Terms = [new(_, _)]
    ;   true
    ).

within_limit(Side, Atoms) :-
    include(word_atom, Atoms, Words),
    length(Words, Count),
    most_words(Side, Most),
    between(1, Most, Count).

word_atom(Symbol:_) :-
    content(Symbol).

% The spare atoms that touch what is missing: first without their adjectives, adverbs and further
% phrases, then with them; failing those, the nouns and verbs of the things themselves.
grounds(Given, Spare, Missing, Grounds) :-
    atom_terms(Missing, Terms),
    exclude(is_new, Terms, Anchors),
    Anchors \== [],
    (   include(skeletal, Spare, Pool)
    ;   Pool = Spare
    ),
    touching(Pool, Anchors, Near),
    (   include(word_atom, Near, [_|_])
    ->  Own = Near
    ;   Pool == Spare,
        findall(Symbol:[Term],
                ( member(Term, Anchors), member(Symbol:[Term], Given), heading(Symbol) ),
                Own)
    ),
    atom_terms(Own, Reached),
    append(Anchors, Reached, Known),
    findall(Symbol:[X, Y],
            ( member(Symbol:[X, Y], Given), memberchk(X, Known), memberchk(Y, Known) ),
            Ties),
    append(Own, Ties, All),
    list_to_set(All, Grounds),
    atom_terms(Grounds, Bound),
    subset(Anchors, Bound).

is_new(new(_, _)).

skeletal(Symbol:_) :-
    \+ memberchk(Symbol, [adj(_), adv(_), modified(_, _), prep(_)]).

atom_terms(Atoms, Terms) :-
    findall(Term, ( member(_:Own, Atoms), member(Term, Own) ), Found),
    list_to_set(Found, Terms).

% The atoms of Pool that a chain of shared terms ties to Terms.
touching(Pool, Terms, Near) :-
    partition(mentions_one(Terms), Pool, Found, Others),
    (   Found == []
    ->  Near = []
    ;   atom_terms(Found, Next),
        touching(Others, Next, Further),
        append(Found, Further, Near)
    ).

mentions_one(Terms, _:Own) :-
    member(Term, Own),
    memberchk(Term, Terms),
    !.

% Words come first and in a fixed order, so that the same guess is always written the same way.
written(Grounds, Missing, If, Then) :-
    maplist(ordered, [Grounds, Missing], [Left, Right]),
    append(Left, Right, All),
    atom_terms(All, Terms),
    foldl(argument_name, Terms, Names, 1, _),
    pairs_keys_values(Map, Terms, Names),
    maplist(mapped(Map), Left, If),
    maplist(mapped(Map), Right, Then).

ordered(Atoms, Ordered) :-
    map_list_to_pairs(order, Atoms, Keyed),
    keysort(Keyed, Sorted),
    pairs_values(Sorted, Ordered).

order(Symbol:_, Rank-Symbol) :-
    (   nth1(Place, [verb(_), adj(_), modifier(_), noun(_), adv(_), prep(_)], Symbol)
    ->  Rank = Place
    ;   content(Symbol)
    ->  Rank = 7
    ;   Rank = 8
    ).

argument_name(Term, Name, Number, Next) :-
    ( arg(1, Term, event) -> Letter = e ; Letter = x ),
    Name =.. [Letter, Number],
    Next is Number + 1.

wording(Atoms, Wording) :-
    findall(Word, ( member(Symbol:_, Atoms), content(Symbol), arg(_, Symbol, Word) ), Words),
    atomic_list_concat(Words, ' ', Wording).
