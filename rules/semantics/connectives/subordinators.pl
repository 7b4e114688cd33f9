% Adverbial clauses. The subordinator says whether its clause, and the main one, are asserted.

pattern subordinate(Main, Clause, Word, Lemma, Kind)
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main),
            first((Clause -[mark, advmod]-> Word, lemma(Word, Lemma), subordinator(Lemma, Listed))),
            first((   recurring_subordinator(Lemma),
                      first((clause_tense(Clause, present) ; yet_to_be_done(Main, Clause))),
                      not((verb_group(Main, Verb), tag(Verb, vbg))), Kind = condition
                  ;   Lemma = while, limits_a_state(Clause, Main), Kind = condition
                  ;   Lemma = 'as', not(finite_clause(Clause)), Kind = open
                  ;   Lemma = for, gives_a_reason(Main, Clause), Kind = presupposed
                  ;   Lemma = far_from, Clause before Main, Kind = exclusion
                  ;   Lemma = before, sets_the_scene(Clause, Main), Kind = presupposed
                  ;   Lemma in [until, till], went_on_until(Main, Clause), Kind = presupposed
                  ;   Kind = Listed
                  ))
    unless  Lemma = to, to_infinitive(Clause).

% "is ready once it has doubled".
pattern yet_to_be_done(Main, Clause)
    match   Clause -aux-> Have, form(Have, [has, have, '''ve', '''s']),
            not(has_modal(Clause)), not(clause_tense(Main, past)),
            not((Clause -[mark, advmod]-> Word, form(Word, where))).

% "Nobody spoke, for the news had stunned them".
pattern gives_a_reason(Main, Clause)
    match   Main before Clause, finite_clause(Clause), own_subject(Clause), set_off(Clause).

% "The offer is valid while stocks last". After a comma, "while" draws a contrast.
pattern limits_a_state(Clause, Main)
    match   Main before Clause, Main is adj, not(set_off(Clause)), finite_clause(Clause),
            clause_tense(Clause, present), not(tag(Clause, vbg)).

% "waited until Bill came": he came. Not so where the end was only planned: "kept it until he
% came", in a report, "was to stay until".
pattern went_on_until(Main, Clause)
    match   tag(Main, vbd), written_tense(Clause, past), not(has_modal(Clause)),
            not(Main -[xcomp, ccomp, advmod:neg]-> _), not(reported(Main)), lemma(Main, Lemma),
            not(Lemma in [adjourn, defer, delay, postpone, suspend, ban, put, reserve]).

% What comes "before" an event may forestall it: "defused the bomb before it exploded". A fronted
% clause is background, and is taken as true unless the main verb is one that cuts things short.
pattern sets_the_scene(Clause, Main)
    match   first((Clause before Main ; independent_events(Main, Clause))),
            clause_tense(Clause, past), finite_clause(Clause), plainly_asserted(Clause),
            not((lemma(Main, Lemma), forestalling_verb(Lemma))).

% "worked in Leeds before moving to York", "sang a song, before leaving".
pattern sets_the_scene(Clause, Main)
    match   tag(Clause, vbg), controlled(Clause), clause_tense(Main, past), lemma(Main, First),
            first((verb_of_spending_time(First) ; set_off(Clause) ; Clause before Main)),
            not(forestalling_verb(First)), not(departing_verb(First)), not(has_modal(Main)),
            not(passive_clause(Main)), not(Main -advmod:neg-> _), not(Clause -advmod-> _),
            lemma(Clause, Second), not(verb_of_attaining(Second)), plainly_asserted(Clause).

% Nor does one everyday event prevent another, unless by taking away someone whom the other needs:
% "Ann left before she spoke".
pattern independent_events(Main, Clause)
    match   lemma(Main, First), everyday_verb(First), lemma(Clause, Second), everyday_verb(Second),
            tag(Main, vbd), tag(Clause, vbd), not(Main -advmod-> _),
            not((Main -obj-> _, Clause -obj-> _)),
            not((   departing_verb(First), phrase_word(Clause, Word),
                    (tag(Word, [prp, 'prp$']) ; Clause -obj-> Word
                    ; Main -nsubj-> Subject, lemma(Subject, Same), lemma(Word, Same))
                )).

pattern controlled(Clause)
    match   first((Clause -nsubj-> Subject, enhanced(Clause, Subject))).

% A fronted clause has scope over the whole main clause, unless it needs that clause's subject.
pattern fronted_rank(Main, Clause, Otherwise, Rank)
    match   (   Clause before Main
            then (controlled(Clause) then inside_subject(Main, Rank) else Rank = Clause / 1000)
            else (beyond_denial(Main, Clause) then inside_subject(Main, Inside),
                                                   Rank = Inside + 0.07
                  else Rank = Otherwise)
            ).

% "did not answer, staring at the fire": the comma ends what is denied. A time is still the time
% at which nothing happened, and a condition has its own place.
pattern beyond_denial(Main, Clause)
    match   first((Main -advmod:neg-> _ ; Main -obj-> Thing, quantifier(Thing, no))),
            set_off(Clause), not(has_modal(Main)), has_subject(Main),
            not((Main -advmod-> Word, lemma(Word, [just, only, simply, merely]))),
            not((not(Clause -mark-> _), not(finite_clause(Clause)), may_depict(Main, Clause))),
            not((Clause -[mark, advmod]-> Word, lemma(Word, Lemma),
                 first((   temporal_subordinator(Lemma) ; Lemma in [before, until, till, since, by]
                       ;   subordinator(Lemma, Kind), Kind in [condition, exception, exclusion]
                       )))).

% "did not sit there, waiting": the participle may be the very thing that is denied.
pattern may_depict(Main, Participle)
    match   first((   not(tag(Participle, vbg))
                  ;   Main -advmod:neg-> Never, lemma(Never, never)
                  ;   lemma(Main, Lemma), (motion_verb(Lemma) ; verb_of_spending_time(Lemma))
                  ;   lemma(Main, [sit, stand, lie, die, leave, come, go, arrive, return, be, want])
                  )).

% With "would", the conditional must hold beyond the facts: a false antecedent does not prove it.
rule conditional_clause
    example "If Ann sings, Bill dances"
    match   subordinate(Main, Clause, Word, _, Kind), Antecedent = meaning(clause(Clause)),
            Kind-Condition in [condition-Antecedent, exception-not(Antecedent)],
            (   Main -conj-> Later, own_subject(Later), Later before Clause
            then Inside = 0.01
            else inside_subject(Main, Inside)
            ),
            fronted_rank(Main, Clause, Inside, Rank), Material = if(Condition, scope),
            (   Main -aux-> Would, form(Would, Form), modal(Form, would, _, _)
            then Case = e(supposed(Clause)),
                 Meaning = commit(Material,
                                  embedding(both_indef, up, Case, p(supposed, [Case]), Material))
            else Meaning = Material
            )
    add     operator(clause(Main), Rank, Meaning), used(Clause), used(Word).

rule excluded_clause
    example "Ann left without paying"
    match   subordinate(Main, Clause, Word, _, exclusion), fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, and([scope, not(meaning(clause(Clause)))])),
            used(Clause), used(Word).

% The link is an event whose content is the subordinate clause and, nested in it, the main one.
pattern clause_link(Clause, Lemma, Meaning)
    match   Link = e(link(Clause)), Other = e(linked(Clause)),
            Main = embedding(both_indef, up, Other, p(link(main), [Other]), scope),
            (   negative_subordinator(Lemma, Word)
            then Content = not(meaning(clause(Clause)))
            else Word = Lemma, Content = meaning(clause(Clause))
            ),
            Meaning = and([scope, embedding(both_indef, up, Link, p(link(Word), [Link]),
                                            and([Content, Main]))]).

% Otherwise the clause is as real as its main one: "can win by cheating", "call me after you land".
pattern is_background(Clause, Main)
    match   not((Clause -mark-> By, lemma(By, by))), not(reported(Main)),
            first((finite_clause(Main) ; written_tense(Clause, past))),
            not((Main before Clause, unrealised(Main), Clause -[mark, advmod]-> Word,
                 lemma(Word, Lemma), temporal_subordinator(Lemma))).

rule linked_clause
    example "Ann left while Bill sang"
    match   subordinate(Main, Clause, Word, Lemma, Kind), clause_link(Clause, Lemma, Link),
            Holds = meaning(clause(Clause)),
            (   Kind = presupposed
            then (is_background(Clause, Main) then Meaning = presuppose(Holds, Link)
                  else Meaning = and([Holds, Link]))
            else Kind = open, Meaning = Link
            ),
            fronted_rank(Main, Clause, Clause, Rank)
    add     operator(clause(Main), Rank, Meaning), used(Clause), used(Word).

% "beat Leeds to win the cup", "came home only to find it gone": the infinitive tells the outcome.
rule infinitive_of_outcome
    example "Novak beat Garcia to win the title"
    match   Clause -mark-> To, lemma(To, to), Main -advcl-> Clause, not(used(Clause)),
            Main before Clause, tag(Main, vbd), not(Main -advmod:neg-> _),
            lemma(Main, Deed), lemma(Clause, Outcome),
            first((   first((   verb_of_prevailing(Deed)
                            ;   Deed in [come, fight], Main -_-> Back, form(Back, [back, behind])
                            )),
                      (verb_of_outcome(Outcome) ; verb_of_prevailing(Outcome))
                  ;   Deed in [awake, wake, awaken], Outcome in [find, discover, see, hear]
                  ;   Deed in [arrive, return], Outcome in [find, discover], Clause -ccomp-> _
                  ;   Only next To, form(Only, only), Outcome in [find, discover, lose]
                  )),
            clause_link(Clause, in_order_to, Link)
    add     operator(clause(Main), Clause, and([Link, meaning(clause(Clause))])), used(Clause).

rule purpose_clause
    example "Ann ran to catch the train"
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main), to_infinitive(Clause),
            fronted_rank(Main, Clause, Clause, Rank), clause_link(Clause, in_order_to, Meaning)
    add     operator(clause(Main), Rank, Meaning), used(Clause).

pattern is_year(Word)
    match   form(Word, Form), {atom_length(Form, 4), Form @> '1000', Form @< '2100'}.

% "Founded in 1902", "Born in Leeds", "Written by Ann": it was done once.
pattern tells_history(Clause)
    match   tag(Clause, vbn), not(Clause -[mark, aux]-> _),
            first((   Clause -obl-> Phrase,
                      (Phrase is propn ; date(Phrase, _), phrase_word(Phrase, Year), is_year(Year))
                  ;   lemma(Clause, Lemma), lasting_deed(Lemma)
                  ;   lemma(Clause, bear)
                  )).

rule participle_tells_history
    example "Founded in 1902, the club is rich"
    match   tag(Clause, vbn),
            first((   Main -advcl-> Clause, clause_tense(Main, present), not(has_modal(Main))
                  ;   First -conj-> Clause, tag(First, vbn), _ -[acl, advcl]-> First,
                      not(First -[aux, mark]-> _)
                  )),
            tells_history(Clause), says(clause(Clause), p(tense(present), [e(Clause)]))
    delete  says(clause(Clause), p(tense(present), [e(Clause)]))
    add     says(clause(Clause), p(tense(past), [e(Clause)])).

% "Eaten raw, the beans are poisonous", unlike "Surrounded by hills, the town is quiet".
pattern generalises(Main, Participle)
    match   first((   tag(Main, [vbz, vbp])
                  ;   Main is adj, clause_tense(Main, present), not(marker(Participle, _, by))
                  )).

% "Ann sat reading a book": a bare participle tells of a second event. Before a prediction or a
% generalisation it may be a condition: "Left untreated, the disease kills".
rule accompanying_participle
    example "Ann sat on the bench, reading a book"
    match   Main -advcl-> Clause, not(used(Clause)), clause_head(Main), controlled(Clause),
            not(Clause -mark-> _), fronted_rank(Main, Clause, Clause, Rank)
    unless  Clause before Main, (unrealised(Main) ; tag(Clause, vbn), generalises(Main, Clause),
                                 not(tells_history(Clause)),
                                 not((lemma(Clause, Lemma), standing_participle(Lemma))))
    add     operator(clause(Main), Rank, and([scope, meaning(clause(Clause))])), used(Clause).

rule accompanying_participle_goes_on
    example "Ann sat on the bench, reading a book"
    match   _ -advcl-> Clause, tag(Clause, vbg), eventive(Clause), not(Clause -[mark, aux]-> _)
    add     says(clause(Clause), p(aspect(ongoing), [e(Clause)])).

rule consequent_then
    example "If Ann sings then Bill dances"
    match   Main -advmod-> Then, lemma(Then, then), Main -advcl-> Clause, Clause before Then
    add     used(Then).
