% A fragment that continues the sentence before it is read as a gapped clause.

% "And to Carol.", "Bill by train.": Gap is a word that can stand for the missing verb.
pattern continuing_fragment(Root, Gap, Phrase)
    match   first((   lemma(Root, and), Root -obl-> Phrase, Gap = Root
                  ;   noun_like(Root), not(Root -[cop, nsubj]-> _),
                      (   Root -cc-> Gap, lemma(Gap, and), Root -case-> _, Phrase = Root
                      ;   Root is propn, not(Root -case-> _), Root -exactly(nmod)-> Phrase,
                          Phrase -case-> _, Root -punct-> Gap, form(Gap, '.')
                      )
                  )).

% The sentence before must be a plain one, with a phrase that the fragment's can replace.
rule fragment_continues_clause
    example "Ann wrote to Bill. And to Carol"
    match   0 -root-> Verb, 0 -root-> Root, Verb before Root,
            continuing_fragment(Root, Gap, Phrase),
            not((0 -root-> Between, Verb before Between, Between before Root)),
            tag(Verb, Tag), Tag in [vbd, vbz, vbp], not(Verb -[aux, advmod, conj, advcl]-> _),
            Verb -nsubj-> Subject, Subject is propn, preposition_of(Phrase, Preposition),
            first((Verb -obl-> Replaced, preposition_of(Replaced, Preposition))),
            (Root in [Gap, Phrase] then Doer = Subject else Doer = Root)
    delete  0 -root-> Root, Root -[cc, punct]-> Gap, Root -nmod-> Phrase
    add     0 -root-> Gap, Gap -obl-> Phrase, Gap -nsubj-> Doer, gapped(Gap, Verb), lemma(Gap, do),
            pos(Gap, verb), tag(Gap, Tag).

rule fragment_shares_subject
    example "Ann wrote to Bill. And to Carol"
    match   gapped(Gap, Verb), Gap -nsubj-> Subject, Verb -nsubj-> Subject
    add     enhanced(Gap, Subject).
