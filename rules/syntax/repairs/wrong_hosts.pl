% Clauses and phrases that a parser hangs on the wrong word, or by the wrong relation.

rule that_clause_is_complement
    example "We show that sleep deprivation impairs memory and that caffeine reverses this"
    match   form(That, that), Clause -mark-> That, Verb -advcl-> Clause, Verb next That,
            lemma(Verb, Lemma), clause_verb(Lemma), not(Verb -[obj, ccomp]-> _)
    delete  Verb -advcl-> Clause
    add     Verb -ccomp-> Clause.

rule outcome_is_no_complement
    example "Leeds Rowing Club defeated York Rowing Club 4-2 to take the cup"
    match   lemma(Verb, Lemma), verb_of_prevailing(Lemma), Verb -xcomp-> Clause,
            to_infinitive(Clause)
    delete  Verb -xcomp-> Clause
    add     Verb -advcl-> Clause.

% "Ann Lee (born 1971)": with no pronoun and no auxiliary, the verb is a participle.
rule participle_taken_for_relative
    example "Anna Kowalski (born 4 May 1971) is a Polish violinist and composer"
    match   Noun -acl:relcl-> Verb, tag(Verb, vbn), not(Verb -[nsubj, aux, mark]-> _),
            Open next Verb, form(Open, '(')
    delete  Noun -acl:relcl-> Verb
    add     Noun -acl-> Verb.

% "The minister admitted that the data were wrong and apologised": data do not apologise.
rule conjunct_goes_to_likelier_subject
    example "The minister admitted that the data were wrong and apologised to parliament"
    match   Verb -ccomp-> First, Verb before First, First -conj-> Later, Later is verb,
            tag(Later, Tag), Tag in [vbd, vbz], tensed_as(Verb, Tag), not(has_subject(Later)),
            not(Later -aux-> _), not(passive_clause(First)), lemma(Later, Lemma),
            First -nsubj-> Inner, Inner is noun, lemma(Inner, Thing),
            done_by_people(Lemma), Verb -nsubj-> _,
            not((Kind in [person, group, animal], noun_kind(Thing, Kind)))
    delete  First -conj-> Later
    add     Verb -conj-> Later.

pattern done_by_people(Verb)
    match   first(((Word = Verb ; spelling_variant(Verb, verb, Word)),
                   selects(Word, subject, Shares, _))),
            person-People in Shares,
            (group-Groups in Shares then true else Groups = 0), {People + Groups >= 88}.

% "doctors and lawyers from Spain": only the lawyers are surely from Spain.
rule phrase_after_last_conjunct
    example "The committee includes doctors and lawyers from Spain"
    match   First -conj-> Later, First is noun, Later is noun, First -exactly(nmod)-> Phrase,
            Later next Word, Phrase -case-> Word, not(lemma(Word, of)), not(First -cop-> _),
            lemma(First, Lemma), not(nomlex_entry(Lemma, _, event, _))
    delete  First -nmod-> Phrase
    add     Later -nmod-> Phrase.

% "the capital of Peru, a large country": the apposition goes with the noun that it can describe.
rule apposition_of_nearer_name
    example "The capital of Peru, a large country, is Lima"
    match   Noun -appos-> Apposed, Apposed is noun, Noun is noun, Noun -exactly(nmod)-> Name,
            Name is propn, Name before Apposed, not(Name -appos-> _), lemma(Apposed, Kind),
            lemma(Noun, Own), entity(Name, Type),
            first((   Type = gpe, Kind in [country, nation, state, republic, kingdom, island]
                  ;   describes_entity(Kind, Type), not(describes_entity(Own, Type))
                  ))
    delete  Noun -appos-> Apposed
    add     Name -appos-> Apposed.

pattern describes_entity(Noun, Type)
    match   Type-Kind in [person-person, org-organisation, gpe-place], noun_kind(Noun, Kind).

% "the lamb and the bass, both of which were cold" says it of each.
rule relative_on_all_members
    example "We ordered the lamb and the bass, both of which were delicious"
    match   form(All, [both, all, each]), All next Of, form(Of, of), Of next Which,
            form(Which, [which, whom]), Clause -Relation-> All, Relation in [nsubj, 'nsubj:pass'],
            All -nmod-> Which, Noun -acl:relcl-> Clause, not(Clause -advmod:neg-> _),
            not(Clause -obj-> _), first((Noun -conj-> _ ; _ -conj-> Noun ; tag(Noun, nns)))
    delete  Clause -Relation-> All, All -nmod-> Which, Which -case-> Of
    add     Clause -Relation-> Which, Which -goeswith-> All, Which -goeswith-> Of,
            said_of_all(Clause).

% said_of_all(Clause): the relative describes every conjunct of its noun.
fact said_of_all(node).

rule infinitive_after_agent
    example "She was made by her father to wash the car"
    match   Verb -obl:agent-> Agent, Verb -advcl-> Clause, Agent before Clause,
            to_infinitive(Clause), not(has_subject(Clause)), not(Verb -[xcomp, ccomp, obj]-> _),
            lemma(Verb, Lemma), Verb -nsubj-> Subject,
            first((always_controls(Lemma) ; Lemma = make)),
            first((Lemma \= make ; sort_of_noun(Subject, person)))
    delete  Verb -advcl-> Clause
    add     Verb -xcomp-> Clause.

rule conjunct_with_a_subordinator
    example "The line closed, although freight continued"
    match   Clause -mark-> Word, lemma(Word, Lemma), link_word(Lemma, _), First -conj-> Clause,
            not(Clause -cc-> _), not(First -mark-> _), heads_clause(First), has_subject(Clause)
    delete  First -conj-> Clause
    add     First -advcl-> Clause.

% "refused to pay even though he had the money": the concession is about the refusal.
rule concession_goes_to_main_verb
    example "The seller refused to give me a refund even though the item was damaged"
    match   Clause -mark-> Word, lemma(Word, [although, though, whereas]), Lower -advcl-> Clause,
            Lower before Clause, Upper -xcomp-> Lower, finite_clause(Clause), finite_clause(Upper),
            lemma(Upper, Lemma), first(implicative(Lemma, _, _))
    delete  Lower -advcl-> Clause
    add     Upper -advcl-> Clause.

% "warned drivers of falling rocks": the phrase is the verb's, and names what need not be.
rule warning_takes_its_phrase
    example "The sign warns drivers of falling rocks"
    match   lemma(Verb, warn), Verb -obj-> Object, Object -nmod-> Noun, Noun -case-> Of,
            lemma(Of, of), not(Noun is propn), not(Verb -obl-> _), not(Object is [num, det]),
            not(Object -det-> _)
    delete  Object -nmod-> Noun
    add     Verb -obl-> Noun.
