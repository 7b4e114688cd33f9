:- module(sentencehood,
          [ checked_sentence/5,         % +Analysis, +Meaning0, +Notes0, -Meaning, -Notes
            no_sentence/3,              % +Sentences, +Notes, -Why
            whole_text/2                % +Analysis, -Text
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon').
:- use_module(trees).

/** <module> What is no sentence of English

A bare name, a number or a row of signs states nothing, and its meaning would
be true whatever the facts. A parser also gives a tree to code and to other
languages. Each of these becomes an opaque unit.
*/

%!  checked_sentence(+Analysis, +Meaning0, +Notes0, -Meaning, -Notes) is det.
%
%   If Analysis is not that of an English sentence, Meaning is opaque and Notes
%   has `no_sentence(Why)`. A name stays in it, for later pronouns.

checked_sentence(Analysis, Meaning0, Notes0, Meaning, Notes) :-
    Analysis = [_, Tokens|_],
    (   (   foreign(Tokens)
        ->  Why = foreign, Kept-Earlier = true-[]
        ;   states_nothing(Tokens, Meaning0)
        ->  Why = empty, Kept-Earlier = Meaning0-Notes0
        )
    ->  whole_text(Analysis, Text),
        conjunction([Kept, p(opaque(Text), [])], Meaning),
        Notes = [no_sentence(Why), opaque(Text), incomplete|Earlier]
    ;   Meaning-Notes = Meaning0-Notes0
    ).

%!  no_sentence(+Sentences, +Notes, -Why:atom) is semidet.
%
%   None of Sentences, whose notes are Notes, is a sentence of English.

no_sentence(Sentences, Notes, Why) :-
    findall(Kind, member(no_sentence(Kind), Notes), Kinds),
    same_length(Sentences, Kinds),
    (   memberchk(foreign, Kinds)
    ->  Why = 'it looks like code or another language'
    ;   Why = 'a name, a number or punctuation alone states nothing'
    ).

%!  whole_text(+Analysis, -Text:atom) is det.
%
%   Text has all the words of Analysis, in lower case.

whole_text([_, Tokens|_], Text) :-
    maplist(nth1(2), Tokens, Forms),
    atomic_list_concat(Forms, ' ', Written),
    downcase_atom(Written, Text).

states_nothing(Tokens, Meaning) :-
    (   \+ ( member([_, _, _, Class|_], Tokens), describing(Class) )
    ->  true
    ;   \+ ( sub_term(Part, Meaning), condition(Part) )
    ).

describing('NOUN').
describing('VERB').
describing('AUX').
describing('ADJ').
describing('ADV').
describing('ADP').
describing('PART').

condition(p(_, _)).
condition(eq(_, _)).
condition(less(_, _)).
condition(leq(_, _)).

foreign(Tokens) :-
    \+ ( member([_, Spelling|_], Tokens),
         downcase_atom(Spelling, Form),
         entry(english_marker(Form))
       ),
    foldl(weighed, Tokens, 0, Balance),
    Balance < 0.

weighed([Index, Spelling, _, Class, Tag|_], Sum0, Sum) :-
    downcase_atom(Spelling, Form),
    (   Form \== Spelling, ( Index > 1 ; Class == 'PROPN', \+ entry(foreign_marker(Form)) )
    ->  Sum = Sum0
    ;   once(evidence(Form, Tag, Weight)),
        Sum is Sum0 + Weight
    ).

% For English if positive. An unknown word with a regular ending may be a new or made-up one.
evidence(Form, _, -2) :-
    sub_atom(Form, _, 1, _, Sign),
    entry(code_sign(Sign)).
evidence(Form, _, -1) :-
    entry(foreign_marker(Form)).
evidence(Form, _, 2) :-
    entry(english_hint(Form)).
evidence(Form, _, 0) :-
    (   entry(shared_word(Form))
    ;   atom_length(Form, 1)
    ;   sub_atom(Form, _, 1, _, Character), \+ char_type(Character, alpha)
    ;   sub_atom(Form, _, 1, _, Character), char_type(Character, digit(_))
    ).
evidence(Form, _, 1) :-
    (   entry(word_class(Form, _))
    ;   entry(base_form(Form, _, _))
    ;   entry(free_prefix(Prefix)),
        atom_concat(Prefix, Stem, Form),
        atom_length(Stem, Length),
        Length > 3,
        entry(base_form(Stem, _, _))
    ).
evidence(Form, Tag, 0) :-
    entry(inflection_ending(_, Ending, _)),
    sub_atom(Form, _, _, 0, Ending),
    memberchk(Tag, ['NNS', 'VBZ', 'VBD', 'VBG', 'VBN']).
evidence(_, _, -1).
