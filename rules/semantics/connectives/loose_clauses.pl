% Clauses and phrases whose tie to the sentence no particular rule knows. Their own words keep their
% meaning, and the tie is named by the word that makes it.

% loosely_tied(Phrase): a rule here has named its tie by its preposition or subordinator.
fact loosely_tied(node).

rule filler_says_nothing
    example "Ann fed the the dog"
    match   filler(Word)
    add     used(Word), swallowed(Word).

% "tea and not coffee", "not cats but dogs".
rule denied_conjunct
    example "Ann drank tea instead of coffee"
    match   Noun -advmod:neg-> Not, not(used(Not)), noun_head(Noun), not(clause_head(Noun)),
            Not before Noun, first((conjunct(_, argument, Noun) ; conjoined(Noun, argument, and))),
            not(form(_, if))
    add     operator(phrase(Noun), -3, not(scope)), used(Not).

% "Because it rained.": the answer to a question asserts its clause.
rule reason_by_itself
    example "Because it rained"
    match   0 -root-> Root, Root -mark-> Word, not(used(Word)), lemma(Word, Lemma),
            link_word(Lemma, Link), finite_clause(Root)
    add     says(sentence, p(link(Link), [])), used(Word).

% "If it rains.", "Just like Ann did.": a clause cut off from its main one is not asserted.
rule subordinate_clause_by_itself
    example "If the shop was shut"
    match   0 -root-> Root, Root -mark-> Word, not(used(Word)), free_word(Word), Word before Root,
            lemma(Word, Lemma), subordinator(Lemma, _), finite_clause(Root), Tie = e(link(Word))
    add     operator(clause(Root), -6,
                     embedding(both_indef, none, Tie, p(link(Lemma), [Tie]), scope)),
            used(Word).

% "In my view", "with luck", "depending on the weather": the clause holds only so far,
% and what the phrase names need not be real: "in the event of a fire".
rule hedging_phrase
    example "In my view, the plan failed"
    match   marker(Clause, Noun, Preposition), not(used(Noun)), clause_head(Clause),
            noun_head(Noun), not(enhanced(Clause, Noun)), not(swallowed(Noun)),
            first((hedges_clause(Clause, Noun, Preposition) ; excepting_preposition(Preposition))),
            Preposition \= but, Hedge = e(hedge(Noun)), Case = e(case(Noun)),
            Link = embedding(both_indef, none, Case, p(link(Preposition), [Case, Hedge]),
                             over(argument(Noun), p(in_question, [x(Noun)]))),
            (Clause before Noun then inside_subject(Clause, Rank) else Rank = -4),
            (exceptive(Preposition) then Monotonicity = none else Monotonicity = up),
            not(Noun -conj-> _)
    add     operator(clause(Clause), Rank, embedding(both_indef, Monotonicity, Hedge, Link, scope)),
            used(Noun), loosely_tied(Noun).

% "purposes other than retirement".
rule noun_set_apart
    example "Ann keeps pets other than dogs"
    match   marker(Noun, Other, other_than), noun_head(Noun), not(used(Other)), noun_head(Other),
            not(enhanced(Noun, Other)), Other -case-> Word
    add     says(description(Noun), not(over(argument(Other), eq(x(Other), x(Noun))))),
            used(Other), used(Word).

% The word that introduces the clause, or else the kind of the clause.
pattern clause_marker(Clause, Words, Marker)
    match   all(Word, (Clause -[mark, advmod]-> Word, not(used(Word)), Word before Clause,
                       (Clause -mark-> Word ; wh_word(Word)), free_word(Word)),
                Words),
            (Words = [] then complement_form(Clause, Marker)
             else lemmas_of(Words, Lemmas), joined(Lemmas, '_', Marker)).

pattern loose_clause(Head, Clause)
    match   Head -[advcl, parataxis, ccomp, xcomp, acl]-> Clause, not(used(Clause)),
            not(enhanced(Head, Clause)), clause_head(Clause), head(Head), not(swallowed(Head)),
            not(swallowed(Clause)), not(elided(Clause, _, _)).

% "Ann won (she had trained hard)", "Ann won; nobody was surprised".
pattern stated_beside(Main, Clause)
    match   Main -parataxis-> Clause, free_clause(Clause), not(may_govern(Clause, Main)),
            not(may_report(Main)), not(tag(_, '``')), phrase_start(Clause, Start),
            not(question(_, _)),
            not((phrase_word(Main, Word), Word before Clause, lemma(Word, Noun),
                 (unreal_place(Noun) ; fiction(Noun) ; clause_noun(Noun) ; hearsay_noun(Noun)))),
            first(((Mark = Start ; Mark next Start),
                   form(Mark, ['(', ';', '-', '--', '—', '–']))).

rule clause_stated_beside
    example "The firm grew (its rivals had closed)"
    match   Main -parataxis-> Clause, loose_clause(Main, Clause), clause_head(Main),
            0 -root-> Main, stated_beside(Main, Clause)
    add     operator(clause(Main), -3 - Clause / 1000, and([scope, meaning(clause(Clause))])),
            used(Clause).

% Neither clause is known to follow from the tie, so the main one stands only if nothing in the
% other could take it back.
rule clause_with_unknown_tie
    example "Ann sang wherever Bill went"
    match   loose_clause(Head, Clause), clause_head(Head),
            first((Head -[advcl, parataxis]-> Clause ; Head -ccomp-> Clause, free_clause(Clause))),
            clause_marker(Clause, _, Marker), Content = meaning(clause(Clause)),
            Tie = e(link(Clause)),
            (   leaves_asserted(Clause, Head)
            then Meaning = and([scope, presuppose(p(link(Marker), []), true),
                                embedding(both_indef, none, Tie, p(link(Marker), [Tie]), Content)])
            else Meaning = embedding(both_indef, none, Tie, p(link(Marker), [Tie]),
                                     and([Content, embedding(both_indef, up, e(linked(Clause)),
                                                             p(link(main), [e(linked(Clause))]),
                                                             scope)]))
            ),
            inside_subject(Head, Inside), fronted_rank(Head, Clause, Inside, Rank)
    add     operator(clause(Head), Rank, Meaning), used(Clause), loosely_tied(Clause).

% "worth seeing", "harder than Ann thought": the clause completes a modifier.
rule clause_on_modifier
    example "Ann spoke more loudly than the rules of the house allowed for"
    match   loose_clause(Head, Clause), not(clause_head(Head)), not(noun_head(Head)),
            not(eventive(Head)), core_of(Head, Host, Variable), clause_marker(Clause, _, Marker),
            Tie = e(link(Clause))
    add     operator(Host, 0, embedding(both_indef, none, Tie, p(link(Marker), [Tie, Variable]),
                                        and([scope, meaning(clause(Clause))]))),
            used(Clause), loosely_tied(Clause).

rule word_of_loose_tie
    example "In my view, the plan failed"
    match   loosely_tied(Phrase), clause_marker(Phrase, Words, _),
            (Word in Words ; Phrase -case-> Word)
    add     used(Word).

% "unusual in that it has two doors", "said that if it rains, that we stay": once the clause has its
% place, the word adds nothing.
rule spare_complementiser
    example "The temple is unusual in that it has two doors"
    match   form(That, that), Clause -mark-> That, not(used(That)), used(Clause),
            clause_head(Clause), not(0 -root-> Clause), not(That -_-> _)
    add     used(That).

% "And put like that, Ann agreed": with nothing to join, the word only goes on.
rule coordinator_opens_clause
    example "And put like that, Ann agreed"
    match   Clause -exactly(cc)-> Word, lemma(Word, [and, but]), not(used(Word)),
            clause_head(Clause), not(Word -_-> _), not(_ -conj-> Clause), Word before Clause,
            not((phrase_word(Clause, Earlier), Earlier before Word, not(Earlier is [punct, intj])))
    add     used(Word).

% "they uh they left", "in the these cases", "and and then": speakers start again.
rule word_left_by_a_false_start
    example "Ann considered the these roles"
    match   form(Word, Form), idle_word(Form), not(used(Word)),
            Head -Relation-> Word, Head \= 0, Relation in [det, cc, dep, punct, discourse],
            not(Word -_-> _), not(Word is [noun, propn, num]),
            not((Relation = cc, (_ -advmod:neg-> _ ; Head -conj-> Later, not(used(Later)))))
    add     used(Word), swallowed(Word).
