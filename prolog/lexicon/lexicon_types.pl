:- module(lexicon_types,
          [ checked_statement/4,        % +Signatures, +Term, +VariableNames, -Result
            key_pattern/3,              % +Signature, +Fact, -Pattern
            normal_word/2               % +Text, -Word
          ]).

/** <module> Checking a lexicon's statements against the declared signatures
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../runtime/messages', [nearest/4]).

%!  checked_statement(+Signatures, +Term, +VariableNames, -Result) is det.
%
%   Result is fact(Fact), remove(Pattern) or declare(Signature, Meaning), with words in their
%   normal form, or fault(Message) where Message names the likely fix.

checked_statement(Signatures, Term, Names, Result) :-
    catch(( named_variables(Names), statement(Term, Signatures, Result) ),
          fault(Format, Arguments),
          ( format(atom(Message), Format, Arguments), Result = fault(Message) )).

named_variables(Names) :-
    forall(( member(Name=_, Names), \+ sub_atom(Name, 0, _, _, '_') ),
           ( downcase_atom(Name, Lower),
             throw(fault("~w is read as a variable; write ~w (a lexicon holds plain facts only)",
                         [Name, Lower]))
           )).

statement(Term, _, _) :-
    \+ compound(Term),
    !,
    throw(fault("~q is not a fact; write it as name(argument, ...).", [Term])).
statement(Term, _, _) :-
    compound_name_arity(Term, Name, _),
    memberchk(Name, [:-, ?-, -->, =>]),
    !,
    throw(fault("a lexicon holds plain facts only; clauses and directives are never run", [])).
statement(Term, _, _) :-
    compound_name_arity(Term, Name, 2),
    memberchk(Name, [',', ;, '.']),
    !,
    throw(fault("end each fact with a full stop, then a space or a new line", [])).
statement(declare(Signature, Meaning), _, declare(Signature, Meaning)) :-
    !,
    (   ground(Signature), compound(Signature), \+ compound_name_arity(Signature, _, 0),
        text_atom(Meaning, _),
        forall(arg(_, Signature, Type), type(Type))
    ->  true
    ;   throw(fault("declare/2 takes name(Type, ...) and a description in quotes; the types \c
                     are word, atom, text, integer, number, term, list(T), one_of(L) and key(T)",
                    []))
    ).
statement(remove(Term), Signatures, remove(Pattern)) :-
    !,
    (   compound(Term)
    ->  fact(Term, Signatures, Pattern)
    ;   throw(fault("remove/1 takes a fact, in which _ matches anything", []))
    ).
statement(Term, Signatures, fact(Fact)) :-
    fact(Term, Signatures, Fact),
    compound_name_arity(Fact, Name, Arity),
    compound_name_arity(Signature, Name, Arity),
    memberchk(Signature, Signatures),
    forall(( arg(N, Fact, Value), \+ ground(Value), arg(N, Signature, Type), \+ open_type(Type) ),
           throw(fault("_ is allowed only inside remove(...)", []))).

open_type(term).
open_type(list(term)).

type(Type) :- memberchk(Type, [word, atom, text, integer, number, term]).
type(list(Type)) :- type(Type).
type(key(Type)) :- type(Type).
type(one_of(Values)) :- is_list(Values).

fact(Term, Signatures, Fact) :-
    compound_name_arguments(Term, Name, Arguments),
    same_length(Arguments, Types),
    compound_name_arguments(Signature, Name, Types),
    (   memberchk(Signature, Signatures)
    ->  maplist(value(Name), Types, Arguments, Values),
        compound_name_arguments(Fact, Name, Values)
    ;   undeclared(Name, Arguments, Signatures)
    ).

undeclared(Name, Arguments, Signatures) :-
    member(Signature, Signatures),
    functor(Signature, Name, Arity),
    !,
    length(Arguments, Given),
    throw(fault("~w takes ~d arguments, not ~d: ~W",
                [Name, Arity, Given, Signature, [spacing(next_argument)]])).
undeclared(Name, _, Signatures) :-
    findall(Known, ( member(Signature, Signatures), functor(Signature, Known, _) ), Names),
    (   misspelt(Name, [remove, declare|Names], Likely)
    ->  throw(fault("unknown predicate ~q; did you mean ~w?", [Name, Likely]))
    ;   throw(fault("unknown predicate ~q; `afazio lexicon show` lists the predicates", [Name]))
    ).

value(_, _, Value, Value) :-
    var(Value),
    !.
value(Name, key(Type), Given, Value) :-
    !,
    value(Name, Type, Given, Value).
value(Name, list(Type), Given, Values) :-
    is_list(Given),
    !,
    maplist(value(Name, Type), Given, Values).
value(_, Type, Given, Value) :-
    fits(Type, Given, Value),
    !.
value(Name, one_of(Values), Given, _) :-
    !,
    (   atomic(Given), misspelt(Given, Values, Likely)
    ->  throw(fault("~w does not take ~q; did you mean ~q?", [Name, Given, Likely]))
    ;   throw(fault("~w does not take ~q; use one of ~W",
                    [Name, Given, Values, [spacing(next_argument)]]))
    ).
value(Name, word, Given, _) :-
    \+ is_list(Given),
    Given \== '', Given \== "",
    !,
    throw(fault("~w needs a word here; put it in quotes: '~w'", [Name, Given])).
value(Name, Type, Given, _) :-
    throw(fault("~w needs a value of type ~w, not ~q", [Name, Type, Given])).

fits(term, Value, Value).
fits(integer, Value, Value) :- integer(Value).
fits(number, Value, Value) :- number(Value).
fits(one_of(Values), Value, Value) :- memberchk(Value, Values).
fits(atom, Text, Atom) :- text_atom(Text, Atom).
fits(text, Text, Atom) :- text_atom(Text, Atom).
fits(word, Text, Word) :- text_atom(Text, Atom), normal_word(Atom, Word), Word \== ''.

text_atom(Text, Atom) :-
    once(( atom(Text) ; string(Text) )),
    atom_string(Atom, Text).

%!  normal_word(+Text, -Word) is det.
%
%   Word is Text as lexicons hold it: in lower case, with underscores for spaces.

normal_word(Text, Word) :-
    downcase_atom(Text, Lower),
    normalize_space(atom(Spaced), Lower),
    atomic_list_concat(Parts, ' ', Spaced),
    atomic_list_concat(Parts, '_', Word).

misspelt(Given, Candidates, Meant) :-
    nearest(Given, Candidates, 0.75, Meant).

%!  key_pattern(+Signature, +Fact, -Pattern) is semidet.
%
%   Pattern matches the facts that have the key arguments of Fact. Fails if Signature has no key.

key_pattern(Signature, Fact, Pattern) :-
    Signature =.. [Name|Types],
    memberchk(key(_), Types),
    Fact =.. [Name|Values],
    maplist(key_argument, Types, Values, Keys),
    Pattern =.. [Name|Keys].

key_argument(Type, Value, Key) :-
    (   Type = key(_)
    ->  Key = Value
    ;   true
    ).
