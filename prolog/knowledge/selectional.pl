:- module(selectional,
          [ likeness/3,                 % +Code, +Other, -Likeness
            sense_field/2,              % +Sense, -Field
            field_share/3,              % +Place, +Field, -Percent
            sense_fit/3,                % +Place, +Sense, -Fit
            noun_fit/3                  % +Place, +Noun, -Fit
          ]).

/** <module> How well a noun suits a place beside a verb or an adjective

A place is Lemma/Function, as in selects/4: `eat/object`, `bark/subject`. A fit is a logarithm of
odds: 0 says nothing, and -2 makes the noun about seven times less likely there than elsewhere.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../lexicon/lexicon', [entry/1]).
:- use_module('../lexicon/memory', [remembered/3]).
:- use_module(senses, [word_senses/2]).

code_bits(256).
field_factor(0.8).
code_factor(5).

%!  likeness(+Code, +Other, -Likeness) is det.
%
%   Likeness is 1 for equal codes, and near 0 for those of unrelated things.

likeness(Code, Other, Likeness) :-
    code_bits(Bits),
    Likeness is 1 - 2.0 * popcount(Code xor Other) / Bits.

%!  sense_field(+Sense, -Field) is semidet.
%
%   Fails unless Sense is a noun's.

sense_field(Sense, Field) :-
    remembered(field(Sense), found_field(Sense), Found),
    Found \== none,
    Field = Found.

found_field(Sense, Field) :-
    (   entry(field_senses(Field, First, Last)),
        between(First, Last, Sense)
    ->  true
    ;   Field = none
    ).

%!  field_share(+Place, +Field, -Percent) is semidet.
%
%   Percent of the nouns in Place are of Field. Fails if nothing is known of Place.

field_share(Lemma/Function, Field, Percent) :-
    entry(selects(Lemma, Function, Shares, _)),
    !,
    (   memberchk(Field-Found, Shares) -> Percent = Found ; Percent = 0 ).

%!  sense_fit(+Place, +Sense, -Fit) is det.

sense_fit(Place, Sense, Fit) :-
    (   sense_field(Sense, Field),
        lift(Place, Field, Lift)
    ->  (   entry(sense_code(Sense, Code)) -> true ; Code = none ),
        fit(Place, Lift, Code, Fit)
    ;   Fit = 0
    ).

%!  noun_fit(+Place, +Noun, -Fit) is semidet.
%
%   Fit is that of Noun over all its senses, or of `field(Field)`. Fails if either is unknown.

noun_fit(Place, field(Field), Fit) :-
    !,
    lift(Place, Field, Lift),
    fit(Place, Lift, none, Fit).
noun_fit(Place, Noun, Fit) :-
    word_senses(noun(Noun), Senses),
    aggregate_all(r(sum(Weight * Lift), sum(Weight)),
                  ( member(Sense-Weight, Senses),
                    sense_field(Sense, Field),
                    lift(Place, Field, Lift) ),
                  r(Weighed, Total)),
    Total > 0,
    (   entry(word_code(Noun, Code)) -> true ; Code = none ),
    fit(Place, Weighed / Total, Code, Fit).

% How many times commoner the field is here than in any place; never less than a tenth.
lift(Place, Field, Lift) :-
    field_share(Place, Field, Percent),
    once(entry(usual_fields(Usual))),
    (   memberchk(Field-PerThousand, Usual) -> true ; PerThousand = 1 ),
    Lift is 0.1 + 10 * Percent / max(PerThousand, 5).

fit(Lemma/Function, Lift, Code, Fit) :-
    (   Code \== none,
        entry(selects(Lemma, Function, _, Typical))
    ->  likeness(Code, Typical, Likeness)
    ;   Likeness = 0
    ),
    field_factor(ByField),
    code_factor(ByCode),
    Fit is ByField * log(Lift) + ByCode * Likeness.
