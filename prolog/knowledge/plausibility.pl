:- module(plausibility, [plausible/1, unknown_word/1]).

/** <module> Whether a guessed lexical fact is worth putting to a user

A guess that would complete a proof is offered only if the lexicons know nothing against it.
*/

:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module(senses, [frequent_senses/2, senses_above/2, word_senses/2]).

%!  unknown_word(+Lemma) is semidet.
%
%   No lexicon says what Lemma means, in any class or as the form of another word.

unknown_word(Lemma) :-
    \+ entry(base_form(Lemma, _, _)),
    \+ ( member(Class, [noun, verb, adj, adv]), Word =.. [Class, Lemma], word_senses(Word, [_|_]) ).

%!  plausible(+Fact) is semidet.
%
%   Fact does not make a word imply its opposite, its sister or a narrower word, and links words
%   of different classes only if one of them is new.

plausible(hypernym(Class, Lower, Upper)) =>
    may_imply(Class, Lower, Class, Upper).
plausible(implies(Class, Lower, OtherClass, Upper)) =>
    once(( unknown_word(Lower) ; unknown_word(Upper) ; memberchk(modifier, [Class, OtherClass]) )),
    may_imply(Class, Lower, OtherClass, Upper).
plausible(_) =>
    true.

may_imply(prep, _, _, _) =>
    fail.                               % a closed class: the lexicons have all there is to say
may_imply(Class, Lower, OtherClass, Upper) =>
    From =.. [Class, Lower],
    To =.. [OtherClass, Upper],
    \+ stated_opposites(Class, Lower, Upper),
    \+ opposed_senses(From, To),
    \+ narrower(To, From),
    \+ sisters(From, To),
    \+ far_apart(From, To).

% A hamster may be a pet, since it is an animal; a bridge is no vehicle, so it is no truck.
far_apart(noun(Lower), noun(Upper)) :-
    frequent_senses(noun(Lower), [Own|Others]),
    frequent_senses(noun(Upper), [First|Later]),
    \+ ( member(Sense, [Own|Others]),
         senses_above(Sense, Above),
         member(Kind, [First|Later]),
         within(1, Kind, Parent),
         memberchk(Parent, Above)
       ).

stated_opposites(Class, First, Second) :-
    member(One-Other, [First-Second, Second-First]),
    (   member(Fact, [antonym(Class, One, Other), complementary(Class, One, Other),
                      opposed(One, Other), converse(One, Other, _)]),
        entry(Fact)
    ;   entry(exclusive(Class, Words)),
        memberchk(One, Words),
        memberchk(Other, Words)
    ).

% To reject is a way to refuse, whose opposite is close to approving.
opposed_senses(First, Second) :-
    near_senses(First, Some),
    near_senses(Second, Others),
    member(Sense, Some),
    entry(sense_link(Sense, opposite, Opposite)),
    memberchk(Opposite, Others).

near_senses(Word, Near) :-
    word_senses(Word, Senses),
    findall(Sense,
            ( member(Own-_, Senses),
              ( Sense = Own ; entry(broader(Own, Above)), member(Sense, Above) )
            ),
            Near).

narrower(Word, Other) :-
    frequent_senses(Word, [Sense|_]),
    senses_above(Sense, Above),
    frequent_senses(Other, Senses),
    member(Upper, Senses),
    memberchk(Upper, Above).

% The dictionary has placed both nouns, and neither under the other, in one narrow family.
sisters(First, Second) :-
    First \= adj(_),
    First \= adv(_),
    frequent_senses(First, [One|_]),
    frequent_senses(Second, [Other|_]),
    One \== Other,
    (   First = noun(_) -> Height = 2 ; Height = 1 ),
    within(Height, One, Common),
    within(Height, Other, Common).

within(Height, Sense, Upper) :-
    Height > 0,
    entry(broader(Sense, Above)),
    member(Parent, Above),
    (   Upper = Parent
    ;   Lower is Height - 1,
        within(Lower, Parent, Upper)
    ).
