:- module(written_tasks, [written_case/5, written_formula/3]).

/** <module> Tasks and formulas that tests write as text */

:- use_module(afazio(proof/cases), [task_case/4]).
:- use_module(afazio(logic/notation), [formula_text/3]).

written_case(PremiseTexts, [SaysText, CommitsText], AlternativeTexts, OptionsText, Case) :-
    findall(Number-Premise,
            ( nth1(Number, PremiseTexts, Text), term_to_atom(Premise, Text) ),
            Premises),
    maplist(term_to_atom, [Says, Commits, Options], [SaysText, CommitsText, OptionsText]),
    maplist(maplist(term_to_atom), Alternatives, AlternativeTexts),
    task_case(Options, task(Premises, Says, Commits, [], []), Alternatives, Case).

written_formula(Format, Written, Text) :-
    term_to_atom(Formula, Written),
    formula_text(Format, Formula, Text).
