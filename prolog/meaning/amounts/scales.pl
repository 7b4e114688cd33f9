:- module(scales,
          [ with_scales/3               % +Features, +Parts0, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module('../measures').
:- use_module('../trees', [map_tree/3]).

/** <module> The postulates that tie plain adjectives to degrees

A plain adjective is an atom, and stays one unless its problem measures or
compares on its scale. Then it holds of just the things beyond a standard. An
atom's last argument may be a comparison class, which has standards of its own.
*/

%!  with_scales(+Features, +Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. Features, from the
%   survey of the problem, tell whether it needs anything more.

with_scales(Features, Parts0, Parts) :-
    (   member(Feature, Features),
        graded(Feature)
    ->  settled_scales(Parts0, parts(Premises, Says, Commits, Stated)),
        Texts = [Premises, Says, Commits],
        found(word_use, Texts, Words),
        found(degree_use, Texts, Degrees),
        findall(Postulate,
                (   standard_postulate(Words, Degrees, Postulate)
                ;   class_postulate(Words, Texts, Postulate)
                ;   member(f(Sort, Name, []), Features),
                    constant_postulate(Name, f(Sort, Name, []), Postulate)
                ),
                Found),
        sort(Found, Added),
        append(Stated, Added, Postulates),
        Parts = parts(Premises, Says, Commits, Postulates)
    ;   Parts = Parts0
    ).

graded(degree).
graded(f(_, Name, [])) :-
    memberchk(Name, [class(_), margin(_, _), slack(_), low(_, _), high(_, _)]).

:- meta_predicate found(2, +, -).
found(Test, Tree, Found) :-
    findall(Item, ( sub_term(Term, Tree), call(Test, Term, Item) ), Items),
    sort(Items, Found).

word_use(p(Symbol, Terms), use(Symbol, Sorts, Class)) :-
    (   append(Bearer, [f(entity, class(Noun), [])], Terms)
    ->  Class = [f(entity, class(Noun), [])]
    ;   Bearer-Class = Terms-[]
    ),
    maplist(sort_of, Bearer, Sorts),
    graded_word(Symbol, Sorts, _).

degree_use(f(real, degree(Scale), Terms), Scale-Sorts) :-
    maplist(sort_of, Terms, Sorts).

sort_of(v(Sort, _), Sort).
sort_of(f(Sort, _, _), Sort).

graded_word(adj(Lemma), _, adj(Lemma)).
graded_word(adv(Lemma), _, adv(Lemma)).
graded_word(modified(Adverb, Lemma), Sorts, Word) :-
    once(entry(intensifier(Adverb))),
    (   last(Sorts, event) -> Word = adv(Lemma) ; Word = adj(Lemma) ).

% A word with several scales takes the one that the rest of the problem is about.
settled_scales(Parts0, Parts) :-
    \+ sub_term(either(_), Parts0),
    !,
    Parts = Parts0.
settled_scales(Parts0, Parts) :-
    found(word_use, Parts0, Words),
    found(degree_use, Parts0, Degrees),
    findall(Scale,
            (   member(Scale-_, Degrees)
            ;   member(use(Symbol, Sorts, _), Words),
                graded_word(Symbol, Sorts, Word),
                word_scale(Word, Scale, _)
            ),
            Used),
    map_tree(settled_scale(Used), Parts0, Parts).

settled_scale(Used, either(Adjective), Scale) :-
    word_scales(adj(Adjective), Scales),
    once(( member(Scale-_, Scales), memberchk(Scale, Used) ; Scales = [Scale-_|_] )).

standard_postulate(Words, Degrees, Postulate) :-
    findall(Placed, ( member(Use, Words), placed(Degrees, Use, Placed) ), All),
    member(placed(Symbol, Sorts, Class, Scale, Direction), All),
    standard(Symbol, Sorts, Class, Standard),
    (   schema(Sorts, Terms, iff(p(Symbol, Arguments), Beyond), Formula),
        append(Terms, Class, Arguments),
        beyond(Direction, f(real, degree(Scale), Terms), Standard, Beyond),
        Postulate = 'a gradable word holds of what is beyond its standard'-Formula
    ;   member(placed(Other, Sorts, Class, Scale, OtherDirection), All),
        standard(Other, Sorts, Class, OtherStandard),
        ordered(Symbol-Direction-Standard, Other-OtherDirection-OtherStandard, Postulate)
    ).

placed(Degrees, use(Symbol, Sorts, Class), placed(Symbol, Sorts, Class, Scale, Direction)) :-
    graded_word(Symbol, Sorts, Word),
    word_scales(Word, Scales),
    arg(1, Word, Lemma),
    once(( member(Plain-Direction, Scales),
           (   Class = [f(_, class(Noun), _)], entry(adjective_class(Lemma, subsective))
           ->  Scale = Plain/Noun
           ;   Scale = Plain
           ),
           memberchk(Scale-Sorts, Degrees) )).

% Things and events have different standards; contexts share them.
standard(Symbol, Sorts, Class, f(real, standard(Name), [])) :-
    last(Sorts, Sort),
    Symbol =.. [_|Lemmas],
    findall(Noun, member(f(_, class(Noun), _), Class), Nouns),
    append([Lemmas, Nouns, [Sort]], Parts),
    atomic_list_concat(Parts, '_', Name).

beyond(up, Degree, Standard, leq(Standard, Degree)).
beyond(down, Degree, Standard, leq(Degree, Standard)).

ordered(_-down-Low, _-up-High, 'opposite words have their standards apart'-less(Low, High)).
ordered(modified(_, Lemma)-Direction-Raised, Plain-Direction-Standard,
        'an intensifier raises the standard'-Formula) :-
    memberchk(Plain, [adj(Lemma), adv(Lemma)]),
    beyond(Direction, Raised, Standard, Formula).

% Outside a predicate, "small elephant" has the plain atom, which there means "small for one".
class_postulate(Words, Texts, 'a noun is the comparison class of its adjective'-Formula) :-
    member(use(adj(Lemma), Sorts, [Class]), Words),
    Class = f(_, class(Noun), _),
    once(( sub_term(and(Parts), Texts),
           member(p(adj(Lemma), Bearer), Parts),
           memberchk(p(noun(Noun), Bearer), Parts) )),
    schema(Sorts, Terms, imp(p(noun(Noun), Terms), iff(p(adj(Lemma), Terms), p(adj(Lemma), All))),
           Formula),
    append(Terms, [Class], All).

constant_postulate(margin(_, _), Margin, 'a margin is more than nothing'-less(0, Margin)).
constant_postulate(unit(_), Unit, 'a unit is more than nothing'-less(0, Unit)).
constant_postulate(unit(Base), Unit,
                   'a unit varies within its range'-and([leq(Low, Unit), leq(Unit, High)])) :-
    entry(unit_range(Base, Least, Most, Other)),
    unit_size(Other, Size, _),
    Low is rationalize(Least) * Size,
    High is rationalize(Most) * Size.
constant_postulate(slack(_), Slack, 'an approximation may be out'-less(0, Slack)).
constant_postulate(slack(Amount), Slack, 'an approximation is not far out'-leq(Slack, Most)) :-
    number(Amount),
    Amount > 0,
    widest_slack(Share),
    Most is Share * Amount.
constant_postulate(low(Amount, Near), Low, 'an approximation is a little out'-Formula) :-
    margins(Amount, Near, Least, Most),
    Lowest is Amount - Most,
    Highest is Amount - Least,
    Formula = and([leq(Lowest, Low), leq(Low, Highest)]).
constant_postulate(high(Amount, Near), High, 'an approximation is a little out'-Formula) :-
    margins(Amount, Near, Least, Most),
    Lowest is Amount + Least,
    Highest is Amount + Most,
    Formula = and([leq(Lowest, High), leq(High, Highest)]).

margins(Amount, Near, Least, Most) :-
    widest_slack(Widest),
    Far is min(Widest, max(Widest rdiv 4, 10 * Near)),     % more digits claim more precision
    Least is Near * abs(Amount),
    Most is Far * abs(Amount).
