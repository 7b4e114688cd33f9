:- module(reach,
          [ word_reach/2,               % +Word, -Reach
            stated_step/3,              % +From, -To, -Fact
            word_fact/4                 % +Relation, +From, +To, -Fact
          ]).

/** <module> All that a word implies, through WordNet and stated facts together

A route from a word is route(Sense, Weight, Steps, Last, Relation). It starts from one Sense of the
word, or from `any` if its first step is a stated fact. Steps, latest first, are terms
step(From, To, Fact) that lead to the word Last. Relation says how Last stands to the sense reached:
synonym, hypernym, or antonym for a sense that it excludes.
*/

:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(sense_trust).
:- use_module(senses).

%!  word_reach(+Word, -Reach) is det.
%
%   Reach is reach(Senses, Words): lists of Sense-Route and of Word-Route.

word_reach(Word, Reach) :-
    remembered(reach(Word), explore(Word), Reach).

explore(Word, reach(Senses, Words)) :-
    assumed_senses(Word, Own),
    findall(Sense-Route,
            ( member(Start-Weight, Own),
              Route = route(Start, Weight, [], Word, Relation),
              related_sense(Word, Start, Relation, Sense)
            ),
            Direct),
    onward(route(any, 100, [], Word, synonym), Direct, Waiting),
    list_to_assoc([Word-100], Seen),
    spread(Waiting, Seen, Words, Indirect),
    append(Direct, Indirect, Senses).

% A verb does not inherit opposites: to list is to keep, but not the opposite of to lose.
related_sense(_, Sense, synonym, Sense).
related_sense(Word, Sense, Relation, Related) :-
    senses_above(Sense, Above),
    (   Relation = hypernym,
        member(Related, Above)
    ;   Relation = antonym,
        ( Word = verb(_) -> Upper = Sense ; member(Upper, [Sense|Above]) ),
        entry(sense_link(Upper, opposite, Related))
    ).

% The words one stated fact away: from the route's last word, or from a word for a sense above it.
onward(route(Start, Weight, Steps, Last, _), Reached, Next) :-
    findall(To-route(Start, Weight, [step(Last, To, Fact)|Steps], To, synonym),
            stated_step(Last, To, Fact),
            Stated),
    findall(To-route(S, W, [step(Via, To, Fact), step(Last, Via, Climb)|Steps], To, synonym),
            ( member(Sense-route(S, W, _, _, Relation), Reached),
              Relation \== antonym,
              indexed(stated_source, Sense, Via),
              Via \== Last,
              \+ too_general(Relation, Via),
              word_fact(Relation, Last, Via, Climb),
              \+ removed(Climb),
              stated_step(Via, To, Fact)
            ),
            Climbed),
    append(Stated, Climbed, Next).

spread([], _, [], []).
spread([Word-Route|Waiting], Seen, Words, Senses) :-
    Route = route(Start, Weight, Steps, _, _),
    (   get_assoc(Word, Seen, Best),
        Best >= Weight
    ->  spread(Waiting, Seen, Words, Senses)
    ;   put_assoc(Word, Seen, Weight, Seen1),
        assumed_senses(Word, Own),
        findall(Sense-route(Start, Weight, Steps, Word, Relation),
                ( member(From-100, Own), related_sense(Word, From, Relation, Sense) ),
                Reached),
        onward(Route, Reached, Next),
        append(Waiting, Next, Waiting1),
        Words = [Word-Route|MoreWords],
        append(Reached, MoreSenses, Senses),
        spread(Waiting1, Seen1, MoreWords, MoreSenses)
    ).

% Word starts a stated fact, and Sense is its commonest.
stated_source(Sense, Word) :-
    findall(From, written_step(From, _, _), Found),
    sort(Found, Words),
    member(Word, Words),
    assumed_senses(Word, [Sense-_|_]).

%!  stated_step(+From, -To, -Fact) is nondet.
%
%   Fact says that whatever the word From is true of, the word To is true of.

stated_step(From, To, Fact) :-
    written_step(From, To, Fact).
stated_step(From, To, Fact) :-
    From =.. [Class, Lemma],
    derived_step(Class, Lemma, To, Fact).

written_step(From, To, Fact) :-
    class_word(From, Class, Lemma),
    (   Fact = hypernym(Class, Lemma, Other),
        entry(Fact),
        class_word(To, Class, Other)
    ;   ( Fact = synonym(Class, Lemma, Other) ; Fact = synonym(Class, Other, Lemma) ),
        entry(Fact),
        class_word(To, Class, Other)
    ;   Fact = implies(Class, Lemma, OtherClass, Other),
        entry(Fact),
        class_word(To, OtherClass, Other)
    ;   Fact = definition(Class, Lemma, Parts),
        entry(Fact),
        member(To, Parts)
    ).

derived_step(Class, Lemma, To, Fact) :-
    Fact = derivation(Class, Lemma, OtherClass, Other),
    entry(Fact),
    class_word(To, OtherClass, Other).

class_word(noun(Lemma), noun, Lemma).
class_word(verb(Lemma), verb, Lemma).
class_word(adj(Lemma), adj, Lemma).
class_word(adv(Lemma), adv, Lemma).
class_word(prep(Lemma), prep, Lemma).
class_word(modifier(Lemma), modifier, Lemma).

%!  word_fact(+Relation, +From, +To, -Fact) is semidet.
%
%   Fact is Relation(Class, Lemma1, Lemma2), for two words of one class.

word_fact(Relation, From, To, Fact) :-
    From =.. [Class, First],
    To =.. [Class, Second],
    Fact =.. [Relation, Class, First, Second].
