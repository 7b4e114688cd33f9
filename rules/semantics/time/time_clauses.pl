% Phrases that amount to a preposition or a subordinator of time.

% "By the time Bill arrived, Ann had left": she left before he arrived.
rule by_the_time
    example "By the time Bill arrived, Ann had already left"
    match   form(Time, time), marker(Main, Time, by), Time -case-> By, Time -det-> The,
            Time -acl:relcl-> Clause, perfect(Main), Main is verb, not(in_progress(Main)),
            not(Main -advmod:neg-> _), relative_gap(Clause, Site, Pronoun), Clause -Relation-> Time,
            all(Word, (Word in [The, Time] ; Main -advmod-> Word, form(Word, already)), Words)
    delete  marker(Main, Time, by), Time -case-> By, Time -acl:relcl-> Clause,
            relative_gap(Clause, Site, Pronoun), Clause -Relation-> Time, enhanced(Clause, Time),
            marker(Clause, Time, _), participant(Clause, _, Time)
    add     Main -advcl-> Clause, Clause -mark-> By, lemma(By, before), pos(By, sconj),
            parts_of_marker(By, Words).

fact parts_of_marker(node, term).

rule part_of_marker
    example "By the time Bill arrived, Ann had already left"
    match   parts_of_marker(Marker, Words), Word in Words
    add     merged(Word, Marker).

rule no_later_than
    example "Ann must pay no later than 1 June"
    match   form(Later, later), No next Later, form(No, [no, not]), Later next Than,
            form(Than, than), Than next First, date_words(Top, [First|_]), date(Top, _),
            span_top(No, Top, _, Head, _), clause_of_time(Head, Clause), Above -Relation-> Top,
            Word in [No, Later, Than]
    add     merged(Word, Clause), latest_date(Clause, Top, Above, Relation).

fact latest_date(node, node, node, term).

rule latest_date_is_by
    example "Ann must pay no later than 1 June"
    match   latest_date(Clause, Top, Above, Relation)
    delete  Above -Relation-> Top, marker(_, Top, _), latest_date(Clause, Top, Above, Relation)
    add     Clause -obl-> Top, marker(Clause, Top, by).

% "The wettest June since 1991" is not the wettest June, nor the wettest since 1980.
rule superlative_since
    example "It was the wettest June since 1991"
    match   form(Since, since), Noun -amod-> Word, Noun before Since,
            first((tag(Word, jjs) ; Word -advmod-> Most, tag(Most, rbs) ; form(Word, first))),
            not((Verb is verb, Noun before Verb, Verb before Since)), Limit -[case, mark]-> Since,
            first((date(Limit, Name) ; lemma(Limit, Name))), form(Word, Form),
            {format(atom(Bounded), "~w since ~w", [Form, Name])}
    add     form(Word, Bounded), lemma(Word, Bounded), tag(Word, jj).
