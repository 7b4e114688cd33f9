:- module(exercise_subjects, [with_loose_subjects/2]).

/** <module> Subjects that an exercise words loosely

"If the lamp is lit, it is hot" is about any lamp, where other rules are about lamps and no fact is
about "the lamp". "If Ann is late, they pay" is about Ann.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, selectchk/3]).
:- use_module(rule_trees).

%!  with_loose_subjects(+Texts0, -Texts) is det.
%
%   The hypothesis is the first of the texts.

with_loose_subjects(Texts0, [Hypothesis|Premises]) :-
    maplist(asserted_map(singular_they), Texts0, [Hypothesis|Premises0]),
    maplist(asserted_map(any_such(Texts0)), Premises0, Premises).

any_such(Texts, if(quant(the(singular), X, Restriction, Scope), Result),
         if(quant(a, X, Restriction, Scope), Result)) :-
    subject_noun(X, Restriction, Noun),
    once(( part(Texts, quant(Quantifier, Y, Range, _)),
           memberchk(Quantifier, [every, no]),
           subject_noun(Y, Range, Noun) )),
    \+ ( member(Text, Texts),
         conjunct(Text, quant(Which, Z, Description, _)),
         memberchk(Which, [a, the(_)]),
         has_trait(Z, Description, number=singular),
         subject_noun(Z, Description, Noun) ).

subject_noun(X, Restriction, Noun) :-
    has_trait(X, Restriction, function=subject),
    once(conjunct(Restriction, p(noun(Noun), [X]))).

singular_they(Sentence0, Sentence) :-
    ( Sentence0 = if(_, _) ; Sentence0 = quant(name(_), _, _, _) ),
    once(( part(Sentence0, quant(pronoun(Traits), _, _, _)), memberchk(number=plural, Traits) )),
    setof(Name, X^Restriction^Scope^part(Sentence0, quant(name(Name), X, Restriction, Scope)), [_]),
    \+ ( part(Sentence0, quant(Quantifier, Y, Description, _)),
         Quantifier \= pronoun(_),
         has_trait(Y, Description, number=plural) ),
    rewritten(singular, Sentence0, Sentence).

singular(pronoun(Traits), pronoun([number=singular|Others])) :-
    selectchk(number=plural, Traits, Others).
singular(convey(members(_, _), Meaning), Meaning).
