% What a cooperative reader takes for granted. prolog/knowledge/assumptions.pl says how a rule or
% an axiom depends on one.

declare(assumption(key(atom), text),
        "how a verdict words the named assumption; each ~w stands for one of its words").

assumption(bearer, "~w is a ~w").
assumption(sense, "'~w' is meant in the sense that bears on '~w'").
assumption(named_antecedent, "'~w' is ~w").
assumption(antecedent, "'~w' is the ~w").
assumption(not_empty, "there is at least one of what 'every' or 'all' speaks of").
assumption(pointed_at, "there is a ~w that 'this' or 'that' points to").
