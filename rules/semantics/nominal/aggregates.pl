% What is so of part of a total need not be so of the total: online sales may rise while sales fall.
% A total that nothing narrows is marked as whole, so a narrowed one does not prove it.

% To "cut costs" is to cut some.
pattern is_measured(Total)
    match   first((   Head -[nsubj, obj]-> Total, lemma(Head, Predicate),
                      (change_verb(Predicate, Way), Way \= either ; level_word(Predicate)),
                      not((Head -obj-> Total, quantifier(Total, a))),
                      not((Head -nsubj-> Total, Head -obj-> Object, not(amount(Object, _, _, _))))
                  )).

% A period, an owner and a word such as "total" only say which total is meant.
pattern narrows_total(Noun)
    match   first((   Noun -[amod, compound]-> Word, Word is [adj, noun], lemma(Word, Lemma),
                      not(whole_modifier(Lemma)), not(noun_kind(Lemma, time)),
                      not(entity(Word, [date, time, org])), not(graded(Word, _, _))
                  ;   marker(Noun, Other, Preposition), Preposition in [in, to, from, among, per],
                      not(entity(Other, [date, time])), not(amount(Other, _, _, _)),
                      lemma(Other, Lemma), not(noun_kind(Lemma, time))
                  )).

% "in real terms", "as a share of output", "excluding fuel".
pattern measured_otherwise
    match   first((   form(First, Form), other_measure(Form, Rest),
                      {atomic_list_concat(Forms, ' ', Rest)},
                      (Forms = [''] ; First next Start, spelt_from(Start, Forms, _))
                  )).

rule whole_total
    example "Sales rose"
    match   lemma(Noun, Lemma), total_noun(Lemma), noun_head(Noun), Noun is noun,
            not(narrows_total(Noun)), not(measured_otherwise), Whole = p(as_a_whole, [x(Noun)]),
            (is_measured(Noun) then Meaning = Whole else Meaning = convey(Whole, true))
    add     says(description(Noun), Meaning).
