% The set wording of regulations and definitions.

% defined(Word): it heads a term in quotation marks.
% overrides(Clause): it is marked as an exception.
fact defined(node), overrides(node).

rule infinitive_of_modal
    example "Guests are required to sign"
    match   Verb -advcl-> Infinitive, lemma(Verb, Lemma), modal_paraphrase(Lemma, passive, _),
            passive_clause(Verb), to_infinitive(Infinitive), not(has_subject(Infinitive)),
            Infinitive -mark-> To, lemma(To, to), Verb next To, not(Verb -xcomp-> _),
            Verb -nsubj-> Subject, acts_freely(Subject)
    delete  Verb -advcl-> Infinitive
    add     Verb -xcomp-> Infinitive.

rule gerund_of_modal
    example "Guests are prohibited from smoking."
    match   form(From, from), Gerund -mark-> From, Word -advcl-> Gerund, Word next From,
            lemma(Word, Lemma), modal_paraphrase(Lemma, Voice, Name), Name in [forbidden, exempt],
            voice(Word, Voice), not(Word -obl:agent-> _),
            first((Word -[aux, cop]-> Be, tag(Be, [vbz, vbp, md])))
    delete  Word -advcl-> Gerund
    add     Word -xcomp-> Gerund.

% "may only vote if they have paid".
rule only_before_its_condition
    example "Members may only vote if they have paid."
    match   form(Only, only), Verb -advmod-> Only, Only before Verb, Verb -nsubj-> Subject,
            Subject before Only, Verb -advcl-> Condition, Verb before Condition,
            Condition -[mark, advmod]-> If, lemma(If, [if, when, where, once]),
            not(tag(Condition, vbd))
    delete  Verb -advmod-> Only, Condition -[mark, advmod]-> If
    add     Condition -mark-> If, If -fixed-> Only, lemma(If, only_if).

% "may not vote until they have paid" says what holds while they have not.
rule until_in_a_ban
    example "Members may not vote until they have paid."
    match   form(Until, until), Condition -mark-> Until, Verb -advcl-> Condition,
            Verb -advmod:neg-> _, Verb -aux-> Modal, form(Modal, [may, must, shall, can]),
            first((perfect(Condition) ; Condition -[cop, aux:pass]-> _))
    add     lemma(Until, unless).

rule converse_condition
    example "If Ann is tall, then Bob is kind, and vice versa."
    match   form(Versa, versa), Vice next Versa, And next Vice, form(And, and), 0 -root-> Main,
            Main -advcl-> Condition, Condition -mark-> If, form(If, if), not(has_modal(Main)),
            not((Main -advmod-> Adverb, not(form(Adverb, [(then), not, vice, versa])))),
            Word in [And, Vice, Versa], first(Head -Relation-> Word), Head \= 0
    delete  Head -Relation-> Word
    add     If -fixed-> Word, lemma(If, if_and_only_if), pos(Word, x), tag(Word, xx).

% In a contract, "the Tenant" is whoever is the tenant.
rule party_is_no_name
    example "The Tenant shall pay the rent."
    match   form(Party, Form), contracting_party(Form), Party is propn, The next Party,
            form(The, the), not(Party -[flat, compound]-> _), not(_ -[flat, compound]-> Party)
    add     pos(Party, noun), tag(Party, nn), lemma(Party, Form).

pattern quoted(Word)
    match   Word next Close, form(Close, ['"', '''', '''''']),
            first((   form(Open, ['"', '''', '``']), Open before Word, {Word - Open < 6},
                      not((between_words(Open, Word, Verb), tensed_word(Verb), Verb \= Word))
                  )).

pattern defining_verb(Verb, Definition)
    match   (   form(Verb, [means, mean, denotes]), Verb -obj-> Definition
            ;   form(Verb, [refers, refer]), Verb -obl-> Definition, Definition -case-> To,
                form(To, to)
            ).

% '"Staff" means people who work here' says what staff are.
rule verb_of_definition
    example "\"Staff\" means people who work here."
    match   defining_verb(Verb, Definition), Verb -nsubj-> Term, quoted(Term),
            not(Verb -[aux, advmod]-> _)
    add     supplants(Definition, Verb, cop), lemma(Verb, be), pos(Verb, aux),
            part_of_copula(Definition).

fact part_of_copula(node).

% A label that an authority gives makes the thing so; an opinion does so only in a rule.
pattern labels(Verb)
    match   lemma(Verb, Lemma), labelling_verb(Lemma, Force),
            (Lemma = count then tag(Verb, [vbz, vbp]) else passive_clause(Verb)),
            not(Verb -obl:agent-> _), not((has_modal(Verb), not(legal_shall(Verb, _)))),
            not((Verb -aux-> Auxiliary, not(tag(Auxiliary, [vbz, vbp, vb, md])))),
            not(perfect(Verb)),
            (Force = official then true else Verb -nsubj-> Subject, unspecific_noun(Subject),
                                             first(Subject -acl-> _ ; Verb -advcl-> _)).

rule label_is_predicate
    example "The record is classified as secret."
    match   lemma(Verb, Lemma), labelling_verb(Lemma, _), labels(Verb),
            first((   Verb -[obl, advcl, xcomp]-> Label, Verb before Label,
                      (   Label -[case, mark]-> As, form(As, 'as'), not(has_subject(Label))
                      ;   Verb -xcomp-> Label, not(Label is verb)
                      )
                  ))
    add     supplants(Label, Verb, cop), lemma(Verb, be), pos(Verb, aux), part_of_copula(Label).

rule marker_of_copula
    example "The record is classified as secret."
    match   part_of_copula(Predicate), Predicate -[case, mark]-> Word, form(Word, ['as', to]),
            Word before Predicate, Predicate -cop-> Copula, Copula next Word
    delete  Predicate -[case, mark]-> Word
    add     Copula -fixed-> Word.

% The label is now the predicate, so "is restricted" and "is classified as restricted" are alike.
rule participle_as_label
    example "The record is classified as restricted."
    match   part_of_copula(Word), tag(Word, vbn), Word -cop-> Copula, Word -aux:pass-> Be
    delete  Word -cop-> Copula
    add     Be -fixed-> Copula, passive_label(Word).

fact passive_label(node).

rule auxiliary_of_label
    example "The record is classified as secret."
    match   part_of_copula(Word), not(passive_label(Word)), Word -aux:pass-> Be
    delete  Word -aux:pass-> Be
    add     Word -aux-> Be.

rule adjective_as_label
    example "Files are classified as public"
    match   part_of_copula(Word), tag(Word, nn), not(Word -[det, amod, compound]-> _),
            form(Word, Form), word_class(Form, adj)
    add     pos(Word, adj), tag(Word, jj).

rule term_defined
    example "A \"senior\" is a member who is over 65."
    match   form(_, ['"', '''', '''''']), 0 -root-> Clause,
            (   Clause -nsubj-> Term, Clause -cop-> _, Clause is [noun, pron]
            ;   Term = Clause, Clause -advcl-> _
            ),
            quoted(Term)
    add     defined(Term).

% A definition gives the whole condition.
rule condition_of_definition
    example "A record is \"old\" if it is seven years old."
    match   defined(Term), Term -advcl-> Condition, Condition -[mark, advmod]-> If,
            lemma(If, [if, when, where])
    delete  Condition -[mark, advmod]-> If
    add     Condition -mark-> If, lemma(If, if_and_only_if).

rule defined_term_is_common
    example "\"Minor\" means a person who is under 18."
    match   defined(Term), Term is [propn, adj, verb], _ -nsubj-> Term, form(Term, Form),
            first((base_form(Form, noun, Lemma) ; Lemma = Form)), noun_tag(Form, Lemma, Tag)
    add     pos(Term, noun), tag(Term, Tag), lemma(Term, Lemma).

% "Exception: visitors need no escort".
rule label_of_exception
    example "Exception: guests who are doctors do not need to be searched."
    match   form(1, Form), sentence_link(Form, exception), form(2, :), 0 -root-> 1,
            first((1 -_-> Clause, free_clause(Clause)))
    add     supplants(Clause, 1, fixed), overrides(Clause).

% "Notwithstanding the above", "despite clause 4": the phrase is about the text itself.
rule phrase_of_exception
    example "Notwithstanding this clause, a guest may not swim."
    match   form(1, [notwithstanding, despite]), Part -case-> 1, lemma(Part, Lemma),
            part_of_text(Lemma), Clause -obl-> Part, phrase_word(Part, Word)
    add     overrides(Clause), about_the_text(Clause, Word).

fact about_the_text(node, node).

rule phrase_of_exception_is_no_modifier
    example "Notwithstanding this clause, a guest may not swim."
    match   about_the_text(Clause, Word), first(Head -Relation-> Word)
    delete  Head -Relation-> Word
    add     Clause -goeswith-> Word, pos(Word, x), tag(Word, xx).

% "must not, under any circumstances" only stresses the ban.
rule stress_on_a_ban
    example "Users must not, under any circumstances, share a password."
    match   form(Noun, [circumstances, circumstance]), Noun -det-> Any, form(Any, any),
            Clause -obl-> Noun, Clause -advmod:neg-> _, has_modal(Clause),
            not(Noun -[amod, acl, nmod, conj]-> _), phrase_word(Noun, Word)
    add     about_the_text(Clause, Word).

rule exception_stated_elsewhere
    example "Except as stated in section 2, users may not copy the software."
    match   form(Except, [except, save]), Except next As, form(As, 'as'), Clause -mark-> Except,
            Clause -mark-> As
    delete  Clause -mark-> As
    add     Except -fixed-> As, lemma(Except, except_if).

% "To be admitted, you must be enrolled": whoever must is the one with the purpose.
rule subject_of_purpose_in_a_rule
    example "To get a visa, you must be enrolled."
    match   form(Modal, must), Main -aux-> Modal, Main -advcl-> Purpose, Purpose before Main,
            to_infinitive(Purpose), not(has_subject(Purpose)), Main -nsubj:pass-> Subject,
            acts_freely(Subject), subject_relation(Purpose, Relation)
    add     Purpose -Relation-> Subject, enhanced(Purpose, Subject).
