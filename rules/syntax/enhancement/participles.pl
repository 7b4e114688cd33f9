% Clauses on a noun that have no subject of their own: participles and infinitives.

pattern participle_relation(Verb, Relation)
    match   (   first((   passive_clause(Verb)
                      ;   tag(Verb, [vbn, vbd]), not(Verb -[aux, obj]-> _)
                      ;   tag(Verb, vbn), not(Verb -aux-> _), lemma(Verb, Lemma),
                          (double_object_verb(Lemma) ; Lemma in [call, name, label, title])
                      ))
            then Relation = 'nsubj:pass'
            else Relation = nsubj
            ).

rule reduced_relative
    example "The man arrested yesterday escaped"
    match   Noun -[exactly(acl), amod]-> Verb, heads_clause(Verb), not(has_subject(Verb)),
            not(Verb -[mark, case]-> _), participle_relation(Verb, Relation)
    add     Verb -Relation-> Noun, enhanced(Verb, Noun).

% "the first man to leave": after such a modifier the noun is the subject.
pattern singled_out(Noun)
    match   first((   (Word = Noun ; Noun -amod-> Word),
                      (tag(Word, jjs) ; lemma(Word, [first, second, third, last, next, only]))
                  )).

pattern infinitive_gap(Noun, Verb, Site, Relation)
    match   lemma(Noun, Lemma), not(infinitive_noun(Lemma)),
            first((   stranded_site(Verb, Site), Relation = obl
                  ;   adverbial_noun(Lemma, _), Site = Verb, Relation = obl
                  ;   not(singled_out(Noun)), lacks_object(Verb), Site = Verb, Relation = obj
                  ;   not(has_subject(Verb)), _ -acl:relcl-> Verb, Site = Verb,
                      subject_relation(Verb, Relation)
                  )).

rule infinitival_relative
    example "Ann has a book to read"
    match   Noun -acl-> Verb, to_infinitive(Verb), not(relative_gap(Verb, _, _)),
            infinitive_gap(Noun, Verb, Site, Relation), Noun -Label-> Verb
    delete  Noun -Label-> Verb
    add     Noun -acl:relcl-> Verb, Site -Relation-> Noun, enhanced(Site, Noun),
            relative_gap(Verb, Site, none).

rule infinitival_complement
    example "Ann had permission to leave"
    match   Noun -acl:relcl-> Verb, to_infinitive(Verb), not(relative_gap(Verb, _, _))
    delete  Noun -acl:relcl-> Verb
    add     Noun -acl-> Verb.

% "an enclosed but airy hall": both words describe the noun.
rule adjective_joined_to_a_participle
    example "We stood in the enclosed but airy hall"
    match   Noun -amod-> Verb, enhanced(Verb, Noun), Verb -conj-> Later, Later is adj,
            Later before Noun, not(has_subject(Later))
    add     Later -nsubj-> Noun, enhanced(Later, Noun).
