% Clauses that the speaker states, though the grammar puts them under another, or in an order.

% The clause is the sentence, or a free conjunct of it.
pattern stands_alone(Clause)
    match   first((   main_root(Clause), not(question(Clause, _)),
                      not((Clause -conj-> Later, Later -cc-> Or, lemma(Or, [or, nor])))
                  ;   First -[conj, parataxis]-> Clause, main_root(First), stands_alone(First),
                      not(First -advcl-> _), not(question(Clause, _)), not(may_report(First)),
                      not((gives_order(First), Clause -cc-> And, lemma(And, and))),
                      first((own_subject(Clause) ; not(Clause is verb) ; gives_order(Clause)))
                  )),
            not((Clause -advcl-> Other, Other -[mark, advmod]-> Word, lemma(Word, Lemma),
                 first((subordinator(Lemma, Kind), Kind in [condition, exception]
                        ; recurring_subordinator(Lemma))))),
            not((Clause -advmod-> Word, lemma(Word, Lemma),
                 adverb(Lemma, operator(both_indef, _)))).

pattern gives_order(Verb)
    match   not(has_subject(Verb)), not(Verb -mark-> _), not(has_modal(Verb)),
            first((verb_group(Verb, Word), tag(Word, vb))), not((Verb -aux-> Did, tag(Did, vbd))).

% "The reason was that a bird had hit it", "what is odd is that it leaks": so it is.
pattern names_a_fact(Noun)
    match   lemma(Noun, Lemma),
            not((Noun -det-> Word, lemma(Word, [no, any]))),
            first((   Lemma in [what, thing], Noun -acl:relcl-> Clause
                  then lemma(Clause, Feeling), implicative(Feeling, that, both_pos),
                       not(has_modal(Clause)), not(Clause -xcomp-> _),
                       not(Feeling in [matter, understand, see, learn, remember, recall])
                  else (   Lemma in [complaint, criticism, gripe]
                       then Noun -nmod:poss-> Owner, form(Owner, [my, our])
                       else noun_of_fact(Lemma)
                       )
                  )),
            not((Noun -[amod, compound, exactly(acl)]-> Word, lemma(Word, Modifier),
                 (not(grants_a_fact(Modifier)) ; Lemma-Modifier in [thing-main, thing-first]))),
            not((Lemma in [thing, part, news], Noun -[exactly(acl), nmod:poss]-> _)),
            not((Lemma = thing, Noun -amod-> Word, tag(Word, jjs))),
            not((Lemma in [news, part], not(Noun -amod-> _))).

rule clause_that_is_a_fact
    example "The reason was that a bird had hit the engine"
    match   lemma(Be, be), embeds(Be, Clause, complement(that), _, _), Be -nsubj-> Noun,
            names_a_fact(Noun), not(Be -aux-> _), not((Be -advmod-> Word, not(swallowed(Word))))
    add     says(clause(Be), commit(meaning(clause(Clause)), true)).

% "It is a pity that Ann left": she did.
rule noun_grants_its_clause
    example "It is a pity that Ann left"
    match   lemma(Noun, Lemma), noun_of_regret(Lemma), Noun -cop-> _, Noun -[nsubj, expl]-> It,
            form(It, it), Noun -[csubj, ccomp, acl]-> Clause, Noun before Clause,
            finite_clause(Clause), not(has_gap_for(Clause, Noun)), not(has_modal(Noun)),
            not(Noun -advmod:neg-> _), not((Clause -mark-> Word, not(form(Word, that))))
    add     says(clause(Noun), commit(meaning(clause(Clause)), true)).

% "No wonder Ann left", "there is no doubt that Ann left", "it is no secret that Ann left".
rule clause_beyond_doubt
    example "There is no doubt that Ann left"
    match   lemma(Noun, Lemma), noun_of_doubt(Lemma), No next Noun, form(No, no),
            first((there_is(Top, Noun) ; Top = Noun)), stands_alone(Top), not(has_modal(Top)),
            not(Top -[advmod:neg, obl, nmod]-> _), not(Noun -nmod-> _),
            not((Top \= Noun, not((Lemma = doubt, clause_tense(Top, present))))),
            first((Holder in [Noun, Top], Holder -[acl, csubj, ccomp]-> Clause)),
            Noun before Clause, finite_clause(Clause), own_subject(Clause),
            not(has_gap_for(Clause, Noun)), not((Clause -mark-> Word, not(form(Word, that)))),
            not(wh_clause(Clause, _))
    add     stated(Clause).

% stated(Clause): the speaker commits to it, whatever stands above it.
fact stated(node).

pattern said_by_speaker(Clause)
    match   Clause -nsubj-> Speaker, form(Speaker, [i, we]), clause_tense(Clause, present).

pattern urges(Verb)
    match   first((Verb -aux-> Modal, form(Modal, [must, should]), not(perfect(Verb)))).

% "Please note that", "we regret to say that", "I'm afraid": the speaker is telling the news.
pattern breaks_news(Verb, Top)
    match   lemma(Verb, Lemma),
            (   Lemma = afraid, Top = Verb, Verb -nsubj-> Speaker, form(Speaker, i),
                clause_tense(Verb, present), not(Verb -advmod-> _),
                not((Verb -ccomp-> Clause, (has_modal(Clause) ; Clause -mark-> _)))
            ;   Lemma in [announce, inform, report, say, confirm, tell], Top -xcomp-> Verb,
                form(Top, [pleased, delighted, happy, proud, sorry, regret, glad]),
                not(Top -aux-> _), said_by_speaker(Top)
            ;   Lemma in [hear, learn], Top -xcomp-> Verb, not(Top -aux-> _), said_by_speaker(Top),
                form(Top, [pleased, delighted, happy, sorry, glad, sad])
            ;   Lemma in [advise, confirm, inform, notify, tell], Top -[advcl, xcomp]-> Verb,
                form(Top, writing), said_by_speaker(Top)
            ;   Lemma = confirm, Top = Verb, Verb -aux-> Can, form(Can, can), said_by_speaker(Verb),
                not(Verb -[advcl, obl]-> _)
            ;   Lemma in [advise, inform, assure, warn], Top = Verb, gives_order(Verb),
                passive_clause(Verb)
            ;   Lemma in [note, keep, bear], Top = Verb, gives_order(Verb),
                first((Lemma = note ; Verb -obl-> Mind, lemma(Mind, mind)))
            ;   Lemma = say, Top -advcl-> Verb, form(Top, goes), Verb -mark-> Word,
                form(Word, without)
            ;   Lemma = be, Top = Verb, Verb -nsubj-> It, form(It, it), Verb next Just,
                lemma(Just, [just, only])
            ;   Lemma = follow, Top = Verb, Verb -[nsubj, expl]-> It, form(It, it),
                not(Verb -[aux, obj]-> _)
            ;   Lemma in [conclude, deduce, infer, see], Top = Verb, Verb -aux-> Can,
                form(Can, can), first((Verb -expl-> _ ; said_by_speaker(Verb))),
                not((Verb -obl-> Phrase, preposition_of(Phrase, Word), Word \= from)),
                not((Verb -advmod-> Word, lemma(Word, Adverb), adverb(Adverb, operator(_, _))))
            ;   Lemma = mean, Top = Verb, Verb -nsubj-> This, form(This, [this, that]),
                tag(Verb, [vbz, vbd]), not(tag(_, ['``', ''''''])), not(Verb -obl-> _)
            ;   Lemma in [clear, evident, obvious, plain, apparent], Top -xcomp-> Verb,
                lemma(Top, [become, remain]), not(has_modal(Top))
            ;   Lemma = know, Top = Verb, Verb -advmod-> Well, lemma(Well, [well, widely]),
                Verb -[nsubj, expl]-> It, form(It, it), not(has_modal(Verb))
            ;   embedding_lemma(Verb, Noting), verb_of_noting(Noting), calls_attention(Verb, Top)
            ),
            not(Verb -advmod:neg-> _), not(Top -advmod:neg-> _).

% "It should be noted", "I must say", "I have to admit", "it is worth noting".
pattern calls_attention(Verb, Top)
    match   (   Top = Verb, urges(Verb),
                first((Verb -expl-> _ ; said_by_speaker(Verb), not(Verb -obl-> _))),
                not((lemma(Verb, say), Verb -aux-> Modal, form(Modal, should))),
                not((lemma(Verb, say), Verb -nsubj-> We, form(We, we)))
            ;   Top -xcomp-> Verb, form(Top, have), Top -nsubj-> Speaker, form(Speaker, i),
                not(Top -aux-> _), not(Verb -obl-> _)
            ;   Top -[xcomp, csubj]-> Verb, lemma(Top, [worth, important, interesting, fair]),
                Top -[nsubj, expl]-> It, form(It, it), not(Top -aux-> _), not(own_subject(Verb)),
                clause_tense(Top, present), not((lemma(Top, important), lemma(Verb, say)))
            ).

rule news_is_asserted
    example "We are pleased to announce that Ann has won"
    match   Verb -[ccomp, csubj]-> Clause, embeds(Verb, Clause, complement(that), _, _),
            first(breaks_news(Verb, Top)), stands_alone(Top)
    add     stated(Clause).

% "Hurry; the shop is closing", "take a coat, because it is cold". After "and" or "or" the clause
% tells what would come of it: "move and you are dead".
rule statement_beside_an_order
    example "Take a coat, because the evenings are cold"
    match   tag(Order, vb), 0 -root-> Order, gives_order(Order), stands_alone(Order),
            lemma(Order, Lemma), not(supposing_verb(Lemma)), not(Lemma in [assume, say]),
            not((Lemma = let, Order next Word, not(form(Word, me)))),
            Order -Relation-> Clause, Relation in [conj, parataxis, advcl], used(Clause),
            own_subject(Clause), finite_clause(Clause), not(unrealised(Clause)),
            first((   Clause -[mark, cc]-> Word
                  then lemma(Word, [because, but, although, though]),
                       first((set_off(Clause) ; not(Order -advmod:neg-> _)))
                  else Relation \= advcl, form(Mark, [';', :, '(']), Order before Mark,
                       Mark before Clause
                  )),
            not(question(_, _))
    add     stated(Clause).

% "The rumour that Ann left is false".
rule statement_is_judged
    example "The rumour that Ann left is false"
    match   lemma(Word, Lemma), verdict_on_a_statement(Lemma, Verdict), Word -cop-> _,
            Word -nsubj-> Noun, quantifier(Noun, the(singular)), Noun -acl-> Clause,
            finite_clause(Clause), not(has_gap_for(Clause, Noun)), stands_alone(Word),
            not((Clause -mark-> Marker, not(form(Marker, that)))), not(Word -[aux, obl]-> _),
            not((Word -exactly(advmod)-> Adverb, not(swallowed(Adverb)))),
            lemma(Noun, Kind), not(Kind in [denial, doubt, refusal]),
            Holds = meaning(clause(Clause)),
            (   Word -advmod:neg-> _
            then Verdict-Meaning in [true-not(Holds), false-Holds]
            else Verdict-Meaning in [true-Holds, false-not(Holds)]
            )
    add     operator(sentence, -2, and([scope, convey(Meaning, true)])).

rule stated_clause
    example "There is no doubt that Ann left"
    match   stated(Clause)
    add     operator(sentence, -2 - Clause / 1000,
                     and([scope, convey(meaning(clause(Clause)), true)])).

% "If Ann had left, Bill would have cried", "I wish that Ann had left": she did not.
pattern unreal_past(Clause)
    match   (   Main -advcl-> Clause, Clause -mark-> If, lemma(If, if), perfect(Main),
                Main -aux-> Modal, form(Modal, [would, '''d', could, might]),
                first((perfect(Clause) ; form(If, had)))
            ;   lemma(Main, wish), embeds(Main, Clause, complement(that), _, _),
                not(Main -[aux, advmod:neg]-> _),
                first((perfect(Clause) ; wished_now(Clause)))
            ),
            main_root(Main), not(question(_, _)), not(has_modal(Clause)), not(Main -conj-> _),
            not((Clause -nsubj-> Subject, enhanced(Clause, Subject))),
            not((Main -nsubj-> Subject, not(referential(Subject)))).

rule supposed_past_is_unreal
    example "If Ann had left, Bill would have cried"
    match   form(_, [had, '''d', wish, wishes, wished]), unreal_past(Clause)
    add     operator(sentence, -2,
                     and([scope, convey(if(p(assumed(contrary_to_fact, []), []),
                                           not(meaning(clause(Clause)))), true)])).

% "It seems that Ann left" and "Ann seems to have left" are "apparently Ann left".
rule predicate_that_hedges
    example "It seems that Ann left"
    match   lemma(Word, Lemma), hedging_predicate(Lemma, Adverb),
            embeds(Word, Clause, complement(Form), _, _), Word is [verb, adj],
            (   Form = that
            then first(Word -[nsubj, expl]-> It), form(It, it)
            else Word is verb, first((Form = to ; Form = bare, Clause is adj))
            ),
            not(Word -[obl, obj]-> _), not(has_modal(Word)), Event = e(Word),
            operator(clause(Word), 1000000, embedding(Class, Direction, Event, scope, Content)),
            all(Said, (says(clause(Word), Said), Said = p(Symbol, _),
                       Symbol in [verb(_), adj(_), tense(_), complement(_), role(_)]), Atoms)
    delete  operator(clause(Word), 1000000, embedding(Class, Direction, Event, scope, Content))
    add     operator(clause(Word), 1000000, embedding(Class, up, Event, scope, Content)),
            hedges_as(Word, Adverb, Atoms).

fact hedges_as(node, term, term).

rule hedge_is_an_adverb
    example "It seems that Ann left"
    match   hedges_as(Word, Adverb, Atoms), Said in Atoms
    delete  says(clause(Word), Said)
    add     says(clause(Word), p(adv(Adverb), [e(Word)])).

% A hypothesis with a plural subject needs several things, and only a main clause marks them so.
rule plural_subject_of_a_complement
    example "The study showed that dogs barked"
    match   Head -[ccomp, csubj]-> Clause,
            (Clause -nsubj-> Subject ; Clause -conj-> Later, Later -nsubj-> Subject),
            tag(Subject, nns), quantifier(Subject, a), own_subject(Clause),
            first((   stated(Clause) ; lemma(Head, be)
                  ;   embeds(Head, Clause, _, Class, _), Class in [pos_equal, both_equal]
                  ))
    add     says(description(Subject), commit(p(mentioned(plural), [x(Subject)]), true)).
