% Words that take back what stands beside them.

% The phrase hedges its clause, and "only" does not make that a presupposition.
rule in_name_only
    example "Ann is a doctor in name only"
    match   form(Only, only), Name next Only, form(Name, name), In next Name, form(In, (in))
    add     used(Only), swallowed(Only).

% "A leak was not found", "a murmur is absent", "the party was cancelled": there need be no such
% thing as the subject describes.
pattern denies_its_subject(Clause)
    match   form(Clause, Form),
            first((   denying_predicate(Form), (Clause -cop-> _ ; passive_clause(Clause))
                  ;   finding_predicate(Form), Clause -advmod:neg-> _,
                      (Clause -cop-> _ ; passive_clause(Clause))
                  )).

rule unreal_subject
    example "A leak was not found"
    match   Clause -nsubj-> Noun, quantifier(Noun, a), Noun is noun, denies_its_subject(Clause),
            Specific = over(argument(Noun), scope), operator(clause(Clause), Rank, Specific),
            (   Clause -advmod:neg-> Not, operator(clause(Clause), Denial, not(scope)),
                Not before Clause
            then Place = Denial + 0.01, Meaning = Specific
            else Place = Rank, in_a_wish(Clause, Specific, Unspecific), Meaning = Unspecific
            )
    delete  operator(clause(Clause), Rank, Specific)
    add     operator(clause(Clause), Place, Meaning).

% A definite is taken for granted, but an event that was called off is only a plan.
rule event_called_off
    example "The party was cancelled"
    match   proposition(Verb, Predicate), calling_off(Predicate), participant(Verb, arg1, Noun),
            quantifier(Noun, the(_)), lemma(Noun, Lemma), Plan = e(planned(Noun)),
            first((noun_kind(Lemma, event) ; occasion_noun(Lemma))), not(Noun -acl:relcl-> _),
            says(description(Noun), p(noun(Lemma), [x(Noun)]))
    delete  says(description(Noun), p(noun(Lemma), [x(Noun)]))
    add     says(description(Noun),
                 or([p(noun(Lemma), [x(Noun)]),
                     embedding(both_indef, up, Plan, p(so_called(planned), [Plan, x(Noun)]),
                               p(noun(Lemma), [x(Noun)]))])).

% "As the story goes", "to hear Ann tell it", "for all I know", "per the owner": an adjunct that
% names who says or knows a thing leaves the thing to them.
pattern names_a_source(Phrase)
    match   (   Phrase -mark-> Word, lemma(Word, Marker), not(Phrase -ccomp-> _),
                (   Marker in ['as', like, so],
                    (   Phrase -nsubj-> Subject, lemma(Subject, Noun), hearsay_noun(Noun)
                    ;   lemma(Phrase, Verb), hearsay_verb(Verb),
                        not((Phrase -obj-> Object, not(form(Object, it))))
                    )
                ;   Marker = 'as', form(Phrase, were), Phrase -nsubj-> It, form(It, it)
                ;   Marker = for, Word next All, form(All, all), lemma(Phrase, [know, tell])
                ;   Marker = to, lemma(Phrase, [hear, believe, listen])
                )
            ;   preposition_of(Phrase, Marker),
                (   Marker in [per, as_per]
                ;   Marker in [for, from], Phrase -acl-> Verb, form(Phrase, [all, what]),
                    lemma(Verb, [know, hear, gather, understand, tell, read, see, say])
                ;   Marker in [by, (in), on, from], lemma(Phrase, Noun), hearsay_noun(Noun)
                ),
                set_off_from_clause(Phrase)
            ;   form(Phrase, [permitting, allowing, willing]), Noun next Phrase,
                Noun is [noun, propn],
                not(Phrase -[obj, ccomp, xcomp]-> _)
            ).

% A clause after a comma that supposes, or that lacks the complement which the first one is.
rule last_clause_hedges
    example "Ann is a liar, Bill would have you believe"
    match   Clause -conj-> Later, not(Later -cc-> _), own_subject(Later), clause_head(Clause),
            first((   form(Were, were), Later -[cop, aux]-> Were, Later -nsubj-> Subject,
                      Were before Subject
                  ;   Later -xcomp-> Verb, lemma(Verb, [believe, think]),
                      not(Verb -[obj, ccomp]-> _)
                  ;   phrase_start(Later, Start), (Bracket = Start ; Bracket next Start),
                      form(Bracket, '('), Noun next Bracket, lemma(Noun, Lemma),
                      first((unreal_place(Lemma) ; fiction(Lemma) ; hearsay_noun(Lemma)))
                  )),
            Report = e(attribution(Later))
    delete  Clause -conj-> Later
    add     Clause -dep-> Later, taken_whole(Later),
            operator(clause(Clause), -4,
                     embedding(both_indef, up, Report, p(source(text(Later)), [Report]), scope)).

pattern set_off_from_clause(Phrase)
    match   first(Clause -obl-> Phrase),
            first((Phrase before Clause ; set_off(Phrase) ; form(Phrase, all))).

rule clause_left_to_its_source
    example "The chef quit, as the story goes"
    match   Clause -[advcl, obl]-> Phrase, not(used(Phrase)), clause_head(Clause),
            first(names_a_source(Phrase)), Report = e(attribution(Phrase))
    add     operator(clause(Clause), -4,
                     embedding(both_indef, up, Report, p(source(text(Phrase)), [Report]), scope)),
            taken_whole(Phrase).

% "One more complaint and the chef resigns" is a threat, not news.
rule noun_as_condition
    example "One more complaint and the chef resigns"
    match   Noun -conj-> Later, Noun is noun, main_root(Root),
            (   Noun = Root, not(Noun -[cop, nsubj]-> _), own_subject(Later), Verb = Later
            ;   Root -nsubj-> Noun, Noun -amod-> More, form(More, more), tag(Noun, nn), Verb = Root
            ),
            not(clause_tense(Verb, past))
    add     operator(sentence, 0.5,
                     embedding(both_indef, none, e(threat), p(supposed, [e(threat)]), scope)).
