:- module(symbol_naming, [symbol_name/3, with_own_names/2]).

/** <module> Names for symbols, which mean the same in every text

A name depends only on its symbol and on the sorts of its arguments, never on what else a text
has. So formulas that were exported apart can be given to one prover.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(formula, [symbol_words/2]).

%!  symbol_name(+Symbol, +Sorts, -Name:atom) is det.
%
%   Name is of ASCII letters, digits and `_`. If Symbol has other Sorts than its usual ones, a
%   letter for each follows `__`: real leaving is `verb_leave`, and leaving in a context, such
%   as that of a wish, is `verb_leave__ce`.

symbol_name(Symbol, Sorts, Name) :-
    symbol_words(Symbol, Words),
    atomic_list_concat(Words, '_', Joined),
    atom_codes(Joined, Codes0),
    (   ( Sorts == [] ; usual_sorts(Symbol, Usual), Usual == Sorts )
    ->  Ending = []
    ;   maplist(sort_letter, Sorts, Letters),
        Ending = [0'_, 0'_|Letters]
    ),
    plain_codes(Codes0, Codes, Ending),
    (   Words = [_, _|_],
        Codes = [First|_],
        between(0'a, 0'z, First)
    ->  atom_codes(Name, Codes)
    ;   atom_codes(Name, [0's, 0'_|Codes])
    ),
    !.

usual_sorts(role(intransitive), Sorts) => Sorts = [event].
usual_sorts(Symbol, Sorts), compound(Symbol) =>
    compound_name_arity(Symbol, Kind, _),
    (   memberchk(Kind, [verb, tense, aspect, adv, complement, lasts]) -> Sorts = [event]
    ;   memberchk(Kind, [role, prep, when]) -> Sorts = [event, entity]
    ;   Sorts = [entity]
    ).
usual_sorts(Symbol, Sorts) =>
    memberchk(Symbol, [content, rules_out]),
    Sorts = [event, context].

sort_letter(Sort, Letter) :-
    (   Sort == entity -> Letter = 0'x ; atom_codes(Sort, [Letter|_]) ).

plain_codes([], Rest, Rest).
plain_codes([Code|Codes], Plain, Rest) :-
    (   Code < 128, code_type(Code, csym)
    ->  Plain = [Code|Later]
    ;   Code =:= 0'\s
    ->  Plain = [0'_|Later]
    ;   format(codes(Plain, Later), 'u~16r', [Code])
    ),
    plain_codes(Codes, Later, Rest).

%!  with_own_names(+Formula0, -Formula) is det.
%
%   The referents and counts that a text numbers from 1 get names that no other text has.

with_own_names(Formula0, Formula) :-
    variant_sha1(Formula0, Hash),
    sub_atom(Hash, 0, 10, _, Text),
    own_names(Text, Formula0, Formula).

own_names(Text, Formula0, Formula) :-
    mapsubterms(own_name(Text), Formula0, Formula).

own_name(Text, f(Sort, Symbol, Terms0), f(Sort, local(Text, Symbol), Terms)) :-
    is_numbered(Symbol),
    own_names(Text, Terms0, Terms).
own_name(Text, p(Symbol, Terms0), p(local(Text, Symbol), Terms)) :-
    is_numbered(Symbol),
    own_names(Text, Terms0, Terms).

is_numbered(Symbol) :-
    compound(Symbol),
    arg(1, Symbol, Number),
    integer(Number),
    compound_name_arity(Symbol, Kind, _),
    memberchk(Kind, [referent, count, size]).
