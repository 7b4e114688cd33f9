% Words that take back what stands beside them.

% prolog/meaning/suppositions.pl holds the next sentences apart.
rule request_to_suppose
    example "Suppose the mill closed"
    match   form(Verb, Form), verb_of_supposing(Form), main_root(Verb), not(has_subject(Verb)),
            not(Verb -[aux, advmod:neg]-> _), Verb -[ccomp, obj]-> _
    add     operator(sentence, -0.5,
                     embedding(both_indef, up, e(supposed), p(mood(supposition), [e(supposed)]),
                               scope)).

% "Allergies: none", "Pneumonia: ruled out": a heading says only what its entry is about.
pattern heading_and_entry(Heading, Entry)
    match   form(Colon, [':', '-', '–', '—']), Colon next Entry, main_root(Heading),
            Heading is [noun, propn], Heading before Colon, not(Heading -cop-> _),
            not((tensed_word(Word), Word before Colon)).

rule heading_with_no_entry
    example "Allergies: none"
    match   heading_and_entry(Heading, Entry), form(Entry, Form), empty_entry(Form),
            not((Entry before Word, not(Word is punct))), Heading is noun,
            not(Heading -[det, nummod, nmod:poss]-> _)
    delete  head(Entry), noun_head(Entry), clause_head(Entry), eventive(Entry)
    add     quantifier(Heading, no), swallowed(Entry), used(Entry).

rule heading_in_doubt
    example "Pneumonia: suspected"
    match   heading_and_entry(_, Entry), not(used(Entry)), form(Entry, Form),
            first((doubting_entry(Form) ; empty_entry(Form)))
    add     operator(sentence, 0.5,
                     embedding(both_indef, up, e(entry), p(mood(entry), [e(entry)]), scope)).

% The phrase hedges its clause, and "only" does not make that a presupposition.
rule in_name_only
    example "Ann is a doctor in name only"
    match   form(Only, only), Name next Only, form(Name, name), In next Name, form(In, (in))
    add     used(Only), swallowed(Only).
