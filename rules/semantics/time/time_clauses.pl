% Nouns that only introduce a clause of time.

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
