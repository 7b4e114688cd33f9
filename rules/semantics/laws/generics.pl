% A bare subject in the simple present speaks of a kind, and "a member must pay" of any member.
% prolog/meaning/laws/generics.pl says what follows from each strength of rule.

pattern states_a_rule(Clause)
    match   first((clause_tense(Clause, present) ; legal_shall(Clause, _) ; will_of_habit(Clause))),
            finite_clause(Clause), not(Clause -expl-> _),
            not((verb_group(Clause, Verb), tag(Verb, vbg))).

% "Students who cheat will be expelled" foretells nothing of any student.
pattern will_of_habit(Clause)
    match   clause_tense(Clause, future), Clause -nsubj-> Noun,
            first((   Noun -acl:relcl-> Relative, written_tense(Relative, Tense), Tense \= future
                  ;   Noun -acl-> Participle, tag(Participle, [vbn, vbg]), plural_noun(Noun)
                  ;   Clause before Condition, conditional_on(Clause, Condition)
                  ;   lemma(Clause, Lemma), sanction_verb(Lemma), passive_clause(Clause),
                      plural_noun(Noun)
                  )).

pattern conditional_on(Clause, Condition)
    match   Clause -advcl-> Condition, Condition -[mark, advmod]-> Word, lemma(Word, Lemma),
            first((   subordinator(Lemma, Kind), Kind in [condition, exception]
                  ;   rule_subordinator(Lemma, _)
                  ;   recurring_subordinator(Lemma), written_tense(Condition, present)
                  )).

pattern subject_of(Noun, Clause)
    match   Clause -nsubj-> First, not(enhanced(Clause, First)), noun_head(First),
            (Noun = First ; conjunct(First, argument, Noun)), not(quantifier(Noun, _)),
            not(((Head = First ; Head = Clause), Head -advmod-> Only, Only before First,
                 lemma(Only, Adverb), exclusive_adverb(Adverb))),
            not((Noun -amod-> Word, lemma(Word, Lemma), particularising_adjective(Lemma))).

pattern bare_subject(Noun, Clause)
    match   subject_of(Noun, Clause), Noun is [noun, propn],
            not(Noun -[det, nummod, nmod:poss]-> _),
            not((First -conj-> Noun, First -[det, nummod, nmod:poss]-> _)), states_a_rule(Clause),
            not((Clause -case-> _, not(Noun -acl-> _), not(plural_noun(Noun)))),
            not(cited_source(Noun, Clause)).

% "Figures show that...", "experts say that..." cite some of them.
pattern cited_source(Noun, Clause)
    match   plural_noun(Noun), Clause -ccomp-> _, not(Clause -aux-> _), not(Noun -acl-> _),
            lemma(Clause, Lemma), citing_verb(Lemma).

pattern asserted_clause(Clause)
    match   first((   0 -root-> Clause
                  ;   conjunct(First, clause, Clause), asserted_clause(First)
                  ;   Main -parataxis-> Clause, asserted_clause(Main)
                  ;   Main -ccomp-> Clause, lemma(Main, Lemma), implicative(Lemma, that, Class),
                      Class in [both_pos, pos_equal, both_equal]
                  )).

pattern regulates(Clause)
    match   first((   Clause -aux-> Modal, form(Modal, [must, should, ought, need])
                  ;   legal_shall(Clause, _)
                  ;   permitting_may(Clause, _)
                  ;   lemma(Clause, Lemma), regulating_word(Lemma)
                  ;   Clause -case-> Word, lemma(Word, Lemma), regulating_word(Lemma)
                  ;   lemma(Clause, have), Clause -obj-> Right, lemma(Right, Noun),
                      modal_noun(Noun, _)
                  ;   paraphrased_modal(Clause, Name), not(Name in [can, cannot])
                  )).

% "Dogs are animals" classifies every one of them; "politicians are liars" does not.
pattern classifies(Noun, Clause)
    match   Clause -cop-> _, Clause is [noun, propn], not(Clause -[aux, case, advcl]-> _),
            not((Clause -advmod-> Adverb,
                 not(lemma(Adverb, [not, never, all, both, also, always])))),
            not((Clause -det-> Article, not(lemma(Article, [a, an, all, both])))),
            not(Clause -[nummod, nmod:poss]-> _), lemma(Clause, Class), not(kind_predicate(Class)),
            first((   kind_noun(Class), marker(Clause, _, of)
                  ;   lemma(Noun, Lemma), not(noun_kind(Lemma, person)),
                      not((Clause -amod-> Quality, lemma(Quality, Adjective),
                           adjective_class(Adjective, _))),
                      (plural_noun(Noun) then plural_noun(Clause) else Noun -det-> _)
                  )).

pattern of_the_kind_alone(Clause)
    match   first((   lemma(Clause, Lemma), kind_predicate(Lemma)
                  ;   Clause -advmod-> Adverb, lemma(Adverb, Lemma), partial_adverb(Lemma)
                  ;   Clause -advmod:neg-> _, Clause -advmod-> Adverb, lemma(Adverb, [always, all])
                  ;   perfect(Clause)
                  )).

% "Critics love the film", "tickets are on sale": it tells what some of them do, or are just now.
pattern tells_of_some(Noun, Clause)
    match   not(Noun -acl:relcl-> _), not(conditional_on(Clause, _)), not(sets_apart(Noun)),
            not((has_modal(Clause), Clause -advmod:neg-> _)),
            not((Clause -advmod-> Adverb, lemma(Adverb, [always, never]))), lemma(Clause, Lemma),
            first((   Clause -ccomp-> _
                  ;   speech_verb(Lemma)
                  ;   passing_state(Lemma)
                  ;   Clause -cop-> _, (Clause -case-> _ ; Clause is adv)
                  ;   phrase_word(Clause, Word), Clause before Word, particular_word(Word)
                  )).

% "Non-members", "passengers without a ticket": only a rule draws such a line.
pattern sets_apart(Noun)
    match   first((   marker(Noun, _, without)
                  ;   lemma(Noun, Lemma), {sub_atom(Lemma, 0, _, _, 'non-')}
                  )).

pattern particular_word(Word)
    match   (   Word is propn
            ;   form(Word, [the, this, that, these, those]), _ -det-> Word
            ;   form(Word, [here, there, now, today, tonight, currently, still, me, us, my, our])
            ;   form(Word, [every, each]), Time -det-> Word, lemma(Time, Lemma),
                noun_kind(Lemma, time)
            ).

% "From 2035, traders must file online" may bind no one yet.
pattern from_a_date(Clause)
    match   form(1, [from, starting, beginning, after, effective]), Date -case-> 1,
            Clause -obl-> Date, first((entity(Date, date) ; Date is num)).

pattern rule_strength(Noun, Clause, Strength)
    match   first((   defined(Noun), Strength = defining
                  ;   classifies(Noun, Clause), Strength = classifying
                  ;   from_a_date(Clause), Strength = kind
                  ;   regulates(Clause), Strength = regulation
                  ;   of_the_kind_alone(Clause), Strength = kind
                  ;   tells_of_some(Noun, Clause), Strength = report
                  ;   Strength = tendency
                  )).

% A bare singular such as "water" names one thing, unless it is classified or regulated.
rule bare_generic
    example "Penguins swim"
    match   bare_subject(Noun, Clause), asserted_clause(Clause),
            rule_strength(Noun, Clause, Strength),
            (   first((   plural_noun(Noun) ; Strength in [defining, classifying, regulation]
                      ;   lemma(Noun, Lemma), body_of_people(Lemma, _)
                      ;   Noun is noun, Noun -acl-> _, Strength = tendency
                      ))
            then Traits = [generic=Strength]
            else Traits = []
            )
    add     quantifier(Noun, kind), says(referent(Noun), traits(x(Noun), Traits)).

% "Those who cheat fail".
rule those_who
    example "Those who cheat are expelled"
    match   form(Those, those), first(Those -[acl, amod, nmod]-> _), subject_of(Those, Clause),
            states_a_rule(Clause), rule_strength(Those, Clause, Strength)
    add     quantifier(Those, kind), described(Those),
            says(referent(Those), traits(x(Those),
                                         [generic=Strength, number=plural, person=third])).

rule all_those_who
    example "All those who cheat are expelled"
    match   form(Those, those), described(Those), quantifier(Those, kind), Those -det-> All,
            form(All, all)
    delete  quantifier(Those, kind)
    add     quantifier(Those, every), used(All).

% In a condition, "if people complain", some members are enough.
rule embedded_generic
    example "Ann believes that unicorns fly"
    match   bare_subject(Noun, Clause), not(conditional_on(_, Clause)), not(Clause -case-> _)
    add     quantifier(Noun, a), says(referent(Noun), p(typical(text(Noun)), [x(Noun)])).

pattern indefinite_subject(Noun, Article, Clause)
    match   Noun -det-> Article, lemma(Article, [a, an]), subject_of(Noun, Clause),
            asserted_clause(Clause), states_a_rule(Clause).

% No one tells a story of "a record that is over a year old", or of what such a thing does not do.
pattern lays_down_condition(Relative, Clause)
    match   first((   Clause -advmod:neg-> _
                  ;   passive_clause(Clause), not(Clause -obl:agent-> _)
                  ;   Relative -advmod:neg-> _
                  ;   perfect(Relative)
                  ;   tag(Relative, vbz), tag(Clause, vbz), eventive(Relative), eventive(Clause),
                      lemma(Relative, Verb), not(aspect_class(Verb, state)),
                      not(lasting_verb(Verb)),
                      first((Relative -obj-> _ ; not(aspect_class(Verb, activity)))),
                      not(tag(_, nnp))
                  ;   phrase_word(Relative, Word), lemma(Word, Lemma), numeral_bound(Lemma, _)
                  )).

% "A receipt must be shown" asks for some receipt; "a receipt that is torn" means any.
pattern any_such(Noun, Clause)
    match   first((   conditional_on(Clause, Condition), Clause before Condition
                  ;   defined(Noun)
                  ;   part_of_copula(Clause), Noun -acl-> _
                  ;   Noun -acl:relcl-> Relative, written_tense(Relative, Tense),
                      Tense \= future, lays_down_condition(Relative, Clause)
                  ;   classifies(Noun, Clause)
                  ;   will_of_habit(Clause)
                  ;   lemma(Clause, Lemma), disposition(Lemma), Noun -[amod, acl]-> _
                  ;   regulates(Clause),
                      first((   Noun -[acl, amod, nmod]-> _
                            ;   Clause -advmod:neg-> _
                            ;   not(has_modal(Clause)), not(required_for(Clause, _))
                            ;   permitting_may(Clause, _)
                            ;   not(passive_clause(Clause)), not(Clause -cop-> _)
                            ))
                  ;   Clause -advmod-> Adverb, lemma(Adverb, [always, never])
                  )).

pattern required_for(Clause, Case)
    match   lemma(Clause, Lemma), verb_of_requiring(Lemma), passive_clause(Clause),
            marker(Clause, Case, for).

% "A permit is required for fences" is a rule about fences.
rule case_that_requires
    example "A permit is required for tall fences"
    match   required_for(Clause, Noun), plural_noun(Noun), not(quantifier(Noun, _)),
            not(Noun -[det, nummod, nmod:poss]-> _), asserted_clause(Clause), states_a_rule(Clause),
            written_words(Clause, Wording), not(Noun -conj-> _), first(Noun -case-> For)
    add     quantifier(Noun, kind), used(Noun), used(For),
            operator(clause(Clause), -3, over(argument(Noun), scope)),
            says(clause(Clause), p(prep(for), [e(Clause), x(Noun)])),
            says(referent(Noun), traits(x(Noun), [generic=regulation, wording=Wording])).

rule bare_beneficiary
    example "The museum is free for children"
    match   form(Word, [to, for]), First -case-> Word,
            (Noun = First ; conjunct(First, argument, Noun)), tag(Noun, nns),
            not((Each in [First, Noun], Each -[det, nummod, nmod:poss]-> _))
    add     says(referent(Noun), traits(x(Noun), [bare=true])).

rule indefinite_generic
    example "A member must pay a fee"
    match   indefinite_subject(Noun, Article, Clause), any_such(Noun, Clause),
            rule_strength(Noun, Clause, Strength)
    add     quantifier(Noun, kind), says(referent(Noun), traits(x(Noun), [generic=Strength])),
            used(Article).

% "A unicorn has one horn" may or may not be about a particular one; "a man of Leeds sings" is.
rule possible_generic
    example "A unicorn has one horn"
    match   indefinite_subject(Noun, _, Clause), not(Noun -nmod-> _),
            first((Clause -[obj, cop, conj]-> _ ; Noun -acl:relcl-> _ ; has_modal(Clause))),
            not((Clause -case-> _, not(Clause -conj-> _))),
            not((Clause -[obl, obj]-> Known, Known -det-> The, lemma(The, the),
                 not(Noun -acl-> _), not(Clause -conj-> _)))
    add     says(referent(Noun), traits(x(Noun), [generic=possible])).

% The first word of a sentence, and what it says of how the sentence bears on those before.
pattern opening_link(Clause, Link)
    match   first((   form(Start, Form), sentence_link(Form, Link), phrase_start(Clause, Start)
                  ;   Clause -advmod-> Adverb, form(Adverb, Form), sentence_link(Form, exception),
                      Link = exception
                  ;   overrides(Clause), Link = exception
                  )).

rule link_to_earlier_sentences
    example "However, penguins do not fly"
    match   main_root(Clause), Clause -nsubj-> Subject, noun_head(Subject),
            opening_link(Clause, Link), not((Link = consequence, conditional_on(Clause, _)))
    add     says(referent(Subject), traits(x(Subject), [opens=Link])).

pattern written_words(Head, Text)
    match   all(Word, (phrase_word(Head, Word), not(Word is punct)), Words), forms_of(Words, Forms),
            joined(Forms, ' ', Text).

% A verdict quotes the rule that it assumes to apply.
rule wording_of_rule
    example "Penguins swim"
    match   quantifier(Noun, Quantifier), Quantifier in [kind, every, no],
            first(((First = Noun ; conjunct(First, argument, Noun)), Clause -nsubj-> First,
                   not(enhanced(Clause, First)))),
            written_words(Clause, Wording), written_words(Noun, Subject)
    add     says(referent(Noun), traits(x(Noun), [wording=Wording, subject=Subject])).

% "Chess is a kind of game", "any form of leave": the noun after "of" is the description.
rule kind_of_noun
    example "Chess is a kind of game"
    match   lemma(Kind, Lemma), kind_noun(Lemma), marker(Kind, Noun, of), noun_head(Kind),
            not(described(Kind)), Noun is noun, not(Noun -[det, nummod, nmod:poss, conj]-> _),
            not(Kind -[amod, compound, nummod, nmod:poss]-> _), first(Noun -case-> Of),
            not((Kind -det-> Word, not(lemma(Word, [a, any, some, no, all, every]))))
    add     says(description(Kind), with(x(Noun), x(Kind), meaning(description(Noun)))),
            described(Kind), used(Noun), used(Of).
