:- module(translation,
          [ meaning_formula/2,          % +Meaning, -Formula
            meanings_task/4             % +Options, +Premises, +Hypothesis, -Task
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(boxes).
:- use_module('amounts/counts').
:- use_module(discourse).
:- use_module('amounts/figure_readings').
:- use_module('reports/one_event').
:- use_module(referents, [number_mark/3]).
:- use_module('amounts/scales').
:- use_module('amounts/thresholds').
:- use_module(timeline).
:- use_module(trees).
:- use_module('../logic/relevance', [without_idle_counts/2, without_idle_names/2]).

/** <module> From meanings to the formulas of a problem

The premises are read in order, then the hypothesis. What the premises
introduce becomes constants. A definite of the hypothesis that has no sure
antecedent is left to the prover: the hypothesis follows if some referent fits
and makes it true, and is contradicted if one fits and makes it false.
*/

%!  meaning_formula(+Meaning, -Formula) is det.
%
%   Formula is what Meaning says, with its presuppositions. A count stays in
%   place, as `count(Variable, Formula)`.

meaning_formula(Meaning, Formula) :-
    resolve_text(Meaning, text(box(Variables, Marked), Asserted), state(1, []), _, _),
    exclude(is_mark, Marked, Presupposed),
    On = on(said, actual, reference, problem(present, 0)),
    phrase(text_formula(text(box(Variables, Presupposed), Asserted), On, Formula), Uses),
    maplist(count_in_place, Uses).

is_mark(p(mentioned(_), _)).

count_in_place(Use) :-
    (   Use = count(X, Formula, Term) -> Term = count(X, Formula) ; true ).

%!  meanings_task(+Options, +Premises, +Hypothesis, -Task) is semidet.
%
%   Task is `task(Premises, Says, Commits, Postulates, [])`. With the option
%   `same_scene(true)`, the hypothesis also commits to its indefinite subject
%   being any such thing that the premises mention.

meanings_task(Options, Premises, Hypothesis, task(Numbered, Says, Commits, Postulates, [])) :-
    with_figures_read(Premises, Hypothesis, Texts, Claim),
    counting_task(Options, Texts, Claim, Counting),
    without_idle_names(Counting, Named),
    without_idle_counts(Named, Relevant),
    with_thresholds(Relevant, parts(Numbered, Says, Commits, Postulates)).

counting_task(Options, Premises, Hypothesis, Parts) :-
    foldl(premise_text, Premises, Texts, OwnPostulates, state(1, []), state(Id, Earlier)),
    maplist(as_given, Earlier, Given),
    claim_text(Hypothesis, Claim, ClaimPostulates, state(Id, Given), Referents),
    scene_claims(Options, Hypothesis, state(Id, Given), SceneClaims),
    append([ClaimPostulates|OwnPostulates], Boxes0),
    sort(1, @<, Boxes0, Boxes),
    survey([Claim|Texts], Features),
    (   member(Tense, [present, past, future]), memberchk(at(Tense), Features)
    ->  true
    ;   Tense = present
    ),
    foldl(add_constants, Texts, 0, Constants),
    Asserted = on(asserted, actual, reference, problem(Tense, Constants)),
    Said = on(said, actual, reference, problem(Tense, Constants)),
    foldl(premise_formula(Asserted), Texts, Numbered, PremiseUses, 1, _),
    phrase(claim_formulas(Claim, SceneClaims, Said, Asserted, Says, Commits), ClaimUses),
    append(PremiseUses, Before),
    maplist(sourced(0), ClaimUses, After),
    append(Before, After, Uses),
    pairs_values(Numbered, Formulas),
    background(Boxes, [Says|Formulas], Uses, Features, Said, Postulates),
    with_one_event(Options, Referents, After, parts(Numbered, Says, Commits, Postulates), Compared),
    with_scales(Features, Compared, Graded),
    with_times(Features, Graded, Parts).

% Marks let the prover bind a later definite to what a premise has mentioned.
premise_text(Meaning, text(Presupposed, box(Variables, Marked)),
             Postulates, Discourse0, Discourse) :-
    resolve_text(Meaning, text(Presupposed, box(Variables, Conditions)),
                 Discourse0, Discourse, Postulates),
    Discourse = state(_, [frame(_, _, _, Referents)|_]),
    findall(Mark,
            ( member(referent(_, Term, Traits), Referents), number_mark(Term, Traits, Mark) ),
            All),
    sort(All, Marks),
    append(Conditions, Marks, Marked).

% That a plural subject is several things must be proved, where it is asserted outright.
claim_text(Meaning, text(Presupposed, box(Variables, Marked)), Postulates, Discourse0, All) :-
    resolve_text(Meaning, text(Presupposed, box(Variables, Conditions)),
                 Discourse0, Discourse, Postulates),
    Discourse = state(_, Frames),
    Frames = [frame(_, _, _, Referents)|_],
    maplist(arg(4), Frames, Nested),
    append(Nested, All),
    findall(Mark,
            ( member(referent(_, Term, Traits), Referents),
              memberchk(Term, Variables),
              subset([number=plural, function=subject, quantity=unstated], Traits),
              number_mark(Term, Traits, Mark) ),
            Marks),
    append(Conditions, Marks, Marked).

as_given(frame(_, Variables, Conditions, Referents),
         frame(given, Variables, Conditions, Referents)).

scene_claims(Options, Hypothesis, Discourse, Claims) :-
    (   option(same_scene(true), Options),
        definite_subject(Hypothesis, Definite)
    ->  resolve_text(Definite, Claim, Discourse, _, _),
        Claims = [Claim]
    ;   Claims = []
    ).

definite_subject(quant(Quantifier, X, Restriction, Scope),
                 quant(the(any), X, Restriction, Scope)) :-
    X = v(entity, _),
    memberchk(Quantifier, [a, kind, at_least(_), group(a, _, _), many]).
definite_subject(and(Parts), and(Changed)) :-
    maplist(definite_or_same, Parts, Changed),
    Changed \== Parts.

definite_or_same(Meaning, Changed) :-
    (   definite_subject(Meaning, Definite) -> Changed = Definite ; Changed = Meaning ).

add_constants(text(box(Presupposed, _), box(Asserted, _)), Constants0, Constants) :-
    foldl(add_constant, Presupposed, Constants0, Constants1),
    foldl(add_constant, Asserted, Constants1, Constants).

add_constant(v(_, Id), Constants0, Constants) :-
    Constants is Constants0 \/ (1 << Id).

premise_formula(On, text(box(_, Presupposed), box(_, Asserted)),
                Number-Formula, Sourced, Number, Next) :-
    append(Presupposed, Asserted, Conditions),
    phrase(conditions_formula(Conditions, On, Formula), Uses),
    maplist(sourced(Number), Uses, Sourced),
    Next is Number + 1.

sourced(Source, Use, Source-Use).

claim_formulas(Claim, SceneClaims, Said, Asserted, Says, Commits) -->
    text_formula(Claim, Said, Says),
    text_formula(Claim, Asserted, Some),
    (   { Claim = text(box([], _), _) ; identifies(Claim) }
    ->  { Others = SceneClaims }
    ;   { Others = [Claim|SceneClaims] }
    ),
    foldl(of_any_referent(Said, Asserted), Others, Any),
    { conjunction([Some|Any], Commits) }.

% An identity chooses its own referent among those that fit.
identifies(text(box(Variables, _), box(_, Conditions))) :-
    member(at(_, eq(Left, Right)), Conditions),
    ( memberchk(Left, Variables) ; memberchk(Right, Variables) ),
    !.

text_formula(text(box(Outer, Presupposed), box(Inner, Asserted)), On, Formula) -->
    { append(Outer, Inner, Variables),
      append(Presupposed, Asserted, Conditions) },
    box_formula(box(Variables, Conditions), On, Formula).

of_any_referent(Said, Asserted, text(box(Variables, Conditions), Box), Formula) -->
    conditions_formula(Conditions, Said, Fits),
    box_formula(Box, Asserted, Claimed),
    { quantify(all, Variables, imp(Fits, Claimed), Formula) }.

% The tenses, names and equalities of a problem decide what background it needs.
survey(Texts, Features) :-
    features(Texts, Found, []),
    sort(Found, Features).

features(Tree, Found, Rest) :-
    (   ( atomic(Tree) ; Tree = v(_, _) )
    ->  Found = Rest
    ;   Tree = p(Symbol, Terms)
    ->  (   temporal(Symbol) -> Found = [Symbol|Later] ; Found = Later ),
        foldl(features, Terms, Later, Rest)
    ;   Tree = [_|_]
    ->  foldl(features, Tree, Found, Rest)
    ;   Tree = f(_, _, [])
    ->  Found = [Tree|Rest]
    ;   compound_name_arguments(Tree, Name, Parts),
        (   Tree = at(Tense, _) -> Found = [at(Tense)|Later]
        ;   Name == eq -> Found = [equality|Later]
        ;   Name == degree -> Found = [degree|Later]
        ;   Found = Later
        ),
        foldl(features, Parts, Later, Rest)
    ).

temporal(tense(past)).
temporal(aspect(ongoing)).
temporal(Symbol) :- bears_on_time(Symbol).

background(Boxes, Formulas, Uses, Features, Said, Postulates) :-
    (   memberchk(_-context, Uses)
    ->  Contexts = [actual, v(context, any-0)]
    ;   Contexts = [actual]
    ),
    Said = on(_, _, _, problem(Tense, _)),
    phrase(foldl(postulate_formula(Contexts, Tense), Boxes, Stated), OwnUses),
    maplist(sourced(0), OwnUses, Sourced),
    append(Uses, Sourced, AllUses),
    include(is_count, AllUses, Occurrences),
    name_counts(Occurrences, Units),
    include(is_name, Features, Names),
    (   memberchk(equality, Features) -> HasEquality = true ; HasEquality = false ),
    pairs_values(Stated, Known),
    count_axioms(Units, [and(Known)|Formulas], Names, HasEquality, Counting),
    findall(Fact, standing_fact(Features, Names, Fact), Standing),
    append([Stated, Counting, Standing], Postulates).

is_count(_-count(_, _, _)).

% A name that is the end of a longer one may be short for it.
within_another(Names, f(_, name(Short), _)) :-
    atom_concat('_', Short, Ending),
    member(f(_, name(Long), _), Names),
    sub_atom(Long, _, _, 0, Ending),
    !.

is_name(f(entity, name(_), [])).

postulate_formula(Contexts, Tense, Name-Box, Name-Formula) -->
    foldl(postulate_in(Tense, Box), Contexts, Formulas),
    { conjunction(Formulas, Formula) }.

postulate_in(Tense, Box, Context, Formula) -->
    box_formula(Box, on(said, Context, reference, problem(Tense, 0)), Body),
    { Context == actual -> Formula = Body ; Formula = all(Context, Body) }.

standing_fact(Features, Names, 'different names name different things'-distinct(Apart)) :-
    exclude(within_another(Names), Names, Apart),
    Apart = [_, _|_],
    memberchk(equality, Features).
standing_fact(Features, _, 'every state is of this time'-p(states(Tense), [])) :-
    \+ memberchk(at(present), Features),
    once(( member(Tense, [past, future]), memberchk(at(Tense), Features) )).
standing_fact(Features, _, 'a large number is three or more'-leq(3, Large)) :-
    Large = f(integer, large_count, []),
    memberchk(Large, Features).
