% "Ann sang, and Bill did too": the elided clause takes a copy of an earlier verb phrase, about its
% own subject and event. The antecedent may be in the sentence before.

% elided(Clause, Antecedent, Subject): the clause stands for that one's predicate.
fact elided(node, node, node), needs_context.

pattern stranded_auxiliary(Word)
    match   clause_head(Word), first((tag(Word, [md, to]) ; lemma(Word, [do, be, have]))),
            not(Word -[obj, xcomp, ccomp, expl, cop, compound:prt]-> _), not(passive_clause(Word)),
            not((Word -mark-> Marker, lemma(Marker, [than, 'as']))), not(_ -acl-> Word),
            not((lemma(Word, be), Word -obl-> _)), not(described(Word)), not(gapped(Word, _)).

pattern fits_auxiliary_of(Elided, Antecedent)
    match   (   lemma(Elided, be)
            then first((Antecedent -cop-> _ ; Antecedent -aux-> Be, lemma(Be, be)))
            else eventive(Antecedent)
            ).

% "wanted to leave, and she did"; "said that Bill left and that Carl did too".
pattern meant_before_others(Elided, Clause)
    match   first((   tag(Elided, to), _ -xcomp-> Clause
                  ;   Clause -conj-> Elided, Elided -mark-> _
                  ;   Verb -xcomp-> Clause, to_infinitive(Clause), not(Verb -obj-> _),
                      Elided -nsubj-> Subject, Subject is pron, Verb -nsubj-> Earlier,
                      (form(Subject, Form), Form in [i, we, you] then form(Earlier, Form)
                       else not(form(Earlier, [i, we, you]))),
                      not((Elided -advmod-> Word, lemma(Word, [so, too, also, as_well, neither])))
                  )).

% The nearest full clause before it, preferring one that is not itself a complement.
pattern antecedent_of(Elided, Antecedent)
    match   all(Depth-Distance-Clause,
                (   clause_head(Clause), Clause before Elided,
                    not(dominates_tightly(Clause, Elided)),
                    not(stranded_auxiliary(Clause)), not(elided(Clause, _, _)),
                    not(_ -[acl, amod]-> Clause), Clause -nsubj-> _,
                    fits_auxiliary_of(Elided, Clause),
                    (_ -[ccomp, xcomp]-> Clause then Embedded = yes else Embedded = no),
                    (meant_before_others(Elided, Clause) then Depth = first else Depth = Embedded),
                    {Distance is Elided - Clause}
                ),
                [_-_-Antecedent|_]).

pattern dominates_tightly(Clause, Word)
    match   Head -[ccomp, xcomp]-> Word, (Clause = Head ; dominates_tightly(Clause, Head)).

% "read every book that Bill did": a book cannot be done, so the verb is the one above.
pattern contained_in_antecedent(Elided, Antecedent)
    match   Noun -acl:relcl-> Elided, lemma(Elided, do), Elided -obj-> Noun,
            Antecedent -[obj, obl]-> Noun, not(enhanced(Antecedent, Noun)), eventive(Antecedent),
            lemma(Noun, Lemma),
            first((   pronoun(Lemma, quantified(_, person))
                  ;   Kind in [person, animal, artifact, place], noun_kind(Lemma, Kind)
                  )).

rule verb_phrase_ellipsis
    example "Ann sang, and Bill did too"
    match   (   gapped(Elided, Antecedent)
            ;   contained_in_antecedent(Elided, Antecedent)
            ;   stranded_auxiliary(Elided), antecedent_of(Elided, Antecedent)
            ),
            first(Elided -nsubj-> Subject), not(elided(Elided, _, _))
    delete  eventive(Elided), says(clause(Elided), _)
    add     elided(Elided, Antecedent, Subject), described(Elided), predicated(Elided).

% "Ann knows why": the question word stands for a clause.
pattern bare_question_word(Verb, Word)
    match   tag(Word, [wrb, wp]), Verb next Word, Verb -_-> Word, Verb is verb, lemma(Verb, Lemma),
            question_verb(Lemma), not((Word -Relation-> _, Relation \= punct)),
            not((Word next After, not(After is [punct, cconj]))), not(question(_, _)).

% "who" and "what" ask about the only "someone" or "something" of the earlier clause.
pattern asks_about(Word, Antecedent)
    match   (   tag(Word, wrb)
            then true
            else lemma(Word, Lemma), Lemma-Forms in [who-[someone, somebody], what-[something]],
                 all(Noun, (Antecedent -[nsubj, obj]-> Noun, form(Noun, Form), Form in Forms), [_])
            ).

rule sluiced_clause
    example "Bill left, but Ann does not know why"
    match   bare_question_word(Verb, Word), antecedent_of(Verb, Antecedent),
            asks_about(Word, Antecedent), eventive(Antecedent), not(has_modal(Antecedent)),
            plainly_asserted(Antecedent),
            not(_ -[ccomp, xcomp]-> Antecedent), first(Antecedent -nsubj-> Subject),
            not(Subject -conj-> _), clause_tense(Antecedent, Tense), lemma(Word, Lemma),
            Verb -Relation-> Word,
            (tag(Word, wrb) then Asked = p(asked(Lemma), [e(Word)]) else Asked = true)
    delete  Verb -Relation-> Word, noun_head(Word), says(clause(Word), _), clause_tense(Word, _),
            participant(Verb, _, Word)
    add     Verb -ccomp-> Word, clause_head(Word), head(Word), clause_tense(Word, Tense),
            elided(Word, Antecedent, Subject), described(Word), predicated(Word), used(Word),
            embeds(Verb, Word, complement(question), both_pos, none),
            says(clause(Word), Asked),
            operator(clause(Word), 0, over(argument(Subject), scope)).

% Who "does not know who" may well know someone.
rule sluiced_argument_is_opaque
    example "Ann does not know who"
    match   bare_question_word(Verb, Word), Verb -obj-> Word
    add     says(description(Word), p(opaque(text(Word)), [x(Word)])), described(Word),
            quantifier(Word, a).

rule gapped_tense
    example "Ann will fly to Leeds, and Bill to York"
    match   gapped(Gap, Verb), clause_tense(Verb, Tense), clause_tense(Gap, Own), Own \= Tense
    delete  clause_tense(Gap, Own)
    add     clause_tense(Gap, Tense).

rule elided_event
    example "Ann sang, and Bill did too"
    match   elided(Elided, Antecedent, _), eventive(Antecedent),
            (lemma(Elided, have) then Tense = past else clause_tense(Elided, Tense))
    add     eventive(Elided), says(clause(Elided), p(tense(Tense), [e(Elided)])).

rule elided_progressive
    example "Ann is singing, and Bill is too"
    match   elided(Elided, Antecedent, _), tag(Antecedent, vbg),
            first((lemma(Elided, be) ; gapped(Elided, _)))
    add     says(clause(Elided), p(aspect(ongoing), [e(Elided)])).

rule additive_adverb
    example "Ann sang, and so did Bill"
    match   elided(Elided, _, _), Elided -[advmod, cc, cc:preconj]-> Word, lemma(Word, Lemma),
            Lemma in [so, too, also, as_well]
    add     used(Word), swallowed(Word).

rule negative_additive
    example "Ann did not sing, and neither did Bill"
    match   elided(Elided, _, _), Elided -[advmod, cc:preconj]-> Word, lemma(Word, neither)
    add     operator(clause(Elided), Elided, not(scope)), used(Word), swallowed(Word).
