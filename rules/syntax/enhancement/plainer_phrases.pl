% Phrases that are given the shape of a commoner one with the same meaning.

% "could not help laughing" is one predicate, and its complement holds.
rule cannot_help
    example "Ann could not help laughing"
    match   lemma(Verb, [help, resist]), Verb -aux-> Modal, form(Modal, Form),
            Form-Tag in [could-vbd, can-vbp, ca-vbp], Verb -advmod:neg-> Not,
            Verb -Relation-> Clause, Verb before Clause, Clause is verb,
            first((   Relation = xcomp, tag(Clause, vbg), Verb next Clause
                  ;   Relation in [conj, xcomp], Verb next But, form(But, but), But next Clause
                  )),
            lemma(Verb, Lemma), joined([cannot, Lemma], '_', Predicate)
    delete  Verb -aux-> Modal, Verb -advmod:neg-> Not, Verb -Relation-> Clause
    add     Verb -fixed-> Modal, Verb -fixed-> Not, Verb -xcomp-> Clause, tag(Verb, Tag),
            tag(Modal, xx), tag(Clause, vbg), lemma(Verb, Predicate),
            phrasal_class(Verb, pos_equal).

rule but_of_cannot_help
    example "Ann could not help but laugh"
    match   lemma(Verb, cannot_help), Verb next But, form(But, but), Head -cc-> But
    delete  Head -cc-> But
    add     Verb -fixed-> But.

% "went on to win": the infinitive completes the phrasal verb, and gives no purpose.
rule infinitive_of_phrasal_verb
    example "Novak went on to win the match"
    match   Verb -compound:prt-> Particle, Verb next Particle, Particle next To, form(To, to),
            Clause -mark-> To, Verb -advcl-> Clause, lemma(Verb, Lemma), lemma(Particle, Form),
            joined([Lemma, Form], '_', Predicate), first(implicative(Predicate, to, _))
    delete  Verb -advcl-> Clause
    add     Verb -xcomp-> Clause.

% "is not just a pilot" grants that she is one, as "not only" does.
rule not_just_is_not_only
    example "It was not just the rain that ruined the picnic"
    match   form(Just, [just, simply]), Not next Just, lemma(Not, not), Head -advmod-> Just,
            Head -advmod:neg-> Not, Head -cop-> _, not(has_modal(Head)),
            not(Head -case-> _), not(tells_the_time(Head)), not((Just next Any, form(Any, any)))
    add     lemma(Just, only).

rule sufficient_is_enough
    example "The clinic has sufficient vaccine to treat the children"
    match   form(Word, Form), Form-Relation in [sufficient-amod, sufficiently-advmod],
            _ -Relation-> Word, not(Word -conj-> _)
    add     form(Word, enough), lemma(Word, enough).

% "It is possible to open the safe" is "the safe can be opened".
rule possibility_is_can
    example "It is impossible to recover the files"
    match   lemma(Word, Lemma), Lemma in [possible, impossible], Word -cop-> Be, tag(Be, Tag),
            Tag-Modal in [vbz-can, vbd-could], Word -nsubj-> It, form(It, it),
            Word -Link-> Verb, Link in [xcomp, advcl, ccomp], Verb is verb, Word next To,
            Verb -mark-> To, lemma(To, to), not(Verb -[aux, nsubj]-> _),
            not(Word -[conj, aux, exactly(advmod)]-> _),
            not((Lemma = impossible, Word -advmod:neg-> _)), Verb -obj-> Object,
            first((Object is propn ; Object -nmod:poss-> _ ; Object -det-> The, lemma(The, the))),
            Lemma-Relation-Said in [possible-fixed-possible, impossible-'advmod:neg'-not]
    delete  Word -cop-> Be, Verb -mark-> To, Word -nsubj-> It, Verb -obj-> Object
    add     Word -aux-> Be, form(Be, Modal), lemma(Be, Modal), tag(Be, md), Be -fixed-> It,
            Verb -aux:pass-> To, lemma(To, be), pos(To, aux), tag(To, vb), tag(Verb, vbn),
            Verb -nsubj:pass-> Object, lemma(Word, Said),
            pos(Word, adv), tag(Word, rb), supplants(Verb, Word, Relation).

% "the election of 1962" is the 1962 election.
rule year_after_of
    example "The election of 1962 was close"
    match   tag(Year, cd), entity(Year, date), Year -case-> Of, lemma(Of, of), Of next Year,
            Noun -exactly(nmod)-> Year, not(tells_the_time(Noun)), not(Year -conj-> _),
            form(Year, Form), {atom_length(Form, 4)}, lemma(Noun, Lemma),
            first((Kind in [event, artifact, text, show], noun_kind(Lemma, Kind) ; Noun is propn))
    add     lemma(Of, (in)).

% "in the south of Peru" is "in southern Peru".
rule compass_point_of_a_place
    example "Ann lives in the south of Peru"
    match   form(Point, Form), compass_adjective(Form, Adjective), Point -det-> The,
            Point -case-> In, lemma(In, [(in), from, of]), Point -exactly(nmod)-> Place,
            Place is propn, Place -case-> Of, lemma(Of, of), not(Place -det-> _),
            not(Point -[amod, conj, compound]-> _), not(Place -conj-> _)
    delete  Point -det-> The, Place -case-> Of
    add     In -goeswith-> The, In -goeswith-> Of, supplants(Place, Point, amod),
            lemma(Point, Adjective), form(Point, Adjective), pos(Point, adj), tag(Point, jj).

rule compass_point_before_a_noun
    example "Ann lives at the south end of the lake"
    match   form(Point, Form), compass_adjective(Form, Adjective), Noun -Relation-> Point,
            Relation in [amod, compound], Noun is noun, Point next Noun, not(Point -_-> _)
    delete  Noun -Relation-> Point
    add     Noun -amod-> Point, lemma(Point, Adjective), pos(Point, adj), tag(Point, jj).

% "is considered to be rich" is "is considered rich".
rule to_be_after_verb_of_judging
    example "Ann is considered to be rich"
    match   lemma(Verb, Lemma), verb_of_judging(Lemma), Verb -xcomp-> Predicate,
            Predicate -cop-> Be, tag(Be, vb), Predicate -mark-> To, To next Be
    delete  Predicate -cop-> Be, Predicate -mark-> To
    add     Verb -fixed-> To, Verb -fixed-> Be.

% "The storm left the town without power": it is the town that is without it.
rule left_without
    example "The storm left the town without power"
    match   lemma(Verb, leave), Verb -exactly(obl)-> Lack, preposition_of(Lack, without),
            not(Verb -xcomp-> _), Verb before Lack,
            first((   passive_clause(Verb), not(Verb -obl:agent-> _), Verb -nsubj-> Victim,
                      sort_of_noun(Victim, person)
                  ;   Verb -obj-> _, (Clause = Verb ; Clause -advcl-> Verb), Clause -nsubj-> Cause,
                      lemma(Cause, Lemma), (disaster(Lemma) ; noun_kind(Lemma, outcome))
                  ))
    delete  Verb -obl-> Lack
    add     Verb -xcomp-> Lack.

% "was seen running by Ann".
rule agent_after_gerund
    example "Olaf was seen leaving by three of us"
    match   form(By, by), Agent -case-> By, Gerund -obl-> Agent, Verb -xcomp-> Gerund,
            tag(Gerund, vbg), passive_clause(Verb), not(Verb -obl:agent-> _),
            first((sort_of_noun(Agent, person) ; Agent is num)), not(tells_the_time(Agent))
    delete  Gerund -obl-> Agent
    add     Verb -obl:agent-> Agent.

% A place that "lies" or "stands" somewhere just is there.
rule place_lies_somewhere
    example "The farm lies north of the lake"
    match   form(Verb, [lies, lie, stands, sits, stood]), Verb -nsubj-> Subject, not(Verb -aux-> _),
            lemma(Subject, Lemma),
            first((noun_kind(Lemma, site) ; entity(Subject, [gpe, loc, fac]))),
            not(Verb -[obj, xcomp, compound:prt, conj]-> _), not(_ -conj-> Verb),
            all(Phrase, (Verb -exactly(obl)-> Phrase, Verb before Phrase), [Place|_]),
            preposition_of(Place, Preposition), siting_preposition(Preposition),
            not(Verb -exactly(advmod)-> _)
    add     lemma(Verb, be), pos(Verb, aux), supplants(Place, Verb, cop).

% What is grown "mainly in Peru" is grown there, but what is "primarily white" need not be white.
rule for_the_most_part
    example "The crop is grown mainly in Peru"
    match   form(Word, [mainly, mostly, chiefly, principally, predominantly, primarily]),
            Head -advmod-> Word,
            (   Word next Next, Next is adp, not(Head is adj)
            then Lemma = primarily
            else Head is adj, Lemma = mainly
            )
    add     lemma(Word, Lemma).

% Who "launched it successfully" launched it, and the reverse; a try may be made and still fail.
rule success_goes_without_saying
    example "Ann successfully launched the boat"
    match   form(Word, successfully), Verb -advmod-> Word, not(Word -_-> _), lemma(Verb, Lemma),
            not(Verb -[xcomp, ccomp]-> _),
            first((aspect_class(Lemma, achievement) ; one_time_verb(Lemma)))
    delete  Verb -advmod-> Word
    add     Verb -fixed-> Word.

pattern sited(Verb, Place)
    match   first((   Verb -exactly(obl)-> Place, preposition_of(Place, Preposition),
                      (siting_preposition(Preposition) ; Preposition in [behind, inside, along]),
                      not(tells_the_time(Place))
                  ;   Verb -advmod-> Place, form(Place, [here, there, nearby])
                  )),
            not(Verb -[xcomp, ccomp, advcl, conj, obl:agent, advmod:neg]-> _).

% What "can be found" somewhere is there.
rule found_somewhere
    example "The tomb can be found behind the altar"
    match   form(Verb, found), Verb -aux-> Can, form(Can, can), Verb -aux:pass-> Be, form(Be, be),
            Verb -nsubj:pass-> Subject, sited(Verb, Place), Verb before Place,
            not(form(_, '?'))
    delete  Verb -aux-> Can, Verb -aux:pass-> Be, Verb -nsubj:pass-> Subject
    add     Verb -fixed-> Can, Verb -fixed-> Be, Verb -nsubj-> Subject, lemma(Verb, be),
            form(Verb, is), tag(Verb, vbz), pos(Verb, aux), supplants(Place, Verb, cop).

% In a guide, "you will find" is "there is".
rule you_will_find
    example "Behind the altar you will find a tomb"
    match   form(Verb, find), Verb -nsubj-> You, form(You, you), You next Modal,
            Verb -aux-> Modal, form(Modal, [will, '''ll', can]), Verb -obj-> Thing, 0 -root-> Verb,
            lemma(Thing, Lemma),
            first((Thing is propn ; noun_kind(Lemma, artifact) ; noun_kind(Lemma, place))),
            first((sited(Verb, _) ; sited(Thing, _), not(Verb -[xcomp, advcl, conj]-> _))),
            not(Verb -advmod:neg-> _), not(form(_, '?'))
    delete  Verb -nsubj-> You, Verb -aux-> Modal, Verb -obj-> Thing
    add     Verb -expl-> You, lemma(You, there), Verb -fixed-> Modal, Verb -nsubj-> Thing,
            lemma(Verb, be), form(Verb, is), tag(Verb, vbz).

% "has no idea where" is "does not know where".
rule no_idea_is_not_knowing
    example "Ann has no idea where Bill lives"
    match   form(Idea, [idea, clue]), No next Idea, form(No, no), Verb -obj-> Idea,
            lemma(Verb, have), Idea -det-> No, Idea next Start,
            first((wh_word(Start) ; form(Start, [whether, if, that]))),
            first((Head in [Idea, Verb], Head -[acl, ccomp, advcl, appos]-> Clause,
                   in_phrase(Start, Clause))),
            finite_clause(Clause)
    delete  Verb -obj-> Idea, Idea -det-> No, Head -[acl, ccomp, advcl, appos]-> Clause
    add     Verb -fixed-> Idea, Verb -advmod:neg-> No, lemma(No, not), pos(No, adv),
            Verb -ccomp-> Clause, lemma(Verb, know).

% "has nothing to do with" denies every tie.
rule to_do_with
    example "The strike had nothing to do with pay"
    match   form(Amount, [nothing, something, anything]), Amount next To, To next Do, form(Do, do),
            Do next With, form(With, with), Verb -obj-> Amount, lemma(Verb, have),
            Other -case-> With, Do -obl-> Other, first(Head -Relation-> Do),
            (form(Amount, nothing) then Link = 'advmod:neg' else Link = fixed)
    delete  Verb -obj-> Amount, Head -Relation-> Do, Do -obl-> Other, Other -case-> With,
            Do -mark-> To
    add     Verb -Link-> Amount, lemma(Amount, not), pos(Amount, adv), tag(Amount, rb),
            Verb -fixed-> To, Verb -fixed-> Do, Verb -fixed-> With, Verb -obj-> Other,
            lemma(Verb, have_to_do_with).
