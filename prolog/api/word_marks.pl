:- module(word_marks,
          [ sentence_marks/3,           % +Settings, +Sentences, -Replies
            names_among/4,              % +Settings, +Names, +Others, -Known
            question_words/2            % +Settings, -Words
          ]).

/** <module> What logic knows of each word, for those who put questions to a neural model */

:- use_module(library(apply), [include/3, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../meaning/word_polarity', [atom_polarities/2]).
:- use_module('../proof/pipeline', [text_meaning/4]).
:- use_module('../runtime/bounded', [within_inferences/4]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module(setups, [with_setup/3]).

most_inferences(50 000 000).

%!  sentence_marks(+Settings, +Sentences, -Replies) is det.
%
%   A reply is `[Marks, Links]`, both empty for a sentence with no meaning. A mark is
%   `[Token, Polarity, Monotonicity]`, where Monotonicity is `up`, `down`, `none`, or `given` for
%   a word that only describes something presupposed. A link is `[Relation, Token, Token]`, for
%   each role or preposition that relates two words.

sentence_marks(Settings, Sentences, Replies) :-
    with_setup(Settings, Options, maplist(bounded_reply([lean(true)|Options]), Sentences, Replies)).

bounded_reply(Options, Sentence, Reply) :-
    most_inferences(Limit),
    (   within_inferences(Limit, Found, reply(Options, Sentence, Found), found(Reply))
    ->  true
    ;   Reply = [[], []]
    ).

reply(Options, Sentence, [Marks, Links]) :-
    text_meaning(Options, [Sentence], Meaning, Notes),
    atom_polarities(Meaning, Atoms),
    findall(Mark, ( member(word(_, Token, Symbol), Notes), mark(Atoms, Token, Symbol, Mark) ),
            Marks),
    findall(Link, link(Meaning, Link), Found),
    sort(Found, Links).

% Variables are numbered after words, which tells two uses of one symbol apart.
mark(Atoms, Token, Symbol, [Token, Polarity, Monotonicity]) :-
    findall(At, member(p(Symbol, [v(_, Token)|_])-At, Atoms), Own),
    (   Own == [] -> findall(At, member(p(Symbol, _)-At, Atoms), Places) ; Places = Own ),
    Places \== [],
    (   memberchk(at(said, _, _), Places) -> Level = said ; Level = presupposed ),
    findall(Truth, member(at(Level, Truth, _), Places), Truths),
    findall(Direction, member(at(Level, _, Direction), Places), Directions),
    agreed(Truths, indef, Polarity),
    agreed(Directions, none, Agreed),
    (   Agreed-Polarity == none-true -> Monotonicity = given ; Monotonicity = Agreed ).

agreed(Values, Otherwise, Value) :-
    (   sort(Values, [Only]) -> Value = Only ; Value = Otherwise ).

link(Meaning, [Relation, Head, Dependent]) :-
    sub_term(Atom, Meaning),
    Atom = p(Symbol, [v(_, Head), v(_, Dependent)]),
    integer(Head),
    integer(Dependent),
    term_text(Symbol, Relation).

%!  names_among(+Settings, +Names, +Others, -Known) is det.
%
%   Known are those of Names that name the same thing as one of Others, or its people.

names_among(Settings, Names, Others, Known) :-
    with_setup(Settings, _, include(is_among(Others), Names, Known)).

is_among(Others, Name) :-
    member(Other, Others),
    ( entry(stands_for(Name, Other)) ; entry(stands_for(Other, Name)) ),
    !.

%!  question_words(+Settings, -Words) is det.
%
%   Words is `[Tables, Sets]`. Each has `[Name, Members]` for some classes of words; a member of a
%   table is `[Word, Value]`.

question_words(Settings, [Tables, Sets]) :-
    with_setup(Settings, _,
               ( findall([Name, Pairs], bagof([Word, Value], valued(Name, Word, Value), Pairs),
                         Tables),
                 findall([Name, Words], bagof(Word, listed(Name, Word), Words), Sets)
               )).

valued(positive, Word, Form) :- entry(positive_form(Word, Form)).
valued(frames, Kind, Frame) :- entry(question_frame(Kind, Frame)).
valued(relations, Relation, Class) :- entry(relation_class(Relation, Class)).
valued(numbers, Word, Value) :- entry(number_word(Word, Value)).
valued(numbers, Word, Value) :- entry(ordinal_word(Word, Value)).
valued(quantifiers, Word, Name) :-
    ( entry(determiner(Word, Kind)) ; entry(pronoun(Word, quantified(Kind, _))) ),
    term_text(Kind, Name).
valued(dates, Word, Name) :-
    entry(date_word(Word, Date)),
    ( Date = month(_) ; Date = weekday(_) ),
    term_text(Date, Name).

listed(denying, Word) :- entry(denying_word(Word)).
listed(conjoining, Word) :- entry(connective(Word, and)).
listed(supposing, Word) :- entry(connective(Word, or)).
listed(supposing, Word) :- entry(subordinator(Word, Kind)), memberchk(Kind, [condition, exception]).
listed(approximating, Word) :- entry(approximation(Word, _)).
listed(bounding, Word) :- entry(numeral_bound(Word, Bound)), Bound \== exactly.
