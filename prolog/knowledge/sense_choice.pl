:- module(sense_choice, [sense_choices/3]).

/** <module> One sense for each word in a proof

Links that need different senses of one word never serve in the same proof.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(vocabulary).

% Each further choice costs a call of the prover.
most_choices(3).

%!  sense_choices(+Vocabulary, +Links, -Choices) is det.
%
%   Choices is a non-empty list of sublists of Links, in each of which every word has one sense.
%   The first prefers strong links between different texts; each later one starts from the links
%   between texts that no earlier one has.

sense_choices(Vocabulary, Links, Choices) :-
    map_list_to_pairs(priority(Vocabulary), Links, Ranked),
    keysort(Ranked, Sorted),
    pairs_values(Sorted, Ordered),
    findall(Link, member((between-_)-Link, Sorted), Wanted),
    most_choices(Most),
    choices(Most, Wanted, Ordered, Choices).

priority(Vocabulary, link(From, To, _, [Strength-_|_]), Place-Weakness) :-
    word_texts(Vocabulary, From, FromTexts),
    word_texts(Vocabulary, To, ToTexts),
    (   FromTexts == ToTexts,
        ( FromTexts = [_] ; FromTexts = [0, _] )
    ->  Place = within
    ;   Place = between
    ),
    Weakness is -Strength.

choices(Most, Wanted, Links, [Choice|Choices]) :-
    subtract(Links, Wanted, Others),
    append(Wanted, Others, Ordered),
    foldl(admit, Ordered, []-[], Latest-_),
    reverse(Latest, Choice),
    subtract(Wanted, Choice, Left),
    (   Left \== [],
        Most > 1
    ->  Fewer is Most - 1,
        choices(Fewer, Left, Links, Choices)
    ;   Choices = []
    ).

% If the senses chosen so far do not suit the link, a short search looks for senses that suit all.
admit(Link, Admitted-Senses, State) :-
    (   (   link_senses(Link, Senses, Extended)
        ;   call_with_inference_limit(foldl(link_senses, [Link|Admitted], [], Extended),
                                      2000, Outcome),
            Outcome \== inference_limit_exceeded
        )
    ->  State = [Link|Admitted]-Extended
    ;   State = Admitted-Senses
    ).

link_senses(link(From, To, _, Readings), Senses0, Senses) :-
    member(_-(Start-End), Readings),
    word_sense(From, Start, Senses0, Senses1),
    word_sense(To, End, Senses1, Senses).

word_sense(Word, Sense, Senses0, Senses) :-
    (   Sense == any
    ->  Senses = Senses0
    ;   memberchk(Word-Chosen, Senses0)
    ->  Chosen == Sense,
        Senses = Senses0
    ;   Senses = [Word-Sense|Senses0]
    ).
