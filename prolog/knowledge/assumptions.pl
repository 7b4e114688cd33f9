:- module(assumptions,
          [ with_assumptions/5,         % +Options, +Task, +Vocabulary, +Axioms0, -Axioms
            permitted/3,                % +Options, +Axioms0, -Axioms
            assumed_postulate/1,        % +Postulate
            assumption_text/2           % +Assumption, -Text
          ]).

/** <module> What a reader takes for granted, and a text can override

An assumption is an axiom of the kind `assumption`, which the prover is given only while it is
consistent with the premises. Its fact is `assumed(Name, Words)`, worded by the lexicons'
assumption/2, or `convention(Text)`.

A rule states one as `postulate(assumed(Name, Words), Template)`.
A meaning or an axiom may also depend on one, through the atom `p(assumed(Name, Words), Terms)`.
That atom is assumed of everything, and of each name apart, so that one exception leaves the
others alone.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/3, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../logic/formula', [formula_atom/2]).
:- use_module('../logic/notation', [symbol_text/2]).
:- use_module(schemas, [schema/4]).
:- use_module(vocabulary, [described_as/3, occurs/3, vocabulary_names/2]).

%!  with_assumptions(+Options, +Task, +Vocabulary, +Axioms0, -Axioms) is det.
%
%   Axioms are Axioms0, the assumed postulates of Task, and an assumption for each atom that
%   they depend on. With `strict(true)` no assumption is left.

with_assumptions(Options, task(_, _, _, Postulates, _), Vocabulary, Axioms0, Axioms) :-
    (   option(strict(true), Options)
    ->  permitted(Options, Axioms0, Axioms)
    ;   findall(Use, assumed_atom(Vocabulary, Axioms0, Use), Found),
        sort(Found, Uses),
        findall(Axiom,
                (   member(Use, Uses),
                    \+ out_of_place(Vocabulary, Use),
                    granted(Vocabulary, Use, Axiom)
                ;   member(Source-Formula, Postulates),
                    assumed_postulate(Source-Formula),
                    \+ ( Source = assumed(bearer, _), described_otherwise(Vocabulary, Formula) ),
                    Axiom = axiom(Source, assumption, Formula)
                ),
                Axioms, Axioms0)
    ).

%!  assumed_postulate(+Postulate) is semidet.
%
%   The postulate is among the axioms of with_assumptions/5, and not true by meaning.

assumed_postulate(assumed(_, _)-_).

%!  permitted(+Options, +Axioms0, -Axioms) is det.
%
%   Axioms are Axioms0, less their assumptions under `strict(true)`.

permitted(Options, Axioms0, Axioms) :-
    (   option(strict(true), Options)
    ->  exclude(is_assumption, Axioms0, Axioms)
    ;   Axioms = Axioms0
    ).

is_assumption(axiom(_, assumption, _)).

% A guess at what a name names gives way to a text that calls its bearer something else.
described_otherwise(Vocabulary, Formula) :-
    once(formula_atom(Formula, p(noun(Kind), [Name]))),
    Name = f(_, name(_), []),
    described_as(Vocabulary, Name, Noun),
    Noun \== Kind,
    entry(word_class(Noun, noun)),
    \+ entry(noun_kind(Noun, Kind)).

assumed_atom(Vocabulary, Axioms, assumed(Name, Words)-Signature) :-
    (   occurs(Vocabulary, assumed(Name, Words), Signatures),
        member(Signature, Signatures)
    ;   member(axiom(_, _, Formula), Axioms),
        formula_atom(Formula, p(assumed(Name, Words), Terms)),
        maplist(arg(1), Terms, Signature)
    ).

out_of_place(Vocabulary, assumed(Name, _)-_) :-
    entry(undated_assumption(Name)),
    once(( occurs(Vocabulary, when(_), _)
         ; occurs(Vocabulary, prep(_), Signatures), memberchk([event, _], Signatures)
         )).

granted(_, Symbol-Signature, axiom(Symbol, assumption, Formula)) :-
    schema(Signature, Terms, p(Symbol, Terms), Formula).
granted(Vocabulary, Symbol-Signature, axiom(Symbol, assumption, Formula)) :-
    append(Before, [entity], Signature),
    \+ memberchk(entity, Before),
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    schema(Before, Terms, p(Symbol, All), Formula),
    append(Terms, [f(entity, name(Name), [])], All).

%!  assumption_text(+Assumption, -Text:atom) is det.
%
%   Text says in English what is assumed.

assumption_text(convention(Name), Text) :-
    atom_string(Text, Name).
assumption_text(assumed(Name, Words), Text) :-
    (   entry(assumption(Name, Wording)) -> true ; Wording = Name ),
    atomic_list_concat(Parts, '~w', Wording),
    (   is_list(Words) -> Fillers = Words ; Fillers = [Words] ),
    filled(Parts, Fillers, Pieces),
    atomic_list_concat(Pieces, Joined),
    atomic_list_concat(Spaced, '_', Joined),
    atomic_list_concat(Spaced, ' ', Text).

filled([Last], _, [Last]) :-
    !.
filled([Part|Parts], Fillers, [Part, Filler|Pieces]) :-
    (   Fillers = [Word|Later]
    ->  filler(Word, Filler)
    ;   Filler-Later = ''-[]
    ),
    filled(Parts, Later, Pieces).

filler(name(Name), Filler), atom(Name) =>
    atomic_list_concat(Words, '_', Name),
    maplist(capitalised, Words, Capitalised),
    atomic_list_concat(Capitalised, '_', Filler).
filler(Word, Filler), compound(Word) =>
    symbol_text(Word, Filler).
filler(Word, Filler) =>
    Filler = Word.

capitalised(Word, Capitalised) :-
    (   sub_atom(Word, 0, 1, Left, First)
    ->  upcase_atom(First, Capital),
        sub_atom(Word, 1, Left, 0, Rest),
        atom_concat(Capital, Rest, Capitalised)
    ;   Capitalised = Word
    ).
