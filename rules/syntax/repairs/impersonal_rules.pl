% Rules that name an act and no one who does it: "Smoking is prohibited".

% anyone(Word, Quantifier): a word with no meaning of its own stands for whoever the rule is about.
% condition_of(Result, Condition, Word): a conditional that has Word for its "if".
fact anyone(node, term), condition_of(node, node, node).

% regulated_act(Word, Be, Act, Modal) and linked_acts(Word, Condition, Result, Kind) are found
% first, and the tree is then rebuilt.
fact regulated_act(node, node, node, term), linked_acts(node, node, node, term).

pattern gerund_phrase(Act)
    match   not(has_subject(Act)), not(Act -[det, nmod:poss, amod, compound, nmod, acl]-> _),
            first((   tag(Act, vbg)
                  ;   tag(Act, nn), form(Act, Form), ends_in(Form, ing),
                      base_form(Form, verb, Verb), Verb \= Form
                  )).
pattern gerund_phrase(Act)
    match   not(has_subject(Act)), Act -[cop, aux]-> Being, tag(Being, vbg), not(tag(Act, vbg)).

pattern modal_predicate(Word, Be, Modal)
    match   lemma(Word, Lemma), modal_paraphrase(Lemma, Voice, Modal),
            Modal in [must, allowed, forbidden], Voice \= active, not(Lemma in [free, entitled]),
            voice(Word, Voice), Word -[aux, cop]-> Be, form(Be, [is, are]), not(Word -conj-> _).

% "Training is required" may ask for a thing and not an act.
rule act_that_is_regulated
    example "Smoking is prohibited."
    match   modal_predicate(Word, Be, Modal), Word -[nsubj, csubj]-> Act, Act before Be,
            gerund_phrase(Act), (Modal = must then Act -obj-> _ else true),
            not(Word -[xcomp, ccomp]-> _), not((Act -conj-> Later, not(gerund_phrase(Later)))),
            not((Word -obl-> Phrase, Phrase -case-> Case, form(Case, [for, to, by, under])))
    add     regulated_act(Word, Be, Act, Modal).

rule act_after_dummy_subject
    example "It is forbidden to smoke."
    match   modal_predicate(Word, Be, Modal), Word -[expl, nsubj]-> It, form(It, it),
            Word -[csubj, xcomp, advcl, ccomp]-> Act, to_infinitive(Act), not(Word -obl-> _),
            first((Word is adj ; Modal = forbidden ; has_subject(Act))), Word -Relation-> It
    delete  Word -Relation-> It
    add     regulated_act(Word, Be, Act, Modal), Be -fixed-> It, pos(It, x), tag(It, xx).

rule regulated_gerund_is_a_verb
    example "Smoking is prohibited."
    match   regulated_act(_, _, First, _), (Act = First ; First -conj-> Act), tag(Act, nn),
            form(Act, Form), ends_in(Form, ing), first((base_form(Form, verb, Verb), Verb \= Form))
    add     pos(Act, verb), tag(Act, vbg), lemma(Act, Verb).

% "Smoking and drinking are prohibited" bans either; with "is", it bans the two together.
rule each_act_is_regulated
    example "Smoking and drinking are prohibited."
    match   regulated_act(_, Be, Act, Modal), Modal \= must, form(Be, are), Act -conj-> Later,
            Later -cc-> And, lemma(And, and)
    add     lemma(And, or).

rule place_of_regulated_act
    example "Smoking is prohibited in the hall."
    match   regulated_act(Word, _, Act, _), Word -obl-> Phrase, Word -Relation-> Phrase
    delete  Word -Relation-> Phrase
    add     Act -Relation-> Phrase.

rule force_of_a_ban
    example "Smoking is strictly prohibited."
    match   regulated_act(Word, Be, _, _), Word -advmod-> Adverb,
            form(Adverb, [strictly, expressly, absolutely])
    delete  Word -advmod-> Adverb
    add     Be -fixed-> Adverb.

% "It is mandatory for guests to sign" says that guests are required to.
rule subject_of_regulated_act
    example "It is mandatory for traders to register."
    match   regulated_act(Word, Be, Act, _), Act -nsubj-> Subject, Act -mark-> For, form(For, for),
            Word -Relation-> Act
    delete  regulated_act(Word, Be, Act, _), Act -nsubj-> Subject, Act -mark-> For,
            Word -Relation-> Act
    add     Word -nsubj-> Subject, Word -xcomp-> Act, Be -fixed-> For, subject_comes_late(Word).

fact subject_comes_late(node).

rule anyone_does_the_act
    example "Smoking is prohibited."
    match   regulated_act(Word, Be, Act, Modal), Word -Relation-> Act, Word -Link-> Be,
            Modal-Verb in [must-require, allowed-permit, forbidden-prohibit]
    delete  Word -Relation-> Act, Word -Link-> Be
    add     Word -xcomp-> Act, Word -nsubj:pass-> Be, lemma(Word, Verb), pos(Word, verb),
            tag(Word, vbz), anyone(Be, kind), pos(Be, pron), tag(Be, nns), lemma(Be, anyone).

% "Being tall is sufficient for being chosen", "the fact that Ann sings implies that Bill dances".
pattern clause_marked_by(Word, Marker, Clause)
    match   Word -[ccomp, xcomp, advcl, obl, obj, acl, nmod]-> Clause, Word before Clause,
            (   Clause -[mark, case]-> Written
            then form(Written, Marker)
            else Marker = that, gerund_phrase(Clause)
            ).

pattern impersonal_clause(Clause)
    match   first((gerund_phrase(Clause) ; Clause -nsubj-> One, form(One, [one, you]))).

pattern stated_condition(Subject, Condition)
    match   (   form(Subject, fact)
            then Subject -[acl, ccomp]-> Condition
            else Condition = Subject
            ),
            Condition -mark-> That, form(That, that), finite_clause(Condition).

rule word_that_links_acts
    example "Being tall is sufficient for being chosen."
    match   lemma(Adjective, Lemma), condition_word(Lemma, Marker, Kind), 0 -root-> Word,
            (Word = Adjective ; lemma(Word, condition), Word -amod-> Adjective),
            first((tag(Word, vbz) ; Word -cop-> Be, form(Be, is))),
            Word -[nsubj, csubj]-> Subject, clause_marked_by(Word, Marker, Result),
            not((Word -Relation-> Other, not(Other in [Subject, Result, Adjective]),
                 not(Relation in [punct, cop, det]))),
            first((   gerund_phrase(Subject), impersonal_clause(Result), Condition = Subject
                  ;   stated_condition(Subject, Condition), finite_clause(Result),
                      not(Lemma in [mean, require])
                  ))
    add     linked_acts(Word, Condition, Result, Kind).

% "Being tall and being short are mutually exclusive": whoever is the one is not the other.
rule acts_that_exclude
    example "Being tall and being short are mutually exclusive."
    match   form(Word, exclusive), Mutually next Word, form(Mutually, mutually), 0 -root-> Word,
            Word -cop-> Be, form(Be, are), Word -[nsubj, csubj]-> First, gerund_phrase(First),
            all(Later, First -conj-> Later, [Second]), gerund_phrase(Second), Second -cc-> And,
            form(And, and),
            not((Word -Relation-> Other, not(Other in [First, Be, Mutually]), Relation \= punct,
                 not(topic_phrase(Other))))
    delete  First -conj-> Second, Second -cc-> And
    add     Word -ccomp-> Second, Word -dep-> And, linked_acts(Word, First, Second, sufficient),
            excluded_act(Second).

fact excluded_act(node), only_about(node, node).

pattern topic_phrase(Noun)
    match   Noun -case-> 1, form(1, for),
            first((Noun is propn ; form(Noun, [anyone, everyone]))), not(Noun -conj-> _).

rule whom_the_acts_concern
    example "For Ann, being tall and being short are mutually exclusive."
    match   linked_acts(Word, _, _, _), Word -obl-> Name, Name is propn
    delete  Word -obl-> Name, Name -case-> 1
    add     only_about(Word, Name), Word -dep-> 1.

rule linked_gerund_is_a_verb
    example "Registering is necessary for voting."
    match   linked_acts(_, Condition, Result, _), Act in [Condition, Result], gerund_phrase(Act),
            first((Act -[cop, aux]-> Verb, tag(Verb, vbg) ; Verb = Act)), form(Verb, Form),
            first((base_form(Form, verb, Lemma), Lemma \= Form)),
            (Verb = Act then Class = verb else Class = aux)
    add     pos(Verb, Class), tag(Verb, vbz), lemma(Verb, Lemma), impersonal(Act).

fact impersonal(node), part_of_link(node, node).

rule words_of_link
    example "Being tall is sufficient for being chosen."
    match   linked_acts(Word, Condition, Result, _),
            (   Word -_-> Part, not(Part in [Condition, Result]), not(Part is punct)
            ;   Word -nsubj-> Fact, Fact \= Condition, Fact -det-> Part
            ;   Clause in [Condition, Result], Clause -[mark, case]-> Part,
                form(Part, [that, for])
            ;   impersonal(Condition), Result -nsubj-> Part
            ;   Word -obl-> Anyone, Anyone \= Result, Anyone -case-> Part
            )
    add     part_of_link(Word, Part).

rule link_is_one_word
    example "Being tall is sufficient for being chosen."
    match   part_of_link(Word, Part), first(Head -Relation-> Part)
    delete  Head -Relation-> Part
    add     Word -fixed-> Part, pos(Part, x), tag(Part, xx).

rule linked_acts_are_a_conditional
    example "Being tall is sufficient for being chosen."
    match   linked_acts(Word, Condition, Result, Kind), Word -Inner-> Result,
            first(Head -Outer-> Condition),
            (Kind = sufficient then If-Then = Condition-Result else If-Then = Result-Condition)
    delete  0 -root-> Word, Word -Inner-> Result, Head -Outer-> Condition
    add     0 -root-> Then, Then -advcl-> If, If -mark-> Word, condition_of(Then, If, Word),
            lemma(Word, if), pos(Word, sconj), tag(Word, (in)).

rule anyone_does_the_linked_acts
    example "Being tall is sufficient for being chosen."
    match   condition_of(Then, If, Word), first((impersonal(If) ; impersonal(Then))),
            not(only_about(Word, _)), subject_relation(Then, Outer), subject_relation(If, Inner)
    delete  If -mark-> Word
    add     Then -Outer-> Word, If -Inner-> Word, enhanced(If, Word), anyone(Word, every),
            pos(Word, pron), tag(Word, nns), lemma(Word, anyone), bare_condition(Then, If).

rule named_one_does_the_linked_acts
    example "For Ann, being tall and being short are mutually exclusive."
    match   condition_of(Then, If, Word), only_about(Word, Name), subject_relation(Then, Outer),
            subject_relation(If, Inner)
    delete  If -mark-> Word
    add     Then -Outer-> Name, If -Inner-> Name, enhanced(If, Name), Then -goeswith-> Word,
            pos(Word, x), tag(Word, xx), bare_condition(Then, If).

fact bare_condition(node, node).
