% Coordination, from spaCy's chains to UD's flat structure.

% "Ann as well as Bill".
rule object_of_coordinator
    example "Ann as well as Bill sang"
    match   First -exactly(cc)-> Coordinator, Coordinator -pobj-> Later
    delete  Coordinator -pobj-> Later
    add     First -conj-> Later.

rule coordinator_on_later_conjunct
    example "Ann and Bill left"
    match   Earlier -exactly(cc)-> Coordinator, Earlier before Coordinator,
            all(Conjunct, (Earlier -conj-> Conjunct, Coordinator before Conjunct), Conjuncts),
            Conjuncts = [Later|_]
    delete  Earlier -cc-> Coordinator
    add     Later -cc-> Coordinator.

% "Ann sang, and Bill danced and laughed": the last verb belongs with Bill's, so it stays nested.
pattern chained_conjunct(Middle, Last)
    match   Middle -conj-> Last, _ -conj-> Middle
    unless  has_subject(Middle), not(has_subject(Last)).

pattern chain_start(Conjunct, First)
    match   (   Earlier -conj-> Conjunct
            then (chained_conjunct(Earlier, Conjunct) then chain_start(Earlier, First)
                  else First = Earlier)
            else First = Conjunct
            ).

rule flat_conjuncts
    example "Ann, Bill and Carol left"
    match   chained_conjunct(Middle, Last), chain_start(Middle, First)
    delete  Middle -conj-> Last
    add     First -conj-> Last.
