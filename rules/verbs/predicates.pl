% The predicate that a verb names, alone or with a particle or the object of an idiom.

pattern keeps_its_meaning(Lemma, Particle)
    match   first((   transparent_particle(Lemma, Particle)
                  ;   motion_verb(Lemma), direction_particle(Particle)
                  )).

% Parsers waver between particle and adverb, so the lexicon decides.
rule adverb_as_particle
    example "The old man passed away"
    match   Verb -exactly(advmod)-> Particle, Verb before Particle, lemma(Verb, Lemma),
            lemma(Particle, Form), phrasal_verb(Lemma, Form), Verb is verb,
            not(keeps_its_meaning(Lemma, Form)), not(Particle -_-> _), not(Verb -compound:prt-> _)
    delete  Verb -advmod-> Particle
    add     Verb -compound:prt-> Particle.

% The subject is the object of the preposition, as in "laughed at Bill".
rule prepositional_passive
    example "The man was laughed at"
    match   passive(Verb), Verb -compound:prt-> Stranded, lemma(Verb, Lemma),
            lemma(Stranded, Preposition), not(phrasal_verb(Lemma, Preposition)),
            Preposition in [about, after, against, at, for, from, into, of, on, to, upon, with],
            not(Verb -obj-> _), not((Verb -compound:prt-> Other, Other \= Stranded))
    delete  Verb -compound:prt-> Stranded
    add     Verb -case:stranded-> Stranded, stranded_passive(Verb, Preposition),
            absorbed(Verb, Stranded).

% "Bill was taken care of": the subject is the object of the idiom's preposition.
rule passive_of_idiom
    example "The house was taken care of"
    match   passive(Verb), Verb -compound:prt-> Stranded, Verb -obj-> Noun, lemma(Verb, Lemma),
            form(Noun, Form), lemma(Stranded, Preposition), joined([Lemma, Form], '_', Idiom),
            idiom_preposition(Idiom, Preposition)
    delete  Verb -compound:prt-> Stranded
    add     Verb -case:stranded-> Stranded, stranded_passive(Verb, Preposition),
            absorbed(Verb, Stranded).

rule particle_verb
    example "The man gave up"
    match   Verb -compound:prt-> Particle, Verb is verb, not(entry(Verb, _)), lemma(Verb, Lemma),
            all(Other, Verb -compound:prt-> Other, Particles), lemmas_of(Particles, Forms),
            Particles = [Particle|_], joined([Lemma|Forms], '_', Predicate)
    add     entry(Verb, Predicate).

rule particle_as_adverb
    example "The man sat down"
    match   Verb -compound:prt-> Particle, lemma(Verb, Lemma), lemma(Particle, Form),
            keeps_its_meaning(Lemma, Form)
    delete  Verb -compound:prt-> Particle
    add     Verb -advmod-> Particle, pos(Particle, adv), proposition(Verb, Lemma).

rule absorbed_particle
    example "The man gave up"
    match   Verb -compound:prt-> Particle, entry(Verb, _)
    add     particle(Verb, Particle), absorbed(Verb, Particle).

% A preposition after the idiom's noun belongs to the whole idiom: "take care of Bill".
pattern idiom_words(Noun, Words)
    match   all(Word, (Word = Noun ; Noun -[det, amod, compound, nmod:poss, nummod]-> Word), Words).

rule idiomatic_object
    example "The man kicked the bucket"
    match   Verb -obj-> Noun, lemma(Verb, Lemma), first(idiom(Lemma, _)), not(entry(Verb, _)),
            idiom_words(Noun, Words), forms_of(Words, Forms), idiom(Lemma, Forms),
            not(Noun -[acl, conj]-> _), joined([Lemma|Forms], '_', Predicate)
    add     idiom_object(Verb, Noun), entry(Verb, Predicate).

rule absorbed_idiom_word
    example "The man kicked the bucket"
    match   idiom_object(Verb, Noun), idiom_words(Noun, Words), Word in Words
    add     absorbed(Verb, Word).

rule phrase_of_idiom
    example "The man kept track of the costs"
    match   idiom_object(Verb, Noun), Noun -nmod-> Phrase, marker(Noun, Phrase, Preposition)
    delete  Noun -nmod-> Phrase, marker(Noun, Phrase, Preposition)
    add     Verb -obl-> Phrase, marker(Verb, Phrase, Preposition).

% Who stands a lamp on the table does not stand there.
rule causative_of_intransitive
    example "The man stood the lamp on the table"
    match   Verb -obj-> Object, lemma(Verb, Lemma), valency(Lemma, intransitive),
            not(entry(Verb, _)), lemma(Object, Noun),
            first((Kind in [artifact, animal], noun_kind(Noun, Kind))), not(noun_kind(Noun, place)),
            joined([Lemma, something], '_', Predicate)
    add     entry(Verb, Lemma), proposition(Verb, Predicate).

rule simple_verb
    example "The man sang"
    match   (active(Verb) ; passive(Verb)), not(Verb -cop-> _), not(entry(Verb, _)),
            lemma(Verb, Lemma)
    add     entry(Verb, Lemma).

rule verb_proposition
    example "The man sang"
    match   entry(Verb, Predicate), not(proposition(Verb, _))
    add     proposition(Verb, Predicate).

rule light_verb_object
    example "The man took a walk"
    match   Verb -obj-> Noun, proposition(Verb, Predicate), lemma(Noun, Lemma),
            first((   light_verb(Predicate, Lemma)
                  ;   performing_verb(Predicate), nomlex_entry(Lemma, Own, event, _),
                      (Own = Lemma then Predicate \= perform else noun_kind(Lemma, event))
                  ))
    add     light_object(Verb, Noun).

pattern use_without_object(Verb, Use)
    match   proposition(Verb, Predicate),
            first((object_use(Predicate, Found) ; Found = needed)), Use = Found.

rule ergative_use
    example "The window broke"
    match   active(Verb), not(Verb -[obj, iobj, ccomp]-> _), use_without_object(Verb, ergative)
    add     ergative(Verb).
