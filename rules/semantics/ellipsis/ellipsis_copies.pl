% What an elided clause copies, once its antecedent has all its fragments. It keeps its own tense,
% auxiliaries and negation, and a phrase of its own replaces one with the same preposition.

pattern copied(Elided, Antecedent, Subject, Template, Copy)
    match   first(Antecedent -nsubj-> Earlier),
            all(Replaced-Own, counterpart(Elided, Antecedent, Replaced, Own), Pairs),
            with_each(Pairs, Template, Body),
            Copy = with(e(Antecedent), e(Elided), with(x(Earlier), x(Subject), Body)).

pattern counterpart(Elided, Antecedent, Replaced, Own)
    match   (   Relation in [obj, iobj], Elided -Relation-> Own, Antecedent -Relation-> Replaced
            ;   marker(Elided, Own, Preposition), marker(Antecedent, Replaced, Preposition),
                first((participant(Antecedent, _, Replaced) ; participant(Elided, _, Own)))
            ;   Elided -obj-> Own, enhanced(Elided, Own), Antecedent -obl-> Own, Replaced = Own
            ).

pattern with_each(Pairs, Template, Body)
    match   (   Pairs = [Replaced-Own|Rest]
            then with_each(Rest, Template, Inner), Body = with(x(Replaced), x(Own), Inner)
            else Body = Template
            ).

% "put the milk in the fridge and the bread on the shelf": a second object has its own place.
pattern replaced_phrase(Elided, Antecedent, Noun)
    match   marker(Antecedent, Noun, Preposition), not(participant(Antecedent, _, Noun)),
            not((counterpart(Elided, Antecedent, Replaced, _), Replaced = Noun)),
            first((marker(Elided, _, Preposition) ; gapped(Elided, _), Elided -obj-> _)).

rule own_roles_give_way
    example "Ann sang, and Bill did too"
    match   elided(Elided, _, _), says(clause(Elided), Fragment),
            Fragment in [p(role(_), _), quant(a, x(implicit(_, _)), _, _)]
    delete  says(clause(Elided), Fragment).

rule copied_condition
    example "Ann sang, and Bill did too"
    match   elided(Elided, Antecedent, Subject), says(clause(Antecedent), Written),
            not(Written in [p(tense(_), _), p(aspect(_), _)]),
            not((Written = p(_, [_, x(Noun)]), replaced_phrase(Elided, Antecedent, Noun))),
            (Written = at(_, State) then clause_tense(Elided, Tense), Template = at(Tense, State)
             else Template = Written),
            copied(Elided, Antecedent, Subject, Template, Copy)
    add     says(clause(Elided), Copy).

% A fragment with no subject of its own also takes the last sentence's.
rule copied_operator
    example "Ann fed every dog, and Bill did too"
    match   elided(Elided, Antecedent, Subject), operator(clause(Antecedent), Rank, Template),
            first(({Rank > Antecedent} ; 0 -root-> Elided, Template = over(argument(Subject), _))),
            not(replaced_phrase(Elided, Antecedent, Rank)),
            not((counterpart(Elided, Antecedent, Replaced, _), Replaced = Rank)),
            not((Antecedent -advcl-> Clause, in_phrase(Elided, Clause), {Rank =:= Clause})),
            copied(Elided, Antecedent, Subject, Template, Copy),
            ({Rank >= 999999} then Place = Rank else Place = Elided + 0.5 + Rank / 10000)
    add     operator(clause(Elided), Place, Copy).
