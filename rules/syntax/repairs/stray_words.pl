% Words that a parser has left where no rule could read them.

% The coordinator goes with the conjunct that follows it.
rule coordinator_finds_its_conjunct
    example "Ann is ill or is absent"
    match   Head -exactly(cc)-> And, Head before And,
            first((   Last next Start, (Last = And ; And -fixed-> Last), not(And -fixed-> Start),
                      in_phrase(Start, Later), _ -conj-> Later, And before Later,
                      not(Later -exactly(cc)-> _)
                  ))
    delete  Head -cc-> And
    add     Later -cc-> And.

% "in Leeds and in York", "not on Monday but on Tuesday": the coordinator joins the two phrases.
rule coordinator_between_like_phrases
    example "We meet not on Monday, but on Tuesday"
    match   Head -exactly(cc)-> And, Head before And, And next Word, Later -case-> Word,
            Head -Relation-> Later, Relation in [obl, nmod], lemma(Word, Preposition),
            all(Phrase, (Head -Relation-> Phrase, Phrase before And), Earlier),
            {last(Earlier, First)}, Head before First, preposition_of(First, Preposition),
            not(First -conj-> _), not((Head -Relation-> Further, Later before Further))
    delete  Head -cc-> And, Head -Relation-> Later
    add     First -conj-> Later, Later -cc-> And.

% "rashes and, in rare cases, fever".
rule phrase_after_coordinator
    example "The tour includes lunch and, in fine weather, a boat trip"
    match   First -conj-> Later, Later -cc-> And, And next Comma, form(Comma, ','),
            noun_like(Later), First -exactly(nmod)-> Phrase, And before Phrase, Phrase before Later
    delete  First -nmod-> Phrase
    add     Later -nmod-> Phrase.

% "arrived too late to eat and had to wait": a verb with a tense is no conjunct of one without.
rule tensed_conjunct_of_infinitive
    example "We woke too late to catch the first tram and had to wait in the yard"
    match   First -conj-> Later, tag(Later, [vbd, vbz]), to_infinitive(First),
            not(passive_clause(First)), not(First -aux-> _), not(has_subject(Later)),
            tag(Later, Tag), first((dominates(Verb, First), tensed_as(Verb, Tag)))
    delete  First -conj-> Later
    add     Verb -conj-> Later.

pattern tensed_as(Clause, Tag)
    match   first((tag(Clause, Tag) ; Clause -[aux, cop]-> Auxiliary, tag(Auxiliary, Tag))).

% "sold the farm, then moved to Leeds".
rule verb_after_comma_is_a_conjunct
    example "They buried the dog in the garden, then holidayed in Spain"
    match   form(Then, (then)), Later -advmod-> Then, Then before Later, Verb -[dep, advcl]-> Later,
            Verb before Later, Later is verb, not(tag(Later, vbg)), Verb is verb,
            not(Later -[nsubj, mark, aux]-> _), has_subject(Verb),
            (tag(Verb, vbd) then Tag = vbd else tag(Later, Tag))
    delete  Verb -[dep, advcl]-> Later
    add     Verb -conj-> Later, tag(Later, Tag).

rule second_object_taken_for_adverbial
    example "I bought my daughter this blender"
    match   Verb -obl:unmarked-> Second, Verb -obj-> First, First before Second, Verb before First,
            lemma(Verb, Lemma), double_object_verb(Lemma), Second is noun, Second -det-> _,
            not(tells_the_time(Second)), sort_of_noun(First, person), not(Verb -iobj-> _),
            not(after_comma(Second)), not(lemma(Second, [way, time, bit, lot]))
    delete  Verb -obl:unmarked-> Second, Verb -obj-> First
    add     Verb -obj-> Second, Verb -iobj-> First.

% "In 1891 Novak left": the year is no part of the name.
rule year_taken_into_subject
    example "In 1846 Fibich moved to a farm"
    match   Verb -case:stranded-> 1, tag(2, cd), Noun -[nummod, compound]-> 2, Verb -nsubj-> Noun
    delete  Verb -case:stranded-> 1, Noun -[nummod, compound]-> 2
    add     Verb -obl-> 2, 2 -case-> 1.

% "Tim, the brother of Ann, sang": between two commas, the phrase describes the name.
rule name_before_its_apposition
    example "Jim, the younger sister of Ned, is currently Chief Harbour Officer of the port"
    match   Clause -[obl:unmarked, nmod:unmarked, dep]-> 1, 1 is propn, entity(1, person),
            Clause -Relation-> Noun, Relation in [nsubj, 'nsubj:pass'], Noun is noun,
            after_comma(Noun), Clause -Old-> 1,
            first((   (Verb = Clause ; Clause -[aux, cop]-> Verb), tensed_word(Verb),
                      Comma next Verb, form(Comma, ',')
                  )),
            not(Noun -[appos, acl]-> _)
    delete  Clause -Old-> 1, Clause -Relation-> Noun
    add     Clause -Relation-> 1, 1 -appos-> Noun.

rule gerund_in_a_compound
    example "The kit contains a charger, two cables and a carrying case"
    match   tag(Word, vbg), _ -exactly(compound)-> Word, not(Word -_-> _), form(Word, Form)
    add     lemma(Word, Form), pos(Word, noun), tag(Word, nn).

rule noun_with_one_form
    example "It is a sea snail species"
    match   form(Word, Form), Form in [species, series, subspecies], not(lemma(Word, Form))
    add     lemma(Word, Form).

% "due to the rain and to the wind".
rule half_of_a_preposition_repeated
    example "Her fame is due to the book and to the film"
    match   First -conj-> Later, First -case-> Whole, Whole -fixed-> End, Later -case-> Word,
            form(Word, Form), form(End, Form), not(Word -fixed-> _), lemma(Whole, Lemma)
    add     lemma(Word, Lemma).

% "yeah", wherever a parser has hung it.
rule stray_interjection
    example "I think that yeah I think so"
    match   Word is intj, Head -Relation-> Word, Relation in [punct, dep, appos, conj, amod, nmod],
            lemma(Word, Lemma), interjection(Lemma), not(Lemma in [no, nope, like, well, now]),
            not(Word -_-> _)
    delete  Head -Relation-> Word
    add     Head -discourse-> Word.

% "pleaded guilty to theft": one pleads to the charge.
rule charge_goes_with_plea
    example "Ann pleaded guilty to two counts of fraud"
    match   lemma(Verb, plead), Verb -xcomp-> Plea, Plea -obl-> Charge
    delete  Plea -obl-> Charge
    add     Verb -obl-> Charge.

% "resigned on Monday, which angered Bill": a date does no such thing.
rule relative_on_a_date
    example "The mayor resigned on Monday, which angered Bill"
    match   form(Which, which), Clause -exactly(nsubj)-> Which, Time -acl:relcl-> Clause,
            Clause is verb, Clause -[obj, ccomp, xcomp]-> _, Comma next Which, form(Comma, ','),
            tells_the_time(Time), Verb -obl-> Time, Verb before Time,
            not(lemma(Clause, [see, mark, follow, precede, have, bring]))
    delete  Time -acl:relcl-> Clause
    add     Verb -advcl-> Clause.

rule condition_taken_for_predicate
    example "The house was sold subject to contract"
    match   Verb -xcomp-> Noun, Noun -case-> Word, lemma(Word, Lemma), excepting_preposition(Lemma),
            lemma(Verb, Own), not(linking_verb(Own)), not(Noun -cop-> _), Own \= make
    delete  Verb -xcomp-> Noun
    add     Verb -obl-> Noun.

% "Nor did Ann stay".
rule nor_opens_a_sentence
    example "Nor did Ann want to sing"
    match   form(Nor, nor), Clause -cc-> Nor, 0 -root-> Clause, Nor next Auxiliary,
            Clause -[aux, cop]-> Auxiliary, Clause -[nsubj, expl]-> Subject,
            Auxiliary before Subject, not(Clause -[conj, advmod:neg]-> _)
    delete  Clause -cc-> Nor
    add     Clause -advmod:neg-> Nor, lemma(Nor, not), pos(Nor, adv), tag(Nor, rb).

% "whether or not to tip" is "whether to tip".
rule or_not_after_whether
    example "Guests decide whether or not to swim"
    match   form(Whether, whether), Whether next Or, form(Or, or), Or next Not, form(Not, not),
            not(Whether -fixed-> _), first(Joined -Relation-> Or), first(Denied -Label-> Not),
            not(Or -_-> _), not(Not -_-> _), Joined \= 0, Denied \= 0
    delete  Joined -Relation-> Or, Denied -Label-> Not
    add     Whether -fixed-> Or, Whether -fixed-> Not.

rule far_from_is_not
    example "The firm is far from profitable"
    match   lemma(Far, far_from), Word -case-> Far, Word is adj, Word -cop-> _
    delete  Word -case-> Far
    add     Word -advmod-> Far, lemma(Far, by_no_means), pos(Far, adv), tag(Far, rb).

% "is getting tired", "gonna".
rule auxiliary_in_its_own_form
    example "The guests are getting annoyed"
    match   form(Word, Form), Form-Lemma in [getting-get, gotten-get, re-be, ve-have],
            _ -aux-> Word, not(lemma(Word, Lemma))
    add     lemma(Word, Lemma).

% "helped establish it", "remains devoted": the first verb is no auxiliary.
rule verb_taken_for_auxiliary
    example "I remain devoted full-time to my garden"
    match   form(Word, Form), Form-Lemma in [helped-help, helps-help, remain-remain, remains-remain,
                                             remained-remain, became-become, becomes-become],
            Verb -aux-> Word, Word before Verb, first(Head -Relation-> Verb), not(Verb -conj-> _)
    delete  Verb -aux-> Word, Head -Relation-> Verb
    add     Head -Relation-> Word, Word -xcomp-> Verb, pos(Word, verb), lemma(Word, Lemma),
            was_auxiliary(Word, Verb).

fact was_auxiliary(node, node).

rule words_before_the_first_verb
    example "I remain devoted full-time to my garden"
    match   was_auxiliary(Word, Verb), Verb -Relation-> Other, Other before Word,
            (Relation = 'nsubj:pass' then New = nsubj else New = Relation)
    delete  Verb -Relation-> Other
    add     Word -New-> Other.

% "is lighter than steel, which is why we use it": no noun is a reason.
rule which_is_why
    example "Cork is lighter than oak, which is why anglers often use it for floats"
    match   form(Why, why), Be next Why, Which next Be, form(Which, which), Be -nsubj-> Which,
            Noun -acl:relcl-> Be, not(lemma(Noun, reason)), first(clause_above(Noun, Clause))
    delete  Noun -acl:relcl-> Be
    add     Clause -advcl-> Be.

% "by the wind, not the rain".
rule denied_apposition_is_a_conjunct
    example "The damage was caused by the winds hitting them, not their age"
    match   Noun -appos-> Other, noun_like(Other), phrase_start(Other, Start),
            (Not = Start ; Not next Start), form(Not, not), Comma next Not, form(Comma, ','),
            first(Head -advmod:neg-> Not), Head in [Noun, Other], not(Noun -conj-> _),
            not(form(Start, [a, an])), not((Not next Word, Word is adv))
    delete  Noun -appos-> Other, Head -advmod:neg-> Not
    add     Noun -conj-> Other, Other -advmod:neg-> Not.

% "not one claim but two" denies only the number, which no rule reads; it does not say "none".
rule not_one_but_more
    example "Not one claim but two were paid"
    match   form(Not, not), Not next One, form(One, one), Head -advmod:neg-> Not,
            form(But, but), One before But, But next More, More is num, not(Not -_-> _)
    delete  Head -advmod:neg-> Not
    add     Head -dep-> Not.
