% Dependents that the clause's family has no place for, as in a rare or ill-parsed clause.
% No subject or object may go without a role.

pattern surface_slot(Verb, Node, Slot)
    match   (   Verb -[nsubj, csubj]-> Node,
                (   passive(Verb)
                then (Verb -obj-> _ then Slot = recipient else Slot = object)
                else Slot = subject
                )
            ;   Verb -obl:agent-> Node, Slot = subject
            ;   Verb -nmod:poss-> Node, Slot = subject
            ;   Verb -obj-> Node, Slot = object
            ;   Verb -iobj-> Node, Slot = recipient
            ;   dative_phrase(Verb, Node), Slot = recipient
            ;   Verb -[ccomp, xcomp]-> Node, Slot = complement
            ;   governs(Verb, Node, _), not(dative_phrase(Verb, Node)), Slot = oblique
            ).

rule leftover_dependent
    example "The book was given the girl by the man"
    match   entry(Verb, _), Verb -[nsubj, csubj, obj, iobj, obl, nmod, ccomp, xcomp, advcl]-> Node,
            not(slot(Verb, _, Node)), not(absorbed(Verb, Node)), surface_slot(Verb, Node, Slot)
    add     slot(Verb, Slot, Node).
