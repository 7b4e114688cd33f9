% Pronouns that stand for whatever a rule is about: "if someone is late, they pay".

% bound_to(Pronoun, Noun). ranges_over(Noun, Clause): the noun has the whole clause in its scope.
fact bound_to(node, node), ranges_over(node, node).

pattern indefinite_pronoun(Word)
    match   (form(Word, Form) ; lemma(Word, Form)), pronoun(Form, quantified(_, _)),
            not(Form in [who, whom, what]).

pattern unspecific_noun(Noun)
    match   first((   indefinite_pronoun(Noun)
                  ;   form(Noun, those)
                  ;   Noun -det-> Word, lemma(Word, [a, an, any, all, every, each, no])
                  ;   plural_noun(Noun), not(Noun -[det, nummod, nmod:poss]-> _)
                  )).

% "For every member, ...".
pattern quantifying_preamble(Clause, Noun)
    match   marker(Clause, Noun, for), Noun before Clause, phrase_start(Clause, For),
            form(For, for),
            first((   Noun -det-> Word, lemma(Word, [all, every, each, any])
                  ;   form(Noun, [everyone, everybody, anyone, everything])
                  )).

% The subject of a condition, "if a member is late", or else of the rule itself.
pattern rule_variable(Main, Noun)
    match   first((   quantifying_preamble(Main, Noun),
                      not((conditional_on(Main, Condition), Condition -nsubj-> Subject,
                           not(tag(Subject, prp))))
                  ;   conditional_on(Main, Condition), Condition before Main,
                      (Clause = Condition ; Condition -conj-> Clause), Clause -nsubj-> Noun,
                      not(Clause -expl-> _), unspecific_noun(Noun), not(Noun -conj-> _),
                      not((Noun -det-> Word, lemma(Word, [all, every, each, no]))),
                      not(form(Noun, [everyone, everybody, everything, nobody, nothing])),
                      not(lemma(Noun, no_one))
                  ;   Main -nsubj-> Noun, unspecific_noun(Noun), not(Noun -conj-> _),
                      states_a_rule(Main)
                  )).

pattern personal_noun(Noun)
    match   first((   acts_freely(Noun)
                  ;   lemma(Noun, Lemma), not(word_class(Lemma, noun)), Noun is noun
                  )).

pattern agrees_with(Pronoun, Name, Noun)
    match   first((   Name = they, (plural_noun(Noun) ; personal_noun(Noun))
                  ;   Name = they, not((plural_noun(Other), Other before Pronoun))
                  ;   Name in [he, she], not(plural_noun(Noun)), personal_noun(Noun)
                  ;   Name = it, not(plural_noun(Noun)), not(acts_freely(Noun))
                  )),
            not((   Name in [he, she], Other is propn, Other before Pronoun, noun_head(Other),
                    entity(Other, person)
                )).

% An object is not its own clause's subject, and may well be something else: "a dog that sees a cat
% chases it".
pattern takes_up(Pronoun, Noun)
    match   first((   _ -[nsubj, nmod:poss]-> Pronoun
                  ;   First -conj-> Pronoun, takes_up(First, Noun)
                  ;   indefinite_pronoun(Noun), clause_mate_subject(Pronoun, Subject),
                      Subject \= Noun, not(tag(Subject, prp))
                  )).

% "if a lamp has a bulb, it is hot" is about the lamp; a later indefinite subject is a true rival.
rule pronoun_of_rule
    example "If someone is late, they pay"
    match   tag(Pronoun, [prp, 'prp$']), form(Pronoun, Form), pronoun(Form, personal(Name, _)),
            not(reflexive(Form)), noun_head(Pronoun), main_root(Main), rule_variable(Main, Noun),
            agrees_with(Pronoun, Name, Noun), takes_up(Pronoun, Noun),
            first((   Noun before Pronoun
                  ;   conditional_on(Main, Condition), dominates(Condition, Pronoun)
                  ))
    unless  Clause -nsubj-> Pronoun, lemma(Clause, Lemma), Name = it,
            (weather_word(Lemma) ; Clause -[ccomp, xcomp, csubj]-> _, Clause is adj)
    unless  Clause -nsubj-> Rival, not(enhanced(Clause, Rival)), Noun before Rival,
            Rival before Pronoun,
            unspecific_noun(Rival), agrees_with(Pronoun, Name, Rival)
    unless  Main -nsubj-> Noun, Main -conj-> Later, own_subject(Later), in_phrase(Pronoun, Later),
            not(plural_noun(Noun)), not(Later -cc-> _)
    delete  operator(phrase(Pronoun), _, _)
    add     operator(phrase(Pronoun), 10, with(x(Pronoun), x(Noun), scope)),
            quantifier(Pronoun, special), described(Pronoun), bound_to(Pronoun, Noun).

% "For every valve, either the valve is open or the valve is shut".
rule definite_of_rule
    example "For every valve, either the valve is open or the valve is shut."
    match   form(1, for), main_root(Main), quantifying_preamble(Main, Range), lemma(Range, Lemma),
            lemma(Noun, Lemma), Range before Noun, Noun -det-> The, form(The, [the, that]),
            not((Noun -_-> Other, Other \= The)), not(conditional_on(Main, _)), _ -nsubj-> Noun
    add     operator(phrase(Noun), 10, with(x(Noun), x(Range), scope)), used(The),
            quantifier(Noun, special), described(Noun), bound_to(Noun, Range).

% Where the noun is not the main subject, or the pronoun is outside that subject's scope.
rule scope_over_whole_rule
    example "If someone is late, they pay"
    match   bound_to(Pronoun, Noun), main_root(Main), not(used(Noun)),
            first((   not(Main -nsubj-> Noun), not(dominates(Noun, Pronoun)),
                      not((Clause -nsubj-> Noun, dominates(Clause, Pronoun),
                           not((Clause -conj-> Later, own_subject(Later)))))
                  ;   Main -nsubj-> Noun,
                      (Pronoun before Noun ; Main -conj-> Later, own_subject(Later),
                       in_phrase(Pronoun, Later))
                  ))
    add     ranges_over(Noun, Main), used(Noun),
            operator(clause(Main), -3, over(argument(Noun), scope)).

% "For all members, if someone is late, they pay": the preamble only says what is discussed.
rule preamble_of_rule
    example "For all members, if someone is late, they pay"
    match   form(For, for), Noun -case-> For, main_root(Main), quantifying_preamble(Main, Noun),
            first((ranges_over(Noun, Main) ; conditional_on(Main, _)))
    delete  marker(Main, Noun, for)
    add     used(For), used(Noun), preamble(Noun),
            says(referent(Noun), traits(x(Noun), [range=domain])).

fact preamble(node).

rule variable_within_preamble
    example "For all members, if someone is late, they pay"
    match   preamble(Range), not(ranges_over(Range, _)), main_root(Main),
            first((conditional_on(Main, Condition), Condition -nsubj-> Noun)),
            unspecific_noun(Noun), not(Range -[nmod:poss, conj]-> _)
    add     says(description(Noun), with(x(Range), x(Noun), meaning(referent(Range)))),
            quantifier(Range, special),
            within_preamble(Range).

fact within_preamble(node).

rule determiner_of_preamble
    example "For all members, if someone is late, they pay"
    match   within_preamble(Range), Range -det-> Word
    add     used(Word).

% "he or she" is one pronoun.
rule pronoun_of_either_gender
    example "A member may vote if he or she is present"
    match   bound_to(First, Noun), conjunct(First, argument, Second), bound_to(Second, Noun),
            conjoined(First, argument, Connective)
    delete  conjoined(First, argument, Connective), conjunct(First, argument, Second)
    add     swallowed(Second).

% "For Ann, either she stays or she goes": the phrase only names the pronoun.
rule topic_of_rule
    example "For Ann, either she sings or she dances"
    match   form(1, for), Name -case-> 1, Name is propn, Name next Comma, form(Comma, ','),
            marker(Clause, Name, for), Clause -nsubj-> Pronoun, form(Pronoun, [he, she, it, they]),
            not(quantifier(Pronoun, _)), form(_, either)
    delete  marker(Clause, Name, for)
    add     used(1), used(Name), operator(clause(Clause), -3, over(argument(Name), scope)),
            says(referent(Name), traits(x(Name), [function=subject])).
