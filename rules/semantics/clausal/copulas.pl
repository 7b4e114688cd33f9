% A predicate that is no verb holds of the subject at the clause's time.

% "The owners are Ann and Bill": each is an owner, and neither is all of them.
pattern listed_members(Plural, First)
    match   plural_noun(Plural), quantifier(Plural, the(_)), quantifier(First, name(_)),
            first((First -conj-> _ ; _ -conj-> First)), not(Plural -conj-> _).

% "Ann was the chairman" says what she was then, and nothing of who is chairman now.
pattern post_of_its_time(Noun)
    match   quantifier(Noun, the(singular)), clause_tense(Noun, Tense), Tense \= present,
            lemma(Noun, Lemma), first((office(Lemma, _) ; kin(Lemma, spouse))),
            not(Noun -[acl, conj]-> _), not((Noun -amod-> Word, tag(Word, jjs))).

% "The team is ten men", "the crew is Ann and Bill": one thing is not each of several.
pattern several_things(Noun)
    match   quantifier(Noun, Quantifier),
            (   Quantifier in [many, at_least(_), more_than(_), exactly(_), group(a, _, _)],
                plural_noun(Noun)
            ;   Quantifier = name(_), not(Noun -cc:preconj-> _),
                first((   (First = Noun ; First -conj-> Noun), conjoined(First, _, and),
                          First -conj-> Later, not(own_subject(Later))
                      ))
            ).

pattern plain_predication(Predicate, Subject, Meaning)
    match   Described = with(x(Predicate), x(Subject), meaning(description(Predicate))),
            first((   preposition_of(Predicate, Preposition),
                      linked(Preposition, x(Subject), Predicate, Meaning)
                  ;   not(noun_head(Predicate)), Meaning = Described
                  ;   quantifier(Predicate, a), not(operator(phrase(Predicate), -2, _)),
                      not(conjoined(Predicate, argument, _)), Meaning = Described
                  ;   post_of_its_time(Predicate),
                      (   Predicate -nmod:poss-> Owner
                      then Meaning = over(argument(Owner), Described)
                      else Meaning = Described
                      )
                  ;   listed_members(Subject, Predicate),
                      Meaning = over(argument(Predicate),
                                     with(x(Subject), x(Predicate), meaning(description(Subject))))
                  ;   listed_members(Predicate, Subject),
                      (   Predicate -nmod:poss-> Owner
                      then Meaning = over(argument(Owner), Described)
                      else Meaning = Described
                      )
                  ;   quantifier(Predicate, Amount),
                      Amount in [many, few, at_least(_), more_than(_), group(a, _, _)],
                      first((   quantifier(Subject, Own), Own in [pronoun(_), constant(_)]
                            ;   plural_noun(Subject)
                            )),
                      not(conjoined(Predicate, argument, _)), {format(atom(Size), "~w", [Amount])},
                      Meaning = and([Described, p(numbering(Size), [x(Subject)])])
                  ;   several_things(Predicate), not(Subject -conj-> _),
                      Meaning = over(argument(Predicate), p(member, [x(Predicate), x(Subject)]))
                  ;   quantifier(Predicate, name(_)),
                      first(((Named = Subject ; Subject -appos-> Named),
                             quantifier(Named, name(_)))),
                      Meaning = over(argument(Predicate),
                                     p(also_called, [x(Subject), x(Predicate)]))
                  ;   Meaning = over(argument(Predicate), eq(x(Predicate), x(Subject)))
                  )).

rule predication
    example "Ann is a pilot"
    match   clause_head(Predicate), not(eventive(Predicate)), not(predicated(Predicate)),
            first(Predicate -[nsubj, csubj]-> Subject), clause_tense(Predicate, Tense),
            plain_predication(Predicate, Subject, Meaning)
    add     says(clause(Predicate), at(Tense, Meaning)), predicated(Predicate).

% In "this is Ann and this is Bill", the subjects are not one referent.
rule subject_bears_a_name
    example "The mayor is Ann"
    match   Predicate -cop-> _, quantifier(Predicate, name(Name)), not(Predicate -case-> _),
            not(Predicate -advmod:neg-> _), not(form(_, [or, if])), Predicate -nsubj-> Subject,
            not(quantifier(Subject, name(_)))
    add     says(referent(Subject), traits(x(Subject), [bears=Name])).

rule preposition_of_predicate
    example "Ann is in Paris"
    match   Predicate -exactly(case)-> Preposition, predicated(Predicate),
            Predicate -[nsubj, csubj]-> _
    add     used(Preposition).

% "A cold morning.", "to be rich": there is something of which the predicate holds.
% "Not a problem" denies it only of the thing in question.
rule predicate_without_subject
    example "A cold morning"
    match   clause_head(Predicate), not(eventive(Predicate)), not(predicated(Predicate)),
            (Predicate -advmod:neg-> _ then Said = p(in_question, [x(Predicate)]) else Said = true),
            (   noun_head(Predicate)
            then Meaning = over(argument(Predicate), Said)
            else Meaning = quant(a, x(Predicate), meaning(description(Predicate)), Said)
            )
    add     says(clause(Predicate), Meaning), predicated(Predicate).

% "the garden that Ann is in", "on the table is a book": the place was out of the copula's reach.
rule displaced_place
    example "The garden that Ann is in is big"
    match   lemma(Be, be), eventive(Be), not(predicated(Be)), Be -exactly(obl)-> Place,
            Place before Be, not(Be -[expl, ccomp, xcomp, obj]-> _), first(Be -nsubj-> Subject),
            clause_tense(Be, Tense), first((enhanced(Be, Place) ; Be before Subject))
    delete  eventive(Be), says(clause(Be), _)
    add     says(clause(Be), at(Tense, with(x(Be), x(Subject), meaning(description(Be))))),
            predicated(Be), described(Be).
