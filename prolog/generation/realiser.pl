:- module(realiser,
          [ formula_sentences/2,        % +Text, -Sentences
            content_sentence/4,         % +Content, ?Root, +Options, -Sentence
            suits_a_suite/1,            % +Sentence
            has_sequence/2              % +Words, +Pattern
          ]).

/** <module> The surface realiser

A sentence is sentence(Text, Plan, Words, Trees, Replaced, Readings): Trees as in chart, Replaced
the synonyms that inflection put in, and Readings as in readings.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module(library(terms)).
:- use_module('../runtime/bounded').
:- use_module('../meaning/flat_reader').
:- use_module('../runtime/messages', [user_error/2]).
:- use_module(chart).
:- use_module(content).
:- use_module(flat_trees).
:- use_module(inflection).
:- use_module(metagrammar).
:- use_module(readings).

%!  formula_sentences(+Text, -Sentences) is det.
%
%   Every sentence that has the flat formula Text among its readings, in alphabetical order.
%
%   @throws afazio_error(Message) if Text is malformed, or has no sentence or too many.

formula_sentences(Text, Sentences) :-
    Limit = 20 000,
    Beyond is Limit + 1,
    within_inferences(60 000 000, All,
                      findall(Sentence, limit(Beyond, formula_sentence(Text, Sentence)), All),
                      Outcome),
    (   Outcome = found(Found) -> true ; length(Found, Beyond) ),
    (   length(Found, Beyond)
    ->  user_error('the formula has too many sentences (the limit is ~D): shorten it, or steer \c
                    its verbs with active(E) or passive(E)', [Limit])
    ;   Found == []
    ->  user_error('no sentence of the grammar expresses the formula: its clauses must be linked \c
                    by a shared noun, a complement or a preposition, and each quantifier must \c
                    take scope in its own clause', [])
    ;   sort(1, @<, Found, Sentences)
    ).

formula_sentence(Text, Sentence) :-
    read_flat(Text, Flat),
    flat_meaning(Flat, Given, Hints),
    hint_demands(Hints, Demands),
    merged_negations(Given, Merged),
    list_to_set([Given, Merged], Meanings),
    member(Meaning, Meanings),
    meaning_content(Meaning, Plain),
    scope_signature(Meaning, Signature),
    maplist(polarity_variant(Signature), Plain, Content),
    content_sentence(Content, _, [demands(Demands), synonyms(true)], Sentence),
    arg(6, Sentence, Readings),
    once(( member(reading(Reading, _), Readings), scope_signature(Reading, Signature) )).

merged_negations(Meaning, Merged) :-
    mapsubterms(merged_negation, Meaning, Merged).

merged_negation(not(quant(Positive, v(entity, Id), Restriction0, Scope0)),
                quant(Negative, v(entity, Id), Restriction, Scope)) :-
    memberchk(Positive-Negative, [a-no, every-notevery]),
    merged_negations(Restriction0-Scope0, Restriction-Scope).

polarity_variant(_, Literal, Literal).
polarity_variant(Signature, det(X, a), det(X, any)) :-
    under_negation(Signature, X).

hint_demands(Hints, Demands) :-
    findall(E-Demand,
            ( member(E-Name, Hints),
              grammar_fact(steers(Name, Steering)),
              member(Demand, Steering)
            ),
            Demands).

%!  content_sentence(+Content, ?Root, +Options, -Sentence) is nondet.
%
%   Sentence expresses Content with Root as its main clause. Options are those of derivation/4.

content_sentence(Content, Root, Options, sentence(Text, Plan, Words, Trees, Replaced, Readings)) :-
    content_plan(Content, Root, Plan),
    Plan = plan(_, _, Literals, _),
    derivation(Literals, Options, Lemmas, Trees),
    sentence_readings(Plan, Lemmas, Readings),
    (   memberchk(synonyms(true), Options)
    ->  lexical_variant(Lemmas, Words, Replaced)
    ;   Words-Replaced = Lemmas-[]
    ),
    sentence_text(Words, Text).

%!  suits_a_suite(+Sentence) is semidet.
%
%   Sentence has none of the fragments and word sequences that the metagrammar's style rules out.

suits_a_suite(sentence(_, _, Words, Trees, _, [reading(_, Precedences)|_])) :-
    \+ ( member((Wider-_) > (Narrower-_), Precedences), grammar_fact(strained(Wider, Narrower)) ),
    \+ ( grammar_fact(unsuited(Fragment)),
         member(_-profile(_, _, Fragments), Trees),
         memberchk(Fragment, Fragments)
       ),
    \+ ( grammar_fact(avoid(Pattern)), has_sequence(Words, Pattern) ).

%!  has_sequence(+Words, +Pattern) is semidet.
%
%   Some words in a row have the categories that Pattern allows, as in the metagrammar's avoid/1.

has_sequence(Words, Pattern) :-
    maplist(arg(1), Words, Spoken),
    append(Spoken, [end], Categories),
    append(_, Suffix, Categories),
    begins_with(Pattern, Suffix),
    !.

begins_with([], _).
begins_with([Allowed|Pattern], [Category|Categories]) :-
    memberchk(Category, Allowed),
    begins_with(Pattern, Categories).
