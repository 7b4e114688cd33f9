:- module(continuations, [continued/3]).

/** <module> Sentences that go on with a rule or a supposition

"They" after a generic is its subject. A prediction about the same person after "if ... will", and
whatever follows from a supposition, holds only on the same condition. An alternative takes back the
sentence before it. The grammar marks a sentence's subject with the trait `opens=Link`.
*/

:- use_module(library(apply), [foldl/5]).
:- use_module(library(lists), [append/2, member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../trees', [conjunction/2]).
:- use_module(rule_trees).

%!  continued(+Options, +Texts0, -Texts) is det.

continued(Options, Texts0, Texts) :-
    foldl(tagged_sentences, Texts0, Nested, 1, _),
    append(Nested, Tagged),
    joined(Tagged, Options, Joined),
    (   Joined == Tagged
    ->  Texts = Texts0
    ;   foldl(gathered(Joined), Texts0, Texts, 1, _)
    ).

% Postulates stand between the sentences of a text, and are kept out of the way.
tagged_sentences(Text, Tagged, Number, Next) :-
    findall(Number-Part, ( conjunct(Text, Part), Part \= postulate(_, _) ), Tagged),
    Next is Number + 1.

gathered(Joined, Text0, Text, Number, Next) :-
    findall(Part,
            (   Part = postulate(_, _), conjunct(Text0, Part)
            ;   member(Number-Part, Joined)
            ),
            Parts),
    conjunction(Parts, Text),
    Next is Number + 1.

joined([], _, []).
joined([Number-First0|Later], Options, Joined) :-
    (   supposition(First0, Supposed)
    ->  (   option(formal(true), Options) -> First = Supposed ; First = if(Supposed, true) )
    ;   First = First0
    ),
    (   Later = [Other-Second0|Rest],
        sequel(First, Second0, Kept, Second)
    ->  Joined = [Number-Kept|More],
        joined([Other-Second|Rest], Options, More)
    ;   Joined = [Number-First|More],
        joined(Later, Options, More)
    ).

supposition(embedding(_, _, _, p(supposition, _), Supposed), Supposed).

sequel(First, Second, true, or([First, Second])) :-
    opens(Second, alternative).
sequel(First, quant(pronoun(Traits), Y, _, Scope), First, quant(Quantifier, Y, Range, Scope)) :-
    memberchk(number=plural, Traits),
    First = quant(Quantifier, X, Restriction, Said),
    memberchk(Quantifier, [kind, every]),
    has_trait(X, Restriction, number=plural),
    has_trait(X, Restriction, wording=_),
    \+ ( part(Said, quant(_, Other, Rival, _)),
         has_trait(Other, Rival, number=plural),
         has_trait(X, Restriction, kind=Kind),
         has_trait(Other, Rival, kind=Kind) ),
    said_of(earlier, X, Restriction, Y, Range).
sequel(First, Second, First, Extended) :-
    consequent(First, Result, Extended, and([Result, Second])),
    \+ consequent(Second, _, _, _),
    (   opens(Second, consequence)
    ->  true
    ;   unreal(Second),
        (   Result == true
        ->  true
        ;   unreal(Result),
            Second = quant(pronoun(_), _, _, _)
        )
    ).

consequent(if(Condition, Result), Result, if(Condition, New), New).
consequent(commit(if(Condition, Result), embedding(_, _, _, p(supposed, _), _)), Result,
           if(Condition, New), New).
consequent(quant(Quantifier, X, Restriction, Scope), Result,
           quant(Quantifier, X, Restriction, Changed), New) :-
    memberchk(Quantifier, [name(_), the(_), pronoun(_), constant(_)]),
    consequent(Scope, Result, Changed, New).

opens(Sentence, Link) :-
    part(Sentence, traits(_, Traits)),
    memberchk(opens=Link, Traits),
    !.

unreal(Meaning) :-
    part(Meaning, Part),
    ( Part = p(tense(future), _) ; Part = at(future, _) ; Part = p(modal(would), _) ),
    !.
