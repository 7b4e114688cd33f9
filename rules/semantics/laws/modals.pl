% A modal holds its clause in a context of its own. "cannot" denies the modal; "must not" does not.
% prolog/meaning/laws/modality.pl makes duals of those that are about obligation and permission.

pattern modal_rank(Clause, Modal, Scope, Rank)
    match   (   Scope = under_negation, Clause -advmod-> Not, Modal before Not,
                lemma(Not, Lemma), adverb(Lemma, negation)
            then operator_rank(Clause, Not, Negation), Rank = Negation + 0.1
            else Rank = Modal - 0.01
            ).

% "We shall see" only foretells.
pattern legal_shall(Clause, Modal)
    match   Clause -aux-> Modal, form(Modal, shall),
            not((Clause -nsubj-> Subject, form(Subject, [i, we]))).

% "shall be entitled to leave" gives the right itself, not a duty to have it.
pattern confers(Clause)
    match   lemma(Clause, Lemma), first((passive_clause(Clause) ; Clause is adj)),
            first((regulating_word(Lemma) ; modal_paraphrase(Lemma, _, _))).

rule shall_of_standing_rule
    example "The tenant shall pay"
    match   form(Modal, shall), legal_shall(Main, Modal), clause_tense(Clause, future),
            first((Clause = Main ; dominates(Main, Clause), not(finite_clause(Clause))))
    delete  clause_tense(Clause, future)
    add     clause_tense(Clause, present).

rule events_under_shall
    example "The tenant shall pay"
    match   form(_, shall), clause_tense(Verb, present),
            says(clause(Verb), p(tense(future), [e(Verb)]))
    delete  says(clause(Verb), p(tense(future), [e(Verb)]))
    add     says(clause(Verb), p(tense(present), [e(Verb)])).

pattern acts_freely(Subject)
    match   first((   lemma(Subject, Lemma), Kind in [person, group], noun_kind(Lemma, Kind)
                  ;   form(Subject, Form), pronoun(Form, quantified(_, person))
                  ;   lemma(Subject, [no_one, you, those, staff, people, holder, user, party])
                  )).

% In a general statement about what people do, or what is done, "may" gives leave.
pattern permitting_may(Clause, Modal)
    match   Clause -aux-> Modal, form(Modal, may), Clause is verb, lemma(Clause, Verb),
            not(involuntary_verb(Verb)), not(perfect(Clause)),
            not((mishap_verb(Verb), passive_clause(Clause), not(Clause -advmod:neg-> _))),
            not((verb_group(Clause, Word), tag(Word, vbg))), first(Clause -nsubj-> Subject),
            not(Subject is propn), not(form(Subject, [i, we, he, she, it, they, this, that])),
            not((Subject -[det, nummod, nmod:poss]-> Determiner,
                 not((lemma(Subject, Party), contracting_party(Party), capitalised(Subject))),
                 not(lemma(Determiner, [a, an, all, any, every, each, no, either, neither])))),
            first((acts_freely(Subject) ; passive_clause(Clause))).

% "must have left" guesses at the past, and lays down nothing.
pattern modal_name(Clause, Modal, Name, Class)
    match   form(Modal, Form),
            first((   legal_shall(Clause, Modal), Clause -nsubj-> Subject, quantifier(Subject, no),
                      Name-Class = allowed-both_indef
                  ;   legal_shall(Clause, Modal), Name-Class = must-both_indef
                  ;   permitting_may(Clause, Modal), Name-Class = may_by_rule-both_indef
                  ;   Form = need, Name-Class = must-both_indef
                  ;   modal(Form, Listed, Class, _),
                      (   Listed in [must, may], perfect(Clause)
                      then joined([Listed, have], '_', Name)
                      else Name = Listed
                      )
                  )).

rule modal_auxiliary
    example "Ann may leave"
    match   (   Clause -aux-> Modal, not(enhanced(Clause, Modal)),
                (form(Modal, shall) then not(confers(Clause)) else not(used(Modal)))
            ;   elided(Clause, _, _), Modal = Clause
            ),
            modal_name(Clause, Modal, Name, Class),
            ((Class = neg_equal ; form(Modal, need)) then Scope = under_negation
             else Scope = over_negation),
            modal_rank(Clause, Modal, Scope, Rank)
    add     operator(clause(Clause), Rank,
                     embedding(Class, up, e(modal(Modal)), p(modal(Name), [e(modal(Modal))]),
                               scope)),
            used(Modal).

pattern voice(Word, Voice)
    match   first((   Word is adj, Voice = adjective
                  ;   passive_clause(Word), Voice = passive
                  ;   not(Word -obj-> _), Voice = active
                  )).

% "Ann is required to sign", "Ann does not have to pay".
pattern paraphrased_modal(Word, Name)
    match   lemma(Word, Lemma), modal_paraphrase(Lemma, Voice, Name), voice(Word, Voice),
            first((   Word -[xcomp, advcl, csubj, ccomp]-> Clause,
                      complement_form(Clause, Form),
                      (Form in [to, from] ; regulated_act(Word, _, _, _))
                  )),
            first((clause_tense(Word, present) ; legal_shall(Word, _) ; will_of_habit(Word)
                  ; conditional_on(Word, _), clause_tense(Word, future))).

pattern modal_meaning(Name, Event, Content, Meaning)
    match   Able = embedding(neg_equal, up, Event, p(modal(can), [Event]), Content),
            first((   Name-Meaning in [can-Able, cannot-not(Able)]
                  ;   Meaning = embedding(both_indef, up, Event, p(modal(Name), [Event]), Content)
                  )).

% Beside an agent or an adverb, the verb keeps its own meaning too.
pattern plain_paraphrase(Word, Clause)
    match   not((Word -[obl, advmod]-> Other, Other \= Clause, not(enhanced(Word, Other)),
                 not((lemma(Other, Lemma), (adverb(Lemma, _) ; Lemma in [(then), only]))))).

rule modal_in_other_words
    example "Ann is required to sign"
    match   embeds(Word, Clause, _, _, _), paraphrased_modal(Word, Name),
            plain_paraphrase(Word, Clause),
            modal_meaning(Name, e(Word), meaning(clause(Clause)), Meaning),
            operator(clause(Word), 1000000, Embedding)
    delete  operator(clause(Word), 1000000, Embedding), says(clause(Word), _)
    add     operator(clause(Word), 1000000, Meaning), modal_verb(Word).

fact modal_verb(node).

% A past duty keeps its own words too, since a premise may add when or by whom it was laid down.
rule modal_in_the_past
    example "Ann had to sign"
    match   embeds(Word, Clause, complement(Form), _, _), Form in [to, from], lemma(Word, Lemma),
            modal_paraphrase(Lemma, Voice, Name), Name in [must, allowed, forbidden, exempt],
            voice(Word, Voice), clause_tense(Word, past), finite_clause(Word), not(perfect(Word)),
            not((tag(Clause, vbg), Form = to)), not(has_modal(Word)),
            not(Word -[obl, conj]-> _), not(_ -conj-> Word),
            not((Word -advmod-> Adverb, not(Word -advmod:neg-> Adverb))),
            modal_meaning(Name, e(modal(Word)), meaning(clause(Clause)), Modal),
            (   Word -advmod:neg-> _
            then Meaning = Modal
            else Meaning = commit(Modal, convey(scope, or([Modal, scope])))
            )
    add     operator(clause(Word), 999998, Meaning).

% "The law requires Ann to sign" and "Ann is required by law to sign" both say that she must.
rule modal_with_a_source
    example "The law requires Ann to sign"
    match   embeds(Word, Clause, complement(Form), _, _), Form in [to, from], not(modal_verb(Word)),
            lemma(Word, Lemma), modal_paraphrase(Lemma, passive, Name),
            first((   clause_tense(Word, present)
                  ;   tag(_, vbd), clause_tense(Word, past), finite_clause(Word),
                      not(has_modal(Word)), not(Word -advmod-> _)
                  )),
            first((Word -obj-> _ ; Word -obl:agent-> _)), not(Word -[obl:unmarked, advcl]-> _),
            not((marker(Word, _, Preposition), Preposition \= by)), Duty = e(modal(Word))
    add     operator(clause(Word), 999998,
                     convey(embedding(both_indef, up, Duty, p(modal(Name), [Duty]),
                                      meaning(clause(Clause))),
                            scope)).

% The noun keeps its own meaning in a premise, so that one can still speak of the right.
rule modal_in_a_noun
    example "Ann has the right to cancel"
    match   lemma(Noun, Lemma), modal_noun(Lemma, Name), holder_clause(Noun, Have),
            first(((Head = Noun ; Head = Have), Head -[acl, advcl, xcomp]-> Clause,
                   to_infinitive(Clause))),
            clause_tense(Have, present), not(Noun -[amod, compound, nmod]-> _),
            first(Have -nsubj-> Subject),
            (   Clause -nsubj-> Doer
            then Doer = Subject, Deed = meaning(clause(Clause))
            else not(Clause -nsubj:pass-> _), not(passive_clause(Clause)), eventive(Clause),
                 not(participant(Clause, arg0, _)), not(Clause -conj-> _),
                 Deed = over(clause(Clause), and([conditions(clause(Clause)),
                                                  p(role(arg0), [e(Clause), x(Subject)])]))
            ),
            modal_meaning(Name, e(modal(Noun)), Deed, Held),
            (quantifier(Noun, no) then Meaning = not(Held) else Meaning = Held)
    add     operator(clause(Have), Have - 0.01, convey(scope, Meaning)).

pattern holder_clause(Noun, Clause)
    match   (   Clause -obj-> Noun, lemma(Clause, Verb), verb_of_keeping_rights(Verb)
            ;   Noun -cop-> _, Noun -case-> Under, form(Under, under), Clause = Noun
            ).

pattern party_to_contract(Subject)
    match   lemma(Subject, Party), contracting_party(Party),
            first((capitalised(Subject) ; Subject -det-> Word, form(Word, [each, either, both]))).

% "The Supplier agrees to deliver": in a contract, saying so makes the duty.
rule duty_by_agreement
    example "The Supplier agrees to deliver the goods"
    match   lemma(Word, Lemma), binding_word(Lemma), embeds(Word, Clause, complement(to), _, _),
            clause_tense(Word, present), not(has_modal(Word)), Word -nsubj-> Subject,
            party_to_contract(Subject), Duty = e(modal(Word))
    add     operator(clause(Word), 999998,
                     convey(embedding(both_indef, up, Duty, p(modal(must), [Duty]),
                                      meaning(clause(Clause))),
                            scope)).
