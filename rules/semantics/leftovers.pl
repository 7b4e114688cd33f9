% No word is dropped. A phrase that no rule has used becomes an opaque unit, which matches only
% the same words. It hides no more than it might take back: nothing if it only adds, its noun
% if it may change that, and its clause only if it may be an operator.

rule swallowed_word_is_no_head
    example "Ann kicked the bucket"
    match   swallowed(Word), head(Word)
    delete  head(Word).

% opaque_unit(Word): its whole phrase is in the meaning, as text.
fact opaque_unit(node).

% The nearest word above that has hosts of its own.
pattern host_word(Word, Head)
    match   first((Above -_-> Word, not(enhanced(Above, Word)))),
            (head(Above) then Head = Above else host_word(Above, Head)).

pattern leftover(Word, Head)
    match   _ -_-> Word, not(used(Word)), host_word(Word, Head),
            not((dominates(Above, Word), Above \= 0, (not(used(Above)) ; opaque_unit(Above)))).

% A word that may deny, doubt, limit or suppose what stands around its phrase.
pattern operator_word(Word)
    match   form(Word, Form),
            first((   tag(Word, md)
                  ;   (Lemma = Form ; lemma(Word, Lemma)),
                      (   withholding_word(Lemma) ; approximator(Lemma) ; unreal_place(Lemma)
                      ;   adverb(Lemma, Kind), Kind in [negation, operator(both_indef, _)]
                      ;   subordinator(Lemma, Kind), Kind in [condition, exception, exclusion]
                      ;   excepting_preposition(Lemma), Lemma \= but
                      ;   exclusive_adverb(Lemma) ; supposing_participle(Lemma)
                      )
                  )).

% "some say", "I think": what is said or thought is the clause around it.
pattern reports_its_host(Word)
    match   form(Word, Form), not(Word -[obj, ccomp]-> _), not(Word is [noun, propn, adj]),
            first((base_form(Form, verb, Lemma),
                   (clause_verb(Lemma) ; speech_verb(Lemma) ; addressee_verb(Lemma)))).

% Deep inside a clause of its own, an operator is that clause's affair.
pattern may_govern(Phrase, Head)
    match   first((   reports_its_host(Phrase), clause_head(Head)
                  ;   Phrase is x, phrase_word(Phrase, Word), reports_its_host(Word)
                  ;   not(free_clause(Phrase)), phrase_word(Phrase, Word), operator_word(Word)
                  ;   Phrase -[advmod, cc]-> Word, operator_word(Word)
                  ;   free_clause(Phrase), Phrase -nsubj-> It, form(It, [it, that, this, which]),
                      not(Phrase -obj-> _)
                  )).

pattern between_marks(Phrase)
    match   all(Word, (phrase_word(Phrase, Word), not(Word is punct)), Words), Words = [First|_],
            {last(Words, Last)}, not((Before next First, not(Before is punct))),
            not((Last next After, not(After is punct))).

% "however tame they seem", "whatever Ann says": the clause holds in any case.
pattern concedes(Phrase)
    match   _ -advcl-> Phrase, phrase_start(Phrase, Start),
            first(((Word = Start ; Start is punct, Start next Word),
                   form(Word, [however, whatever]))).

% Whatever the phrase means, what it hangs on still holds. Before a prediction or a general
% statement, a clause may be a condition: "Left untreated, the disease kills".
pattern leaves_asserted(Phrase, Head)
    match   first(Above -Relation-> Phrase),
            first((concedes(Phrase) ; not(may_govern(Phrase, Head)))),
            first((   concedes(Phrase)
                  ;   Relation = conj,
                      not((Above -conj-> Other, Other -cc-> Or, lemma(Or, [or, nor])))
                  ;   Relation in [obl, 'obl:unmarked', nmod, 'nmod:unmarked', acl, 'acl:relcl',
                                   parataxis, dislocated]
                  ;   Relation = advcl, (Head before Phrase ; clause_tense(Head, past)),
                      not(unrealised(Head)), not(Head is adj)
                  ;   Relation = advcl, Phrase -mark-> In, lemma(In, [(in), that])
                  ;   Relation = cc, lemma(Phrase, [and, but])
                  ;   Relation in [det, mark], lemma(Phrase, [the, a, an, that])
                  ;   Relation = dep, between_marks(Phrase),
                      first((Head before Phrase ; Phrase is [propn, num]))
                  )).

% The words are also presupposed. A denial with them is then no consequence of one without them.
rule opaque_aside
    example "Ann sang, la la la"
    match   leftover(Word, Head), Unit = opaque(text(Word)),
            (   sealed(Word), _ -orphan-> Word
            then Host-Meaning = sentence-p(Unit, [])
            else first((_ -[discourse, vocative, list, compound, nummod, flat, appos]-> Word
                       ;   leaves_asserted(Word, Head)
                       )),
                 core_of(Head, Host, Variable),
                 Meaning = presuppose(p(Unit, []), p(Unit, [Variable]))
            )
    add     says(Host, Meaning), used(Word), opaque_unit(Word).

% Whatever sort of thing it makes of the noun, the clause is about such a thing.
rule opaque_modifier
    example "Ann hired pro bono lawyers"
    match   leftover(Word, Head), head(Head), not(clause_head(Head)), not(may_govern(Word, Head)),
            not(_ -[case, cc, cc:preconj, det, punct]-> Word),
            (noun_head(Head) then not(named_or_pronoun(Head)), not(Head -[nummod, det]-> Word)
             else true),
            not((dominates(Quantity, Word), Head -[nummod, det]-> Quantity)),
            core_of(Head, Host, Variable), Unit = opaque(text(Word)), Event = e(opaque(Word))
    add     operator(Host, -20,
                     presuppose(p(Unit, []),
                                embedding(both_indef, none, Event, p(Unit, [Event, Variable]),
                                          scope))),
            used(Word), opaque_unit(Word).

rule opaque_operator
    example "Ann sang or so"
    match   leftover(Word, Head),
            (noun_head(Head), not(clause_head(Head)) then Host = phrase(Head)
             else own_host(Head, Host)),
            (Host = clause(_), Head before Word then inside_subject(Head, Rank) else Rank = -5)
    add     operator(Host, Rank, embedding(both_indef, none, e(opaque(Word)),
                                           p(opaque(text(Word)), [e(opaque(Word))]), scope)).

% "Ann sang in, perhaps, Leeds": only the place is in doubt.
rule doubt_stays_in_its_phrase
    example "Ann sang in Leeds or so"
    match   operator(phrase(Noun), Rank, embedding(both_indef, _, _, _, _)), Rank in [-4, -5],
            marker(Verb, Noun, Preposition), eventive(Verb), not(participant(Verb, _, Noun)),
            Link = p(prep(Preposition), [e(Verb), x(Noun)]), says(clause(Verb), Link),
            operator(clause(Verb), Noun, over(argument(Noun), scope)), Verb before Noun,
            not((phrase_word(Noun, Word), form(Word, [no, not, never, neither, few, none, only])))
    delete  says(clause(Verb), Link), operator(clause(Verb), Noun, over(argument(Noun), scope))
    add     says(clause(Verb), over(argument(Noun), Link)).
