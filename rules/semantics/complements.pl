% Clausal complements. The lexicon says what the predicate implies about its complement and in
% which direction it is monotone; by default it implies nothing and allows only equivalents.

pattern complement_form(Clause, Form)
    match   first((   Clause -mark-> Word, lemma(Word, [whether, if, whether_or_not]),
                      Form = whether
                  ;   Clause -mark-> Word, lemma(Word, Form), Form in [from, in, into]
                  ;   (to_infinitive(Clause) ; tag(Clause, to)), Form = to
                  ;   finite_clause(Clause), Form = that
                  ;   verb_group(Clause, Verb), tag(Verb, vbg), Form = ing
                  ;   Form = bare
                  )).

pattern embedding_lemma(Word, Lemma)
    match   (proposition(Word, Lemma) then true else lemma(Word, Lemma)).

% Who "would be glad to help" may never help; who "dared Bill to jump" took no risk; who
% "felt stupid" need not be.
pattern out_of_class(Word, Lemma, Form, Class)
    match   (   Class = both_pos, Form in [to, ing], not(phase_verb(Lemma)), unrealised(Word)
            ;   Class = both_equal, Lemma \= get, Lemma \= prove,
                (Word -obj-> _ ; passive_clause(Word))
            ;   Lemma = feel, Word -xcomp-> _, not(Word -obj-> _)
            ).

pattern embedding_class(Word, Lemma, Form, Class, Monotonicity)
    match   first((   phrasal_class(Word, Class)
                  ;   implicative(Lemma, Form, Listed),
                      not(out_of_class(Word, Lemma, Form, Listed)),
                      (Listed = both_pos, reported(Word) then Class = pos_equal else Class = Listed)
                  ;   Class = both_indef
                  )),
            first((   Form = whether, Monotonicity = none
                  ;   monotonicity(Lemma, Monotonicity)
                  ;   class_monotonicity(Class, Monotonicity)
                  ;   Monotonicity = none
                  )).

pattern complement_of(Word, Lemma, Clause)
    match   (   Word -[ccomp, xcomp]-> Clause
            ;   Word -csubj-> Clause,
                first((Word -expl-> _ ; Clause -mark-> That, lemma(That, that)))
            ;   Word -advcl-> Clause, Clause -mark-> Marker, lemma(Marker, Form), Form \= to,
                implicative(Lemma, Form, _)
            ),
            not(used(Clause)).

rule clausal_complement
    example "Ann managed to leave"
    match   clause_head(Word), not(predicated(Word)),
            first((eventive(Word) ; Word -csubj-> Subject, Word is adj,
                   (Word -expl-> _ ; Subject -mark-> That, lemma(That, that)))),
            embedding_lemma(Word, Lemma), first(complement_of(Word, Lemma, Clause)),
            complement_form(Clause, Form), embedding_class(Word, Lemma, Form, Class, Monotonicity)
    unless  embeds(Word, _, _, _, _)
    add     embeds(Word, Clause, complement(Form), Class, Monotonicity), eventive(Word),
            used(Clause).

rule embedded_clause
    example "Ann knows that Bill left"
    match   embeds(Word, Clause, Symbol, Class, Monotonicity)
    add     operator(clause(Word), 1000000,
                     embedding(Class, Monotonicity, e(Word), scope, meaning(clause(Clause)))),
            says(clause(Word), p(Symbol, [e(Word)])).

rule complementiser
    example "Ann knows that Bill left"
    match   embeds(_, Clause, _, _, _), (Marked = Clause ; conjunct(Clause, clause, Marked)),
            Marked -mark-> Word,
            lemma(Word, [that, whether, if, whether_or_not, from, in, into, for])
    add     used(Word).

% "Swimming is fun", "That Ann left surprised Bill": the clause is the content of a thing.
rule clause_as_argument
    example "Swimming in lakes is fun"
    match   clause_head(Clause), Head -[csubj, nsubj, obj, obl, nmod]-> Clause,
            not(enhanced(Head, Clause)), not(noun_head(Clause)), not(used(Clause)),
            complement_form(Clause, Form)
    add     operator(argument(Clause), 0,
                     quant(a, x(Clause),
                           embedding(both_indef, none, e(content(Clause)),
                                     p(complement(Form), [e(content(Clause)), x(Clause)]),
                                     meaning(clause(Clause))),
                           scope)).

rule complementiser_of_subject
    example "For Ann to leave would be odd"
    match   _ -csubj-> Clause, Clause -mark-> Word, lemma(Word, [that, for])
    add     used(Word).
