% "not only ... but also" is "both ... and"; in "not A but B", "not" denies A alone.

pattern joined_by_but(First, Later, But)
    match   form(But, but), Later -exactly(cc)-> But, First -conj-> Later.

rule not_only_but
    example "Ann owns not only cats but also dogs"
    match   form(Not, not), Not next Only, form(Only, [only, just, merely]),
            first((joined_by_but(First, _, But), Only before But, Only before First)),
            first(Denied -Relation-> Not), first(Limited -Label-> Only)
    unless  Not -_-> Other, Other \= Only
    unless  Only -_-> Other, Other \= Not
    delete  Denied -Relation-> Not, Limited -Label-> Only
    add     First -cc:preconj-> Not, Not -fixed-> Only, lemma(Not, both).

rule but_also
    example "Ann owns not only cats but also dogs"
    match   form(Also, also), But next Also, joined_by_but(_, _, But), first(Head -advmod-> Also)
    delete  Head -advmod-> Also
    add     But -fixed-> Also.

rule not_but
    example "Ann owns not cats but dogs"
    match   First -cc:preconj-> Not, lemma(Not, not)
    delete  First -cc:preconj-> Not
    add     First -advmod:neg-> Not.

% "Not only did it rain, it also snowed": the first clause is asserted, for all its inversion.
rule not_only_before_inversion
    example "Not only did the storm destroy the pier, it also flooded the town"
    match   form(Not, not), Not next Only, form(Only, only), Only next Auxiliary,
            not(Not -fixed-> _), Clause -[aux, cop]-> Auxiliary, Clause -nsubj-> Subject,
            Auxiliary before Subject, first(Denied -Relation-> Not), first(Limited -Label-> Only),
            not(form(_, '?'))
    delete  Denied -Relation-> Not, Limited -Label-> Only
    add     Clause -advmod-> Not, Not -fixed-> Only, lemma(Not, not_only).
