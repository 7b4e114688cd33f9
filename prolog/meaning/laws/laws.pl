:- module(laws,
          [ read_laws/5,                % +Options, +Premises0, +Hypothesis0, -Premises, -Hypothesis
            read_claim/4,               % +Options, +Premises, +Hypothesis0, -Hypothesis
            stated_law/3                % +Options, +Meaning0, -Meaning
          ]).

/** <module> What the rules of a text mean, in the light of its other sentences

The grammar gives each sentence a meaning of its own, in which a generic, a modal or a rank is
only named. Its force depends on the rest: a later rule may override it, and a list may say what
is ranked. This pass settles that, and leaves meanings that need nothing special of what follows.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(option), [option/2]).
:- use_module(beneficiaries).
:- use_module(conditionals).
:- use_module(continuations).
:- use_module(exercises).
:- use_module(generics).
:- use_module(met_conditions).
:- use_module(modality).
:- use_module(orders).
:- use_module(overriding).
:- use_module(rule_limits).
:- use_module(rule_terms).
:- use_module(rule_times).
:- use_module(rule_trees).
:- use_module(voices).

%!  read_laws(+Options, +Premises0, +Hypothesis0, -Premises, -Hypothesis) is det.
%
%   Premises has a meaning for each of Premises0. Hypothesis0 is `true` if nothing is asked yet.

read_laws(Options, Premises0, Hypothesis0, Premises, Hypothesis) :-
    (   ( option(formal(true), Options) ; concerns_laws([Hypothesis0|Premises0]) )
    ->  shared_readings(Options, Premises0, Hypothesis0, Read, Claim),
        with_exceptions(Read, Claim, Overridden),
        with_limits(Overridden, Limited),
        maplist(with_beneficiaries, Limited, Offered),
        at_all_times(Offered, Claim, Timeless),
        with_instances(Timeless, Instanced),
        applied_generics(Options, Instanced, Claim, Applied),
        with_conditions_reworded(Applied, Premises),
        claimed(Options, Read, Claim, Hypothesis)
    ;   Premises-Hypothesis = Premises0-Hypothesis0
    ).

%!  read_claim(+Options, +Premises, +Hypothesis0, -Hypothesis) is det.
%
%   As read_laws/5, for the hypothesis alone.

read_claim(Options, Premises, Hypothesis0, Hypothesis) :-
    shared_readings(Options, Premises, Hypothesis0, Read, Claim),
    claimed(Options, Read, Claim, Hypothesis).

claimed(Options, Premises, Claim, Hypothesis) :-
    (   option(formal(true), Options)
    ->  Connected = Claim
    ;   in_either_voice(Premises, Claim, Voiced),
        maybe_generic(Premises, Voiced, General),
        claimed_conditionals(Premises, General, Connected)
    ),
    claimed_generics(Options, Connected, Hypothesis).

%!  stated_law(+Options, +Meaning0, -Meaning) is det.
%
%   Meaning is what a text says by itself, without what is assumed in applying it.

stated_law(Options, Meaning0, Meaning) :-
    shared_readings(Options, [], Meaning0, _, Read),
    claimed_generics(Options, Read, Meaning).

% These steps treat premises and hypothesis alike.
shared_readings(Options, Premises0, Hypothesis0, Premises, Hypothesis) :-
    continued(Options, Premises0, Joined),
    continued(Options, [Hypothesis0], [Claim]),
    maplist(rewritten(restricting), [Claim|Joined], Restricted),
    with_one_reading(Restricted, [Termed|Stated]),
    maplist(instruction_as_duty, Stated, Duties),
    with_modalities([Termed|Duties], Dual),
    Dual = [Asked|Given],
    maplist(of_anyone(Options), Given, General),
    with_orders([Asked|General], Modal),
    (   option(formal(true), Options)
    ->  as_exercise(Modal, Texts)
    ;   Texts = Modal
    ),
    Texts = [Hypothesis|Premises].

% "No one enters unless they pay": the condition says who is meant, and is not what is denied.
restricting(quant(no, X, Restriction, if(Condition, Scope)),
            quant(no, X, and([Restriction, Condition]), Scope)).
% "Neither guests nor members swim" denies it of each kind, not just that it holds of all.
restricting(not(or(Generics)), and(Denials)) :-
    maplist(denied_generic, Generics, Denials).

denied_generic(quant(kind, X, Restriction, Scope), quant(kind, X, Restriction, not(Scope))).

concerns_laws(Meanings) :-
    part(Meanings, Part),
    law_part(Part),
    !.

law_part(if(_, _)).
law_part(quant(Quantifier, v(_, Node), _, _)) :-
    integer(Node),
    memberchk(Quantifier, [kind, every, no]).
law_part(p(modal(_), _)).
law_part(p(Symbol, _)) :- offers(Symbol).
law_part(p(position(_), _)).
law_part(p(in_question, _)).
law_part(p(supposition, _)).
law_part(traits(_, Traits)) :- ( memberchk(generic=_, Traits) ; memberchk(opens=_, Traits) ).
