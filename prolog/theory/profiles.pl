:- module(profiles, [sentence_profile/3]).

/** <module> All that selection needs to know of a sentence

A profile is a dict with these keys:

  - `uses`: as in word_uses.pl.
  - `names`; and `definites`, the nouns whose referents may be earlier.
  - `general`: true of a rule; and `generic`, of one about a kind.
  - `apart`: true if it relates none of its names to another.
  - `range`: `named` if it is only about its names; `wide` if a condition may be met by something
    that the claim is not about; and else `each`.
  - `leans`: `back` if it needs the sentence before it; `binds` if it also changes that sentence;
    `forward` if it changes those after it; and else `none`.
*/

:- use_module(library(apply), [partition/4]).
:- use_module(library(lists), [last/2, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(ordsets), [ord_intersect/2, ord_union/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../meaning/laws/beneficiaries', [with_beneficiaries/2]).
:- use_module('../meaning/laws/met_conditions', [in_any_wording/2]).
:- use_module('../meaning/laws/laws', [read_laws/5, stated_law/3]).
:- use_module('../meaning/translation', [meaning_formula/2]).
:- use_module('../runtime/bounded', [within_inferences/4]).
:- use_module(word_uses).

most_inferences(2 000 000).

%!  sentence_profile(+Options, +Meaning, -Profile:dict) is det.

sentence_profile(Options, Meaning, Profile) :-
    findall(Mark, ( node(Meaning, Node), mark(Node, Mark) ), Found),
    sort(Found, Marks),
    formula(Options, Meaning, Formula),
    findall(Name, member(name(Name), Marks), Names),
    findall(Noun, member(definite(Noun), Marks), Definites),
    truth(( memberchk(universal, Marks) ; is_general(Formula) ), General),
    truth(( General == false, memberchk(amount, Marks) ; claims_amount(Marks, Formula) ), Amount),
    formula_uses(Formula, General, Amount, Stated),
    findall(use(1, noun(Kind), claim, none), ( member(Name, Names), named_kind(Name, Kind) ),
            Uses, Stated),
    truth(( General == false, only_lists(Formula, Names, Stated) ), Apart),
    range(General, Names, Formula, Range),
    truth(memberchk(generic, Marks), Generic),
    once(( member(Leans, [binds, forward, back]), memberchk(leans(Leans), Marks) ; Leans = none )),
    Profile = profile{uses: Uses, names: Names, definites: Definites, general: General,
                      range: Range, apart: Apart, generic: Generic, leans: Leans}.

% "Room 12" is a room.
named_kind(Name, Kind) :-
    atomic_list_concat([Kind, _|_], '_', Name),
    entry(word_class(Kind, noun)),
    \+ entry(given_name(Kind, _)).

range(General, Names, Formula, Range) :-
    (   ( General == false ; Names \== [], \+ ranges_over_things(Formula) )
    ->  Range = named
    ;   is_wide(Formula)
    ->  Range = wide
    ;   Range = each
    ).

% "Ann, Bob and Cy are members" says the same of each, and nothing of how they are related.
only_lists(Formula, Names, Uses) :-
    \+ node(Formula, or(_)),
    forall(member(use(_, Word, _, _), Uses),
           (   Word = noun(Noun) -> \+ entry(relation_noun(Noun)) ; Word = modifier(_) )),
    findall(Symbols,
            ( member(Name, Names),
              findall(Place-Symbol,
                      ( node(Formula, p(Symbol, Terms)),
                        ( Symbol = noun(_) ; Symbol = prep(_) ),
                        nth1(Place, Terms, f(_, name(Name), _)) ),
                      Found),
              sort(Found, Symbols) ),
            All),
    sort(All, [_]).

ranges_over_things(Formula) :-
    ( node(Formula, all(X, Body)) ; node(Formula, not(ex(X, Body))) ),
    X = v(entity, _),
    node(Body, p(noun(Noun), Terms)),
    last(Terms, X),
    \+ entry(unit(Noun, _, _)),
    !.

claims_amount(Marks, Formula) :-
    memberchk(amount, Marks),
    (   node(Formula, imp(_, Claim)) -> true ; Claim = Formula ),
    node(Claim, Part),
    (   Part = degree(_)
    ;   Part \= p(_, _), Part \= _-_, arg(_, Part, Number), number(Number)
    ),
    !.

:- meta_predicate truth(0, -).
truth(Goal, Truth) :-
    (   \+ Goal -> Truth = false ; Truth = true ).

% Without a formula, every word of the sentence may matter in any way.
formula(Options, Meaning, Formula) :-
    most_inferences(Limit),
    (   within_inferences(Limit, Found, own_formula(Options, Meaning, Found), found(Formula))
    ->  true
    ;   findall(Literal,
                ( node(Meaning, p(Symbol, _)),
                  member(Literal, [p(Symbol, []), not(p(Symbol, []))]) ),
                Literals),
        Formula = and(Literals)
    ).

% A fault in one sentence is reported when a question needs that sentence, and spoils no other.
own_formula(Options, Meaning, Formula) :-
    catch(( law(Options, Meaning, Stated),
            with_beneficiaries(Stated, Offered),
            in_any_wording(Offered, Law),
            meaning_formula(Law, Formula)
          ), error(_, _), fail).

% As a premise, a definition also says its converse.
law(Options, Meaning, Law) :-
    (   node(Meaning, generic=defining)
    ->  read_laws(Options, [Meaning], true, [Law], _)
    ;   stated_law(Options, Meaning, Law)
    ).

mark(name(Name), name(Name)) :-
    atom(Name).
mark(quant(the(_), X, Restriction, _), definite(Noun)) :-
    \+ node(Restriction, name(_)),
    node(Restriction, p(noun(Noun), [X])).
mark(quant(kind, _, _, _), generic).
mark(quant(no, X, Restriction, _), universal) :-
    node(Restriction, traits(X, Traits)),
    memberchk(function=subject, Traits).
mark(quant(pronoun(Traits), _, _, _), leans(back)) :-
    memberchk(person=third, Traits).
mark(opens=Link, leans(Leans)) :-
    (   Link == alternative -> Leans = binds ; Link == consequence, Leans = back ).
mark(stance(Kind), leans(Leans)) :-
    (   Kind == suspends -> Leans = forward ; Leans = binds ).
mark(p(supposition, _), leans(forward)).
mark(Node, amount) :-
    (   Node = quant(Quantifier, _, _, _), compound(Quantifier), arg(_, Quantifier, Number)
    ->  number(Number)
    ;   Node = f(_, constant(Number), _)
    ->  number(Number)
    ;   functor(Node, Name, _),
        memberchk(Name, [leq, less, degree])
    ).

is_general(Formula) :-
    (   node(Formula, imp(_, _))
    ;   node(Formula, iff(_, _))
    ;   Formula = all(_, _)
    ),
    !.

% "If anyone is late, the meeting is cancelled": no chain of atoms ties the one to the other.
is_wide(Formula) :-
    node(Formula, all(X, Body)),
    X = v(entity, _),
    once(node(Body, imp(Condition, Claim))),
    findall(Terms, ( node(Condition, p(_, Arguments)), things(Arguments, Terms) ), Groups),
    things(Claim, Claimed),
    untied(Groups, Claimed, Left),
    member(Group, Left),
    memberchk(X, Group),
    once(( node(Condition, p(Symbol, [X])), Symbol \= noun(_), is_word(Symbol)
         ; node(Condition, p(role(_), [_, X])) )),
    !.

things(Tree, Things) :-
    findall(Thing,
            ( sub_term(Part, Tree),
              ( Part = v(_, _) -> Thing = Part ; Part = name(_), Thing = name ) ),
            All),
    sort(All, Things).

untied(Groups, Tied0, Left) :-
    ord_union([Tied0, [name]], Tied),
    partition(ord_intersect(Tied), Groups, Near, Far),
    (   Near == []
    ->  Left = Far
    ;   ord_union([Tied|Near], More),
        untied(Far, More, Left)
    ).
