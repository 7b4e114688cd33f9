% Configurations that several semantic rules look for.

pattern plural_noun(Noun)
    match   tag(Noun, [nns, nnps]).

pattern noun_number(Noun, Number)
    match   (plural_noun(Noun) then Number = plural else Number = singular).

pattern named_or_pronoun(Noun)
    match   quantifier(Noun, Quantifier), Quantifier in [name(_), pronoun(_), constant(_)].

% The phrase picks out one thing, whatever scope it has.
pattern referential(Noun)
    match   (   named_or_pronoun(Noun)
            ;   quantifier(Noun, Which), Which in [the(_), group(the(_), _, _)]
            ).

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

% The clause tells of what will, would or may be.
pattern unrealised(Clause)
    match   first((Clause -aux-> Modal, tag(Modal, md), not(lemma(Modal, [can, could])))).

% The word is in a clause that is only reported, wished or imagined.
pattern reported(Word)
    match   first((   in_phrase(Word, Clause), Verb -ccomp-> Clause, Verb is verb,
                      lemma(Verb, Lemma), not(implicative(Lemma, that, _))
                  )).

% What a report takes for granted is no more certain than the rest of it.
pattern granting(Word, Granted, Rest, Meaning)
    match   (reported(Word) then Meaning = and([Granted, Rest])
             else Meaning = presuppose(Granted, Rest)).
