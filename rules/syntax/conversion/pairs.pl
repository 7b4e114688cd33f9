% Two conjuncts that a predicate relates to each other, and lists that are matched one to one.

% paired(First, Second): they were conjoined, and the second is now the predicate's other party.
fact paired(node, node).

pattern two_conjuncts(First, Second, And)
    match   all(Later, First -conj-> Later, [Second]), Second -cc-> And, lemma(And, and),
            not(First -cc:preconj-> _), not(Second -conj-> _).

pattern reciprocal_word(Head, Word)
    match   Head -[obj, obl]-> Word, lemma(Word, [each_other, one_another]).

rule respectively_is_no_conjunct
    example "Ann, Bill and Carl won gold, silver and bronze, respectively"
    match   form(Word, respectively), Head -Relation-> Word, Relation \= advmod, 0 -root-> Verb,
            not(Word -_-> _)
    delete  Head -Relation-> Word
    add     Verb -advmod-> Word, pos(Word, adv), tag(Word, rb).

% "12 and 9 points, respectively": the first number is of points too.
rule numbers_with_one_noun
    example "Ann and Bill scored 12 and 9 points, respectively"
    match   form(_, respectively), form(And, and), Bare next And, figure(Bare, _, plain, _),
            not(unit_of(_, Bare, _)), And next Second, figure(Second, _, plain, _),
            first((unit_of(Noun, Second, _) ; Second next Noun, plural_noun(Noun))), Noun \= Second,
            Members = [Bare, And, Second, Noun],
            first((Top in Members, Head -Relation-> Top, not(Head in Members)))
    add     joins_numbers(Head, Relation, Members).

fact joins_numbers(node, term, term).

rule shared_noun_loses_its_tree
    example "Ann and Bill scored 12 and 9 points, respectively"
    match   joins_numbers(_, _, Members), Word in Members, Head -Relation-> Word
    delete  Head -Relation-> Word.

rule numbers_are_conjoined
    example "Ann and Bill scored 12 and 9 points, respectively"
    match   joins_numbers(Head, Relation, [Bare, And, Second, Noun])
    add     Head -Relation-> Bare, Bare -conj-> Noun, Noun -cc-> And, Noun -nummod-> Second,
            shares_noun(Bare, Noun).

rule numbers_with_one_unit
    example "Ann and Bill lifted 60 and 70 kg, respectively"
    match   shares_noun(Bare, Noun), unit_of(Noun, _, Unit)
    add     unit_of(Bare, Bare, Unit), pos(Bare, noun), tag(Bare, nns).

fact shares_noun(node, node).

% "Acme and Bolt merged" is "Acme merged with Bolt".
rule subjects_of_symmetric_verb
    example "Acme and Bolt merged"
    match   lemma(Verb, Lemma), first(symmetric(Lemma, Place)), Verb is verb,
            Verb -exactly(nsubj)-> First, two_conjuncts(First, Second, And),
            not(Verb -[obj, ccomp, xcomp, conj]-> _), not(_ -conj-> Verb),
            not(plural_noun(First)), not((Verb -obl-> Other, preposition_of(Other, Marker),
                                          (Marker = with ; symmetric(Lemma, Marker)))),
            not(form(_, [each, both, also])), (Place = arg1 then Relation = obj else Relation = obl)
    delete  First -conj-> Second, Second -cc-> And
    add     Verb -Relation-> Second, Verb -fixed-> And, paired(First, Second),
            other_party(Verb, Second, Place).

fact other_party(node, node, term).

rule preposition_of_other_party
    example "Acme and Bolt merged"
    match   other_party(Verb, Second, Place), Place \= arg1, paired(_, Second),
            first((Verb -fixed-> And, lemma(And, and)))
    delete  Verb -fixed-> And
    add     Second -case-> And, lemma(And, Place), pos(And, adp), tag(And, in).

pattern numbered_phrase(Word)
    match   first((unit_of(Word, _, _) ; figure(Word, _, _, _) ; Word -nummod-> _)).

% matched_lists(First, Second): their conjuncts go together one to one.
fact matched_lists(node, node).

pattern phrase_after(Verb, Amount, Before, Preposition, Phrase)
    match   Phrase -case-> Case, Amount before Case, Case before Before, lemma(Case, Preposition),
            Preposition \= of,
            first((Verb -obl-> Phrase ; Host -nmod-> Phrase, in_phrase(Host, Verb))),
            not((numbered_phrase(Other), Amount before Other, Other before Case,
                 not(in_phrase(Other, Amount)))).

% "$5 in May and $7 in June" is "$5 and $7 in May and June, respectively".
rule amounts_with_their_phrases
    example "Ann earned $5 in May and $7 in June"
    match   first(figure(_, _, _, _)), form(And, and), And next Start,
            first((in_phrase(Start, Later), And before Later, numbered_phrase(Later),
                   not(_ -[nummod, fixed]-> Later))),
            not(has_subject(Later)), not(Later -[case, conj]-> _), not(_ -nsubj-> Later),
            Verb -[obj, obl:unmarked]-> First, Verb is verb, First before And,
            numbered_phrase(First), dominates(Verb, Later), not(matched_lists(First, _)),
            not((First -conj-> Third, Third \= Later)),
            not((Between is verb, First before Between, Between before And)),
            first((   phrase_after(Verb, First, And, Preposition, Own),
                      phrase_after(Verb, Later, 9999, Preposition, Other)
                  )),
            first(Above -Link-> Own), first(Head -Relation-> Other),
            first(Holder -Joined-> Later), first(Host -Joining-> And)
    delete  Holder -Joined-> Later, Host -Joining-> And, Head -Relation-> Other, Above -Link-> Own
    add     First -conj-> Later, Later -cc-> And, Verb -obl-> Own, Own -conj-> Other,
            matched_lists(First, Own).
