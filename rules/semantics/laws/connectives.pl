% The meaning of a list that list_shapes.pl has bracketed.

:- use_module(afazio(meaning/laws/bracketing)).

% A correlative shows where the list begins: in "is either not tall or not thin", "not" is inside.
pattern rank_of_list(First, Rank)
    match   (   conjunct(First, clause, Later), own_subject(Later)
            then sharing_rank(First, Later, Rank)
            else (   first(First -cc:preconj-> Opener),
                     not((conjunct(First, clause, Later), own_tense(Later)))
                 then inside_subject(First, Inside), {Rank is max(Inside + 0.05, Opener)}
                 else first((   (conjunct(First, clause, Later), own_tense(Later)
                                ; conjunct(First, clause, Later)),
                                sharing_rank(First, Later, Rank)
                            ))
                 )
            ).

% The subject of the first clause is in reach of the later ones that lack their own.
rule bracketed_clauses
    example "Ann neither sang nor danced"
    match   bracketed(First, clause, Shape),
            (   conjunct(First, clause, Bare), not(own_subject(Bare)),
                conjunct(First, clause, Full), own_subject(Full)
            then first((conjunct(First, clause, Bare), not(own_subject(Bare)))),
                 inside_subject(First, Rank)
            else first(rank_of_list(First, Rank))
            ),
            {bracketing:connected(Shape, First, scope-Word-meaning(clause(Word)), Meaning)}
    add     operator(clause(First), Rank, Meaning).

rule bracketed_arguments
    example "Ann or Bill sang, but not both"
    match   bracketed(First, argument, Shape),
            {bracketing:connected(Shape, First,
                                  over(phrase(First), scope)-Word-
                                  over(argument(Word), with(x(First), x(Word), scope)),
                                  Meaning)}
    add     operator(argument(First), 0, Meaning), combined_by_rule(First).

rule bracketed_descriptions
    example "Ann owns a cat or dog, but not both"
    match   bracketed(First, description, Shape),
            {bracketing:connected(Shape, First,
                                  scope-Word-with(x(Word), x(First), meaning(description(Word))),
                                  Meaning)}
    add     operator(description(First), -10, Meaning).
