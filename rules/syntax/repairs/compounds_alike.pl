% "air pollution exposure" and "exposure to air pollution": the hypothesis is given the premise's
% form. The notes are those of read_alike.pl. A compound's place is `unmarked`, and a phrase's is
% its preposition with the noun's tag and modifiers.

% summed_up(Noun): it has been given the other form, by an assumption.
fact summed_up(node).

rule compound_is_noted
    example "Ann pays the tobacco tax"
    match   Noun -exactly(compound)-> Part, Noun is noun, lemma(Noun, Head), lemma(Part, Lemma)
    add     attached(link-Lemma, Head, unmarked).

rule phrase_is_noted
    example "Ann pays the tax on tobacco"
    match   Noun -exactly(nmod)-> Part, Noun is noun, Part -case-> Case, lemma(Case, Marker),
            lemma(Noun, Head), lemma(Part, Lemma), tag(Part, Tag),
            all(Own, (Part -[compound, amod, det]-> Word, lemma(Word, Own)), Modifiers)
    add     attached(link-Lemma, Head, [Marker, Tag, Modifiers]).

% A ball on the beach is no beach ball, a glass of wine no wine glass, and a copy of the paper no
% paper copy; nor is a teacher of children a child teacher.
pattern may_sum_up(Head, Marker, Part, Modifiers)
    match   lemma(Part, Lemma), not(both_people(Head, Lemma)),
            not(taken_for_doer(Head, Marker, Lemma)),
            first((   Marker in [of, for], not(noun_kind(Head, holder)),
                      not((Article in [a, an, the], Article in Modifiers,
                           noun_kind(Lemma, substance), noun_kind(Head, handiwork)))
                  ;   Part is propn, named_phrase(Marker, _), not(entity(Part, person)),
                      not((Marker = (in), noun_kind(Head, visitor)))
                  ;   Marker = with, names_a_sufferer(Head, Lemma)
                  ;   compound_link(Head, Marker), Part is noun
                  )).

pattern both_people(Head, Modifier)
    match   noun_kind(Head, person), noun_kind(Modifier, person).

pattern names_a_sufferer(Head, Illness)
    match   Head = patient, noun_kind(Illness, disease).

rule compound_spelt_out
    example "Ann pays the tobacco tax"
    match   attached_in(premise, link, Lemma, Head, [Marker, Tag, Modifiers]),
            lemma(Part, Lemma), Noun -exactly(compound)-> Part, lemma(Noun, Head),
            not(summed_up(Noun)), not(Part -conj-> _), may_sum_up(Head, Marker, Part, Modifiers),
            not((Marker \= of, Part next Noun, joined([Lemma, Head], '_', Compound),
                 compound_noun(Compound), noun_kind(Head, concrete)))
    delete  Noun -compound-> Part
    add     Noun -nmod-> Part, marker(Noun, Part, Marker), tag(Part, Tag),
            spelt_out(Noun, Part, Modifiers), summed_up(Noun),
            says(description(Noun), p(assumed(compound, [Lemma, Head, Marker, Lemma]), [x(Noun)])).

fact spelt_out(node, node, term).

rule modifier_goes_with_its_part
    example "Ann pays the pipe tobacco tax"
    match   spelt_out(Noun, Part, Modifiers), Noun -[compound, amod]-> Word, Word before Part,
            lemma(Word, Lemma), Lemma in Modifiers, Noun -Relation-> Word
    delete  Noun -Relation-> Word
    add     Part -Relation-> Word.

% The reverse says more, so the phrase must fill the role that a compound usually fills.
pattern is_what_a_compound_means(Head, Marker)
    match   not(noun_kind(Head, holder)), not(noun_kind(Head, artifact)),
            first((   compound_link(Head, Marker)
                  ;   Marker = of,
                      first((Form in [thing(modifier), modifier], noun_role(Head, Form, [Role|_]))),
                      first((Phrase in [thing(prep(Marker)), prep(Marker)],
                             noun_role(Head, Phrase, [Own|_]))),
                      Own = Role
                  )).

rule phrase_summed_up
    example "Ann pays the tax on tobacco"
    match   attached_in(premise, link, Lemma, Head, unmarked), lemma(Part, Lemma), Part is noun,
            not(tells_the_time(Part)), Noun -exactly(nmod)-> Part, lemma(Noun, Head),
            not(summed_up(Noun)), Part -case-> Case, lemma(Case, Marker),
            not(taken_for_doer(Head, Marker, Lemma)),
            first((   Marker = with, names_a_sufferer(Head, Lemma)
                  ;   not(both_people(Head, Lemma)), is_what_a_compound_means(Head, Marker)
                  )),
            not((Part -Relation-> _, not(Relation in [case, compound, punct])))
    delete  Noun -nmod-> Part, Part -case-> Case
    add     Noun -compound-> Part, Noun -goeswith-> Case, summed_up(Noun),
            says(description(Noun), p(assumed(compound, [Lemma, Head, Marker, Lemma]), [x(Noun)])).
