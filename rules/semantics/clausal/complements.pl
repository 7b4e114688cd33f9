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
% "felt stupid" need not be; what "turns red in autumn" need not be red now.
pattern out_of_class(Word, Lemma, Form, Class)
    match   (   Class = both_pos, Form in [to, ing], not(phase_verb(Lemma)), unrealised(Word)
            ;   Class = both_equal, Lemma \= get, Lemma \= prove,
                (Word -obj-> _ ; passive_clause(Word))
            ;   Lemma = find, Form = bare,
                not((Word -xcomp-> State, form(State, Said), evident_state(Said)))
            ;   Form = bare, verb_of_becoming(Lemma), tag(Word, [vbz, vbp]), not(Word -obj-> _),
                Word -xcomp-> State, State is adj, 0 -root-> Word,
                first(((Head = Word ; Head = State), Head -[obl, advcl]-> _))
            ;   Lemma = feel, Word -xcomp-> _, not(Word -obj-> _)
            ).

% "If Ann discovers that Bill lied" leaves open whether he did.
pattern may_come_to_know(Verb, Lemma)
    match   verb_of_discovery(Lemma), tag(Verb, [vbz, vbp]), Verb -mark-> If,
            lemma(If, [if, unless]).

pattern embedding_class(Word, Lemma, Form, Class, Monotonicity)
    match   first((   phrasal_class(Word, Class)
                  ;   implicative(Lemma, Form, Listed),
                      not(out_of_class(Word, Lemma, Form, Listed)),
                      (   Listed = both_pos, first((reported(Word) ; may_come_to_know(Word, Lemma)))
                      then Class = pos_equal
                      else Class = Listed
                      )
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

% "It is wise to rest" takes the resting for granted; "it is easy to rest" is "resting is easy".
pattern judged_deed(Word, Clause)
    match   Word -csubj-> Clause, Word is adj, to_infinitive(Clause), lemma(Word, Lemma),
            not(implicative(Lemma, to, _)), not(monotonicity(Lemma, _)),
            not(modal_paraphrase(Lemma, _, _)), not(regulating_word(Lemma)),
            not(Word -[xcomp, ccomp]-> _).

rule clausal_complement
    example "Ann managed to leave"
    match   clause_head(Word), not(predicated(Word)),
            first((eventive(Word) ; Word -csubj-> Subject, Word is adj,
                   (Word -expl-> _ ; Subject -mark-> That, lemma(That, that)))),
            embedding_lemma(Word, Lemma), first(complement_of(Word, Lemma, Clause)),
            not(judged_deed(Word, Clause)), complement_form(Clause, Form),
            embedding_class(Word, Lemma, Form, Class, Monotonicity),
            complement_kind(Word, Lemma, Form, Kind)
    unless  embeds(Word, _, _, _, _)
    add     embeds(Word, Clause, complement(Kind), Class, Monotonicity), eventive(Word),
            used(Clause).

% "It is true that Ann left" says no more than that she did.
rule truth_adds_nothing
    example "It is true that Ann left"
    match   lemma(Word, true), embeds(Word, Clause, complement(that), both_equal, _),
            Word -csubj-> Clause, not(Word -obl-> _), not(has_modal(Word)),
            not((Word -exactly(advmod)-> Adverb, not(lemma(Adverb, [also, indeed, actually]))))
    delete  eventive(Word), says(clause(Word), _), embeds(Word, Clause, complement(that), _, _)
    add     says(clause(Word), meaning(clause(Clause))), predicated(Word), described(Word),
            said_outright(Clause).

fact said_outright(node).

rule embedded_clause
    example "Ann knows that Bill left"
    match   embeds(Word, Clause, Symbol, Class, Monotonicity)
    add     operator(clause(Word), 1000000,
                     embedding(Class, Monotonicity, e(Word), scope, meaning(clause(Clause)))),
            says(clause(Word), p(Symbol, [e(Word)])).

rule denial_is_a_statement
    example "Ann denied having a gun"
    match   lemma(Verb, deny), embeds(Verb, Clause, complement(that), _, _), 0 -root-> Verb,
            Verb -nsubj-> Subject, not(passive_clause(Verb)), not(Verb -[advmod, conj]-> _),
            not(has_modal(Verb)), clause_tense(Verb, Tense), Saying = e(saying(Verb)),
            Said = and([p(tense(Tense), [Saying]), p(complement(that), [Saying]),
                        p(verb(say), [Saying]), p(role(arg0), [Saying, x(Subject)])])
    add     operator(clause(Verb), 999999,
                     convey(embedding(both_indef, up, Saying, Said, not(meaning(clause(Clause)))),
                            scope)).

rule keeping_from_is_preventing
    example "Ann kept Bill from leaving"
    match   embeds(Verb, _, complement(from), _, _), lemma(Verb, Lemma),
            verb_of_preventing(Lemma), first((Verb -obj-> _ ; passive_clause(Verb))),
            says(clause(Verb), p(verb(Own), [e(Verb)]))
    delete  says(clause(Verb), p(verb(Own), [e(Verb)]))
    add     says(clause(Verb), p(verb(prevent), [e(Verb)])).

% "The rain did not stop us from going": a reader takes it that we went.
rule what_is_not_stopped_happens
    example "The rain did not stop Ann from leaving"
    match   embeds(Verb, Clause, complement(from), pos_inv, _), Verb -advmod:neg-> Not,
            lemma(Not, not), lemma(Verb, Lemma),
            (verb_of_preventing(Lemma) ; Lemma in [prevent, deter]),
            0 -root-> Verb, clause_tense(Verb, past), not(has_modal(Verb)), not(question(_, _)),
            not((Verb -[conj, advcl, parataxis]-> Other, Other \= Clause)),
            not(Clause -conj-> _),
            first((Verb -obj-> Doer ; Verb -nsubj:pass-> Doer)), referential(Doer),
            not((form(Any, [any, anyone, anything, anybody, ever]), Not before Any))
    add     operator(clause(Verb), Not - 0.01,
                     convey(if(p(assumed(not_stopped, []), []),
                               over(argument(Doer), meaning(clause(Clause)))), scope)).

% "was made to sign" is the passive of "made her sign".
rule infinitive_of_a_passive
    example "Ann was made to sign"
    match   embeds(Verb, _, complement(to), _, _), lemma(Verb, [make, see, hear]),
            passive_clause(Verb), says(clause(Verb), p(complement(to), [e(Verb)]))
    delete  says(clause(Verb), p(complement(to), [e(Verb)]))
    add     says(clause(Verb), p(complement(bare), [e(Verb)])).

rule complementiser
    example "Ann knows that Bill left"
    match   (embeds(_, Clause, _, _, _) ; said_outright(Clause)),
            (Marked = Clause ; conjunct(Clause, clause, Marked)),
            Marked -mark-> Word,
            lemma(Word, [that, whether, if, whether_or_not, from, in, into, for])
    add     used(Word).

% "Swimming is fun", "That Ann left surprised Bill": the clause is the content of a thing.
rule clause_as_argument
    example "Swimming in lakes is fun"
    match   clause_head(Clause), Head -[csubj, nsubj, obj, obl, nmod]-> Clause,
            not(enhanced(Head, Clause)), not(noun_head(Clause)), not(used(Clause)),
            (judged_deed(Head, Clause) then Form = ing else complement_form(Clause, Form)),
            Thing = x(Clause), Event = e(content(Clause)),
            Such = embedding(both_indef, none, Event, p(complement(Form), [Event, Thing]),
                             meaning(clause(Clause))),
            Some = quant(a, Thing, Such, scope),
            % What is said of swimming is not unsaid by another mention of it.
            (   Head -csubj-> Clause, Head is adj
            then Meaning = and([Some, convey(quant(every, Thing, Such, scope), true)])
            else Meaning = Some
            )
    add     operator(argument(Clause), 0, Meaning).

rule complementiser_of_subject
    example "For Ann to leave would be odd"
    match   _ -csubj-> Clause, Clause -mark-> Word, lemma(Word, [that, for])
    add     used(Word).

% "The castle is easy to find": finding it is easy.
rule deed_that_is_judged
    example "The castle is easy to find"
    match   lemma(Word, Lemma), tough_adjective(Lemma), embeds(Word, Clause, complement(to), _, _),
            Word -nsubj-> Subject, Clause -obj-> Subject, not(Word -exactly(advmod)-> _),
            clause_tense(Word, Tense), Thing = x(deed(Clause)), Event = e(content(Clause)),
            Such = embedding(both_indef, none, Event, p(complement(ing), [Event, Thing]),
                             meaning(clause(Clause))),
            Judged = at(Tense, p(adj(Lemma), [Thing]))
    add     says(clause(Word), commit(and([quant(a, Thing, Such, Judged),
                                           quant(every, Thing, Such, Judged)]), true)).
