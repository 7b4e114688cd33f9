% Finite relative clauses: the antecedent fills the gap, however deep that is.

% A word of the relative clause that is not inside another relative.
pattern within_relative(Head, Word)
    match   Head -Relation-> Dependent, not(enhanced(Head, Dependent)),
            not(Relation in ['acl:relcl', advcl, ref]),
            (Word = Dependent ; within_relative(Dependent, Word)).

pattern relative_pronoun(Clause, Pronoun)
    match   (Pronoun = Clause ; within_relative(Clause, Pronoun)),
            form(Pronoun, Form), relative_word(Form),
            (   Form = that
            then phrase_start_of_conjunct(Clause, Pronoun), not(_ -[mark, det, advmod]-> Pronoun)
            else first(fronted_in(Clause, Pronoun))
            ).

pattern phrase_start_of_conjunct(Clause, Word)
    match   first((   phrase_start(Clause, Word)
                  ;   Before next Word, Before is [cconj, punct], Word before Clause
                  ;   Clause -conj-> Other, Other -cc-> Coordinator, Coordinator next Word
                  )).

pattern fronted_in(Clause, Word)
    match   (   Word before Clause
            ;   Clause -conj-> Other, Word before Other, Other -cc-> Coordinator,
                Coordinator next Word
            ).

% "the book that Ann said Bill read": the parser often hangs the pronoun from the nearest verb.
rule long_distance_pronoun
    example "Books which Ann hoped to read vanished"
    match   _ -acl:relcl-> Clause, Clause -obj-> Pronoun, Pronoun before Clause,
            form(Pronoun, Form), relative_word(Form),
            first((Clause -[ccomp, xcomp, case:stranded]-> Other, Other is [verb, aux, adp])),
            first(deep_gap(Clause, Site, Relation))
    unless  Clause -xcomp-> _, lemma(Clause, Verb), object_taker(Verb),
            not(optional_controller(Verb)), not((Clause -obj-> Object, Object \= Pronoun))
    delete  Clause -obj-> Pronoun
    add     Site -Relation-> Pronoun.

pattern object_taker(Verb)
    match   first((object_control(Verb) ; object_raising(Verb) ; small_clause_verb(Verb))).

% "the girl whom Ann forced to leave": here the pronoun was hung too low.
rule pronoun_is_controller
    example "Girls whom Ann forced to leave cried"
    match   Lower -obj-> Pronoun, form(Pronoun, Form), relative_word(Form), Verb -xcomp-> Lower,
            Pronoun before Verb, lacks_controller(Verb)
    delete  Lower -obj-> Pronoun
    add     Verb -obj-> Pronoun.

% "the book that Ann gave Bill": the fronted object is the direct one, unless it is a person.
rule pronoun_beside_object
    example "The book which Ann gave Bill is long"
    match   Verb -obj-> Pronoun, Pronoun before Verb, Verb -obj-> Object, Verb before Object,
            (form(Pronoun, [who, whom]) then Recipient = Pronoun else Recipient = Object)
    delete  Verb -obj-> Recipient
    add     Verb -iobj-> Recipient.

rule relative_pronoun_argument
    example "The man who left sang"
    match   Noun -acl:relcl-> Clause, relative_pronoun(Clause, Pronoun), Pronoun \= Clause,
            Pronoun \= Noun, first(Site -Relation-> Pronoun),
            (   form(Pronoun, Form), relative_adverb(Form, _)
            then Gap = obl
            else (Relation = det then Gap = 'nmod:poss' else Gap = Relation)
            )
    delete  Site -Relation-> Pronoun
    add     Noun -ref-> Pronoun, Site -Gap-> Noun, enhanced(Site, Noun),
            relative_gap(Clause, Site, Pronoun).

% The gap of a clause with no pronoun, in order of certainty.
pattern gap_site(Noun, Clause, Site, Relation)
    match   first((   not(has_subject(Clause)), Site = Clause, subject_relation(Clause, Relation)
                  ;   stranded_site(Clause, Site), Relation = obl
                  ;   cleft(Noun, Clause), Noun -case-> _, Site = Clause, Relation = obl
                  ;   lemma(Noun, Lemma), adverbial_noun(Lemma, _),
                      first((not(lacks_object(Clause)) ; Lemma \= place, ends_by_itself(Clause))),
                      Site = Clause, Relation = obl
                  ;   lacks_controller(Clause), Site = Clause, Relation = obj
                  ;   deep_gap(Clause, Site, Relation)
                  ;   lacks_object(Clause), Site = Clause, Relation = obj
                  ;   lemma(Noun, Lemma), not(clause_noun(Lemma)), Site = Clause,
                      spare_object(Clause, Relation)
                  )).

% "the day the war ended", "the reason we moved", unlike "the day we chose".
pattern ends_by_itself(Verb)
    match   lemma(Verb, Lemma), often_without_object(Lemma).

pattern lacks_object(Verb)
    match   Verb is verb, not(Verb -[obj, ccomp]-> _), not(passive_clause(Verb)),
            lemma(Verb, Lemma), not(valency(Lemma, intransitive))
    unless  Verb -xcomp-> _, not(object_taker(Lemma)).

% "the girl Ann forced to leave", "the box Ann painted red": the complement is about the gap.
pattern lacks_controller(Verb)
    match   Verb is verb, not(Verb -obj-> _), not(passive_clause(Verb)), lemma(Verb, Lemma),
            first((   Verb -xcomp-> Complement,
                      (   Complement is [adj, noun, propn], not(Complement -cop-> _)
                      then not(linking_verb(Lemma))
                      else object_taker(Lemma), not(optional_controller(Lemma))
                      )
                  )).

pattern spare_object(Verb, Relation)
    match   Verb is verb, lemma(Verb, Lemma),
            (   Verb -obj-> _
            then double_object_verb(Lemma), not(Verb -iobj-> _), Relation = obj
            else not(Verb -[ccomp, xcomp]-> _), Relation = obj
            ).

pattern stranded_site(Head, Site)
    match   (   Head -case:stranded-> _
            then Site = Head
            else Head -[xcomp, ccomp, obj]-> Lower, not(enhanced(Head, Lower)),
                 stranded_site(Lower, Site)
            ).

pattern deep_gap(Clause, Site, Relation)
    match   (   stranded_site(Clause, Site), Relation = obl
            ;   Clause -[ccomp, xcomp]-> Lower,
                (   Clause -ccomp-> Lower, finite_clause(Lower), not(has_subject(Lower)),
                    Site = Lower, subject_relation(Lower, Relation)
                ;   lacks_controller(Lower), Site = Lower, Relation = obj
                ;   deep_gap(Lower, Site, Relation)
                ;   lacks_object(Lower), Site = Lower, Relation = obj
                ;   Clause -ccomp-> Lower, Lower -obj-> _, spare_object(Lower, Relation),
                    Site = Lower
                )
            ).

% "that" is the same relative pronoun when a parser takes it for a conjunction.
rule relative_that
    example "It is in Paris that Ann lives"
    match   Noun -acl:relcl-> Clause, not(relative_gap(Clause, _, _)),
            Clause -[mark, advmod]-> That, form(That, that), gap_site(Noun, Clause, _, _),
            Clause -Relation-> That
    delete  Clause -Relation-> That
    add     Noun -ref-> That.

rule zero_relative
    example "The book Ann read is long"
    match   Noun -acl:relcl-> Clause, not(relative_gap(Clause, _, _)), not(to_infinitive(Clause)),
            gap_site(Noun, Clause, Site, Relation)
    unless  enhanced(Site, Noun), dominates(Clause, Site)
    unless  enhanced(Clause, Noun)
    add     Site -Relation-> Noun, enhanced(Site, Noun), relative_gap(Clause, Site, none).

% "the book Ann gave Bill": what stayed behind the verb is the recipient, if it can be one.
rule recipient_in_relative
    example "The book Ann gave Bill is long"
    match   relative_gap(_, Verb, none), Verb -obj-> Noun, enhanced(Verb, Noun),
            Verb -obj-> Object,
            (   first((Object is [propn, pron] ; Object -det-> The, lemma(The, the),
                       not(Noun is propn)))
            then Recipient = Object
            else Recipient = Noun
            )
    delete  Verb -obj-> Recipient
    add     Verb -iobj-> Recipient.

% "the fact that Ann left": a finite clause with no gap is the noun's complement.
rule gapless_clause
    example "The idea that Ann broke the window is odd"
    match   Noun -acl:relcl-> Clause, not(to_infinitive(Clause)), not(Noun -ref-> _)
    unless  enhanced(Site, Noun), in_phrase(Site, Clause)
    delete  Noun -acl:relcl-> Clause
    add     Noun -acl-> Clause.
