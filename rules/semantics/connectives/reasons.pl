% Reasons and concessions. They are about the whole of their main clause, so they stay outside its
% negation, and mean the same before it as after it.

pattern set_off(Phrase)
    match   phrase_start(Phrase, Start),
            first((Start is punct ; Mark next Start, Mark is punct)).

pattern set_off_or_first(Phrase, Main)
    match   first((Phrase before Main ; set_off(Phrase))).

% Before a denial: "Like Bill, she did not sing", "for some reason", "even with a map".
pattern about_the_whole(Noun, Preposition)
    match   first((   Preposition = like
                  ;   Preposition = for, lemma(Noun, reason)
                  ;   Preposition = with, Noun -case-> Word, Even next Word,
                      form(Even, even)
                  )).

pattern tells_a_state(Clause)
    match   first((   Clause -[cop, expl, advmod:neg]-> _ ; has_modal(Clause) ; perfect(Clause)
                  ;   lemma(Clause, [have, know, need, want, lack])
                  )).

% "has lived here since Bill left" gives a time, and so does "sang as she walked".
pattern explains(Main, Clause, Lemma, Link)
    match   first((   link_word(Lemma, Link)
                  ;   Lemma = for, gives_a_reason(Main, Clause), Link = because
                  ;   Lemma = since, finite_clause(Clause), Link = because,
                      not((perfect(Main), clause_tense(Clause, past),
                           not((Main before Clause, set_off(Clause), tells_a_state(Clause))))),
                      not((Word next Since, Clause -mark-> Since, form(Word, ever))),
                      first((   tells_a_state(Clause) ; clause_tense(Clause, present)
                            ;   Main before Clause, set_off(Clause)
                            ;   Clause before Main, clause_tense(Main, past), passive_clause(Clause)
                            ))
                  ;   Lemma = 'as', finite_clause(Clause), tells_a_state(Clause), Link = because,
                      first((set_off(Clause) ; Clause before Main)), not(elided(Clause, _, _)),
                      not(lemma(Clause, case)), not(mentions_report(Clause))
                  )).

% "as Ann has said", "as is well known".
pattern mentions_report(Clause)
    match   lemma(Clause, Lemma), not(Clause -[obj, ccomp]-> _),
            first((clause_verb(Lemma) ; speech_verb(Lemma) ; not(own_subject(Clause)))).

% "not because he was rich, but ...", "not just because": only the reason is denied.
pattern reason_is_denied(Main, Phrase)
    match   Main before Phrase, Main -advmod:neg-> _, not(set_off(Phrase)),
            first((   Phrase -[advmod, conj]-> _, Phrase -[mark, case]-> Word,
                      (Phrase -conj-> Other, Other -[mark, case]-> _
                      ; Adverb next Word, Adverb is adv, Phrase -advmod-> Adverb)
                  ;   Main -conj-> Later, Phrase before Later, not(Later -cc-> _)
                  ;   form(But, but), Phrase before But, But next Next,
                      form(Next, [because, for, rather, out, to])
                  ;   deliberate_deed(Main), not(has_modal(Main))
                  ;   phrase_word(Main, Word), Phrase before Word, form(Word, [alone, only])
                  )).

% People are often said not to do these things for a given reason, and to do them for another.
pattern deliberate_deed(Main)
    match   lemma(Main, Lemma), deed_with_a_motive(Lemma).

% A pronoun in the reason may depend on a quantified subject: "nobody left because he was bored".
pattern needs_subject(Main, Phrase)
    match   first((   controlled(Phrase)
                  ;   Main -nsubj-> Subject, not(referential(Subject)), not(quantifier(Subject, a)),
                      phrase_word(Phrase, Word), tag(Word, [prp, 'prp$']),
                      not(form(Word, [it, i, we, you]))
                  )).

pattern outer_rank(Main, Phrase, Rank)
    match   (   needs_subject(Main, Phrase)
            then inside_subject(Main, Inside),
                 (Phrase before Main then Rank = Inside else Rank = Inside + 0.06)
            else first((   Phrase before Main, Rank = Phrase / 1000
                       ;   subject_rank(Main, Subject), Rank = Subject - 0.1
                       ;   Rank = 0.16
                       ))
            ).

% With no comma, "did not sign because ..." may also deny just the reason.
pattern as_commonly_meant(Main, Phrase, Outside, Meaning)
    match   (   Main before Phrase, Main -advmod:neg-> _, not(set_off(Phrase)),
                not(has_modal(Main)),
                Phrase -[mark, case]-> Word, form(Word, [because, due, thanks, owing])
            then Meaning = if(p(assumed(reason_for_denial, []), []), Outside)
            else Meaning = Outside
            ).

pattern linked_contents(Clause, Link, Content, Main, Meaning)
    match   Event = e(link(Clause)), Other = e(linked(Clause)),
            Meaning = embedding(both_indef, up, Event, p(link(Link), [Event]),
                                and([Content,
                                     embedding(both_indef, up, Other, p(link(main), [Other]),
                                               Main)])).

% What is said first is resolved first, so that pronouns find it.
rule reason_or_concession
    example "Owen has not signed, as the clause is under review"
    match   subordinate(Main, Clause, Word, Lemma, presupposed),
            explains(Main, Clause, Lemma, Link),
            not((Link = because, reason_is_denied(Main, Clause))), not(question(Main, _)),
            outer_rank(Main, Clause, Rank), Holds = meaning(clause(Clause)),
            linked_contents(Clause, Link, Holds, scope, Linked),
            (is_background(Clause, Main) then Granted = presuppose(Holds, true)
             else Granted = Holds),
            (   Clause before Main
            then Outside = and([Granted, scope, Linked])
            else Outside = and([scope, Granted, Linked])
            ),
            as_commonly_meant(Main, Clause, Outside, Meaning)
    add     operator(clause(Main), Rank, Meaning), used(Clause), used(Word).

% "The ferry did not sail because of fog": there is no sailing for the fog to cause.
rule reason_for_a_denial
    example "The ferry did not sail because of fog"
    match   marker(Main, Noun, Preposition),
            first((   link_preposition(Preposition, Link)
                  ;   Preposition = to, lemma(Noun, Feeling), noun_of_reaction(Feeling),
                      set_off_or_first(Noun, Main), Link = to
                  ;   Noun before Main, about_the_whole(Noun, Preposition), Link = Preposition
                  )),
            clause_head(Main),
            not(used(Noun)), not(enhanced(Main, Noun)), not(question(Main, _)),
            first((   Main -advmod-> Not, lemma(Not, Lemma), adverb(Lemma, negation)
                  ;   Main -[nsubj, obj]-> Thing, quantifier(Thing, no)
                  ;   Main -[obj, obl]-> First, First -conj-> Later, Later -advmod:neg-> _
                  ;   Main is adj, eventive(Main), lemma(Main, Word), {atom_concat(un, _, Word)}
                  )),
            not((Link = because_of, reason_is_denied(Main, Noun))), outer_rank(Main, Noun, Rank),
            Event = e(link(Noun)),
            Linked = embedding(both_indef, up, Event, p(prep(Link), [Event, x(Noun)]), scope),
            as_commonly_meant(Main, Noun, and([scope, over(argument(Noun), Linked)]), Meaning)
    add     operator(clause(Main), Rank, Meaning), used(Noun).

% "It rained, so Ann left" says that she left because it rained.
pattern drawn_consequence(Clause, Word)
    match   first((Clause -[cc, advmod]-> Word, Word before Clause, lemma(Word, Lemma),
                   consequence_word(Lemma))).

rule consequence_within_sentence
    example "It rained, so Ann left"
    match   lemma(Word, Lemma), consequence_word(Lemma), Effect -[cc, advmod]-> Word,
            Cause -conj-> Effect, drawn_consequence(Effect, Word), own_subject(Effect),
            not((Cause -conj-> Other, Other \= Effect)), conjunct(Cause, clause, Effect),
            operator(clause(Cause), Rank, and([scope, meaning(clause(Effect))])),
            linked_contents(Effect, because, scope, meaning(clause(Effect)), Linked)
    delete  operator(clause(Cause), Rank, and([scope, meaning(clause(Effect))]))
    add     operator(clause(Cause), Rank, and([scope, meaning(clause(Effect)), Linked])),
            used(Word).

rule consequence_needs_context
    example "Therefore, Ann left"
    match   lemma(Word, Lemma), consequence_word(Lemma), Lemma \= so, Root -advmod-> Word,
            main_root(Root), Word before Root
    add     needs_context.

rule consequence_of_last_sentence
    example "It rained. Therefore, Ann left."
    match   lemma(Word, Lemma), consequence_word(Lemma), Lemma \= so, Effect -advmod-> Word,
            main_root(Effect), Word before Effect, 0 -root-> Cause, Cause before Effect,
            not((0 -root-> Between, Cause before Between, Between before Effect)),
            not(question(_, _)), finite_clause(Cause), free_word(Word),
            linked_contents(Effect, because, meaning(clause(Cause)), scope, Linked)
    add     operator(clause(Effect), -3, and([scope, Linked])), used(Word).
