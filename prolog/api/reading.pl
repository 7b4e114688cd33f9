:- module(reading, [layout_lexicon/1, word_classes/2, asked_statement/2]).

/** <module> What Python needs of the lexicons to read a sentence in its place in a document */

:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../../rules/wording/questions', [statement_of/2]).

%!  layout_lexicon(-Lexicon) is det.
%
%   Lexicon is `[Phrases, Wordings, Swaps]`: the facts of `lexicons/layout/`, as lists.

layout_lexicon([Phrases, Wordings, Swaps]) :-
    findall([Kind, Members], entry(layout_phrases(Kind, Members)), Phrases),
    findall([Name, Template], entry(layout_wording(Name, Template)), Wordings),
    findall([Kind, Old, New], entry(layout_swap(Kind, Old, New)), Swaps).

%!  asked_statement(+Analysis, -Text) is det.
%
%   Text is what "yes" says in reply to a question. It is empty if that is no yes-or-no question.

asked_statement([_, Tokens|_], Text) :-
    (   once(statement_of(Tokens, Statement)), Statement = [truth, Found|_]
    ->  Text = Found
    ;   Text = ''
    ).

%!  word_classes(+Word, -Classes) is det.
%
%   Classes are those of the dictionary that the lower-case Word can be a form of, with `plural`
%   if it is a plural noun, `name` if it is a known name and `given` if it is a first name.

word_classes(Word, Classes) :-
    findall(Class, word_class(Word, Class), Found),
    sort(Found, Classes).

word_class(Word, Class) :-
    entry(base_form(Word, Class, _)).
word_class(Word, plural) :-
    entry(base_form(Word, noun, Base)),
    Base \== Word,
    \+ atom_concat(Base, s, Word),
    \+ entry(word_class(Word, noun)).
word_class(Word, plural) :-
    atom_concat(Base, s, Word),
    \+ sub_atom(Base, _, 1, 0, s),
    entry(word_class(Base, noun)).
word_class(Word, name) :-
    entry(senses(Word, name, _)).
word_class(Word, given) :-
    entry(given_name(Word, _)).
