% Plural subjects: floated quantifiers, reciprocals, and predicates that hold of a whole group.

rule floated_quantifier
    example "The pilots have all left"
    match   form(Word, [all, each, both]), free_word(Word), Head -[appos, dep, advmod, det]-> Word,
            first((Head = Subject, Subject before Word
                  ; Head -nsubj-> Subject, Subject before Word)),
            first(_ -nsubj-> Subject),
            first((plural_noun(Subject) ; Subject -conj-> _ ; Subject is pron))
    add     floats(Word, Subject), used(Word), swallowed(Word).

fact floats(node, node).

rule floated_quantifier_binds
    example "The pilots have all left"
    match   floats(Word, Subject), Subject is [noun, propn], not(Subject -[conj, nummod]-> _),
            not((Subject -det-> Determiner, not(lemma(Determiner, [the, these, those])))),
            lemma(Word, Lemma), determiner(Lemma, Quantifier)
    add     quantifier(Subject, Quantifier).

% "they all left": the group itself, and each of its members.
rule floated_over_members
    example "They all left"
    match   floats(_, Subject), Subject is pron, Member = x(member(Subject))
    add     operator(phrase(Subject), 20,
                     and([scope, quant(every, Member, p(prep(of), [Member, x(Subject)]),
                                       with(x(Subject), Member, scope))])).

rule noun_of_bare_numeral
    example "Ann sold 5 cars in Leeds and 7 in York"
    match   numeral_value(Numeral, Value), noun_head(Numeral), not(quantifier(Numeral, _)),
            not(Numeral -[nmod, det]-> _), not(form(Numeral, one)),
            (shares_noun(Numeral, Noun) ; matched_lists(Noun, _), Noun -conj-> Numeral),
            Noun -nummod-> _, plural_noun(Noun),
            not(unit_of(Noun, _, _)),
            noun_lemma(Noun, Kind), numeral_bound_of(Numeral, Bound, _),
            bounded(Bound, Value, Quantifier),
            (   Noun -[nmod, acl, appos]-> _
            then Meaning = p(noun(Kind), [x(Numeral)])
            else Meaning = with(x(Noun), x(Numeral), meaning(description(Noun)))
            )
    add     says(description(Numeral), Meaning), described(Numeral),
            quantifier(Numeral, Quantifier).

rule number_that_changes_hands
    example "Ann gave 5 to Bill"
    match   numeral_value(Numeral, Value), Verb -obj-> Numeral, proposition(Verb, Lemma),
            stock_verb(Lemma, _), not(quantifier(Numeral, _)), not(Numeral -[nmod, det]-> _),
            not(form(Numeral, one)), numeral_bound_of(Numeral, plain, _)
    add     quantifier(Numeral, group(a, exactly, Value)), described(Numeral).

pattern acts_as_group(Noun)
    match   first((   preposition_of(Noun, Preposition), Preposition in [between, among]
                  ;   Clause -nsubj-> Noun,
                      (   Clause -obj-> Object,
                          (   stated_total(Object)
                          ;   Object -amod-> Word, form(Word, [combined, total, joint, collective])
                          )
                      ;   Clause -advmod-> Adverb, lemma(Adverb, Lemma), collective(adv, Lemma)
                      ;   Clause -cop-> _, lemma(Clause, Lemma), not(Clause -[obl, nmod, case]-> _),
                          (Clause is noun, not(plural_noun(Clause)), noun_kind(Lemma, group)
                          ; collective(adj, Lemma))
                      ;   proposition(Clause, Lemma), collective(verb, Lemma),
                          not(Clause -[obj, xcomp, ccomp]-> _), not(marker(Clause, _, with)),
                          not(passive_clause(Clause))
                      ;   Clause -[xcomp, advmod]-> Word, Word is [adj, adv], lemma(Word, Lemma),
                          collective(adj, Lemma), not(Word -[obl, nmod, advcl]-> _),
                          not(Clause -[obj, obl]-> _)
                      ;   proposition(Clause, Lemma), collective(transitive, Lemma)
                      )
                  )),
            not(floats(_, Noun)), not(Noun -cc:preconj-> _),
            not((Noun -det-> Every, lemma(Every, [all, every, each, no, some]), Noun -conj-> _)).

pattern within_phrases(Nouns, Body, Meaning)
    match   (   Nouns = [Noun|Rest]
            then within_phrases(Rest, Body, Inner), Meaning = over(phrase(Noun), Inner)
            else Meaning = Body
            ).

rule reciprocal
    example "Ann and Bill admire each other"
    match   lemma(Other, [each_other, one_another]), clause_mate_subject(Other, First),
            conjoined(First, argument, and), list_members(First, Members),
            {length(Members, Count), Count =< 5},
            all(with(x(Other), x(Patient), with(x(First), x(Agent), scope)),
                (Agent in Members, Patient in Members, Agent \= Patient), Pairs),
            within_phrases(Members, and(Pairs), Meaning)
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, Meaning),
            combined_by_rule(First), quantifier(Other, special), described(Other).

% Who signed an agreement together signed it with each other.
rule parties_to_one_thing
    example "India and Peru signed a trade agreement"
    match   lemma(Thing, Noun), mutual_thing(Noun, Verbs), Verb -obj-> Thing, lemma(Verb, Lemma),
            Lemma in Verbs, tag(Thing, nn), Verb -nsubj-> First, First -conj-> Second,
            conjoined(First, argument, and), list_members(First, [First, Second]),
            not(marker(_, _, with)), not(floats(_, First)), not(First -cc:preconj-> _),
            not(Verb -advmod-> _), not(has_modal(Verb)), clause_tense(Verb, Tense),
            One-Other in [First-Second, Second-First], Event = e(party(One)),
            verb_event(Lemma, Event, Tense,
                       [role(arg0)-x(One), role(arg1)-x(Thing), prep(with)-x(Other)], Happened),
            Both = over(phrase(One), over(phrase(Other), over(argument(Thing),
                        and([p(prep(with), [x(Thing), x(Other)]), Happened]))))
    add     operator(clause(Verb), 0.01 + One / 1000, convey(Both, scope)).

fact combined_by_rule(node).

pattern as_a_group(First, Meaning)
    match   Group = x(group(First)),
            all(over(argument(Later), p(member, [x(Later), Group])),
                conjunct(First, argument, Later), Others),
            Members = and([over(phrase(First), p(member, [x(First), Group]))|Others]),
            Meaning = quant(a, Group, Members, with(x(First), Group, scope)).

rule collective_subject
    example "Ann and Bill lifted the piano together"
    match   conjoined(First, argument, and), acts_as_group(First), as_a_group(First, Meaning)
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, Meaning), combined_by_rule(First).

pattern may_be_total(Noun)
    match   first((   amount(Noun, _, _, Dimension), not(Dimension in [second, month])
                  ;   Noun -nummod-> Numeral, numeral_value(Numeral, Value), Value \= 1
                  ;   marker(Noun, Amount, of), amount(Amount, _, _, _), Noun before Amount
                  ;   unit_of(Noun, _, _), part_of_degree(Noun), _ -obj-> Noun
                  ;   lemma(Noun, total)
                  )).

% "own three cars" may count their cars together; who "are friends" are each other's.
pattern joint_predicate(Clause, Connective)
    match   first((   Clause -[obj, obl]-> Object, Connective = or, may_be_total(Object),
                      (Clause -obj-> Object ; marker(Clause, Object, for))
                  ;   lemma(Clause, Verb), straining_verb(Verb), Clause -obj-> Load,
                      not(plural_noun(Load)), not(in_progress(Clause)), Connective = or
                  ;   (lemma(Clause, Word) ; form(Clause, Word)), mutual(Word), Connective = and,
                      not(Clause -[obj, nmod, ccomp, xcomp]-> _),
                      not((marker(Clause, _, Preposition), Preposition in [with, to, against]))
                  )).

% "Ann and Bill are cousins": each is the other's.
rule mutual_noun
    example "Ann and Bill are cousins"
    match   conjoined(First, argument, and), Noun -nsubj-> First, Noun -cop-> _, plural_noun(Noun),
            lemma(Noun, Lemma), mutual(Lemma), not(Noun -[nmod, det, advmod:neg]-> _),
            all(Later, conjunct(First, argument, Later), [Second]),
            tied_to(Noun, x(Second), ToSecond), tied_to(Noun, x(First), ToFirst),
            Ties = and([with(x(Noun), x(First), ToSecond), with(x(Noun), x(Second), ToFirst)]),
            Both = and([scope, with(x(First), x(Second), scope), Ties])
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, over(phrase(First), over(argument(Second), Both))),
            combined_by_rule(First).

rule apart_and_together
    example "Ann and Bill own three cars"
    match   conjoined(First, argument, and), Clause -nsubj-> First,
            joint_predicate(Clause, Connective), not(floats(_, First)), not(First -cc:preconj-> _),
            as_a_group(First, Together), one_by_one(First, and, Apart),
            combined(Connective, [Apart, Together], Meaning)
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, Meaning), combined_by_rule(First).

% "They" may take up the list, unless it may mean a firm or a crowd of the same sentence.
rule names_make_a_group
    example "Ann and Bill arrived"
    match   First -conj-> Last, First is propn, first(_ -nsubj-> First), Last -cc-> And,
            lemma(And, and), all(Word, (Word = First ; conjunct(First, argument, Word)), Words),
            not((Word in Words, not(quantifier(Word, name(_))))),
            all(Name, (Word in Words, quantifier(Word, name(Name))), Names),
            Names = [_, _|_]
    unless  Other is [noun, propn], not(Other in Words),
            (entity(Other, org) ; lemma(Other, Lemma), noun_kind(Lemma, group))
    add     says(referent(First), traits(x(First), [listed_with=Names])).

% "Ann met Bill. They sang."
rule companions_make_a_group
    example "Ann met Bill"
    match   Verb -nsubj-> First, quantifier(First, name(One)), not(First -conj-> _),
            first((paired(First, Other) ; Verb -obj-> Other ; marker(Verb, Other, with))),
            quantifier(Other, name(Another)), not(Other -conj-> _),
            first((paired(First, Other) ; bearer_kind(First, person), bearer_kind(Other, person))),
            not((Noun is [noun, propn], not(Noun in [First, Other]),
                 (plural_noun(Noun) ; entity(Noun, [org, person]), not(_ -flat-> Noun))))
    add     says(referent(First), traits(x(First), [listed_with=[One, Another]])).

% What "they" did, each of those named did, unless it takes a group or may be a total.
rule plural_pronoun_distributes
    example "They sang"
    match   form(They, they), Clause -nsubj-> They, not(enhanced(Clause, They)),
            not(acts_as_group(They)), not((Other -nsubj-> They, joint_predicate(Other, _))),
            not(lemma(_, [each_other, one_another])), not(_ -nummod-> _),
            not((Clause -advmod:neg-> _, form(_, [all, both]))),
            not((Clause is noun, not(plural_noun(Clause))))
    add     operator(phrase(They), 30, convey(members(x(They), scope), scope)).

% "Ten people died in Leeds and York", "spent $50 on food and drink": the count may be a total.
rule total_over_conjuncts
    example "Ann sold ten cars in Leeds and York"
    match   conjoined(First, argument, and), Head -[obl, iobj, nmod]-> First,
            not(First -cc:preconj-> _), not(form(_, each)), not(First -[nummod, det]-> _),
            first((   (Verb = Head ; Verb -[obj, nsubj]-> Head), eventive(Verb),
                      Verb -[nsubj, obj]-> Counted, may_be_total(Counted), not(in_progress(Verb))
                  )),
            as_a_group(First, Together), one_by_one(First, and, Apart)
    delete  conjoined(First, argument, and)
    add     operator(argument(First), 0, or([Apart, Together])), combined_by_rule(First).
