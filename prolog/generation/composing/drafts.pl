:- module(generation_drafts, [composed_candidate/3, topic_form/2]).

/** <module> Problems of several premises, whose sentences and formulas are composed together

A topic samples a draft: a dict of statements, with no label.

  - `premises` and `hypothesis`
  - `lemmas`: what a proof may pass through, in order
  - `gaps`: what might settle the question if it is open, the most helpful first
  - `background`: what holds by the meaning of the words, such as that no count is negative
  - `individuals`, `tags`, and the `depth` of the proof if the topic sets one
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../sampler', [weighted_member/2]).
:- use_module(choices).
:- use_module(comparatives).
:- use_module(connectives).
:- use_module(grounding).
:- use_module(modals).
:- use_module(numbers).
:- use_module(presuppositions).
:- use_module(reasoning).
:- use_module(statements).
:- use_module(times).

%!  topic_form(?Topic, ?Form) is nondet.
%
%   A recipe on Topic may ask for Form.

topic_form(reasoning, Kind) :-
    rule_kind(Kind).
topic_form(Topic, Form) :-
    topic(Topic, Forms, _),
    call(Forms, Form).

topic(connectives, connectives_form, connectives_draft).
topic(numbers, numbers_form, numbers_draft).
topic(comparatives, comparatives_form, comparatives_draft).
topic(time, time_form, time_draft).
topic(presupposition, presupposition_form, presupposition_draft).
topic(modals, modals_form, modals_draft).

topic_draft(reasoning, Recipe, Draft) :-
    reasoning_draft(Recipe, Draft).
topic_draft(Topic, Recipe, Draft) :-
    topic(Topic, _, Sampler),
    weighted_member(Form, Recipe.forms),
    call(Sampler, Form, Recipe, Draft).

%!  composed_candidate(+Recipe, +Seed, -Candidate:dict) is semidet.
%
%   Each statement of Candidate is [Text, SMT-LIB]. `second` has the premises and the hypothesis
%   on their second readings, if any has one.

composed_candidate(Recipe, Seed, Candidate) :-
    set_random(seed(Seed)),
    once(topic_draft(Recipe.topic, Recipe, Sampled)),
    Draft = _{lemmas: [], gaps: [], background: [], individuals: [], tags: [], depth: 0}
            .put(Sampled),
    _{premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas, gaps: Gaps} :< Draft,
    is_set([Hypothesis|Premises]),
    opposite(Hypothesis, Denial),
    Groups = [[Hypothesis|Premises], [Denial], Lemmas, Gaps],
    maplist(maplist(statement_text), Groups, Texts),
    maplist(maplist(statement_formula), Groups, Formulas),
    Formulas = [Stated|_],
    statement_formula(and(Draft.background), Background),
    encoded(Draft.individuals, Background, Formulas, Declarations, Given, Codes, Second),
    maplist(maplist(said), Texts, Codes, [[Asked|Told], [Denied], Passed, Lacking]),
    maplist(formula_text, Stated, Shown),
    maplist(tag_text, Draft.tags, Tags),
    Candidate = _{ premises: Told, hypothesis: Asked, denial: Denied, lemmas: Passed,
                   gaps: Lacking, second: Second, background: Given, formulas: Shown,
                   declarations: Declarations, tags: Tags, depth: Draft.depth }.

encoded(Individuals, Background, Groups, Declarations, Given, Codes, Second) :-
    Groups = [Stated|_],
    ( sub_term(Part, Stated), nonvar(Part), Part = readings(_, _) -> Twice = Stated ; Twice = [] ),
    append([[Background]|Groups], Firsts),
    maplist(read_as(first), Firsts, Ones),
    maplist(read_as(second), Twice, Others),
    append(Ones, Others, All),
    ground_formulas(Individuals, All, Declarations, Texts),
    maplist(same_length, [Twice|Groups], [Second|Codes]),
    append([[Given]|Codes], Written),
    append(Written, Second, Texts).

read_as(Reading, Formula, Reading-Formula).

said(Text, Code, [Text, Code]).

formula_text(Formula, Text) :-
    copy_term(Formula, Copy),
    numbervars(Copy, 23, _),
    format(atom(Text), '~W', [Copy, [numbervars(true), quoted(true)]]).

tag_text(Name:Value, Tag) :-
    atomic_list_concat([Name, Value], :, Tag).
