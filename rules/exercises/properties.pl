:- module(phrase_properties,
          [ property/4,                 % +Shared, +Words, -Cost, -Property
            nominal/3                   % +Words, -Cost, -Property
          ]).

/** <module> The connectives within a verb phrase, around phrases that are not analysed

A property is `phrase(Key)`, `noun(Noun)`, `adj(Word)`, `can(P)`, `not(P)`, `and(Ps)`, `or(Ps)` or
`one_of(Ps)`. A phrase that leans on something outside it is `dependent(Key)`.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(apply), [foldl/4, maplist/3]).
:- use_module(library(lists), [append/3, last/2, member/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module(costs).
:- use_module(phrase_words).
:- use_module(riders).

%!  property(+Shared, +Words, -Cost, -Property) is semidet.
%
%   Shared is what earlier words have given to all the conjuncts: `finite` for nothing, `bare` for
%   an auxiliary, `gerund`, `be`, or `words(Words)` for a verb and what follows it.

property(Shared, Words, Cost, Property) :-
    cheapest(property(Shared, Words), reading(Shared, Words), Cost, Property).

reading(Shared, Words, Cost, Property) :-
    with_rider(Words, Front, Rider),
    coordination(Shared, Front, Cost, Plain),
    ridden(Rider, Plain, Property).
reading(Shared, Words, Cost, Property) :-
    coordination(Shared, Words, Cost, Property).
reading(Shared, Words, Cost, Property) :-
    Words = [w(_, Form, _, _)|Rest],
    Rest \== [],
    function_word(Form, Shared, Rest, Cost, Property).
reading(Shared, Words, Cost, Property) :-
    shared_start(Shared, Words, Own, Start, Rest),
    property(words(Start), Rest, Inner, Property),
    Cost is Own + Inner.
reading(be, Words, Cost, Property) :-
    ( opening([Article], Words, Rest), memberchk(Article, [a, an]) -> true ; Rest = Words ),
    (   Rest \== Words -> true
    ;   Words = [w(_, First, Tag, _), _|_],
        Tag \== vbg,
        once(( member(Word, Words), plural(Word) ; First == someone ; last(Words, w(_, _, nn, _)) ))
    ;   Words = [Word], plural(Word)
    ),
    nominal(Rest, Cost, Property).
reading(Shared, Words, Cost, Property) :-
    whole_phrase(Shared, Words, Own, Phrase),
    phrase_property(Phrase, Inner, Property),
    Cost is Own + Inner.

coordination(Shared, Words, Cost, Property) :-
    correlative(First, Link, Parts, Property),
    opening([First], Words, Rest),
    conjuncts(Shared, Link, Rest, Cost, Parts).
coordination(Shared, Words, Cost, Property) :-
    plain_link(Link, Own, Parts, Property),
    \+ ( Words = [w(_, First, _, _)|_], correlative(First, Link, _, _) ),
    conjuncts(Shared, Link, Words, Inner, Parts),
    \+ may_attach_lower(Link, Words),
    (   Parts = [not(_), Second|_], Second \= not(_) -> Reach = 0.25 ; Reach = 0 ),
    Cost is Own + Inner + Reach.

% "fails to sing and dance", "knows people who sing and dance".
may_attach_lower(Link, Words) :-
    append(_, [w(_, Form, _, _), Inner|Later], Words),
    memberchk(Form, [to, who, that, which]),
    verb_cost(Inner, 0),
    once(append(Between, [w(_, Link, _, _), Next|_], Later)),
    \+ last(Between, w(_, ',', _, _)),
    verb_cost(Next, _),
    (   tensed(Inner) -> tensed(Next) ; \+ tensed(Next) ),
    !.

correlative(either, or, Parts, or(Parts)).
correlative(both, and, Parts, and(Parts)).
correlative(neither, nor, Parts, not(or(Parts))).

% "And" binds more tightly than "or", so it costs a little to have it outermost.
plain_link(or, 0, Parts, or(Parts)).
plain_link(and, 0.1, Parts, and(Parts)).
plain_link(but, 0, Parts, and(Parts)).

conjuncts(Shared, Link, Words, Cost, [First|Later]) :-
    (   parted([Link], Words, Before, Written),
        without_proviso(Link, Written, After),
        later_conjunct(Shared, After, LaterCost, Last),
        Later = [Last]
    ;   parted([','], Words, Before, After),
        \+ opening([Link], After, _),
        memberchk(w(_, Link, _, _), After),
        cheapest(conjuncts(Shared, Link, After), conjuncts(Shared, Link, After), LaterCost, Later)
    ),
    property(Shared, Before, FirstCost, First),
    Cost is FirstCost + LaterCost.

% "or, if he does not, then": the condition only repeats the "or".
without_proviso(or, Words, Rest) :-
    opening([if], Words, Condition),
    parted([','], Condition, Short, Result),
    forall(member(w(_, Form, _, _), Short),
           ( Form == not ; subject_pronoun(Form) ; auxiliary(Form, _) )),
    !,
    (   opening([then], Result, Rest) -> true ; Rest = Result ).
without_proviso(_, Words, Words).

subject_pronoun(Form) :-
    memberchk(Form, [he, she, they, it, 'he/she']).

% After "either", a conjunct may start afresh: "is either rich or has friends".
later_conjunct(Shared, Words, Cost, Property) :-
    (   property(Shared, Words, Cost, Property)
    ;   memberchk(Shared, [be, words(_)]),
        property(finite, Words, Inner, Property),
        Cost is Inner + 1
    ;   Words = [w(_, Pronoun, _, _)|Rest],
        subject_pronoun(Pronoun),
        Rest \== [],
        property(finite, Rest, Inner, Property),
        Cost is Inner + 1
    ).

function_word(Form, Shared, Rest, Cost, not(Property)) :-
    memberchk(Form, [not, never]),
    Shared \== finite,
    \+ ( opening([Next], Rest, _), memberchk(Next, [only, just, necessarily]) ),
    property(Shared, Rest, Cost, Property).
function_word(never, finite, Rest, Cost, not(Property)) :-
    property(finite, Rest, Cost, Property).
function_word(Form, Shared, Rest, Cost, Property) :-
    entry(idle_in_exercises(Form)),
    property(Shared, Rest, Cost, Property).
function_word(either, Shared, Rest, Cost, Property) :-   % its "or" begins another clause
    property(Shared, Rest, Inner, Property),
    Cost is Inner + 2.
function_word(no, words(Start), Rest, Cost, not(Property)) :-
    \+ opening([longer], Rest, _),
    \+ memberchk(w(_, than, _, _), Rest),
    property(words(Start), Rest, Cost, Property).
function_word(Form, Shared, Rest, Cost, Property) :-
    (   Shared == finite -> \+ memberchk(Form, [be, been, being])
    ;   Shared == bare -> memberchk(Form, [be, been])
    ;   Shared-Form == gerund-being
    ),
    auxiliary(Form, Kind),
    after_auxiliary(Kind, Rest, Cost, Property).
function_word(Form, Shared, Rest, Cost, Property) :-
    memberchk(Form, [has, have, had]),
    memberchk(Shared, [finite, bare]),
    once(( member(w(_, Next, Tag, _), Rest), \+ memberchk(Next, [not, never, either, neither]) )),
    Tag == vbn,
    property(bare, Rest, Inner, Property),
    Cost is Inner - 2.

after_auxiliary(be, Words, Cost, Property) :-
    property(be, Words, Cost, Property).
after_auxiliary(idle, Words, Cost, Property) :-
    property(bare, Words, Cost, Property).
after_auxiliary(can, Words, Cost, Property) :-
    property(bare, Words, Cost, Deed),
    (   opening([not], Words, _)
    ->  Deed = not(Denied), enabled(Denied, Able), Property = not(Able)
    ;   enabled(Deed, Property)
    ).

enabled(Deed, Able) :-
    (   Deed =.. [Link, Parts], memberchk(Link, [and, or, one_of])
    ->  maplist(enabled, Parts, Each), Able =.. [Link, Each]
    ;   Deed = not(Denied)
    ->  enabled(Denied, Inner), Able = not(Inner)
    ;   Able = can(Deed)
    ).

% "lives in | Rome or Oslo": the conjuncts share a verb, and what comes with it.
shared_start(Shared, Words, Cost, Start, Rest) :-
    Shared \= words(_),
    append(Front, Rest, Words),
    Rest = [w(_, Next, _, _)|_],
    Front = [_|_],
    \+ ( member(w(_, Form, _, _), Front), blocks_sharing(Form) ),
    (   memberchk(Next, [either, neither, both, no])
    ->  Own = 0
    ;   last(Front, Last),
        once(( Front = [_], Shared \== be ; Last = w(_, _, Tag, _), memberchk(Tag, [in, to]) )),
        once(( append(First, [w(_, Link, _, _)|_], Rest), memberchk(Link, [and, or, ',']) )),
        \+ ( member(w(_, _, Later, _), First), memberchk(Later, [in, to, wdt, wp]) ),
        Own = 2
    ),
    whole_phrase(Shared, Front, VerbCost, Start),
    Cost is Own + VerbCost.

blocks_sharing(Form) :-
    (   connective_cost(Form, _)
    ;   memberchk(Form, [between, without, than, every, all, each, few, that, who, which, whether])
    ;   auxiliary(Form, modal)
    ;   entry(negative_verb(Verb, _)), sub_atom(Form, 0, _, _, Verb)
    ),
    !.

whole_phrase(words(Start), Words, Cost, Phrase) :-
    !,
    Words = [First|_],
    (   tensed(First) -> Cost = 4 ; verb_cost(First, 0) -> Cost = 2 ; Cost = 0 ),
    append(Start, Words, Phrase).
whole_phrase(be, [First|Words], Cost, [w(0, be, vb, small), First|Words]) :-
    !,
    (   First = w(_, Form, _, _), ( auxiliary(Form, _) ; subject_pronoun(Form) ) -> Cost = 9
    ;   First = w(_, Form, Tag, _),
        ( memberchk(Tag, [vbz, vbp, vb]) ; memberchk(Form, [a, an]) ) -> Cost = 3
    ;   Cost = 0
    ).
whole_phrase(Shared, Words, Cost, Words) :-
    once(( member(Verb, Words), \+ ( Verb = w(_, _, rb, _), Words \= [_] ) )),
    Verb = w(_, Form, Tag, _),
    (   Shared == gerund
    ->  sub_atom(Form, _, _, 0, ing), Cost = 0
    ;   \+ ( Shared == bare, tensed(Verb), Tag \== vbd ),
        verb_cost(Verb, Own),
        (   auxiliary(Form, Kind), Kind \== modal -> Cost = 3 ; Cost = Own )
    ).

phrase_property(Words, Cost, Property) :-
    phrase_key(Words, Key),
    Words = [First|Later],
    foldl(add_connective_cost, Later, 0, After),
    ( First = w(_, Form, _, _), connective_cost(Form, Own0) -> true ; Own0 = 0 ),
    ( last(Words, w(_, _, Tag, _)), memberchk(Tag, [to, dt, 'prp$', cc]) -> Open = 4 ; Open = 0 ),
    Inside is After + Own0 + Open,
    Key = [_|Stems],
    (   Stems == [] -> key_cost(Key, Own) ; key_cost(Stems, Own) ),
    Cost is Inside + Own,
    (   ( Key = [Verb], auxiliary(Verb, _) ; points_back(Words) )
    ->  Property = dependent(Key)
    ;   Key = [be, Word]
    ->  Property = adj(Word)
    ;   Property = phrase(Key)
    ).

points_back(Words) :-
    (   member(w(_, Form, Tag, _), Words),
        (   memberchk(Form, [it, them, him, so, there, these, those, such, same, another, else, too,
                             former, latter])
        ;   memberchk(Form-Tag, [her-prp, that-dt])
        )
    ;   last(Words, w(_, Last, _, _)), memberchk(Last, [one, ones, this])
    ),
    !.

%!  nominal(+Words, -Cost, -Property) is semidet.
%
%   Words are a noun with its modifiers, and no determiner.

nominal(Words, Cost, Property) :-
    cheapest(nominal(Words), nominal_reading(Words), Cost, Property).

nominal_reading([w(_, those, _, _)|Words], Cost, and([noun(person), Property])) :-
    postmodifier(Words, Cost, Property).
nominal_reading(Words, Cost, and(Parts)) :-
    append(Core, After, Words),
    append(Modifiers, [Head], Core),
    \+ ( member(Word, Core), ends_noun(Word) ),
    \+ ( member(w(_, Form, _, _), Modifiers), ( entry(determiner(Form, _)) ; limits(Form) ) ),
    head_noun(Head, HeadCost, Plain),
    premodified(Modifiers, Head, ModifierCost, Each),
    (   member(w(_, Form, _, _), Modifiers), unsettles_noun(Form)
    ->  content_stems(Core, Stems),
        atomic_list_concat(Stems, ' ', Kind),
        Noun-Described = noun(Kind)-[]
    ;   Noun-Described = Plain-Each
    ),
    (   After == []
    ->  Parts-AfterCost = [Noun|Described]-0
    ;   After = [w(_, of, _, _)|_]
    ->  phrase_property([w(0, be, vb, small)|Words], AfterCost, Whole),
        Parts = [Whole]
    ;   postmodifier(After, AfterCost, Later),
        Parts = [Noun, Later|Described]
    ),
    Cost is HeadCost + ModifierCost + AfterCost.

ends_noun(w(_, Form, Tag, _)) :-
    (   memberchk(Tag, [in, to, wdt, wp, dt, prp, md, cd, pos])
    ;   connective_cost(Form, _)
    ;   auxiliary(Form, be), Form \== being
    ),
    !.

head_noun(w(_, Form, Tag, _), Cost, noun(Noun)) :-
    (   memberchk(Form, [someone, somebody]) -> Noun = person
    ;   Form == something -> Noun = thing
    ;   entry(plural_of_person(Form)) -> Noun = person
    ;   singular(Form, Noun)
    ),
    (   ( memberchk(Tag, [nn, nns, nnp, nnps]) ; Noun == person ) -> Cost = 0
    ;   Tag == vbn -> Cost = 4
    ;   Cost = 2
    ).

% An adjective holds by itself; any other modifier only with all that follows it.
premodified([], _, 0, []).
premodified([Word|Words], Head, Cost, [Part|Parts]) :-
    Word = w(_, Form, Tag, _),
    (   memberchk(Tag, [jj, vbn]), \+ entry(adjective_class(Form, subsective))
    ->  phrase_property([w(0, be, vb, small), Word], _, Part)
    ;   append([Word|Words], [Head], Compound),
        content_stems(Compound, Stems),
        Part = phrase([be|Stems])
    ),
    (   Tag == rb -> Parts-Later = []-0 ; premodified(Words, Head, Later, Parts) ),
    (   Words = [w(_, _, Next, _)|_], memberchk(Next, [vbg, vbn]), memberchk(Tag, [nn, nns])
    ->  Cost is Later + 3
    ;   ( verb_cost(Word, 0) ; plural(Word) )
    ->  Cost is Later + 3
    ;   Cost = Later
    ).

unsettles_noun(Form) :-
    (   entry(adjective_class(Form, Class)), memberchk(Class, [privative, past, noncommittal])
    ;   entry(role_modifier(Form, _))
    ;   entry(privative_modifier(Form, _))
    ;   entry(likeness_modifier(Form))
    ;   Form == non
    ),
    !.

limits(Form) :- memberchk(Form, [other, same, only, certain, various, numerous, different]).

postmodifier(Words, Cost, Property) :-
    Words = [w(_, Form, Tag, _)|_],
    (   memberchk(Form, [who, that, which])
    ->  opening([Form], Words, Rest),
        property(finite, Rest, Cost, Property)
    ;   memberchk(Tag-Own, [in-0.5, vbg-0.5, vbn-0.5, vbd-2, jj-2, rb-2]),
        property(be, Words, Inner, Property),
        aggregate_all(count, ( member(Word, Words), tensed(Word) ), Verbs),
        Cost is Own + Inner + 2 * Verbs
    ).
