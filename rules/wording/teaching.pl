:- module(wording_teaching, [taught_fact/2]).

/** <module> The lexical fact that a plain English sentence teaches

A sentence on a new word is matched word by word, since a parser would only guess at its class.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).

:- encoding(utf8).

%!  taught_fact(+Sentence, -Fact) is det.
%
%   "A schnoodle is a dog" gives a hypernym/3. A sentence of no such shape gives a rule/1.

taught_fact(Sentence, Fact) :-
    downcase_atom(Sentence, Lower),
    split_string(Lower, " ", " .\"“”", Parts),
    exclude(==(""), Parts, Strings),
    maplist(atom_string, Words, Strings),
    (   phrase(statement(Found), Words)
    ->  Fact = Found
    ;   atom_string(Sentence, Text),
        Fact = rule(Text)
    ).

statement(hypernym(noun, Lower, Upper)) -->
    one_of([a, an, every, each, any]), word(Lower), [is], one_of([a, an]), kind_of, word(Upper).
statement(hypernym(noun, Lower, Upper)) -->
    word(Lower), [is, a], one_of([kind, type, sort]), [of], word(Upper).
statement(hypernym(noun, Lower, Upper)) -->
    ( [all] ; [] ), plural(Lower), [are], plural(Upper).
statement(antonym(noun, First, Second)) -->
    [no], word(First), [is], one_of([a, an]), word(Second).
statement(antonym(noun, First, Second)) -->
    [no], plural(First), [are], plural(Second).
statement(hypernym(verb, Lower, Upper)) -->
    [to], word(Lower), [is, to], word(Upper).
statement(hypernym(adj, Lower, Upper)) -->
    (   [whatever, is]
    ;   one_of([everything, anything]), ( [that, is] ; [] )
    ),
    word(Lower), [is], word(Upper),
    { \+ entry(usual_class(Lower, noun)), \+ entry(usual_class(Upper, noun)) }.
statement(antonym(adj, First, Second)) -->
    [nothing, is, both], word(First), [and], word(Second).

kind_of --> one_of([kind, type, sort]), [of].
kind_of --> [].

one_of(Words) --> [Word], { memberchk(Word, Words) }.

word(Word) -->
    [Word],
    { atom_chars(Word, Characters),
      forall(member(Character, Characters), ( char_type(Character, alpha) ; Character == (-) )),
      \+ entry(determiner(Word, _)),
      \+ entry(pronoun(Word, _))
    }.

plural(Noun) -->
    word(Form),
    {   entry(plural_form(Noun, Form)) -> true
    ;   entry(base_form(Form, noun, Noun)), Noun \== Form -> true
    ;   \+ entry(base_form(Form, _, _)),
        member(Ending-Singular, [ies-y, sses-ss, xes-x, ches-ch, shes-sh, uses-us, s-'']),
        atom_concat(Stem, Ending, Form)
    ->  atom_concat(Stem, Singular, Noun)
    }.
