% The words of a date or a length lose whatever structure the parser gave them. What else hung
% from them hangs from the word that they are merged with.

rule merged_word_gives_up_dependents
    example "Ann died at the age of 80 in Rome"
    match   merged(Word, Head), Word -Relation-> Dependent, not(merged(Dependent, _)),
            Dependent \= Head, (Relation = nmod, Head is verb then Link = obl else Link = Relation)
    delete  Word -Relation-> Dependent
    add     Head -Link-> Dependent.

rule merged_word_gives_up_phrases
    example "Ann died at the age of 80 in Rome"
    match   merged(Word, Head), marker(Word, Noun, Preposition), not(merged(Noun, _))
    delete  marker(Word, Noun, Preposition)
    add     marker(Head, Noun, Preposition).

rule merged_word_leaves_its_head
    example "Ann left on the 4th of July, 1994"
    match   merged(Word, _), Above -Relation-> Word
    delete  Above -Relation-> Word, enhanced(Above, Word), marker(_, Word, _),
            participant(_, _, Word), absorbed(_, Word).

rule merged_word
    example "Ann left on the 4th of July, 1994"
    match   merged(Word, Head)
    delete  merged(Word, Head), participant(Word, _, _), proposition(Word, _), implicit(Word, _)
    add     Head -fixed-> Word, pos(Word, x), tag(Word, xx), used(Word), swallowed(Word).

% "was signed by Friday", "flew from 9 am to noon": a date is neither an agent nor a source.
rule date_is_no_participant
    example "The lease was signed by Friday"
    match   date(Noun, Date), participant(Verb, Role, Noun), Verb -Relation-> Noun,
            first((   marker(Verb, Noun, Preposition), time_preposition(Preposition, _),
                      not((Preposition = from, lemma(Verb, Lemma), rescheduling_verb(Lemma)))
                  ;   Relation = obj, Date = range(_, _)
                  ))
    delete  participant(Verb, Role, Noun), absorbed(Verb, Noun), Verb -Relation-> Noun
    add     Verb -obl-> Noun, lost_role(Verb, Role).

fact lost_role(node, term).

rule agent_is_unspoken
    example "The lease was signed by Friday"
    match   lost_role(Verb, arg0), passive_clause(Verb)
    add     implicit(Verb, arg0).

rule verb_is_left_bare
    example "Ann waited two hours"
    match   lost_role(Verb, arg1), not(passive_clause(Verb)), lemma(Verb, Lemma),
            not(Lemma in [live, take])
    add     intransitive(Verb).
