:- module(phrase_meanings, [phrasal_meanings/4]).

/** <module> An exercise read phrase by phrase

Parsers give one phrase different trees in different sentences, and then a chain of rules breaks.
This reading finds only the connectives and the subjects, and takes each phrase that is left for one
predicate. A sentence whose pronouns it cannot be sure of says nothing in it.
*/

:- use_module(library(apply), [foldl/5, foldl/6, maplist/3]).
:- use_module(library(lists), [append/2, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/lexicon/memory', [noting/1]).
:- use_module('../../prolog/meaning/trees', [conjunction/2]).
:- use_module(phrase_words).
:- use_module(statements).

most_words(100).

%!  phrasal_meanings(+Premises, +Hypothesis, -Meanings, -Claim) is semidet.
%
%   Premises are parsed texts. Fails if they hold no rule, if the hypothesis cannot be read so, or
%   if some sentence may qualify another.

phrasal_meanings(Premises, Hypothesis, Meanings, Claim) :-
    maplist(maplist(sentence_words), [Hypothesis|Premises], Texts),
    append(Texts, Sentences),
    maplist(content_stems, Sentences, Stems),
    b_setval(afazio_exercise, Stems),
    flag(afazio_phrase_variables, _, 0),
    noting(maplist(maplist(sentence_statement), Texts, [Claimed|Stated])),
    \+ ( member(Each, Stated), member(Words-_, Each), qualifies(Words, Stated) ),
    foldl(text_meaning(premise), Stated, Meanings, none, _),
    once(( member(Text, Stated), member(_-Statement, Text), is_logical(Statement) )),
    only_topic(Stated, Topic),
    text_meaning(hypothesis, Claimed, Claim, Topic, _).

sentence_statement(Words, Words-Statement) :-
    most_words(Most),
    length(Words, Length),
    (   between(1, Most, Length), \+ memberchk(w(_, ?, _, _), Words), statement(Words, _, Found)
    ->  Statement = Found
    ;   Statement = unread
    ).

% Without a rule, a text may be about what changed, and this reading has no tense.
is_logical(Statement) :-
    sub_term(Part, Statement),
    compound(Part),
    functor(Part, Name, _),
    memberchk(Name, [if, iff, provided, or, one_of, every, any, bare, no, only, about, group]).

qualifies(Words, Stated) :-
    Words = [w(_, Form, _, _), w(_, Next, _, _)|_],
    (   memberchk(Form, [suppose, assume, imagine, actually, no]),
        ( Form == no -> Next == ',' ; true )
    ;   memberchk(Form, [that, this, which]), auxiliary(Next, _)
    ;   ( entry(sentence_link(Form, exception)) ; member(w(_, exempt, _, _), Words) ),
        ( sub_term(every(_), Stated) ; sub_term(bare(_), Stated) )
    ),
    !.

only_topic(Stated, Topic) :-
    (   setof(Name, sub_term(named(Name), Stated), [Only]) -> Topic = named(Only) ; Topic = none ).

text_meaning(Side, Sentences, Meaning, Topic0, Topic) :-
    foldl(sentence_meaning(Side), Sentences, Meanings, Topic0, Topic),
    conjunction(Meanings, Meaning).

sentence_meaning(Side, Words-Statement, Meaning, Topic0, Topic) :-
    forms(Words, Forms),
    atomic_list_concat(Forms, ' ', Text),
    (   phrase(meaning(Statement, setting(Text, Words, Topic0, stated), Found), [[]], [Subjects]),
        \+ ( Side == hypothesis, sub_term(dependent(_), Statement) )
    ->  Meaning = Found,
        (   Subjects = [Only-_], Only = named(_) -> Topic = Only
        ;   Subjects == [] -> Topic = Topic0
        ;   Topic = none
        )
    ;   Side == premise,
        Meaning-Topic = true-none
    ).

%   meaning(+Statement, +Setting, -Meaning)//
%
%   The state is the list of the sentence's subjects so far, each as `Subject-Term`. Setting is
%   `setting(Text, Words, Topic, Place)`, where Place is `stated` or `supposed`.

subjects(Before, After), [After] --> [Before].

meaning(fact(Forms), _, p(phrase(Text), [])) -->
    { \+ ( member(Form, Forms), entry(pronoun(Form, _)) ), atomic_list_concat(Forms, ' ', Text) },
    subjects(Subjects, Subjects),
    { \+ memberchk(variable(_)-_, Subjects) }.
meaning(not(Statement), Setting, not(Meaning)) -->
    closed(Statement, Setting, Meaning).
meaning(and(Parts), Setting, and(Meanings)) -->
    each(Parts, Setting, Meanings).
meaning(or(Parts), Setting, Meaning) -->
    alternatives(or, Parts, Setting, Meaning).
meaning(one_of(Parts), Setting, Meaning) -->
    alternatives(one_of, Parts, Setting, Meaning).
meaning(iff(First, Second), Setting, Meaning) -->
    ranging(First, Setting, Meaning, One, and([if(One, Other), if(Other, One)])),
    closed(Second, Setting, Other).
meaning(if(First, Second), Setting, Meaning) -->
    ranging(First, Setting, Meaning, Condition, if(Condition, Result)),
    closed(Second, Setting, Result).
meaning(provided(First, Second), Setting, Meaning) -->
    { First \= says(no(_), _) },
    ranging(First, Setting, Meaning, Result, if(Condition, Result)),
    closed(Second, Setting, Condition).
meaning(about(Subject, Statement), Setting, Meaning) -->
    (   { Subject = named(Name) }
    ->  constant(Name, X, Inner, Meaning)
    ;   { arg(1, Subject, Kind) },
        variable(every, Kind, [range=domain], Setting, X, Inner, Meaning)
    ),
    meaning(Statement, Setting, Inner),
    { sub_term(X, Inner) -> true ; Subject = named(_) }.
meaning(says(group(Link, Subjects), Property), Setting, Meaning) -->
    { findall(says(Subject, Property), member(Subject, Subjects), Parts),
      ( Link == nor -> Statement = not(or(Parts)) ; Statement =.. [Link, Parts] ) },
    meaning(Statement, Setting, Meaning).
meaning(says(Subject, Property), Setting, Meaning) -->
    (   referent(Subject, Setting, X, Scope, Meaning)
    ->  { property_meaning(Property, Setting, X, Scope) }
    ;   { Subject = only(Kind) }
    ->  variable(every, Property, [], Setting, X, Scope, Meaning),
        { property_meaning(Kind, Setting, X, Scope) }
    ;   { Subject =.. [Word, Kind], force(Word, Kind, Property, Quantifier) },
        variable(Quantifier, Kind, [], Setting, X, Scope, Meaning),
        { property_meaning(Property, Setting, X, Scope) }
    ).

% A variable does not outlive its clause.
closed(Statement, Setting, Meaning) -->
    subjects(Before, Before),
    meaning(Statement, Setting, Meaning),
    subjects(After, Kept),
    { findall(Each, ( member(Each, After), outlives(Each, Before) ), Kept0),
      ( Kept0 == After -> Kept = After ; Kept = [spent-none|Kept0] ) }.

outlives(Subject, Before) :-
    (   Subject = variable(_)-_ -> memberchk(Subject, Before) ; true ).

each([], _, []) --> [].
each([Part|Parts], Setting, [Meaning|Meanings]) -->
    closed(Part, Setting, Meaning),
    each(Parts, Setting, Meanings).

% "Either an animal swims or it walks" is about each animal.
alternatives(Link, [First, Second], Setting, Meaning) -->
    (   { Second = says(Later, _), First = says(Subject, _),
          ( Later = pronoun(_) ; Later = the(_, _) ; Later == Subject ) }
    ->  ranging(First, Setting, Meaning, One, Joined),
        closed(Second, Setting, Other)
    ;   each([First, Second], Setting, [One, Other]),
        { Meaning = Joined }
    ),
    { connected(Link, [One, Other], Joined) }.

% The indefinite subject of a condition ranges over the whole sentence, which is Scope.
ranging(Statement, Setting, Meaning, Own, Scope) -->
    (   { first_subject(Statement, Subject, Pointing), Subject =.. [Word, Kind],
          memberchk(Word, [a, some, any, bare]) },
        \+ referent(Subject, Setting, _, _, _),
        { Setting = setting(_, Words, _, _), refers_back(Kind, Words) }
    ->  variable(every, Kind, [], Setting, _, Scope, Meaning),
        closed(Pointing, Setting, Own)
    ;   closed(Statement, Setting, Own),
        { Meaning = Scope }
    ).

first_subject(says(pronoun(one), Property), a(Kind), says(pronoun(one), Property)) :-
    anyone(Kind),
    !.
first_subject(says(Subject, Property), Subject, says(pronoun(same), Property)).
first_subject(Statement, Subject, Pointing) :-
    Statement =.. [Link, [First|Later]],
    memberchk(Link, [and, or, one_of]),
    first_subject(First, Subject, Pointed),
    Pointing =.. [Link, [Pointed|Later]].

refers_back(Kind, Words) :-
    (   member(w(_, Form, _, _), Words), memberchk(Form, [he, she, they, it, 'he/she', one])
    ;   memberchk(w(_, being, _, _), Words), kind_noun(Kind, Noun), entry(universal_noun(Noun))
    ;   kind_noun(Kind, Noun),
        findall(x, ( member(w(_, Form, _, _), Words), singular(Form, Noun) ), [_, _|_])
    ;   findall(x, ( member(w(_, Form, _, _), Words), entry(plural_of_person(Form)) ), [_, _|_])
    ),
    !.

kind_noun(and([noun(Noun)|_]), Noun).

anyone(and([noun(person)])).

force(every, _, _, every).
force(any, _, _, every).
force(bare, _, _, every).
force(no, _, _, no).
force(notevery, _, _, notevery).
force(some, _, _, a).
force(a, Kind, Property, every) :-
    (   kind_noun(Kind, Noun), entry(universal_noun(Noun))
    ;   Property = or(_)
    ;   Property = one_of(_)
    ;   Kind = and([_, Relative|_]), Relative \= adj(_), Relative \= phrase([be|_]),
        Property \= and([])
    ),
    !.

variable(Quantifier, Kind, Traits, Setting, X, Scope, quant(Quantifier, X, Range, Scope)) -->
    subjects(Subjects, [variable(Kind)-X|Subjects]),
    { fresh(X),
      property_meaning(Kind, Setting, X, Described),
      Range = and([traits(X, [function=subject, number=singular|Traits]), Described]) }.

constant(Name, X, Scope, quant(name(Name), X, traits(X, [function=subject]), Scope)) -->
    subjects(Subjects, Later),
    { fresh(X),
      (   memberchk(named(Name)-_, Subjects) -> Later = Subjects
      ;   Later = [named(Name)-X|Subjects]
      ) }.

fresh(v(entity, Number)) :-
    flag(afazio_phrase_variables, Last, Last + 1),
    Number is Last + 1.

referent(named(Name), _, X, Scope, Meaning) -->
    constant(Name, X, Scope, Meaning).
referent(the(Name, Noun), _, X, Scope, Meaning) -->
    subjects(Subjects, Subjects),
    (   { memberchk(variable(Kind)-Bound, Subjects), same_kind(Kind, Noun) }
    ->  { X-Meaning = Bound-Scope }
    ;   { \+ memberchk(variable(_)-_, Subjects) },
        constant(Name, X, Scope, Meaning)
    ).
referent(Subject, _, X, Scope, Scope) -->                % "For all people, if someone sings"
    { Subject =.. [Word, Own], memberchk(Word, [a, some, bare]) },
    subjects(Subjects, Subjects),
    { Subjects = [variable(Kind)-X],
      ( Kind == Own -> true ; Own = and([noun(Noun)]), same_kind(Kind, Noun) ) }.
referent(pronoun(Form), setting(_, Words, Topic, _), X, Scope, Meaning) -->
    subjects(Subjects, Subjects),
    (   { Form == one, memberchk(variable(Kind)-Bound, Subjects), anyone(Kind) }
    ->  { X-Meaning = Bound-Scope }
    ;   { memberchk(Form, [i, you, we, one]) }
    ->  { Form \== one },
        constant(Form, X, Scope, Meaning)
    ;   { ( Form == same -> Subjects = [Only-Bound|_] ; Subjects = [Only-Bound] ) }
    ->  { \+ has_rival(Form, Only, Words) },
        (   { Only = named(Name) }
        ->  constant(Name, X, Scope, Meaning)
        ;   { Only = variable(_), X-Meaning = Bound-Scope }
        )
    ;   { Subjects == [], Form == it, \+ Topic = named(_) }
    ->  constant(it, X, Scope, Meaning)
    ;   { Subjects == [], Topic = named(Name), memberchk(Form, [he, she]) },
        constant(Name, X, Scope, Meaning)
    ).

same_kind(Kind, Noun) :-
    (   kind_noun(Kind, Noun) -> true ; entry(universal_noun(Noun)) ).

% Some earlier word, in no subject, may be what the pronoun stands for.
has_rival(Form, Subject, Words) :-
    Form \== same,
    once(nth1(Place, Words, w(_, Form, _, _))),
    nth1(Earlier, Words, w(_, Other, _, Case)),
    Earlier < Place,
    (   Form == it
    ->  Subject = named(Name), entry(given_name(Name, _))
    ;   Case == capital, Earlier > 1, entry(given_name(Other, _)),
        \+ ( Subject = named(Name), sub_atom(Name, _, _, _, Other) )
    ),
    !.

connected(one_of, [One, Other], and([or([One, Other]), not(and([One, Other]))])) :- !.
connected(Link, Parts, Meaning) :-
    Meaning =.. [Link, Parts].

property_meaning(noun(Noun), _, X, p(noun(Noun), [X])) :- !.
property_meaning(adj(Word), _, X, p(adj(Word), [X])) :- !.
property_meaning(phrase(Key), _, X, p(phrase(Text), [X])) :-
    !,
    atomic_list_concat(Key, ' ', Text).
property_meaning(dependent(Key), setting(Sentence, _, _, _), X, p(phrase(Text, Sentence), [X])) :-
    !,
    atomic_list_concat(Key, ' ', Text).
property_meaning(not(Property), Setting, X, not(Meaning)) :-
    !,
    property_meaning(Property, Setting, X, Meaning).
property_meaning(can(Property), Setting, X,
                 embedding(neg_equal, up, Event, p(modal(can), [Event]), Meaning)) :-
    !,
    Event = v(event, modal(0)),
    property_meaning(Property, Setting, X, Meaning).
property_meaning(Property, Setting, X, Meaning) :-
    Property =.. [Link, Parts],
    maplist(part_meaning(Setting, X), Parts, Meanings),
    (   Link == and -> conjunction(Meanings, Meaning) ; connected(Link, Meanings, Meaning) ).

part_meaning(Setting, X, Property, Meaning) :-
    property_meaning(Property, Setting, X, Meaning).
