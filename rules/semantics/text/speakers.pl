% In quoted speech and after a speaker's name, "I" is that speaker.

pattern first_person(Word)
    match   form(Word, [i, me, my]), noun_head(Word), not(quantifier(Word, _)).

rule quoted_speaker
    example "Ann said, \"I sold the boat.\""
    match   tag(Open, '``'), first_person(Word), Open before Word,
            not((tag(Close, ''''''), Open before Close, Close before Word)),
            first((dominates(Verb, Word), Verb -ccomp-> _, lemma(Verb, Lemma),
                   (speech_verb(Lemma) ; clause_verb(Lemma) ; addressee_verb(Lemma)))),
            Verb -exactly(nsubj)-> Speaker, not(form(Speaker, [i, we, you, they])),
            not(Speaker -conj-> _), not(plural_noun(Speaker)),
            first((Speaker before Open ; tag(End, ''''''), Word before End, End before Speaker))
    add     operator(phrase(Word), 10, with(x(Word), x(Speaker), scope)),
            quantifier(Word, special), described(Word).

rule labelled_speaker
    example "Ann: I sold the boat"
    match   form(2, :), first_person(Word), tag(1, nnp), form(1, Name), not(tag(_, '``')),
            first((given_name(Name, _) ; entity(1, person)))
    add     quantifier(Word, name(Name)), described(Word).

% A transcript is read for what its speakers say, unless the next one denies it.
rule speaker_is_believed
    example "Ann: Bill sold the boat"
    match   spoken(Clause), Colon -ccomp-> Clause, main_root(Colon)
    add     says(sentence, if(p(assumed(sincere_speaker, []), []), meaning(clause(Clause)))).
