:- module(retrieval, [retrieval_words/1]).

/** <module> What Python needs of the lexicons to index documents without parsing them */

:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon', [entry/1]).

%!  retrieval_words(-Words) is det.
%
%   Words is `[Irregular, Anaphors]`. Irregular has `[Form, Base]` for each irregular form, and
%   Anaphors are the pronouns whose antecedent may be in an earlier sentence.

retrieval_words([Irregular, Anaphors]) :-
    findall([Form, Base], entry(irregular_form(Form, _, Base)), Irregular),
    findall(Word, ( entry(pronoun(Word, personal(_, _))), \+ entry(reflexive(Word)) ), Anaphors).
