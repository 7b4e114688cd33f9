% What else is so of someone who thinks, likes or says a thing.

% "likes to swim" is "likes swimming".
pattern complement_kind(Word, Lemma, Form, Kind)
    match   first((   Form = ing, verb_of_owning_up(Lemma), Kind = that
                  ;   Form = to, verb_of_liking(Lemma), not(has_modal(Word)), not(Word -obj-> _),
                      Kind = ing
                  ;   Kind = Form
                  )).

% Verb tells the attitude of one known subject, and nothing limits it to an occasion.
pattern plain_attitude(Verb, Subject, Tense)
    match   0 -root-> Verb, Verb -exactly(nsubj)-> Subject, referential(Subject),
            not(Subject -conj-> _), not(Verb -[obj, obl, advcl, advmod]-> _), not(has_modal(Verb)),
            not(question(_, _)), clause_tense(Verb, Tense).

pattern no_such_attitude(Verb, Lemma, Kind, Subject, Tense, Direction, Content, Meaning)
    match   Event = e(contrary(Verb)),
            Held = and([p(verb(Lemma), [Event]), p(complement(Kind), [Event]),
                        p(tense(Tense), [Event]), p(role(arg0), [Event, x(Subject)])]),
            Meaning = commit(if(p(assumed(one_mind, []), []),
                                not(embedding(both_indef, Direction, Event, Held, Content))),
                             true).

rule opposite_attitude_is_not_held
    example "Ann hates swimming"
    match   lemma(Verb, Lemma), opposite_attitude(Lemma, Opposite),
            embeds(Verb, Clause, complement(Kind), _, _), Kind in [to, ing],
            plain_attitude(Verb, Subject, Tense),
            no_such_attitude(Verb, Opposite, Kind, Subject, Tense, up, meaning(clause(Clause)),
                             Meaning)
    add     says(clause(Verb), Meaning).

% Of two statements that cannot both be true, one is nearly always a denial.
rule contrary_is_not_held
    example "Ann decided not to stay"
    match   lemma(Verb, Lemma), single_minded(Lemma, When),
            embeds(Verb, Clause, complement(Kind), _, up), Kind in [to, that],
            first((When = always ; Clause -advmod:neg-> _)), not(Clause -conj-> _),
            plain_attitude(Verb, Subject, Tense),
            no_such_attitude(Verb, Lemma, Kind, Subject, Tense, up, not(meaning(clause(Clause))),
                             Meaning)
    add     says(clause(Verb), Meaning).

rule saying_in_some_way
    example "Ann whispered that Bill had left"
    match   lemma(Verb, Lemma), way_of_saying(Lemma), embeds(Verb, _, complement(that), _, _)
    add     says(clause(Verb), commit(p(verb(say), [e(Verb)]), true)).

rule who_says_that_says_something
    example "Ann said that Bill had left"
    match   lemma(Verb, say), 0 -root-> Verb, embeds(Verb, _, complement(that), _, _),
            not(Verb -obj-> _), not(passive_clause(Verb)), Words = x(said(Verb))
    add     says(clause(Verb),
                 commit(quant(a, Words, true, p(role(arg1), [e(Verb), Words])), true)).

% The verb gives someone's own words, which stand before it or in quotation marks.
pattern quotes(Verb, Words)
    match   lemma(Verb, Lemma), first((Lemma in [say, ask] ; way_of_saying(Lemma))),
            tag(Verb, vbd), first(Verb -[ccomp, xcomp, advcl, discourse]-> Words),
            not(Words -mark-> _), first((tag(Close, ''''''), Words before Close)),
            first((tag(Open, '``'), Open before Words)),
            first((Close before Verb ; Verb before Open)).

rule who_is_quoted_spoke
    example "\"Stop,\" said Ann"
    match   tag(_, '``'), 0 -root-> Verb, first(quotes(Verb, _)), eventive(Verb),
            participant(Verb, arg0, Speaker), referential(Speaker), living(Speaker),
            not(Verb -[obl, advmod:neg]-> _),
            verb_event(say, e(uttering(Verb)), past,
                       [role(arg0)-x(Speaker), role(arg1)-x(words(Verb))], Saying),
            Speaking = e(speaking(Verb)),
            Spoke = and([p(verb(speak), [Speaking]), p(tense(past), [Speaking]),
                         p(role(intransitive), [Speaking]), p(role(arg0), [Speaking, x(Speaker)])])
    add     says(clause(Verb), commit(and([quant(a, x(words(Verb)), true, Saying),
                                           quant(a, Speaking, Spoke, true)]), true)).

% Who said "it is late" said that it was late.
rule quoted_present_is_also_past
    example "\"The road is blocked,\" Susan said"
    match   tag(_, '``'), embeds(Verb, Clause, complement(that), both_indef, _),
            quotes(Verb, Clause), not(Clause -advmod-> _), not(has_modal(Clause)),
            says(clause(Clause), Now),
            Now-Then in [p(tense(present), Event)-p(tense(past), Event),
                         at(present, State)-at(past, State)],
            not((Clause -[nsubj, obj]-> Noun, quantifier(Noun, no)))
    add     says(clause(Clause), Then).
