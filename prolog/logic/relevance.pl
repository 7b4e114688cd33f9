:- module(relevance,
          [ without_idle_names/2,       % +Parts0, -Parts
            without_idle_counts/2,      % +Parts0, -Parts
            without_pure_atoms/2,       % +Formulas0, -Formulas
            long_premises/1             % +Formulas
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module(library(terms), [mapsubterms/3]).
:- use_module(formula, [formula_atom/2, simplify/2]).

/** <module> Leaving out what can't matter in long premises

Most of a news sentence has no bearing on a given hypothesis, yet a prover must
build a model of all of it. A sign is 1, -1, or 0 for both.
*/

% Below this many atoms, pruning costs more than it saves.
fewest_atoms_pruned(40).

%!  long_premises(+Formulas) is semidet.

long_premises(Formulas) :-
    fewest_atoms_pruned(Fewest),
    call_nth(( member(Formula, Formulas), formula_atom(Formula, _) ), Fewest),
    !.

%!  without_idle_names(+Parts0, -Parts) is det.
%
%   If a premise is long, only the hypothesis's names are said to differ from
%   others. A misparsed list then can't make the premises inconsistent.

without_idle_names(Parts0, Parts) :-
    Parts0 = parts(Premises, Says, Commits, Postulates0),
    (   selectchk(Description-distinct(Names), Postulates0, Description-Formula, Postulates),
        once(( member(_-Long, Premises), long_premises([Long]) )),
        \+ count_in(Says-Commits, _)
    ->  findall(distinct(Pair),
                ( select(Name, Names, Others),
                  once(sub_term(Name, Commits)),
                  member(Other, Others),
                  msort([Name, Other], Pair)
                ),
                Found),
        sort(Found, Differences),
        Formula = and(Differences),
        Parts = parts(Premises, Says, Commits, Postulates)
    ;   Parts = Parts0
    ).

%!  without_idle_counts(+Parts0, -Parts) is det.
%
%   Parts is `parts(Premises, Says, Commits, Postulates)`. If a premise is long,
%   a count is kept only where the hypothesis counts or denies something, and
%   has one of its nouns or verbs. The
%   premises get weaker, but what they say exists is kept.

without_idle_counts(Parts0, Parts) :-
    Parts0 = parts(Premises0, Says, Commits, Postulates0),
    (   once(count_in(Postulates0, _)),
        pairs_keys_values(Premises0, Numbers, Formulas0),
        has_long_premise(Formulas0, Postulates0)
    ->  findall(Unit, wanted_count(Says-Commits, Postulates0, Unit), Found),
        sort(Found, Wanted),
        exclude(idle_postulate(Wanted), Postulates0, Postulates),
        maplist(uncounted(Wanted-Postulates0, 1), Formulas0, Weaker),
        maplist(simplify, Weaker, Formulas),
        pairs_keys_values(Premises, Numbers, Formulas),
        Parts = parts(Premises, Says, Commits, Postulates)
    ;   Parts = Parts0
    ).

% Much of a premise may be inside one of its counts.
has_long_premise(Premises, Postulates) :-
    member(Premise, Premises),
    (   Counted = true
    ;   member(_-Postulate, Postulates),
        definition(Postulate, f(_, count(Unit), _), Counted),
        once(count_in(Premise, Unit))
    ),
    long_premises([Premise, Counted]),
    !.

count_in(Tree, Unit) :-
    compound(Tree),
    (   Tree = f(integer, count(Found), _)
    ->  Unit = Found
    ;   Tree \= p(_, _),
        arg(_, Tree, Part),
        count_in(Part, Unit)
    ).

wanted_count(Claim, _, Unit) :-
    count_in(Claim, Unit).
wanted_count(Says-Commits, Postulates, Unit) :-
    once(( count_in(Says-Commits, _) ; sub_term(not(_), Says) ; lists_names(Says) )),
    findall(Count-Members,
            ( member(_-Postulate, Postulates), definition(Postulate, Count, Members) ),
            Definitions),
    findall(Word, claimed_word(Says-Commits, Definitions, Word), Words),
    member(Count-Members, Definitions),
    once(( content_word(Members, Word), memberchk(Word, Words) )),
    count_in(Count-Members, Unit).

% So many names may exceed a count.
lists_names(Formula) :-
    setof(Name, sub_term(name(Name), Formula), [_, _, _, _|_]).

claimed_word(Says-Commits, Definitions, Word) :-
    (   member(Formula, [Says, Commits])
    ;   count_in(Says-Commits, Unit),
        member(f(_, count(Unit), _)-Formula, Definitions)
    ),
    content_word(Formula, Word).

content_word(Formula, Word) :-
    formula_atom(Formula, p(Word, _)),
    memberchk(Word, [noun(_), verb(_)]).

definition(all(_, Body), Count, Members) :-
    definition(Body, Count, Members).
definition(and([leq(0, Count), iff(_, Members)]), Count, Members).

idle_postulate(Wanted, _-Formula) :-
    is_idle(Wanted, Formula).

is_idle(Wanted, Formula) :-
    count_in(Formula, Unit),
    \+ memberchk(Unit, Wanted),
    !.

uncounted(Wanted-Postulates, Sign, Formula0, Formula) :-
    (   signed_parts(Formula0, Sign, Signs, Parts0, Formula, Parts)
    ->  maplist(uncounted(Wanted-Postulates), Signs, Parts0, Parts)
    ;   \+ is_idle(Wanted, Formula0)
    ->  Formula = Formula0
    ;   Sign =:= 1,
        some_member(Formula0, Postulates, Exists)
    ->  uncounted(Wanted-Postulates, Sign, Exists, Formula)
    ;   favourable(Sign, Truth)
    ->  Formula = Truth
    ;   Formula = Formula0
    ).

% The comparison implies Exists. Its variables are renamed, since definitions share theirs.
some_member(Comparison, Postulates, Exists) :-
    (   Comparison = leq(Bound, Count),
     ( number(Bound) -> Bound > 0 ; Bound = f(_, large_count, _) )
    ;   Comparison = less(Bound, Count), number(Bound), Bound >= 0
    ),
    Count = f(integer, count(Unit), Arguments),
    member(_-Postulate, Postulates),
    definition(Postulate, f(_, count(Unit), Parameters), Members),
    !,
    pairs_keys_values(Bindings, Parameters, Arguments),
    mapsubterms(member_variable(Unit, Bindings), Members, Exists).

member_variable(Unit, Bindings, v(Sort, Id), Term) :-
    (   memberchk(v(Sort, Id)-Argument, Bindings) -> Term = Argument ; Term = v(Sort, Unit-Id) ).

favourable(1, true).
favourable(-1, false).

%!  without_pure_atoms(+Formulas0, -Formulas) is det.
%
%   A predicate that is only ever affirmed can be true of everything, and one
%   that is only denied, of nothing. Formulas has these values put in, so any
%   choice among them is satisfiable just when the same among Formulas0 is.
%
%   Likewise, that all is open or else closed is left out if one of the two is never denied
%   elsewhere. A model would otherwise have to choose for every individual.

without_pure_atoms(Formulas0, Formulas) :-
    (   member(Formula, Formulas0), complements(Formula, _, _)
    ->  findall(Weaker, weakened(Formulas0, Weaker), Formulas1)
    ;   Formulas1 = Formulas0
    ),
    without_pure(Formulas1, Formulas).

weakened(Formulas, Weaker) :-
    select(Formula, Formulas, Others),
    (   complements(Formula, Keys, Exclusion),
        foldl(signed_symbols(1), Others, Signed, []),
        member(Key, Keys),
        \+ ( member(Key-Sign, Signed), Sign < 1 )
    ->  Weaker = Exclusion
    ;   Weaker = Formula
    ).

complements(all(X, Body), Keys, all(X, Exclusion)) :-
    complements(Body, Keys, Exclusion).
complements(iff(p(One, Terms), not(p(Other, Terms))), [One/Arity, Other/Arity],
            imp(p(One, Terms), not(p(Other, Terms)))) :-
    One \== Other,
    forall(member(Term, Terms), Term = v(_, _)),
    length(Terms, Arity).

without_pure(Formulas0, Formulas) :-
    foldl(signed_symbols(1), Formulas0, Found, []),
    sort(Found, Signed),
    group_pairs_by_key(Signed, Groups),
    convlist(pure_value, Groups, Values),
    (   Values == []
    ->  Formulas = Formulas0
    ;   ord_list_to_assoc(Values, Table),
        maplist(simplified_with(Table), Formulas0, Fewer),
        (   Fewer == Formulas0 -> Formulas = Fewer ; without_pure(Fewer, Formulas) )
    ).

pure_value(Key-[Sign], Key-Truth) :-
    favourable(Sign, Truth).

signed_symbols(Sign, Formula, Found, Rest) :-
    (   Formula = p(Symbol, Terms)
    ->  length(Terms, Arity),
        Found = [Symbol/Arity-Sign|Later],
        symbols_in_terms(Terms, Later, Rest)
    ;   signed_parts(Formula, Sign, Signs, Parts, _, _)
    ->  foldl(signed_symbols, Signs, Parts, Found, Rest)
    ;   symbols_in_terms(Formula, Found, Rest)
    ).

symbols_in_terms(Tree, Found, Rest) :-
    (   ( atomic(Tree) ; Tree = v(_, _) ; Tree = f(_, _, []) )
    ->  Found = Rest
    ;   Tree = p(_, _)
    ->  signed_symbols(0, Tree, Found, Rest)
    ;   compound_name_arguments(Tree, _, Parts),
        foldl(symbols_in_terms, Parts, Found, Rest)
    ).

simplified_with(Table, Formula0, Formula) :-
    valued(Table, Formula0, Valued),
    (   Valued == Formula0 -> Formula = Valued ; simplify(Valued, Formula) ).

valued(Table, Formula0, Formula) :-
    (   Formula0 = p(Symbol, Terms)
    ->  length(Terms, Arity),
        (   get_assoc(Symbol/Arity, Table, Truth) -> Formula = Truth ; Formula = Formula0 )
    ;   signed_parts(Formula0, 0, _, Parts0, Formula, Parts)
    ->  maplist(valued(Table), Parts0, Parts)
    ;   Formula = Formula0
    ).

%   signed_parts(+Formula, +Sign, -Signs, -Parts, -Formula1, -Parts1) is semidet.
%
%   Formula1 is Formula with Parts1 for its subformulas. Fails on atoms.

signed_parts(not(F), Sign, [Opposite], [F], not(G), [G]) :-
    Opposite is -Sign.
signed_parts(and(Fs), Sign, Signs, Fs, and(Gs), Gs) :-
    maplist(same_sign(Sign), Fs, Signs).
signed_parts(or(Fs), Sign, Signs, Fs, or(Gs), Gs) :-
    maplist(same_sign(Sign), Fs, Signs).
signed_parts(imp(A, B), Sign, [Opposite, Sign], [A, B], imp(C, D), [C, D]) :-
    Opposite is -Sign.
signed_parts(iff(A, B), _, [0, 0], [A, B], iff(C, D), [C, D]).
signed_parts(all(X, F), Sign, [Sign], [F], all(X, G), [G]).
signed_parts(ex(X, F), Sign, [Sign], [F], ex(X, G), [G]).

same_sign(Sign, _, Sign).
