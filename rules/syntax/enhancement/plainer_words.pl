% Predicates that say what an adverb or a plain verb would.

% "is likely to leave" is "will probably leave", and "is unlikely to" the same with "not".
rule likely_is_probably
    example "The bank is likely to cut rates"
    match   lemma(Likely, Lemma), Lemma in [likely, unlikely], Likely -xcomp-> Verb, Verb is verb,
            Likely -cop-> Be, tag(Be, [vbz, vbp]), Verb -mark-> To, lemma(To, to),
            not(Verb -[aux, nsubj]-> _), not(Likely -[advmod, conj, expl, aux]-> _),
            lemma(Verb, Own), not(Own in [be, have, know, need, want, like, contain, include]),
            (Lemma = likely then Relation-Word = fixed-to else Relation-Word = 'advmod:neg'-not),
            (Lemma = likely then Head = Be else Head = Verb)
    delete  Likely -cop-> Be, Verb -mark-> To
    add     Likely -aux-> Be, lemma(Be, will), tag(Be, md), Head -Relation-> To, lemma(To, Word),
            tag(To, rb), lemma(Likely, probably), pos(Likely, adv), tag(Likely, rb),
            supplants(Verb, Likely, advmod).

% Who "was able to leave" left, unless the sentence goes on to say otherwise.
rule past_ability_is_success
    example "Ann was able to leave"
    match   lemma(Able, able), Able -xcomp-> _, Able -cop-> Be, not(has_modal(Able)),
            first((tag(Be, vbd) ; tag(Be, vbn))), not(Able -mark-> _),
            not((form(Word, [but, though, although, yet, if, any, whenever]), Able before Word)),
            not((Able -nsubj-> Subject, lemma(Subject, Noun), noun_kind(Noun, artifact)))
    add     phrasal_class(Able, both_equal).

% "The grant enabled Ann to travel": she did.
rule past_enabling_is_success
    example "The grant enabled the school to buy computers"
    match   form(Verb, enabled), Verb -xcomp-> _, Verb -obj-> _, not(has_modal(Verb)),
            not((form(Word, [but, though, although, yet, if, any, whenever]), Verb before Word)),
            not((Verb -nsubj-> Subject, lemma(Subject, Noun), noun_kind(Noun, artifact)))
    add     phrasal_class(Verb, pos_equal).

rule passive_of_prepositional_idiom
    example "The baby was looked after by Ann"
    match   Verb -case:stranded-> Case, Verb next Case, passive_clause(Verb), lemma(Verb, Lemma),
            lemma(Case, Preposition), prepositional_idiom(Lemma, Preposition),
            joined([Lemma, Preposition], '_', Idiom)
    delete  Verb -case:stranded-> Case
    add     Verb -fixed-> Case, lemma(Verb, Idiom).

% "was made to sign by Ann": an active infinitive has no agent of its own.
rule agent_after_infinitive
    example "Bill was made to sign by Ann"
    match   form(By, by), Agent -case-> By, Infinitive -obl-> Agent, Verb -xcomp-> Infinitive,
            passive_clause(Verb), not(passive_clause(Infinitive)), not(Verb -obl:agent-> _),
            first((entity(Agent, [person, org]) ; animate_form(Agent) ; tag(Agent, prp))),
            lemma(Infinitive, Lemma), not(Lemma in [sit, stand, stay, pass, walk, wait, lie])
    delete  Infinitive -obl-> Agent
    add     Verb -obl:agent-> Agent.

% "appointed Ann as treasurer" is "appointed Ann treasurer".
rule office_after_as
    example "Ann was appointed as treasurer"
    match   lemma(Verb, Lemma), verb_of_appointing(Lemma), Verb -exactly(obl)-> Office,
            Office -case-> As, lemma(As, 'as'), Office is [noun, propn], not(Verb -xcomp-> _)
    delete  Verb -obl-> Office, Office -case-> As
    add     Verb -xcomp-> Office, Verb -fixed-> As.

% "elected Ann Lee treasurer": the name is the object, and no part of the office.
rule name_before_its_office
    example "Members elected Ann Lee treasurer at the meeting"
    match   lemma(Verb, Lemma), verb_of_appointing(Lemma), Verb -obj-> Office, Office is noun,
            Office -Relation-> Name, Relation in [compound, nmod], Name is propn,
            Name before Office,
            entity(Name, person), not(Office -det-> _), not(Verb -xcomp-> _)
    delete  Verb -obj-> Office, Office -Relation-> Name
    add     Verb -obj-> Name, Verb -xcomp-> Office.

rule clause_that_is_a_pity
    example "It's a pity that Ann left"
    match   lemma(Noun, Lemma), noun_of_regret(Lemma), Noun -acl:relcl-> Clause, Noun next That,
            form(That, that), Clause -Relation-> That, Relation in [mark, obj],
            Noun -[nsubj, expl]-> It, form(It, it)
    delete  Noun -acl:relcl-> Clause, Clause -Relation-> That
    add     Noun -acl-> Clause, Clause -mark-> That, pos(That, sconj), tag(That, (in)).

% "has yet to sign" is "has not signed".
rule has_yet_to
    example "The firm has yet to publish its accounts"
    match   form(Yet, yet), Have next Yet, lemma(Have, have), Yet next To, Verb -mark-> To,
            lemma(To, to), Have -xcomp-> Verb, first(Head -advmod-> Yet), not(Have -aux-> _)
    delete  Head -advmod-> Yet, Verb -mark-> To
    add     Verb -advmod:neg-> Yet, lemma(Yet, not), Yet -fixed-> To, pos(Have, aux),
            supplants(Verb, Have, aux).

rule have_got_is_have
    example "Ann has got a garden"
    match   form(Got, got), Got -exactly(aux)-> Have, lemma(Have, [have, '''ve']), tag(Have, Tag),
            Tag in [vbp, vbz], not(Got -[compound:prt, iobj, ccomp]-> _),
            first((   Got -obj-> _, not(Got -xcomp-> _)
                  ;   Got next To, lemma(To, to), Got -xcomp-> _
                  )),
            not((Got -obl-> Phrase, preposition_of(Phrase, Way),
                 Way in [from, out_of, into, off, to])),
            not((Got -advmod-> Word,
                 lemma(Word, [just, finally, recently, already, back, once, twice, ever, never]))),
            not((Got -aux-> Other, Other \= Have))
    delete  Got -aux-> Have
    add     Got -fixed-> Have, lemma(Got, have), form(Got, have), tag(Got, Tag).

% wished_now(Clause): its past tense marks a wish about the present.
fact wished_now(node).

rule wish_about_the_present
    example "I wish I had a garden"
    match   form(Wish, [wish, wishes]), Wish -ccomp-> Clause, not(has_modal(Clause)),
            not((Clause -aux-> Have, lemma(Have, have))), tag(Wish, [vbp, vbz]),
            first(((Word = Clause ; Clause -[aux, cop]-> Word), tag(Word, vbd))),
            lemma(Word, Lemma), Lemma in [be, have, know, live, own, like, understand]
    add     tag(Word, vbp), form(Word, Lemma), wished_now(Clause).

% "It became clear that", "made it clear that": the clause is what is clear.
rule clause_goes_with_its_adjective
    example "It has become clear that Ann left"
    match   form(It, it), Verb -[nsubj, obj]-> It, Verb -xcomp-> Adjective, Adjective is adj,
            first((   Verb -ccomp-> Clause, Head = Verb
                  ;   Adjective -advcl-> Clause, Adjective next That, form(That, that),
                      not(Adjective -advmod-> _), Head = Adjective
                  )),
            Adjective before Clause, finite_clause(Clause), not(Adjective -[ccomp, xcomp]-> _)
    delete  Head -[ccomp, advcl]-> Clause
    add     Adjective -ccomp-> Clause.
