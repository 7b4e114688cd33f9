% Taggers waver between adjective and participle. The word decides, and then its company.

pattern has_agent(Word)
    match   first((Word -obl-> Agent, Agent -case-> By, lemma(By, by))).

pattern participle_of(Word, Verb, Tag)
    match   form(Word, Form), not(ends_in(Form, s)),
            first((base_form(Form, verb, Verb), Verb \= Form)), not(past_form(Form, vbd)),
            (ends_in(Form, ing) then Tag = vbg else Tag = vbn),
            first((ends_in(Form, ed) ; ends_in(Form, n) ; Tag = vbg)).

% "closed" names a state in "is closed", and may name an event in "was closed".
pattern adjectival_use(Word)
    match   form(Word, Form), participial_adjective(Form, Kind), not(has_agent(Word)),
            not(Word -obj-> _), not((Word -aux-> Being, form(Being, being))),
            not((Kind = result, Word -aux-> Be, not(tag(Be, [vbz, vbp])))).

% "Exhausted, Ann slept".
pattern describes_a_noun(Word)
    match   first((   _ -amod-> Word
                  ;   Main -advcl-> Word, Word before Main, tag(Word, vbn),
                      not(Word -[aux, mark, nsubj]-> _), form(Word, Form),
                      participial_adjective(Form, state)
                  )).

rule attributive_participial_adjective
    example "Married pilots sang"
    match   tag(Word, [vbn, vbg]), describes_a_noun(Word), adjectival_use(Word),
            form(Word, Form)
    add     pos(Word, adj), tag(Word, jj), lemma(Word, Form).

rule predicative_participial_adjective
    example "Ann is married"
    match   tag(Word, [vbn, vbg]), Word -aux-> Be, lemma(Be, be), adjectival_use(Word),
            form(Word, Form)
    delete  Word -aux-> Be
    add     Word -cop-> Be, pos(Word, adj), tag(Word, jj), lemma(Word, Form).

rule subject_of_adjective
    example "Ann is married"
    match   Word -nsubj:pass-> Subject, Word -cop-> _
    delete  Word -nsubj:pass-> Subject
    add     Word -nsubj-> Subject.

pattern verbal_use(Word, Verb, Tag)
    match   participle_of(Word, Verb, Tag), form(Word, Form),
            first((   has_agent(Word), Tag = vbn
                  ;   Tag = vbg, Word -[obj, obl:unmarked]-> Object, Word before Object,
                      not(entity(Object, [date, time]))
                  ;   not(participial_adjective(Form, _)), not(Word -[compound, obl:unmarked]-> _),
                      not((Word -advmod-> Degree, lemma(Degree, [very, more, most, so, too, as])))
                  )).

rule attributive_participle
    example "Smiling pilots sang"
    match   tag(Word, jj), _ -amod-> Word, verbal_use(Word, Verb, Tag)
    add     pos(Word, verb), tag(Word, Tag), lemma(Word, Verb).

rule predicative_participle
    example "Ann was annoyed by him"
    match   tag(Word, jj), Word -cop-> Be, verbal_use(Word, Verb, Tag),
            (Tag = vbn then Relation = 'aux:pass' else Relation = aux)
    delete  Word -cop-> Be
    add     Word -Relation-> Be, pos(Word, verb), tag(Word, Tag), lemma(Word, Verb).

rule subject_of_participle
    example "Ann was annoyed by him"
    match   Word -aux:pass-> _, Word -exactly(nsubj)-> Subject
    delete  Word -nsubj-> Subject
    add     Word -nsubj:pass-> Subject.

rule object_taken_for_adverbial
    example "Ann thanked Dan;"
    match   Word -obl:unmarked-> Object, Word is verb, phrase_start(Object, Start), Word next Start,
            first((Object is [propn, pron] ; lemma(Object, Being), Kind in [person, animal],
                                            noun_kind(Being, Kind))),
            not(entity(Object, [date, time])), not(Word -obj-> _),
            not((lemma(Object, Noun), noun_kind(Noun, time)))
    delete  Word -obl:unmarked-> Object
    add     Word -obj-> Object.

% A person after "by" is the agent, whatever the parser thought.
rule personal_agent
    example "Ann was annoyed by him"
    match   form(By, by), Agent -case-> By, Verb -exactly(obl)-> Agent, tag(Verb, vbn),
            first((Verb -aux:pass-> _ ; _ -exactly(acl)-> Verb)), not(Verb -obl:agent-> _),
            first((Agent is pron ; entity(Agent, person)
                  ; lemma(Agent, Noun), noun_kind(Noun, person)))
    delete  Verb -obl-> Agent
    add     Verb -obl:agent-> Agent.
