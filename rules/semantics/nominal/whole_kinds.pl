% Some words take a bare noun phrase for its kind as a whole. The price of generic drugs is not the
% price of drugs, and who avoids red meat need not avoid meat: only the same words match.

pattern kind_taken_whole(Noun)
    match   lemma(Head, Lemma), takes_whole_kind(Lemma, Place),
            (Place = object then Head -obj-> Noun else marker(Head, Noun, Place)).

% In "banned phones in meetings" the last phrase narrows the kind, wherever it is attached.
pattern narrows_kind(Noun, Part)
    match   (   Noun -[amod, compound, nmod, acl]-> Part
            ;   Verb -obj-> Noun, Verb -obl-> Part, Noun before Part, tag(Part, nns),
                not(Part -[det, nummod]-> _)
            ).

pattern kind_word(Noun, Lemma)
    match   (Word = Noun ; narrows_kind(Noun, Part), in_phrase(Word, Part)),
            Word is [noun, propn, adj, verb], lemma(Word, Lemma).

rule whole_kind
    example "The price of generic drugs fell"
    match   kind_taken_whole(Noun), Noun is noun, quantifier(Noun, a),
            not(Noun -[det, nummod]-> _), all(Lemma, kind_word(Noun, Lemma), Lemmas),
            joined(Lemmas, '_', Words)
    add     says(description(Noun), p(whole_kind(Words), [x(Noun)])).
