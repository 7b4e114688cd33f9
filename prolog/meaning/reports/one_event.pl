:- module(one_event,
          [ with_one_event/5            % +Options, +Referents, +Uses, +Parts0, -Parts
          ]).
:- use_module(library(lists)).
:- use_module(library(option)).
:- use_module(library(pairs)).
:- use_module(accounts).
:- use_module(opposed_reports, [has_opposite/1]).
:- use_module(reported_amounts).
:- use_module(rival_amounts).
:- use_module(rival_reports).

/** <module> One event, two reports

Where the hypothesis describes an event as just one premise does, both are assumed to
report the same event. The assumption never says that anything happened: only that
whatever fits the hypothesis has the premise's amount, date, parties and outcome.
*/

%!  with_one_event(+Options, +Referents, +Uses, +Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. Referents are those of all the
%   texts, and Uses has `0-count(Variable, Formula, Term)` for the counts of the hypothesis.

with_one_event(Options, Referents, Uses, parts(Premises, Says, Commits, Stated), Parts) :-
    findall(Count, ( member(0-Count, Uses), Count = count(_, _, _) ), Found),
    sort(Found, Counts),
    (   \+ option(formal(true), Options),
        \+ option(strict(true), Options),
        worth_comparing(Says, Counts)
    ->  findall(Premise-Report,
                ( member(_-Premise, Premises), account([Premise], Referents, Report) ),
                Reports),
        findall(Figure, reported_amount(Reports, Figure), Reported),
        findall(Postulate,
                (   amount_postulate(Says, Counts, Referents, Reported, Postulate)
                ;   account([Says], Referents, Claim),
                    pairs_values(Reports, Accounts),
                    rival_postulate(Claim, Accounts, Postulate)
                ),
                All),
        sort(All, Assumed),
        append(Stated, Assumed, Postulates)
    ;   Postulates = Stated
    ),
    Parts = parts(Premises, Says, Commits, Postulates).

worth_comparing(Says, Counts) :-
    ( Counts = [_|_] -> true ; disputable(Says) ).

% Most hypotheses have no figure and no such verb, so this test is kept short.
disputable(p(Symbol, Terms)) =>
    (   Symbol = verb(Verb)
    ->  may_have_rival(Verb)
    ;   Symbol = when(_)
    ->  true
    ;   Symbol =.. [_, Word], has_opposite(Word)
    ->  true
    ;   Symbol = prep(_), Terms = [_, f(_, name(Name), _)],
        label_name(Name, _)
    ).
disputable(and(Parts)) => member(Part, Parts), disputable(Part), !.
disputable(or(Parts)) => disputable(and(Parts)).
disputable(imp(_, Part)) => disputable(Part).
disputable(not(Part)) => disputable(Part).
disputable(ex(_, Part)) => disputable(Part).
disputable(all(_, Part)) => disputable(Part).
disputable(Formula) => ( Formula = leq(_, _) -> true ; Formula = less(_, _) ).
