% Words whose whole contribution is the structure that the earlier stages have recorded.

rule structural_word
    example "The dog that barked stood in front of Ann"
    match   _ -[fixed, ref, expl, goeswith]-> Word
    add     used(Word).

rule possessive_clitic
    example "Ann's dog barked"
    match   _ -case-> Clitic, tag(Clitic, pos)
    add     used(Clitic).

rule preposition_of_relative
    example "The bench on which Ann sat is red"
    match   relative_gap(_, Site, Pronoun), marker(Site, Noun, _), enhanced(Site, Noun),
            (Pronoun \= none, Pronoun -case-> Preposition ; Site -case:stranded-> Preposition)
    add     used(Preposition).

rule infinitival_to
    example "Ann wants to sing"
    match   _ -mark-> To, tag(To, to), lemma(To, to)
    add     used(To).

rule opening_conjunction
    example "But Ann sang"
    match   Root -exactly(cc)-> Word, 0 -root-> Root, Word before Root, lemma(Word, Lemma),
            connective(Lemma, and)
    add     used(Word).

% A particle or a part of an idiom is in its verb's predicate.
rule part_of_predicate
    example "The plane took off"
    match   absorbed(Verb, Part), Verb is verb, not(participant(Verb, _, Part)),
            not(Verb -[ccomp, xcomp, advcl]-> Part),
            (Word = Part ; Part -[case, det]-> Word)
    add     swallowed(Word), used(Word).

rule preposition_of_role
    example "The song was sung by Ann"
    match   absorbed(Verb, Noun), participant(Verb, _, Noun), not(enhanced(Verb, Noun)),
            Noun -case-> Preposition
    add     used(Preposition).
