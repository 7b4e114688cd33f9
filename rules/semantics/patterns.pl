% Configurations that several semantic rules look for.

pattern plural_noun(Noun)
    match   tag(Noun, [nns, nnps]).

pattern noun_number(Noun, Number)
    match   (plural_noun(Noun) then Number = plural else Number = singular).

% A word that no rule has used, with no dependents but the rest of its fixed expression.
pattern free_word(Word)
    match   not(used(Word)), not((Word -Relation-> Dependent, not(Relation in [fixed, punct]),
                                  not(swallowed(Dependent)), not((Word is num, Dependent is num)))).

% The outermost host of a word: where an operator on the whole of it goes.
pattern own_host(Word, Host)
    match   (   clause_head(Word), not(_ -amod-> Word) then Host = clause(Word)
            else (   eventive(Word) then Host = clause(Word)
                 else (manner_word(Word) then Host = manner(Word) else Host = description(Word))
                 )
            ).

pattern manner_word(Word)
    match   not(clause_head(Word)), not(noun_head(Word)),
            first((_ -advmod-> Word ; conjunct(_, manner, Word))).

% The host that holds a word's own conditions, and the variable that they are about.
pattern core_of(Word, Host, Variable)
    match   (   eventive(Word) then Host-Variable = clause(Word)-e(Word)
            else (   manner_word(Word) then Host-Variable = manner(Word)-e(Word)
                 else Host-Variable = description(Word)-x(Word)
                 )
            ).

% A comparative or a superlative does not imply its plain adjective.
pattern graded_lemma(Word, Lemma)
    match   (tag(Word, [jjr, jjs, rbr, rbs]) then form(Word, Lemma) else lemma(Word, Lemma)).

% The rank just inside a clause's subject, or the outermost if it has none of its own.
pattern inside_subject(Clause, Rank)
    match   (subject_rank(Clause, Subject) then Rank = Subject + 0.1 else Rank = 0.1).
