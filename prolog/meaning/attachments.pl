:- module(attachments,
          [ attached_alike/5            % +Source, +Wanted, +Found, +Texts, -Guided
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Reading the phrases that two texts share alike

The grammar notes where each phrase hangs, as `attached(Phrase, Head, Place)`. Where a
text hangs a phrase elsewhere than the other does, its analyses are given the other's
choice. In place of a head, a note may name a way to read the phrase: `/one_name`.
Two nouns are noted as `link`, either `unmarked` in a compound or with a list that
describes their phrase.
Whether the phrase can move there is for the grammar to say.
*/

%!  attached_alike(+Source, +Wanted, +Found, +Texts, -Guided) is semidet.
%
%   Found are the notes of Texts, and Wanted those of the other side, which is
%   the `premise` or the `hypothesis`. Fails if no sentence of Texts has reason
%   to be read again.

attached_alike(Source, Wanted, Found, Texts, Guided) :-
    findall([attached_in, Source, Marker, Noun, Head, Place],
            ( member(attached(Marker-Noun, Head, Place), Wanted),
              (   Marker == link
              ->  Source == premise,
                  linked_otherwise(Noun, Head, Place, Wanted, Found)
              ;   hangs_elsewhere(Marker-Noun, Wanted, Found)
              )
            ),
            All),
    sort(All, Choices),
    Choices \== [],
    maplist(maplist(maplist(guided(Choices))), Texts, Guided),
    Guided \== Texts.

hangs_elsewhere(Phrase, Wanted, Found) :-
    memberchk(attached(Phrase, _, following), Found),
    \+ ( member(attached(Phrase, Agreed, _), Wanted),
         memberchk(attached(Phrase, Agreed, _), Found) ).

linked_otherwise(Noun, Head, Place, Wanted, Found) :-
    memberchk(attached(link-Noun, Head, Own), Found),
    (   Place == unmarked
    ->  \+ memberchk(attached(link-Noun, Head, [_|_]), Wanted)
    ;   \+ memberchk(attached(link-Noun, Head, unmarked), Wanted)
    ),
    memberchk(unmarked, [Place, Own]),
    Place \== Own.

guided(Choices, Analysis, Guided) :-
    Analysis = [_, Tokens|_],
    maplist(token_lemma, Tokens, Lemmas),
    include(concerns(Lemmas), Choices, Own),
    append(Analysis, Own, Guided).

token_lemma([_, _, Written|_], Lemma) :-
    downcase_atom(Written, Lemma).

concerns(Lemmas, [_, _, _, Noun, Head, _]) :-
    memberchk(Noun, Lemmas),
    (   sub_atom(Head, 0, 1, _, /) -> true ; memberchk(Head, Lemmas) ).
