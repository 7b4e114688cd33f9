:- module(discourse,
          [ resolve_text/5              % +Meaning, -Text, +Discourse0, -Discourse, -Postulates
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(frames).
:- use_module(polarity).
:- use_module('amounts/quantifiers').
:- use_module(anaphora).
:- use_module(reference).
:- use_module(referents, [bind_referent//3]).

/** <module> From meanings to boxes

A box, `box(Variables, Conditions)`, says that its variables exist. Indefinites
join the box they are in, which keeps them in reach of later pronouns; names,
definites and presuppositions move up. Every variable gets a number of its own.

A condition is an atom, a comparison, `not(Box)`, `or(Boxes)`, `if(Box, Box)`,
`embedding(Class, Monotonicity, Description, Content)`, `commit(Box)`,
`at(Tense, Condition)`, `exists(Term)` or `assumed(Condition)`.

The environment is `in(Bindings, Open, Place)`. Open are the referents being
described; Place is `restriction` within a description, where a verb is not denied.
*/

%!  resolve_text(+Meaning, -Text, +Discourse0, -Discourse, -Postulates) is det.
%
%   Text is `text(Presupposed, Asserted)`, two boxes. A discourse is a state of
%   library(frames); Postulates pairs names with boxes.

resolve_text(Meaning, text(Presupposed, Asserted), Discourse0,
             state(Id, [Said|Earlier]), Postulates) :-
    text_frames(Meaning, Outer, Top, Discourse0, state(Id, Earlier)),
    Outer = frame(_, OuterVariables, Mixed, OuterReferents),
    partition(is_postulate, Mixed, Found, OuterConditions),
    findall(Name-Box, member(postulate(Name, Box), Found), Postulates),
    frame_box(frame(_, OuterVariables, OuterConditions, _), Presupposed),
    frame_box(Top, Asserted),
    Top = frame(_, _, TopConditions, TopReferents),
    append(TopConditions, OuterConditions, Conditions),
    append(TopReferents, OuterReferents, Referents),
    Said = frame(earlier, [], Conditions, Referents).

is_postulate(postulate(_, _)).

text_frames(Meaning, Outer, Top) -->
    open_frame(presupposed),
    framed(top, Meaning, in([], [], clause), Top),
    close_frame(Outer).

framed(Kind, Meaning, In, Frame) -->
    open_frame(Kind),
    resolve(Meaning, In),
    close_frame(Frame).

boxed(In, Meaning, Box) -->
    framed(plain, Meaning, In, Frame),
    { frame_box(Frame, Box) }.

resolve(true, _) --> [].
resolve(false, _) --> add_condition(or([])).
resolve(and(Parts), In) -->
    foldl(resolve_in(In), Parts).
resolve(p(Symbol, Terms), In) -->
    terms(Terms, In, Arguments),
    add_condition(p(Symbol, Arguments)).
resolve(eq(A, B), In) --> relation(eq, [A, B], In).
resolve(less(A, B), In) --> relation(less, [A, B], In).
resolve(leq(A, B), In) --> relation(leq, [A, B], In).
resolve(exists(A), In) --> relation(exists, [A], In).
resolve(not(Meaning), in(Bindings, Open, _)) -->
    framed(negated, Meaning, in(Bindings, Open, clause), Frame),
    { frame_box(Frame, Box) },
    add_condition(not(Box)).
resolve(or(Parts), In) -->
    foldl(boxed(In), Parts, Boxes),
    add_condition(or(Boxes)).
resolve(if(Antecedent, Consequent), In) -->
    open_frame(restrictor),
    resolve(Antecedent, In),
    consequent(Consequent, In).
resolve(quant(Quantifier, X, Restriction, Scope), In) -->
    quantified(Quantifier, X, Restriction, Scope, In).
resolve(embedding(Class, Monotonicity, E, Description, Content), In) -->
    (   { projective_class(Class, Polarity, Local) }
    ->  { Polarity == true -> Presupposed = Content ; Presupposed = not(Content) },
        resolve(presuppose(Presupposed, embedding(Local, Monotonicity, E, Description, Content)),
                In)
    ;   open_frame(plain),
        bound(E, In, _, Inner),
        resolve(Description, Inner),
        close_frame(Frame),
        { Monotonicity == down -> Kind = negated ; Kind = plain },
        framed(Kind, Content, In, ContentFrame),
        { frame_box(Frame, Box),
          frame_box(ContentFrame, ContentBox),
          (   In = in(_, _, clause), bare(Box) -> Used = Class ; without_denial(Class, Used) ) },
        add_condition(embedding(Used, Monotonicity, Box, ContentBox))
    ).
resolve(presuppose(Presupposed, Meaning), In) -->
    framed(plain, Presupposed, In, Frame),
    resolve_presupposition(Frame),
    resolve(Meaning, In).
resolve(commit(Commitment, Meaning), In) -->
    resolve(Meaning, In),
    boxed(In, Commitment, Box),
    add_condition(commit(Box)).
% What a premise conveys beyond what it says is no part of a hypothesis, even to contradict it.
resolve(convey(Conveyed, Meaning), In) -->
    current_frames(Frames),
    (   { memberchk(frame(given, _, _, _), Frames) }
    ->  resolve(Meaning, In)
    ;   resolve(commit(Conveyed, Meaning), In)
    ).
resolve(members(X, Meaning), In) -->
    term(In, X, Group),
    named_members(Group, Members),
    foldl(of_member(X, Meaning, In), Members).
resolve(at(Tense, Meaning), In) -->
    framed(plain, Meaning, In, frame(_, Variables, Conditions, Referents)),
    { maplist(located(Tense), Conditions, Located) },
    merge_frame(frame(_, Variables, Located, Referents)).
resolve(traits(X, Written), In) -->
    term(In, X, Term),
    { In = in(Bindings, _, _),
      convlist(trait(Bindings), Written, Traits) },
    add_traits(Term, Traits).
resolve(postulate(Name, Meaning), _) -->
    boxed(in([], [], clause), Meaning, Box),
    accommodate(frame(_, [], [], []), [postulate(Name, Box)]).

resolve_in(In, Meaning) --> resolve(Meaning, In).

of_member(X, Meaning, in(Bindings, Open, Place), Member) -->
    resolve(Meaning, in([X-Member|Bindings], Open, Place)).

located(Tense, Condition, Located) :-
    (   Condition = at(_, _) -> Located = Condition ; Located = at(Tense, Condition) ).

trait(Bindings, avoid(X), avoid(Term)) :- !, memberchk(X-Term, Bindings).
trait(_, Trait, Trait).

% Several rules may each give a referent some of its traits.
add_traits(Term, Traits) -->
    close_frame(frame(Kind, Variables, Conditions, Referents)),
    open_frame(Kind),
    (   { selectchk(referent(Id, Term, Earlier), Referents, Others) }
    ->  { append(Earlier, Traits, All) },
        merge_frame(frame(_, Variables, Conditions, [referent(Id, Term, All)|Others]))
    ;   merge_frame(frame(_, Variables, Conditions, Referents)),
        add_referent(Term, Traits)
    ).

% Denying a modified verb may deny just the modifier.
bare(box(_, Conditions)) :-
    forall(member(Condition, Conditions),
           (   Condition = p(Symbol, _),
               \+ memberchk(Symbol, [adv(_), prep(_), opaque(_)])
           )).

consequent(Meaning, In) -->
    framed(scope, Meaning, In, Scope),
    close_frame(Restrictor),
    { frame_box(Restrictor, If), frame_box(Scope, Then) },
    add_condition(if(If, Then)).

bound(X, in(Bindings, Open, Place), Variable, in([X-Variable|Bindings], Open, Place)) -->
    { X = v(Sort, _) },
    declare(Sort, Variable).

described(X, Restriction, In) -->
    { In = in(Bindings, Open, _) },
    (   { X = v(entity, _), memberchk(X-Variable, Bindings) }
    ->  resolve(Restriction, in(Bindings, [Variable|Open], restriction))
    ;   resolve(Restriction, In)
    ).

quantified(a, X, Restriction, Scope, In) -->
    !,
    bound(X, In, _, Inner),
    quantified(restricted, X, Restriction, Scope, Inner).
quantified(restricted, X, Restriction, Scope, In) -->
    !,
    described(X, Restriction, In),
    resolve(Scope, In).
quantified(no, X, Restriction, Scope, In) -->
    !,
    resolve(not(quant(a, X, Restriction, Scope)), In).
quantified(notevery, X, Restriction, Scope, In) -->
    !,
    resolve(not(quant(every, X, Restriction, Scope)), In).
quantified(every, X, Restriction, Scope, In) -->
    !,
    open_frame(restrictor),
    bound(X, In, _, Inner),
    described(X, Restriction, Inner),
    consequent(Scope, Inner),
    (   { episodic(Scope) }
    ->  { Some = if(p(assumed(not_empty, []), []), quant(a, X, Restriction, true)) },
        resolve(commit(Some, true), In)
    ;   []
    ).
quantified(Quantifier, X, Restriction, Scope, In) -->
    { referring(Quantifier, Traits) },
    !,
    open_frame(plain),
    bound(X, In, Variable, Inner),
    add_referent(Variable, Traits),
    described(X, Restriction, Inner),
    close_frame(Frame),
    { In = in(Bindings, Open, Place) },
    referent(Quantifier, Variable, Frame, Open, Term),
    resolve(Scope, in([X-Term|Bindings], Open, Place)).
quantified(Quantifier, X, Restriction, Scope, In) -->
    { group_quantifier(Quantifier, X, Restriction, Scope, Meaning) },
    !,
    resolve(Meaning, In).
quantified(Quantifier, X, Restriction, Scope, In) -->
    { counting_quantifier(Quantifier, X, Restriction, Scope, Comparison) },
    resolve(Comparison, In),
    (   current_frames([frame(top, _, _, _)|_]),
        { has_witness(Quantifier) }
    ->  { witness_size(Quantifier, X, Size) },
        quantified(a, X, and([Restriction, Size]), Scope, In)
    ;   []
    ).

referring(the(Number), Traits) :- ( Number == any -> Traits = [] ; Traits = [number=Number] ).
referring(kind, []).
referring(name(_), []).
referring(pronoun(Traits), Traits).
referring(constant(_), []).

referent(the(_), X, Frame, Open, Term) --> resolve_description(X, Frame, Open, Term).
referent(kind, X, Frame, _, Term) --> resolve_kind(X, Frame, Term).
referent(pronoun(_), X, Frame, _, Term) --> resolve_pronoun(X, Frame, Term).
referent(name(Name), X, Frame, _, Term) --> resolve_name(Name, X, Frame, Term).
referent(constant(Name), X, Frame, _, Term) -->
    { Term = f(entity, constant(Name), []) },
    bind_referent(X, Term, Frame).

relation(Name, Terms, In) -->
    terms(Terms, In, Arguments),
    { Condition =.. [Name|Arguments] },
    add_condition(Condition).

terms(Terms, In, Arguments) -->
    foldl(term(In), Terms, Arguments).

term(In, Written, Term) -->
    (   { Written = v(_, _) }
    ->  { In = in(Bindings, _, _), memberchk(Written-Term, Bindings) }
    ;   compound_term(Written, In, Term)
    ).

compound_term(Number, _, Number) --> { number(Number) }, !.
compound_term(f(Sort, Name, Terms), In, f(Sort, Name, Arguments)) --> terms(Terms, In, Arguments).
compound_term(sum(Terms), In, sum(Arguments)) --> terms(Terms, In, Arguments).
compound_term(times(Factor, Written), In, times(Factor, Term)) --> term(In, Written, Term).
compound_term(count(X, Meaning), in(Bindings, Open, Place), count(Variable, Box)) -->
    { X = v(Sort, _) },
    fresh_variable(Sort, Variable),
    framed(binding(Variable), Meaning, in([X-Variable|Bindings], Open, Place), Frame),
    { frame_box(Frame, Box) }.
