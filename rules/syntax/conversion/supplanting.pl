% A change of head. supplants(New, Old, Relation) asks that New, a dependent of Old, take over
% Old's place and dependents, and that Old hang from it by Relation.

rule supplant_dependents
    example "Ann is a pilot"
    match   supplants(New, Old, _), Old -Relation-> Dependent, Dependent \= New
    delete  Old -Relation-> Dependent
    add     New -Relation-> Dependent.

rule supplant_head
    example "Ann is a pilot"
    match   supplants(New, Old, Demoted), Old -Inner-> New, Head -Outer-> Old
    delete  supplants(New, Old, Demoted), Old -Inner-> New, Head -Outer-> Old
    add     Head -Outer-> New, New -Demoted-> Old.
