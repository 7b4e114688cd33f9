:- module(accounts,
          [ account/3,                  % +Formulas, +Referents, -Account
            link/4,                     % +Account, ?Head, ?Slot, ?Filler
            said_of/3,                  % +Account, ?Term, ?Symbol
            universal/2,                % +Account, +Term
            has_trait/3,                % +Account, +Term, ?Trait
            own_words/3,                % +Account, +Term, -Words
            terms_below/3,              % +Account, +Terms, -Reached
            words_below/3,              % +Account, +Terms, -Words
            words_around/3,             % +Account, +Term, -Words
            all_words/2,                % +Account, -Words
            embedders/3,                % +Account, +Term, -Words
            description/3,              % +Account, +Terms, -Atoms
            said_with/3,                % +Account, +Anchors, -Conditions
            figure_in/4,                % +Formula, -Thing, -Dimension, -Term
            comparisons_of/3,           % +Formula, +Term, -Comparisons
            exact_value/2,              % +Comparisons, -Value
            closed_rule/3               % +Conditions, +Conclusion, -Formula
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(ordsets)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module('../../logic/formula', [formula_atom/2, free_variables/2, sub_node/2]).

/** <module> What a text says of each thing and event, whatever its logic

An account lists the atoms of a text, so that two texts can be compared word by
word. An atom with two arguments is a link from the first to the second. A word is
a symbol with content, or a constant.
*/

%!  account(+Formulas, +Referents, -Account) is det.

account(Formulas, Referents, account(Entries, Referents, Formulas)) :-
    findall(said(Symbol, Terms, Atom),
            ( member(Formula, Formulas),
              formula_atom(Formula, Atom),
              (   Atom = p(Symbol, Arguments)
              ->  Symbol \= assumed(_, _),
                  exclude(is_context, Arguments, Terms)
              ;   Atom = eq(One, Other),
                  Symbol = same,
                  ( Terms = [One, Other] ; Terms = [Other, One] )
              ) ),
            Found),
    sort(Found, Entries).

is_context(Term) :- compound(Term), arg(1, Term, context).

%!  link(+Account, ?Head, ?Slot, ?Filler) is nondet.

link(account(Entries, _, _), Head, Slot, Filler) :-
    member(said(Slot, [Head, Filler], _), Entries),
    Slot \= noun(_).

%!  said_of(+Account, ?Term, ?Symbol) is nondet.

said_of(account(Entries, _, _), Term, Symbol) :-
    member(said(Symbol, [Term], _), Entries).

%!  universal(+Account, +Term) is semidet.
%
%   The text speaks of every value of Term.

universal(account(_, _, Formulas), Term) :-
    Term = v(_, _),
    once(sub_node(and(Formulas), all(Term, _))).

%!  has_trait(+Account, +Term, ?Trait) is semidet.

has_trait(account(_, Referents, _), Term, Trait) :-
    member(referent(_, Referent, Traits), Referents),
    (   Referent == Term -> true ; Referent = v(Sort, Id), Term == f(Sort, referent(Id), []) ),
    memberchk(Trait, Traits),
    !.

structural(Symbol) :-
    functor(Symbol, Name, _),
    memberchk(Name, [ role, prep, tense, aspect, mentioned, amount, content, rules_out, member, cap,
                      or_less, single_thing, unspecific, typical, typical_here, exists, when,
                      complement, same, none_of, in_view, in_total, as_a_whole ]).

% Parsers waver between a noun, a name and an adjective.
word(Symbol, Word) :-
    \+ structural(Symbol),
    \+ ( Symbol = verb(Verb), entry(value_verb(Verb, none)) ),
    (   Symbol =.. [Class, Lemma], memberchk(Class, [noun, adj, modifier, verb, adv])
    ->  Word = Lemma
    ;   Word = Symbol
    ).

constant_word(f(_, name(Name), []), Word) :-
    atomic_list_concat(Words, '_', Name),
    member(Word, Words).
constant_word(f(_, Name, []), Name) :-
    \+ memberchk(Name, [name(_), referent(_), class(_)]).

%!  own_words(+Account, +Term, -Words) is det.

own_words(account(Entries, _, _), Term, Words) :-
    findall(Word,
            (   member(said(Symbol, [Term|_], _), Entries), word(Symbol, Word)
            ;   ( Name = Term ; member(said(same, [Term, Name], _), Entries) ),
                constant_word(Name, Word)
            ),
            Found),
    sort(Found, Words).

%!  words_below(+Account, +Terms, -Words) is det.
%
%   Words are those of Terms and of all that they link to.

words_below(Account, Terms, Words) :-
    below(Account, Terms, [], Reached),
    Account = account(Entries, _, _),
    findall(Word,
            (   member(said(Symbol, [Term|Others], _), Entries),
                memberchk(Term, Reached),
                (   Symbol == same -> Others = [Name], constant_word(Name, Word)
                ;   word(Symbol, Word)
                )
            ;   member(Name, Reached), constant_word(Name, Word)
            ),
            Found),
    sort(Found, Words).

%!  terms_below(+Account, +Terms, -Reached) is det.

terms_below(Account, Terms, Reached) :-
    below(Account, Terms, [], Reached).

below(_, [], Seen, Seen).
below(Account, [Term|Terms], Seen, Reached) :-
    (   memberchk(Term, Seen)
    ->  below(Account, Terms, Seen, Reached)
    ;   Account = account(Entries, _, _),
        next_terms(Entries, Term, Open, Terms),
        below(Account, Open, [Term|Seen], Reached)
    ).

% What Term links to, and its members. This is the inner loop of every comparison.
next_terms([], _, Rest, Rest).
next_terms([said(Slot, Terms, _)|Entries], Term, Next, Rest) :-
    (   Terms = [Head, Filler],
        (   Head == Term -> Slot \= noun(_), Found = Filler
        ;   Slot == member, Filler == Term, Found = Head
        )
    ->  Next = [Found|Later]
    ;   Next = Later
    ),
    next_terms(Entries, Term, Later, Rest).

%!  words_around(+Account, +Term, -Words) is det.
%
%   As words_below/3, with the events in which Term takes part.

words_around(Account, Term, Words) :-
    findall(Event, link(Account, Event, role(_), Term), Events),
    words_below(Account, [Term|Events], Words).

%!  all_words(+Account, -Words) is det.

all_words(account(Entries, _, _), Words) :-
    findall(Word,
            ( member(said(Symbol, Terms, _), Entries),
              ( word(Symbol, Word) ; member(Term, Terms), constant_word(Term, Word) ) ),
            Found),
    sort(Found, Words).

%!  embedders(+Account, +Term, -Words) is det.
%
%   Words are those of the attitude or the modal within which Term is described.

embedders(Account, Term, Words) :-
    Account = account(Entries, _, _),
    findall(Word,
            ( member(said(_, [Term|_], p(_, [First|_])), Entries),
              sub_term(v(context, Id-_), First),
              \+ said_of(Account, v(event, Id), unspecific),
              ( said_of(Account, v(event, Id), Symbol), word(Symbol, Word) ; Word = embedded ) ),
            Found),
    sort(Found, Words).

%!  description(+Account, +Terms, -Atoms) is det.
%
%   Atoms are all that is said of Terms and of what they link to.

description(Account, Terms, Atoms) :-
    below(Account, Terms, [], Reached),
    Account = account(Entries, _, _),
    findall(Atom,
            ( member(said(Symbol, [Term|_], Atom), Entries),
              memberchk(Term, Reached),
              \+ memberchk(Symbol, [mentioned(_), or_less, same]) ),
            Atoms).

%!  said_with(+Account, +Anchors, -Conditions) is semidet.
%
%   Conditions are what the text's first formula conjoins with Anchors, or supposes around
%   them. Anchors are atoms or comparisons. The variables bound on the way to them are left free.

said_with(account(_, _, [Formula|_]), Anchors, Conditions) :-
    phrase(around(Formula, Anchors), Conditions),
    !.

around(Formula, Anchors) -->
    (   { memberchk(Formula, Anchors) }
    ->  []
    ;   around_parts(Formula, Anchors)
    ).

around_parts(and(Parts), Anchors) -->
    { partition(holds_one(Anchors), Parts, [Holder|_], Others) },
    sequence_of(Others),
    around(Holder, Anchors).
around_parts(or(Cases), Anchors) --> { member(Case, Cases) }, around(Case, Anchors).
around_parts(not(Formula), Anchors) --> around(Formula, Anchors).
around_parts(ex(_, Formula), Anchors) --> around(Formula, Anchors).
around_parts(all(_, Formula), Anchors) --> around(Formula, Anchors).
around_parts(imp(If, Then), Anchors) -->
    (   { holds_one(Anchors, If) } -> around(If, Anchors) ; [If], around(Then, Anchors) ).

sequence_of(Items, List, Rest) :-
    append(Items, Rest, List).

holds_one(Anchors, Formula) :-
    sub_term(Part, Formula),
    compound(Part),
    memberchk(Part, Anchors),
    !.

%!  figure_in(+Formula, -Thing, -Dimension, -Term) is nondet.
%
%   Term is the amount of Thing. It comes once for each comparison.

figure_in(Formula, Thing, Dimension, Term) :-
    sub_node(Formula, Term),
    ( Term = f(real, amount(Dimension), Arguments)
    ; Term = f(real, Dimension, Arguments), Dimension = label(_)
    ),
    last(Arguments, Thing).

%!  comparisons_of(+Formula, +Term, -Comparisons) is det.

comparisons_of(Formula, Term, Comparisons) :-
    findall(Comparison,
            ( sub_node(Formula, Comparison),
              ( Comparison = leq(Low, High) ; Comparison = less(Low, High) ),
              ( Low == Term ; High == Term ) ),
            Found),
    sort(Found, Comparisons).

%!  exact_value(+Comparisons, -Value) is semidet.

exact_value(Comparisons, Value) :-
    member(leq(Value, Term), Comparisons),
    number(Value),
    memberchk(leq(Term, Value), Comparisons),
    !.

%!  closed_rule(+Conditions, +Conclusion, -Formula) is det.

closed_rule(Conditions, Conclusion, Formula) :-
    sort(Conditions, Different),
    Body = imp(and(Different), Conclusion),
    free_variables(Body, Variables),
    for_all(Variables, Body, Formula).
