:- module(modality,
          [ with_modalities/2,          % +Meanings0, -Meanings
            permitted_content/2         % +Meaning, -Content
          ]).

/** <module> Obligation and permission, as duals

What is permitted holds in some permitted context, and what is obligatory in all of them. What is
advised holds in all the best ones. The grammar names each modal by `p(modal(Name), [Event])`, and
the lexicons' modal_force/3 says what the name means. A modal that need not be about permission is
read so only where the text, somewhere, clearly regulates the same verb.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module(generics, [has_regulation/1]).
:- use_module(rule_trees).

%!  with_modalities(+Meanings0, -Meanings) is det.
%
%   The hypothesis is the first of the meanings. It does not make a premise's "may not" a ban.

with_modalities([Hypothesis0|Premises0], [Hypothesis|Premises]) :-
    regulated_verbs(Premises0, Stated),
    regulated_verbs([Hypothesis0|Premises0], Regulated),
    (   Regulated == []
    ->  [Hypothesis|Premises] = [Hypothesis0|Premises0]
    ;   rewritten(dual(Regulated, Regulated), Hypothesis0, Hypothesis),
        maplist(rewritten(dual(Regulated, Stated)), Premises0, Premises)
    ).

regulated_verbs(Meanings, Verbs) :-
    findall(Verb,
            (   part(Meanings, Part),
                modal_part(Part, Name, _, Content),
                entry(modal_force(Name, _, always)),
                main_word(Content, Verb)
            ;   verb_among_rules(Meanings, Verb)
            ;   put_both_ways(Meanings, Verb)
            ),
            Found),
    sort(Found, Verbs).

% What a rule says that members can do, they may do.
put_both_ways([Hypothesis|Premises], Verb) :-
    part(Hypothesis, Asked),
    modal_part(Asked, Name, _, Wanted),
    entry(modal_force(Name, leave, among_rules)),
    Wanted \= not(_),
    once(part(Wanted, p(verb(Verb), _))),
    member(Premise, Premises),
    asserted_part(Premise, quant(kind, _, _, Granted)),
    modal_part(Granted, Other, _, Content),
    entry(modal_force(Other, permission, among_rules)),
    part(Content, p(verb(Verb), _)).

% Beside a regulation, another general statement with "may" or "can" is one too.
verb_among_rules(Meanings, Verb) :-
    has_regulation(Meanings),
    member(Meaning, Meanings),
    asserted_part(Meaning, quant(Quantifier, _, _, Scope)),
    memberchk(Quantifier, [kind, every, no]),
    part(Scope, Part),
    modal_part(Part, Name, _, Content),
    entry(modal_force(Name, _, among_rules)),
    once(part(Content, p(verb(Verb), _))),
    \+ entry(involuntary_verb(Verb)).

modal_part(embedding(_, up, E, p(modal(Name), [E]), Content), Name, E, Content).

main_word(Content, Word) :-
    (   part(Content, p(verb(_), _))
    ->  part(Content, p(verb(Word), _))
    ;   content_words(Content, Words),
        member(Word, Words)
    ).

dual(Permitted, Banned, Part, Meaning) :-
    modal_part(Part, Name, E, Content),
    entry(modal_force(Name, Force, When)),
    (   When == always
    ->  true
    ;   ( Content = not(_) -> Regulated = Banned ; Regulated = Permitted ),
        once(( main_word(Content, Verb), memberchk(Verb, Regulated) )),
        ( Content = not(_) -> true ; \+ entry(mishap_verb(Verb)) )
    ),
    force(Force, E, Content, Meaning).

force(permission, E, Content, Meaning) :-
    permission(E, Content, Meaning).
force(leave, E, Content, Meaning) :-            % "may not" denies the permission
    (   Content = not(Forbidden)
    ->  possible(permitted, E, Forbidden, Permitted),
        Meaning = not(Permitted)
    ;   permission(E, Content, Meaning)
    ).
force(obligation, E, Content, Meaning) :-
    necessary(permitted, E, Content, Meaning).
force(prohibition, E, Content, Meaning) :-
    necessary(permitted, E, not(Content), Meaning).
force(exemption, E, Content, Meaning) :-
    opposite(Content, Omitted),
    possible(permitted, E, Omitted, Meaning).
force(advice, E, Content, Meaning) :-
    necessary(advised, E, Content, Meaning).

% Leave to do one thing or another is leave to do each.
permission(E, Content, Meaning) :-
    possible(permitted, E, Content, Permitted),
    (   Content = or(Choices)
    ->  maplist(possible(permitted, E), Choices, Each),
        Meaning = convey(and(Each), Permitted)
    ;   Meaning = Permitted
    ).

possible(permitted, E, Content, embedding(both_indef, up, E, p(permitted, [E]), Content)).
possible(advised, E, Content,
         embedding(both_indef, up, E, and([p(permitted, [E]), p(advised, [E])]), Content)).

% Whoever lays down a duty takes it that some conduct meets every rule.
necessary(Standard, E, Content, commit(Some, not(Breach))) :-
    possible(advised, E, true, Some),
    opposite(Content, Opposite),
    possible(Standard, E, Opposite, Breach).

opposite(Meaning, Opposite) :-
    (   Meaning = not(Inner) -> Opposite = Inner ; Opposite = not(Meaning) ).

%!  permitted_content(+Meaning, -Content) is semidet.
%
%   Meaning says that Content holds in a permitted context.

permitted_content(Meaning, Content) :-
    once(possible(_, _, Content, Meaning)).
