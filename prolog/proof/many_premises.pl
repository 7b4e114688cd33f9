:- module(many_premises, [bearing_premises/4]).

/** <module> A problem with more premises than the provers can take

It is treated as a theory that is asked one question.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/5, include/3]).
:- use_module(library(lists), [member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../meaning/trees', [conjunction/2]).
:- use_module('../theory/bearing', [bearing_sentences/5]).
:- use_module('../theory/fitting', [fits_whole/1]).
:- use_module('../theory/profiles', [sentence_profile/3]).
:- use_module('../theory/sentence_index').

%!  bearing_premises(+Options, +Claim, +Given, -Kept) is det.
%
%   Given and Kept are pairs Meanings-Notes. If the premises are long, each of their sentences
%   that has no bearing on Claim becomes `true`. With `selected(true)` that has been done already.

bearing_premises(Options, Claim, Meanings-Notes, Kept) :-
    aggregate_all(count, member(word(_, _, _, _), Notes), Words),
    (   ( fits_whole(Words) ; memberchk(selected(true), Options) )
    ->  Kept = Meanings-Notes
    ;   setup_call_cleanup(new_index(Index),
                           once(selected(Options, Index, Claim, Meanings-Notes, Kept)),
                           drop_index(Index))
    ).

selected(Options, Index, Claim, Meanings-Notes, Selected-[left_out(LeftOut)|Kept]) :-
    findall(Premise-Part,
            ( nth1(Premise, Meanings, Meaning), part(Meaning, Part), Part \= postulate(_, _) ),
            Parts),
    forall(nth1(Number, Parts, _-Part),
           ( sentence_profile(Options, Part, Profile),
             ( Number == 1 -> Opens = true ; Opens = false ),
             index_sentence(Index, Number, Profile, Opens) )),
    sentence_profile(Options, Claim, Asked),
    bearing_sentences(Index, Asked, _, Numbers, LeftOut),
    findall(Chosen, ( member(Number, Numbers), nth1(Number, Parts, Chosen) ), Bearing),
    foldl(kept_premise(Bearing), Meanings, Selected, 1, _),
    % A short name must stay ambiguous if a premise that is left out has another bearer.
    findall(Form,
            ( sub_term(name(Name), [Claim|Selected]),
              atom(Name),
              name_forms(Index, Name, Forms),
              member(Form, Forms) ),
            Names),
    include(is_kept(Bearing, Names), Notes, Kept).

part(Meaning, Part) :-
    (   Meaning = and(Parts) -> member(Part, Parts) ; Part = Meaning ).

kept_premise(Bearing, Meaning, Kept, Premise, Next) :-
    findall(Part,
            ( memberchk(Premise-_, Bearing),
              part(Meaning, Part),
              ( Part = postulate(_, _) -> true ; memberchk(Premise-Part, Bearing) ) ),
            Parts),
    conjunction(Parts, Kept),
    Next is Premise + 1.

is_kept(Bearing, Names, word(Premise, _, _, Symbol)) =>
    (   Symbol = name(Name) -> memberchk(Name, Names) ; memberchk(Premise-_, Bearing) ).
is_kept(Bearing, _, opaque(Text)) =>
    once(sub_term(opaque(Text), Bearing)).
is_kept(_, _, _) =>
    fail.
