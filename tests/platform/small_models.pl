:- module(small_models, [has_small_model/2]).
:- use_module(afazio(proof/tableau), [tableau_theory/2]).
:- use_module(afazio(runtime/bounded)).

% Found is 1 if the formulas have a model with one witness for each existential, or else 0.
has_small_model(Texts, Found) :-
    findall(Number-Formula, ( nth1(Number, Texts, Text), term_to_atom(Formula, Text) ), Named),
    pairs_keys(Named, Names),
    (   tableau_theory(Named, Theory),
        within_inferences(100 000, small, tableau:small_model(Theory, Names), found(small))
    ->  Found = 1
    ;   Found = 0
    ).
