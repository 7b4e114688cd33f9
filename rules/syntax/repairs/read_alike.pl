% A phrase that could hang in two places is read as the other text of the problem reads it.
% prolog/meaning/attachments.pl compares the texts, and has a sentence read again with the other's
% attachments.

% attached(Marker-Lemma, Head, Place): the phrase with this marker and this lemma at its head hangs
% on a word with the lemma Head, and is `fronted` or `following`.
fact attached(term, term, term).

% attached_in(Text, Marker, Lemma, Head, Place): so it does in a `premise`, or in the `hypothesis`.
fact attached_in(term, term, term, term, term).

pattern movable_phrase(Head, Phrase, Marker-Lemma)
    match   Head -[obl, nmod, advcl]-> Phrase, not(Head -[nmod:poss, obl:agent]-> Phrase),
            first((   preposition_of(Phrase, Marker)
                  ;   Phrase -mark-> Word, lemma(Word, Marker), subordinator(Marker, presupposed)
                  ;   tells_the_time(Phrase), Marker = none
                  )),
            not(Marker in [of, than, 'as']), lemma(Phrase, Lemma).

pattern tells_the_time(Noun)
    match   first((entity(Noun, [date, time]) ; lemma(Noun, Lemma), noun_kind(Lemma, time))).

% Site's phrase reaches up to the moved one, and nothing that it would leave behind follows it.
pattern adjoins(Site, Phrase, Head)
    match   phrase_start(Phrase, Start), Last next Start,
            (   dominates(Site, Head)
            then not((phrase_word(Site, Word), Phrase before Word, not(in_phrase(Word, Phrase)),
                      not(Word is punct), Above -_-> Word, Above \= Site, in_phrase(Head, Above)))
            else dominates(Head, Site), in_phrase(Last, Site), not(Last is punct),
                 not(Start is punct)
            ).

% "On Monday Ann promised to leave" is not "Ann promised to leave on Monday", so a phrase does not
% leave or enter a clause, unless that makes no difference or only the outer one can have it.
pattern crosses_a_clause(Upper, Lower, Marker, Place)
    match   in_phrase(Lower, Clause), dominates(Upper, Clause), heads_clause(Clause),
            first(Above -Relation-> Clause), lemma(Above, Verb),
            not((   Relation = xcomp,
                    (   implicative(Verb, _, Class), Class in [both_equal, pos_equal]
                    ;   Place = fronted, (Marker in [for, since] ; link_preposition(Marker, _))
                    )
                ;   Relation = conj, Place = fronted, not(has_subject(Clause))
                )).

% A hypothesis may be given any likely reading: "a book about life in Paris" has only one. A premise
% yields just a time or a reason, and only from a thing that could hardly have one.
pattern may_move(Text, Phrase, Marker, Head, Site)
    match   not((in_phrase(Head, Topic), dominates(Site, Topic), preposition_of(Topic, about))),
            (   Text = premise
            then true
            else heads_clause(Site), dominates(Site, Head), lemma(Head, Lemma),
                 first((tells_the_time(Phrase) ; link_preposition(Marker, _))),
                 not(Marker in [from, for, about, to]), lemma(Site, Verb),
                 not(verb_of_study(Verb)), not(clause_verb(Verb)),
                 first((Kind in [artifact, organisation], noun_kind(Lemma, Kind)))
            ).

rule phrase_read_as_in_other_text
    example "Ann opened a shop in 1990"
    match   attached_in(Text, Marker, Lemma, Wanted, Place), lemma(Phrase, Lemma),
            movable_phrase(Head, Phrase, Marker-Lemma), Head before Phrase,
            not(lemma(Head, Wanted)), first(Head -Old-> Phrase),
            first((   lemma(Site, Wanted), Site before Phrase, adjoins(Site, Phrase, Head),
                      may_move(Text, Phrase, Marker, Head, Site),
                      not(crosses_a_clause(Site, Head, Marker, Place)),
                      not(crosses_a_clause(Head, Site, Marker, Place)),
                      moved_relation(Old, Marker, Site, New)
                  ))
    delete  Head -Old-> Phrase
    add     Site -New-> Phrase.

pattern moved_relation(Old, Marker, Site, New)
    match   first((   Old = advcl, heads_clause(Site), New = advcl
                  ;   Old \= advcl, noun_like(Site), not(Site is pron),
                      (Marker = none then New = 'nmod:unmarked' else New = nmod)
                  ;   Old \= advcl, Site is [verb, adj],
                      (Marker = none then New = 'obl:unmarked' else New = obl)
                  )).

rule attachment_is_noted
    example "Ann opened a shop in 1990"
    match   movable_phrase(Head, Phrase, Key), lemma(Head, Lemma),
            (Phrase before Head then Place = fronted else Place = following)
    add     attached(Key, Lemma, Place).

% A relative, an apposition or a conjunct after "the A of B" may belong to either noun.
pattern loose_description(Head, Part, Relation, Kind-Lemma)
    match   Head -Relation-> Part, Relation-Kind in ['acl:relcl'-clause, acl-clause, appos-apposed,
                                                     conj-joined],
            Head before Part, noun_like(Head), not(Part -mark-> _), lemma(Part, Lemma).

rule description_read_as_in_other_text
    example "Ann met the sister of the baker, who sang"
    match   attached_in(premise, Kind, Lemma, Wanted, _), lemma(Part, Lemma),
            loose_description(Head, Part, Relation, Kind-Lemma), not(lemma(Head, Wanted)),
            first((   lemma(Site, Wanted), noun_like(Site), Site before Part,
                      adjoins_as_description(Site, Part, Head),
                      not(crosses_a_clause(Site, Head, none, following)),
                      not(crosses_a_clause(Head, Site, none, following))
                  )),
            not((Relation = conj, (Head -conj-> Other ; Site -conj-> Other), Other \= Part)),
            not(Head -cc:preconj-> _)
    delete  Head -Relation-> Part
    add     Site -Relation-> Part.

% Nothing but the rest of Site's own phrase stands between it and the part.
pattern adjoins_as_description(Site, Part, Head)
    match   first((dominates(Site, Head) ; dominates(Head, Site))), phrase_start(Part, Start),
            not((   {between(Site, Start, Word)}, Word before Start, not(Word is punct),
                    not(in_phrase(Word, Site))
                )).

rule description_is_noted
    example "Ann met the sister of the baker, who sang"
    match   loose_description(Head, _, _, Key), lemma(Head, Lemma)
    add     attached(Key, Lemma, following).
