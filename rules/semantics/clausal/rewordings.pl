% Constructions that also say what another one says.

% "Fog caused the ferry to stop" is "the ferry stopped because of fog", and the reverse.
rule cause_is_a_reason
    example "Fog caused the ferry to stop"
    match   lemma(Verb, cause), embeds(Verb, Clause, complement(to), _, _), eventive(Clause),
            participant(Verb, arg0, Cause), not(Clause -advmod:neg-> _)
    add     says(clause(Clause), commit(p(prep(because_of), [e(Clause), x(Cause)]), true)).

rule reason_is_a_cause
    example "The ferry stopped because of fog"
    match   marker(Verb, Cause, Preposition), link_preposition(Preposition, because_of),
            says(clause(Verb), p(prep(Preposition), [e(Verb), x(Cause)])), Verb -nsubj-> Subject,
            not(embeds(Verb, _, _, _, _)), clause_tense(Verb, Tense), Causing = e(causing(Cause)),
            Said = and([p(tense(Tense), [Causing]), p(complement(to), [Causing]),
                        p(verb(cause), [Causing]), p(role(arg0), [Causing, x(Cause)]),
                        p(role(arg1), [Causing, x(Subject)])])
    add     operator(clause(Verb), 999998,
                     convey(embedding(both_indef, up, Causing, Said, scope), scope)).

% "Acme's move" is a move by Acme, but a book by Ann is no book about her: only the possessive
% accepts either.
rule owner_is_the_doer
    example "Acme's move surprised Bill"
    match   Noun -nmod:poss-> Owner, role(Noun, arg0, Owner), lemma(Noun, Lemma),
            not(noun_kind(Lemma, person)), not(nominal_argument(Noun, object, Owner)),
            first((noun_role(Lemma, prep(by), [arg0|_]) ; nominalises(Noun, _, event))),
            Of = p(prep(of), [x(Noun), x(Owner)]), By = p(prep(by), [x(Noun), x(Owner)]),
            says(description(Noun), commit(Having, Of))
    delete  says(description(Noun), commit(Having, Of))
    add     says(description(Noun), commit(and([Having, Of, By]), or([Of, By]))).

% "The sister of the baker" is one that the baker has, unlike a picture or a killer of the baker.
pattern had_by_its_owner(Lemma)
    match   first((   relation_noun(Upper), (Lemma = Upper ; kind_of(Lemma, Upper))
                  ;   office(Lemma, _) ; noun_kind(Lemma, body_part) ; noun_kind(Lemma, feature)
                  )).

rule what_is_of_one_is_had
    example "The sister of the baker sang"
    match   marker(Noun, Owner, of), quantifier(Noun, Quantifier), Quantifier in [a, the(_)],
            referential(Owner), not(enhanced(Noun, Owner)), not(Owner -conj-> _),
            lemma(Noun, Lemma),
            had_by_its_owner(Lemma), not(suspends(_, Noun, _)), having(Owner, Noun, Having),
            says(description(Noun), over(argument(Owner), Link))
    delete  says(description(Noun), over(argument(Owner), Link))
    add     says(description(Noun), over(argument(Owner), commit(Having, Link))).

% "unsafe to drink" is "not safe to drink", and more.
rule denying_prefix
    example "The water is unsafe to drink"
    match   Word -xcomp-> _, Word is adj, lemma(Word, Lemma), {atom_concat(un, Base, Lemma)},
            word_class(Base, adj), embeds(Word, _, _, both_indef, _),
            not(implicative(Base, _, _)), not(Word -[advmod, conj]-> _),
            says(clause(Word), p(adj(Lemma), [e(Word)])), Word -nsubj-> Subject
    delete  says(clause(Word), p(adj(Lemma), [e(Word)]))
    add     says(clause(Word), p(adj(Base), [e(Word)])),
            operator(clause(Word), Word - 0.001,
                     and([p(modified(un, Base), [x(Subject)]), not(scope)])).

% "The shop may close" takes it that the shop is open; "the shop closes at six" does not.
rule state_before_a_coming_change
    example "The shop may close"
    match   proposition(Verb, Predicate), changes_from(Predicate, State), eventive(Verb),
            clause_tense(Verb, Tense), Tense \= past, not(Verb -[obl, advcl, exactly(advmod)]-> _),
            first((Verb -aux-> Word, lemma(Word, [will, may, might, do]) ; Verb -mark-> If,
                   lemma(If, if))),
            not(passive_clause(Verb)),
            first((participant(Verb, arg1, Changed) ; participant(Verb, arg0, Changed))),
            referential(Changed), not(reported(Verb))
    add     operator(clause(Verb), 999997,
                     presuppose(convey(if(p(assumed(unchanged, [State]), []),
                                          at(present, p(adj(State), [x(Changed)]))), true),
                                scope)).

% What is done "using a laser", or what one "uses a laser to do", is done with it.
rule tool_that_is_used
    example "Ann measured the gap using a laser"
    match   lemma(Use, use), Use -obj-> Tool, not(conjoined(Tool, _, _)),
            quantifier(Tool, Quantifier), Quantifier in [a, the(_), name(_)],
            not(Use -advmod-> _),
            (   Deed -advcl-> Use, tag(Use, vbg), not(Use -mark-> _), not(Deed -advmod:neg-> _),
                Link = over(argument(Tool), p(prep(with), [e(Deed), x(Tool)]))
            ;   embeds(Use, Deed, complement(to), _, _), Link = p(prep(with), [e(Deed), x(Tool)])
            ),
            eventive(Deed)
    add     says(clause(Deed), commit(Link, true)).

% "in a calm manner" is "calmly".
rule manner_spelt_out
    example "Ann spoke in a calm manner"
    match   lemma(Manner, [manner, fashion, way]), marker(Verb, Manner, (in)), eventive(Verb),
            quantifier(Manner, a), Manner -amod-> Word, not(Word -_-> _), lemma(Word, Adjective),
            not((Manner -Relation-> Other, Other \= Word, not(Relation in [det, case]))),
            first(manner_of(Adjective, Adverb)), Link = p(prep((in)), [e(Verb), x(Manner)]),
            says(clause(Verb), Link), operator(clause(Verb), Manner, over(argument(Manner), scope))
    delete  says(clause(Verb), Link), operator(clause(Verb), Manner, over(argument(Manner), scope)),
            head(Manner), head(Word)
    add     says(clause(Verb), p(adv(Adverb), [e(Verb)])).

% "Teruel province" is Teruel, but "a Leeds district" is not Leeds.
rule noun_named_by_its_modifier
    example "Ann toured Teruel province"
    match   lemma(Noun, Lemma), named_by_modifier(Lemma), Noun is noun, tag(Noun, nn),
            Noun -compound-> Name, Name next Noun, Name is propn, not(Name -_-> _),
            not((Noun -det-> Word, not(lemma(Word, the)))), not(Noun -[nmod, appos, amod]-> _),
            form(Name, Called), Modifier = p(modifier(_), [x(Noun)]),
            says(description(Noun), Modifier), Bearer = x(bearer(Name)),
            Same = quant(name(Called), Bearer, true, eq(Bearer, x(Noun)))
    delete  says(description(Noun), Modifier)
    add     says(description(Noun), commit(and([Modifier, Same]), or([Modifier, Same]))).

% "the Royal Infirmary, Leeds" is in Leeds.
rule place_after_comma
    example "Ann died at the Royal Infirmary, Leeds"
    match   Noun -appos-> Place, entity(Place, gpe), Comma next Place, form(Comma, ','),
            quantifier(Place, name(_)), not(Place -conj-> _), not(_ -conj-> Noun),
            first((   entity(Noun, [org, fac]), quantifier(Noun, name(_))
                  ;   quantifier(Noun, name(_)), generic_part(Noun, Word), form(Word, Class),
                      name_class(Class)
                  )),
            Link = over(argument(Place), p(prep(apposed), [x(Noun), x(Place)])),
            says(description(Noun), Link)
    delete  says(description(Noun), Link)
    add     says(description(Noun), over(argument(Place), p(prep((in)), [x(Noun), x(Place)]))).

% Who "could hear the sea" heard it.
rule perceiving_that_was_possible
    example "Ann could hear the sea"
    match   form(Could, could), Verb -aux-> Could, 0 -root-> Verb,
            lemma(Verb, [hear, smell, feel, see]), Verb -obj-> Object, Verb -nsubj-> Subject,
            referential(Subject), not(form(Subject, [you, one, we])), not(perfect(Verb)),
            not(Verb -[advmod, advcl, xcomp, conj]-> _), not(Object -acl-> _),
            not((Verb -obl-> Phrase, tells_the_time(Phrase))), lemma(Object, Noun),
            first((Kind in [physical_entity, sound, noise, music, voice], kind_of(Noun, Kind))),
            not(Noun in [case, appeal, evidence, witness]),
            not((lemma(Verb, see), sort_of_noun(Object, person))), not(question(_, _)),
            not(quantifier(Object, no)), lemma(Verb, Lemma),
            verb_event(Lemma, e(perceiving(Verb)), past,
                       [role(arg0)-x(Subject), role(arg1)-x(Object)], Event)
    add     operator(clause(Verb), Subject,
                     and([scope, convey(over(argument(Object), Event), true)])).

% "It is a small town" says that the town is small.
rule quality_of_the_thing_named
    example "It was a terrible storm"
    match   form(Subject, [it, this, that]), Noun -nsubj-> Subject, Noun -amod-> Adjective,
            says(description(Adjective), p(Symbol, [x(Adjective), f(entity, class(Class), [])])),
            not((sized_kind(Kind, _), kind_of(Class, Kind))), not(Noun -advmod:neg-> _)
    add     says(description(Adjective), commit(p(Symbol, [x(Adjective)]), true)).

% "The village has a church": it is there, unless another place is given for it.
rule what_a_place_has_is_there
    example "The village has a church"
    match   lemma(Verb, have), eventive(Verb), Verb -obj-> Thing, Thing is noun, lemma(Thing, Kind),
            Verb -nsubj-> Place, lemma(Place, Lemma),
            first((entity(Place, [gpe, loc, fac]) ; noun_kind(Lemma, locality))),
            noun_kind(Kind, fixture), not(Kind in [embassy, consulate, base, colony, branch]),
            not(Verb -[obl, xcomp, exactly(advmod)]-> _), not(Thing -[nmod, acl, advmod]-> _),
            not((Thing -amod-> Word, lemma(Word, [nearby, foreign, overseas, twin, rival]))),
            clause_tense(Verb, Tense),
            all(p(prep(Word), [x(Thing), x(Place)]), Word in [(in), at, on], Links)
    add     says(clause(Verb), commit(if(p(assumed(had_there, []), []), at(Tense, and(Links))),
                                      true)).
