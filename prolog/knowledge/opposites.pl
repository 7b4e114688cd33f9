:- module(opposites, [opposite_axiom/5]).

/** <module> Where the hypothesis is the reverse of something that the premises show

A drug could raise one patient's pressure and lower another's, but whoever writes that it lowers
pressure denies that it raises it. So if the hypothesis follows once a word is replaced by its
opposite, it is assumed false. lexicons/knowledge/opposites.pl has the words, and their uses.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2, select/4]).
:- use_module(library(option), [option/2]).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [indexed/3]).
:- use_module('../logic/formula', [formula_atom/2, formula_symbols/2]).
:- use_module(names, [same_name/2]).
:- use_module(vocabulary, [occurs/3, vocabulary_names/2, word_texts/3]).

%!  opposite_axiom(+Options, +Task, +Vocabulary, +Words, -Axiom) is nondet.
%
%   Axiom says that the hypothesis and its reverse are not both true.

opposite_axiom(Options, task(Premises, Says, _, _, _), Vocabulary, Words, Axiom) :-
    \+ option(same_scene(true), Options),
    (   reversal(Vocabulary, Words, Premises, Says, Change, Changes)
    ;   other_name(Vocabulary, Premises, Says, Change), Changes = [Change]
    ),
    Change = Claimed-Given,
    mapsubterms(changed(Changes), Says, Reverse),
    Axiom = axiom(assumed(one_matter, [Given, Claimed]), assumption, not(and([Reverse, Says]))).

changed(Changes, Old, New) :-
    compound(Old),
    memberchk(Old-New, Changes).

reversal(Vocabulary, Words, Premises, Says, Claimed-Given, [Claimed-Given|Others]) :-
    member(Claimed, Words),
    arg(1, Claimed, Lemma),
    indexed(opposite, Lemma, Use-Opposite),
    word_texts(Vocabulary, Claimed, [0]),
    select_argument(Lemma, Claimed, Opposite, Given),
    is_given(Vocabulary, Given),
    findall(Atom, affirmed(Says, Atom), Atoms),
    once(( member(p(Claimed, [Term|_]), Atoms), decides(Use, Claimed, Term, Atoms) )),
    \+ ( member(p(adv(Adverb), [Term]), Atoms), adv(Adverb) \== Claimed,
         \+ entry(steady_adverb(Adverb)) ),
    \+ ( Use == attitude, some_object(Premises, Atoms, Term) ),
    findall(Old-New,
            ( member(Old, Words), Old \== Claimed, word_texts(Vocabulary, Old, [0]),
              once(( reworded(Use, Old, New), is_given(Vocabulary, New) )) ),
            Others).

% Ann may love one man and hate another.
some_object(Premises, Atoms, Event) :-
    member(p(_, [Event, Object]), Atoms),
    Object = v(entity, _),
    \+ memberchk(p(typical, [Object]), Atoms),
    member(p(noun(Noun), [Object]), Atoms),
    member(_-Premise, Premises),
    formula_atom(Premise, p(noun(Noun), [Given])),
    formula_atom(Premise, p(mentioned(singular), [Given])),
    !.

opposite(Lemma, Use-Opposite) :-
    entry(reverses(Use, One, Other)),
    member(These-Those, [One-Other, Other-One]),
    member(Lemma, These),
    member(Opposite, Those).

select_argument(Old, Symbol, New, Changed) :-
    Symbol =.. [Class, Old],
    Changed =.. [Class, New].

is_given(Vocabulary, Word) :-
    word_texts(Vocabulary, Word, [First|_]),
    integer(First),
    First > 0.

% "south side" also gives the compound's own symbol.
reworded(Use, Old, New) :-
    arg(1, Old, Lemma),
    atomic_list_concat(Parts, '_', Lemma),
    select(Part, Parts, Opposite, Changed),
    indexed(opposite, Part, Use-Opposite),
    atomic_list_concat(Changed, '_', Other),
    select_argument(Lemma, Old, Other, New).

% The atoms that a formula asserts, outright or of each typical member of a kind.
affirmed(p(Symbol, Terms), p(Symbol, Terms)).
affirmed(ex(_, Formula), Atom) :- affirmed(Formula, Atom).
affirmed(and(Parts), Atom) :- member(Part, Parts), affirmed(Part, Atom).
affirmed(or([Formula, ex(Event, Other)]), Atom) :-      % the object need not exist
    once(formula_atom(Other, p(unspecific, [Event]))),
    affirmed(Formula, Atom).
affirmed(all(X, imp(Kind, Formula)), Atom) :-
    once(formula_atom(Kind, p(typical(_), [X]))),
    ( Atom = p(typical, [X]) ; affirmed(Formula, Atom) ).

decides(attitude, verb(_), Event, Atoms) :-
    has_definite_subject(Event, Atoms).
decides(effect, verb(_), Event, Atoms) :-
    memberchk(p(tense(present), [Event]), Atoms),
    \+ memberchk(p(aspect(_), [Event]), Atoms),
    memberchk(p(role(arg0), [Event, _]), Atoms),
    memberchk(p(role(arg1), [Event, _]), Atoms),
    has_definite_subject(Event, Atoms).
decides(manner, adv(_), Event, Atoms) :-
    has_definite_subject(Event, Atoms).
decides(side, _, Place, Atoms) :-
    member(p(prep(_), [Thing, Place]), Atoms),
    Thing = f(entity, _, []),
    \+ memberchk(p(mentioned(plural), [Thing]), Atoms).
decides(valence, adj(_), Thing, Atoms) :-
    member(p(noun(Noun), [Thing]), Atoms),
    entry(verdict_noun(Noun)),
    member(p(_, [Event, Thing]), Atoms),
    has_definite_subject(Event, Atoms).

% An agent that is left unsaid has nothing said of it.
has_definite_subject(Event, Atoms) :-
    once(( member(Role, [arg0, arg1]),
           memberchk(p(role(Role), [Event, Subject]), Atoms),
           ( Subject = f(_, _, []) ; memberchk(p(_, [Subject]), Atoms) ) )),
    once(( Subject = f(_, _, []) ; memberchk(p(typical, [Subject]), Atoms) )).

other_name(Vocabulary, Premises, Says, name(Claimed)-name(Given)) :-
    vocabulary_names(Vocabulary, [_, _|_]),
    entry(sole_filler(Link, Holder)),
    (   Holder == event -> Link = Verb-Slot, Marks = [verb(Verb), tense(present)]
    ;   Slot-Marks = Link-[]
    ),
    forall(member(Symbol, [Slot|Marks]), word_texts(Vocabulary, Symbol, [0, _|_])),
    \+ occurs(Vocabulary, states(_), _),
    affirmed(Says, p(Slot, [Head, f(_, name(Claimed), [])])),
    forall(member(Mark, Marks), affirmed(Says, p(Mark, [Head]))),
    (   Holder == event
    ->  once(( affirmed(Says, p(role(_), [Head, Thing])), Thing \= f(_, name(Claimed), _) )),
        Thing = f(entity, _, [])
    ;   Head = f(entity, _, [])
    ),
    maplist(arg(2), Premises, Formulas),
    formula_symbols(and(Formulas), Stated),
    \+ memberchk(name(Claimed), Stated),
    Atom = p(Slot, [Each, f(entity, name(Name), [])]),
    setof(Name, Each^formula_atom(and(Formulas), Atom), Names),
    member(Given, Names),
    \+ same_name(Given, Claimed),
    ( Holder == work -> maplist(is_personal, [Given, Claimed]) ; true ).

is_personal(Name) :-
    atomic_list_concat([First, _|_], '_', Name),
    once(entry(given_name(First, _))).
