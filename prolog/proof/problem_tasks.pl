:- module(problem_tasks, [task_with_knowledge/5]).

/** <module> A problem's task, in the light of the lexicons' aliases and English rules
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module('../lexicon/lexicon').
:- use_module('../knowledge/english_rules').
:- use_module('../knowledge/homonyms').
:- use_module('../meaning/trees', [map_tree/3, substituted/4]).
:- use_module('../meaning/laws/laws', [read_laws/5]).
:- use_module('../meaning/translation').
:- use_module('../knowledge/names').

%!  task_with_knowledge(+Options, +Premises, +Hypothesis, +Notes, -Task) is semidet.
%
%   As meanings_task/4, but the names of one thing are made one name. The notes of Task are Notes,
%   english_rule(Fact, Formula) for each English rule that could matter, and presumed(Number,
%   Assumption) for what was assumed in reading a premise.

task_with_knowledge(Options, Stated, Claimed, Notes, Task) :-
    (   option(formal(true), Options)
    ->  Premises-Hypothesis = Stated-Claimed
    ;   senses_apart(Notes, Stated-Claimed, Premises-Hypothesis)
    ),
    known_task(Options, Premises, Hypothesis, Notes, Task).

known_task(Options, Premises, Hypothesis, Notes, Task) :-
    relevant_rules(Options, [Hypothesis|Premises], Laws),
    pairs_keys_values(Laws, Facts, Rules),
    (   option(same_scene(true), Options)
    ->  maplist(as_caption, [Hypothesis|Premises], [Caption|Texts]),
        loosely_counted(Texts, Caption, Asked0)
    ;   Asked0-Texts = Hypothesis-Premises
    ),
    append(Texts, Rules, Written),
    read_laws(Options, Written, Asked0, Given, Asked),
    findall(Name, noted_name(Notes, Rules, Name), Names),
    people(Names, [Asked|Given], People),
    renamed(Names, People, Notes, Given-Asked-Notes, Meanings-Claim-Renamed),
    (   option(strict(true), Options)
    ->  map_tree(bound_locally, Meanings-Claim, Read-Wanted)
    ;   Read-Wanted = Meanings-Claim
    ),
    meanings_task(Options, Read, Wanted, task(Numbered, Says, Commits, Background, _)),
    partition(is_presumed, Background, Presumed, Postulates),
    pairs_keys(Presumed, Choices),
    same_length(Premises, Own),
    append(Own, Borrowed, Numbered),
    maplist(rule_note, Facts, Borrowed, Stated),
    append([Stated, Choices, Renamed], AllNotes),
    Task = task(Own, Says, Commits, Postulates, AllNotes).

bound_locally(pronoun(Traits), pronoun([binding=local|Traits])).
bound_locally(traits(Term, [recalls=_]), traits(Term, [])).

is_presumed(presumed(_, _)-_).

% In a caption "the" points to the picture and not to earlier words, so past the subject it says no
% more than "a".
as_caption(quant(Quantifier, X, Restriction, Scope), quant(Quantifier, X, Inner, Outer)) :-
    !,
    indefinite(Restriction, Inner),
    indefinite(Scope, Outer).
as_caption(and(Parts), and(Captions)) :-
    !,
    maplist(as_caption, Parts, Captions).
as_caption(Meaning, Caption) :-
    indefinite(Meaning, Caption).

% Where the premises count nothing, a plural of theirs is two or more, and so are two things.
loosely_counted(Premises, quant(group(a, exactly, 2), X, Restriction, Scope), Loose) :-
    \+ ( sub_term(Count, Premises), memberchk(Count, [at_least(_), group(_, _, _)]) ),
    \+ ( sub_term(Part, Premises-Scope), ( Part = not(_) ; Part == no ) ),
    !,
    X = v(Sort, Id),
    Y = v(Sort, other(Id)),
    substituted(X, Y, Restriction-Scope, Likewise-Too),
    Another = quant(a, Y, Likewise, and([not(eq(X, Y)), Too])),
    Loose = quant(a, X, Restriction, and([Scope, or([p(mentioned(plural), [X]), Another])])).
loosely_counted(_, Hypothesis, Hypothesis).

indefinite(Meaning, Indefinite) :-
    map_tree(indefinite_quantifier, Meaning, Indefinite).

indefinite_quantifier(the(_), a).
indefinite_quantifier(p(Symbol, Terms), p(Symbol, Terms)).
indefinite_quantifier(traits(Term, Traits), traits(Term, Traits)).

rule_note(Fact, _-Formula, english_rule(Fact, Formula)).

noted_name(Notes, _, Name) :-
    member(word(_, _, _, name(Name)), Notes).
noted_name(_, Rules, Name) :-
    sub_term(name(Name), Rules).

people([], _, []) :-
    !.
people(_, Meanings, People) :-
    entry(named_kind(person, Noun)),
    !,
    findall(Name, sub_term(assumed(bearer, [name(Name), Noun]), Meanings), People).
people(_, _, []).

renamed(Names, People, Notes, Term, Renamed) :-
    canonical_names(Names, People, Pairs),
    exclude(unchanged(Notes), Pairs, Changes),
    (   Changes == []
    ->  Renamed = Term
    ;   map_tree(new_name(Changes), Term, Renamed)
    ).

unchanged(_, Name-Name).
unchanged(Notes, Short-Full) :-                         % "Paul Reed, son of Paul John Reed"
    atomic_list_concat([First, Last], '_', Short),
    atomic_list_concat([First, _, Last], '_', Full),
    member(word(Text, Sentence, _, name(Short)), Notes),
    memberchk(word(Text, Sentence, _, name(Full)), Notes).

new_name(Changes, name(Name), name(Canonical)) :-
    memberchk(Name-Canonical, Changes).
