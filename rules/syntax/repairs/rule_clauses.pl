% Slips that parsers make in conditionals and in lists of predicates.

rule then_before_subject
    example "If Ann sings then she either hums or dances"
    match   form(Then, (then)), Subject -advmod-> Then, Then before Subject,
            Clause -[nsubj, nsubjpass]-> Subject
    delete  Subject -advmod-> Then
    add     Clause -advmod-> Then.

rule pronoun_with_a_stroke
    example "If a student is late, he/she pays."
    match   form(Stroke, /), First next Stroke, Stroke next Second, form(First, One),
            form(Second, Other), One-Other in [he-she, she-he, his-her, her-his, him-her],
            Word in [Stroke, Second], first(Head -Relation-> Word), Head \= 0, not(Word -_-> First)
    delete  Head -Relation-> Word
    add     First -fixed-> Word, pos(Word, x), tag(Word, xx).

% "Some phones are iPhones": a plural name said of a plural is a common noun.
rule plural_name_as_predicate
    example "Some phones are Nokias"
    match   form(Be, are), Be -attr-> Name, Name is propn, form(Name, Form), ends_in(Form, s),
            not(Name -[det, poss]-> _), Be -nsubj-> Subject,
            (   Subject -det-> Word
            then form(Word, [all, some, no, most])
            else tag(Subject, nns), not(Subject -[poss, nummod]-> _), not(Name -conj-> _)
            ),
            first((base_form(Form, noun, Lemma), Lemma \= Form ; singular_of(Form, Lemma)))
    add     pos(Name, noun), tag(Name, nns), lemma(Name, Lemma).

rule plural_name_as_kind
    example "All Nokias are phones"
    match   form(1, [all, some, no, most]), Name -det-> 1, Name is propn, form(Name, Form),
            ends_in(Form, s), not(Name -compound-> _), Name next Verb, form(Verb, [are, have, do]),
            not(base_form(Form, noun, _)), singular_of(Form, Lemma)
    add     pos(Name, noun), tag(Name, nns), lemma(Name, Lemma).

% "is either a pilot or flies kites": nothing joins the first predicate to "is".
pattern predicate_taken_for_conjunct(Be, Word)
    match   form(Opener, [either, neither, both]), Be next Opener, lemma(Be, be), Be -conj-> Word,
            not(Be -[attr, acomp, prep]-> _), not(tensed_word(Word)),
            not((between_words(Be, Word, Link), form(Link, [and, or, nor]))).

rule first_predicate_taken_for_conjunct
    example "Ann is either a pilot or flies"
    match   predicate_taken_for_conjunct(Be, Word)
    delete  Be -conj-> Word
    add     Be -attr-> Word.

rule participle_after_correlative
    example "Ann is either known or is rich"
    match   Be -attr-> Word, tag(Word, vbn), Be next Opener, form(Opener, [either, neither, both])
    add     supplants(Word, Be, auxpass).

% "either both ...": each half of a correlative goes with what follows it.
rule stacked_correlatives
    example "Ann either both sings and hums or dances"
    match   form(Both, both), Either next Both, form(Either, either), Both next After,
            first((in_phrase(After, Host), Both before Host,
                   not((Above -_-> Host, Both before Above, Above before Host)),
                   first(Host -[conj, cc]-> _))),
            Word in [Either, Both], first(Head -Relation-> Word)
    delete  Head -Relation-> Word
    add     Host -preconj-> Word.

% The word after "or" is a verb like the first, if "either" stands before that, or if the parser
% joined it to that verb all the same.
pattern parallel_verb(Link, Word, Verb, Lemma)
    match   Link next Word, tag(Word, [nn, nns]), not(capitalised(Word)), form(Word, Form),
            first((   Verb -conj-> Word, Verb is verb, not(Word -[det, nsubj]-> _)
                  ;   form(Opener, [either, neither]), Opener next Verb, Verb is verb,
                      partner_of(Opener, Link), Word next After,
                      not(After is [punct, cconj, verb, aux]), not(form(After, [of, (then)]))
                  )),
            tag(Verb, Tag), Tag in [vbz, vbp, vb], base_form(Form, verb, Lemma),
            (Tag = vbz then Lemma \= Form, ends_in(Form, s) else Lemma = Form).

fact second_verb(node, node, node).

rule verb_taken_for_conjoined_noun
    example "Ann either bakes bread or values flour"
    match   form(Link, [or, nor, and]), parallel_verb(Link, Word, Verb, Lemma), tag(Verb, Tag),
            not(dominates(Word, Verb))
    add     pos(Word, verb), tag(Word, Tag), lemma(Word, Lemma), second_verb(Verb, Link, Word).

% "or values fresh bread": the verb was read as a part of its own object.
rule object_of_second_verb
    example "Ann either bakes bread or values flour"
    match   second_verb(_, _, Word), Noun -[compound, nmod]-> Word, Word before Noun
    add     supplants(Word, Noun, dobj).

rule second_verb_is_conjoined
    example "Ann either bakes bread or values flour"
    match   second_verb(Verb, Link, Word), not(Verb -conj-> Word), first(Head -Relation-> Word),
            first(Other -Label-> Link), Head \= 0
    delete  Head -Relation-> Word, Other -Label-> Link
    add     Verb -conj-> Word, Verb -cc-> Link.

% "Cars with bald tyres skid": few verbs have a past that looks like their present.
rule base_form_taken_for_past
    example "Cars with bald tyres skid easily."
    match   tag(Verb, vbd), form(Verb, Form), not(ends_in(Form, ed)), base_form(Form, verb, Form),
            not(unchanged_verb(Form, _)), not((base_form(Form, verb, Other), Other \= Form)),
            Verb -nsubj-> Subject, tag(Subject, nns)
    add     tag(Verb, vbp), lemma(Verb, Form).

rule numbered_code_is_a_name
    example "K1 is a kitchen."
    match   tag(Word, nn), _ -[nsubj, nsubjpass]-> Word, not(Word -_-> _), spelling(Word, Spelling),
            {atom_chars(Spelling, [Letter|Rest]), char_type(Letter, upper(_)), last(Rest, Digit),
             char_type(Digit, digit(_))}
    add     pos(Word, propn), tag(Word, nnp).

% "or values fresh bread": the noun phrase straight after a conjoined verb is its object.
rule object_left_with_first_verb
    example "Marta either collects stamps or values fresh bread (or both)."
    match   form(Link, [or, nor, and]), Link next Verb, tag(Verb, [vbz, vbp]), _ -conj-> Verb,
            not(Verb -[dobj, attr, acomp, ccomp, xcomp]-> _), Verb next Start,
            in_phrase(Start, Noun), Noun is noun, Verb before Noun, Head -Relation-> Noun,
            Head before Verb, Relation in [conj, dobj, appos, npadvmod]
    delete  Head -Relation-> Noun
    add     Verb -dobj-> Noun.

rule hyphened_predicate_taken_for_punctuation
    example "Anyone who keeps lists or checks totals is detail-oriented."
    match   Be -punct-> Word, tag(Word, jj), Be next Word, lemma(Be, be), not(Be -[acomp, attr]-> _)
    delete  Be -punct-> Word
    add     Be -acomp-> Word.
