:- module(derived_examples,
          [ derived_example/4           % +Base, +Variation, +Target, -Derived
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

/** <module> The example of a derived rule, by analogy

A variation's example is some new words, followed by its base's example less
some runs of words. The same edit, made to another family's example, gives a
sentence that tests the derived rule.
*/

%!  derived_example(+Base, +Variation, +Target, -Derived) is semidet.
%
%   The string Derived is to Target as Variation is to Base. Fails if Target
%   has nothing like the words that Variation removes.

derived_example(Base, Variation, Target, Derived) :-
    (   string_concat(Stem, "?", Variation) -> End = "?" ; Stem = Variation, End = "" ),
    maplist(words, [Base, Stem, Target], [BaseWords, Words, TargetWords]),
    edit(BaseWords, Words, Opening, Runs),
    foldl(remove_run(BaseWords), Runs, TargetWords-[], Remaining-Counterparts),
    exclude(==(gone), Remaining, Body),
    maplist(counterpart(Counterparts), Opening, NewOpening),
    append(NewOpening, Body, [First|Rest]),
    initial(string_upper, First, Capitalised),
    atomic_list_concat([Capitalised|Rest], ' ', Sentence),
    string_concat(Sentence, End, Derived).

words(Text, [Lower|Rest]) :-
    split_string(Text, " ", "", [First|Rest]),
    initial(string_lower, First, Lower).

initial(Change, Word, Changed) :-
    sub_string(Word, 0, 1, _, Letter),
    sub_string(Word, 1, _, 0, Rest),
    call(Change, Letter, New),
    string_concat(New, Rest, Changed).

% Runs are Start-Words, the stretches of Base that are missing from the variation after Opening.
edit(Base, Variation, Opening, Runs) :-
    findall(At-Word, nth0(At, Base, Word), Numbered),
    reverse(Numbered, Backward),
    append(Opening, Body, Variation),
    reverse(Body, BodyBackward),
    left_out(Backward, BodyBackward, Missing),
    !,
    foldl(extend_run, Missing, [], Runs).

left_out(Words, [], Words) :- !.
left_out([_-Word|Words], [Word|Body], Missing) :-
    !,
    left_out(Words, Body, Missing).
left_out([Other|Words], Body, [Other|Missing]) :-
    left_out(Words, Body, Missing).

extend_run(At-Word, [Start-Words|Runs], [At-[Word|Words]|Runs]) :-
    Start =:= At + 1,
    !.
extend_run(At-Word, Runs, [At-[Word]|Runs]).

% A run that opens the base opens the target too; any other is the last of the likest stretches.
remove_run(Base, Start-Run, Words0-Pairs0, Words-Pairs) :-
    same_length(Run, Found),
    findall(Score-Length,
            ( append(Before, Rest, Words0),
              append(Found, _, Rest),
              length(Before, Length),
              (   Start =:= 0 -> Length =:= 0
                  ; forall(nth0(I, Found, Word), fits(Word, I, Run, Base)) ),
              foldl(count_equal, Run, Found, 0, Score),
              Score > 0
            ),
            Places),
    max_member(_-Offset, Places),
    length(Front, Offset),
    append([Front, Found, Back], Words0),
    !,
    findall(gone, member(_, Run), Gap),
    append([Front, Gap, Back], Words),
    pairs_keys_values(New, Run, Found),
    append(Pairs0, New, Pairs).

fits(Word, Place, Run, Base) :-
    Word \== gone,
    (   nth0(Place, Run, Word) -> true ; \+ memberchk(Word, Base) ).

count_equal(A, B, Count0, Count) :-
    (   A == B -> Count is Count0 + 1 ; Count = Count0 ).

counterpart(Pairs, Word, New) :-
    (   memberchk(Word-Same, Pairs)
    ->  New = Same
    ;   member(Old-Other, Pairs),
        inflected_alike(Old, Word, Other, New)
    ->  true
    ;   New = Word
    ).

% Old is to Inflected as Word is to New, where inflection may replace the last letter.
inflected_alike(Old, Inflected, Word, New) :-
    sub_string(Old, Length, 1, 0, Last),
    Length > 3,
    sub_string(Old, 0, Length, _, Stem),
    string_concat(Stem, Ending, Inflected),
    (   string_concat(Shorter, Last, Word), string_length(Shorter, Size), Size > 1
    ->  string_concat(Shorter, Ending, New)
    ;   string_concat(Word, Ending, New)
    ).
