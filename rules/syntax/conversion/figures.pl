% A written amount becomes one numeral under its unit or its counted noun, and its other words are
% fixed. Whatever structure the parser gave the words is discarded.

:- use_module(afazio(meaning/figures)).

% figure(Numeral, Value, Bound, Rounding), as library(figures) reads it.
% unit_of(Head, Numeral, Unit): Head stands for the amount. It may be the numeral itself.
fact figure(node, term, term, term), unit_of(node, node, term).

fact figure_span(node, node, node, node), figure_site(node, node, term).

pattern in_figures(Word)
    match   form(Word, Form),
            {( member(Sign, [-, +]), atom_concat(Sign, Rest, Form) -> true ; Rest = Form ),
             sub_atom(Rest, 0, 1, _, Initial), char_type(Initial, digit(_))}.

pattern numeral_like(Word)
    match   first((   in_figures(Word)
                  ;   form(Word, Form),
                      (number_word(Form, _) ; fraction_word(Form, _) ; fraction_sign(Form, _))
                  ;   tag(Word, cd)
                  )).

% "grew to 3,000 last season" counts no seasons.
pattern dates_it(Last, Noun)
    match   Last next Word, form(Word, [last, this, next]), Word next Noun, tag(Noun, nn).

pattern counted_noun(First, Last, Noun)
    match   first((   between_words(First, Last, Word),
                      Noun -[nummod, compound, amod, det, advmod]-> Word, Last before Noun,
                      Noun is [noun, propn], not(dates_it(Last, Noun))
                  )).

pattern figure_head(First, Last, Numeral, Bound, Unit, Head)
    match   first((   Unit = none,
                      (Bound \= with(_), counted_noun(First, Last, Head) ; Head = Numeral)
                  ;   between_words(First, Last, Head), Head \= Numeral,
                      (unit_word(Head) ; form(Head, Sign), currency_sign(Sign, _))
                  ;   Head = Last
                  )).

% Parsers tag "two-thirds", "9-inch", "-70" and "½" in many ways.
pattern mentions_a_number
    match   first((   tag(_, cd)
                  ;   form(_, [half, third, quarter, fifth, tenth, dozen, freezing, '½', '¼', '¾'])
                  ;   form(_, ['two-thirds', 'one-third', 'three-quarters', 'one-quarter'])
                  ;   form(_, Form), {Form @< ':', Form @> '+', \+ memberchk(Form, [',', -, '.'])}
                  ;   form(Word, [than, least, most, over, under, about, nearly, almost]),
                      Word next Article, form(Article, [a, an])
                  ;   tag(Word, jj), form(Word, Form),
                      {once(sub_atom(Form, Length, _, _, -)), sub_atom(Form, 0, Length, _, Number)},
                      number_word(Number, _)
                  ;   entity(_, [cardinal, quantity, money, percent, date, time])
                  )).

rule find_figure
    example "Ann paid between $4 and $5.5m"
    match   mentions_a_number, {sentence_figures(Figures)},
            figure(First, Last, Bound, Value, Rounding, Unit) in Figures,
            not((label(Noun, _), Noun next First)),
            first((between_words(First, Last, Numeral), numeral_like(Numeral)
                  ; between_words(First, Last, Numeral), form(Numeral, [a, an]) ; Numeral = First)),
            figure_head(First, Last, Numeral, Bound, Unit, Head),
            (Unit = none then Found = [] else Found = [Unit])
    add     figure(Numeral, Value, Bound, Rounding), figure_span(First, Last, Numeral, Head),
            figure_units(Head, Numeral, Found), figure_words(Head, First, Last).

% figure_words(Head, First, Last): where the amount of Head is written.
fact figure_units(node, node, term), figure_words(node, node, node).

rule unit_of_figure
    example "Ann paid $90"
    match   figure_units(Head, Numeral, [Unit])
    add     unit_of(Head, Numeral, Unit).

rule period_taken_for_counted_noun
    example "Membership grew to 3,000 last season"
    match   figure_span(_, Last, Numeral, Numeral), dates_it(Last, Noun), Noun -nummod-> Numeral,
            Head -Relation-> Noun, Head is verb, Noun -case-> Marker
    delete  Noun -nummod-> Numeral, Head -Relation-> Noun, Noun -case-> Marker
    add     Head -Relation-> Numeral, Numeral -case-> Marker, Head -obl:unmarked-> Noun.

rule figure_of_one_word
    example "Ann has two books"
    match   figure_span(Word, Word, Word, Head), not(unit_of(Head, Word, _))
    delete  figure_span(Word, Word, Word, Head).

rule number_taken_for_adjective
    example "Twelve of the sixty cooks dropped out of the course"
    match   figure(Word, _, _, _), Noun -amod-> Word, Word is adj, not(unit_of(Word, _, _)),
            form(Word, Form), number_word(Form, _)
    delete  Noun -amod-> Word
    add     Noun -nummod-> Word, pos(Word, num), tag(Word, cd).

rule negative_number_is_a_numeral
    example "The score was -2.5"
    match   figure(Word, Value, _, _), form(Word, Form),
            {once((Value < 0 ; sub_atom(Form, 0, _, _, +)))},
            not(unit_of(Word, _, _))
    add     pos(Word, num), tag(Word, cd).

pattern figure_member(Head, Word)
    match   figure_span(First, Last, _, Head),
            (between_words(First, Last, Word) ; Word = Head, Last before Head).

rule dependents_of_figure
    example "Ann sold the lamp for $90"
    match   figure_span(First, Last, Numeral, Head), between_words(First, Last, Word),
            Word -Relation-> Dependent, not(figure_member(Head, Dependent)),
            (Relation in [advmod, 'advmod:neg'], Dependent next First then Heir = Numeral
             else Heir = Head),
            Heir \= Word, not(dominates(Dependent, Head))
    delete  Word -Relation-> Dependent
    add     Heir -Relation-> Dependent.

% The edges by which the amount hangs from the rest of the sentence.
pattern figure_edge(Head, Outer, Relation, Word)
    match   figure_member(Head, Word), Outer -Relation-> Word, not(figure_member(Head, Outer)),
            not((dominates(Above, Outer), figure_member(Head, Above))).

% "was over 50", "orders above $50": the parser took the bound for a preposition.
pattern without_preposition(Outer, Relation)
    match   first((   Outer is [noun, propn, pron], Relation = 'nmod:unmarked'
                  ;   not(Outer -[obj, attr, acomp]-> _), Outer is [verb, aux],
                      not(passive_clause(Outer)),
                      (lemma(Outer, be) then Relation = attr else Relation = obj)
                  ;   Relation = 'obl:unmarked'
                  )).

rule place_of_figure
    example "Ann paid between $4 and $5"
    match   figure_span(First, Last, _, Head),
            first((   figure_edge(Head, Outer, Found, Word),
                      not(Found in [punct, advmod, det, cc, case, dep, amod, conj, compound])
                  ;   figure_edge(Head, Outer, Found, Word), Word = Head
                  ;   figure_edge(Head, Outer, Found, Word)
                  )),
            first((   Found in [prep, obl, nmod], Word -case-> Marker,
                      between_words(First, Last, Marker),
                      not((figure_member(Head, Other), Other -case-> Before, Before before First)),
                      without_preposition(Outer, Relation)
                  ;   Found in [amod, advmod, acl], Outer is noun, Outer before First,
                      Relation = 'nmod:unmarked'
                  ;   figure(Head, _, with(_), _), Outer is verb, Relation = 'obl:unmarked'
                  ;   figure(Head, _, with(_), _), Last before Outer, Relation = compound
                  ;   unit_of(Head, _, _), Found in [nummod, amod], Last before Outer,
                      Relation = compound
                  ;   Relation = Found
                  ))
    add     figure_site(Head, Outer, Relation).

rule detach_figure
    example "Ann paid $90"
    match   figure_site(Head, _, _), figure_member(Head, Word), Outer -Relation-> Word,
            Relation \= fixed
    delete  Outer -Relation-> Word.

% figure_bound(Word): it is still an adverb, but its figure has its meaning.
fact figure_bound(node).

rule bound_of_figure
    example "Ann paid about $3"
    match   figure_span(First, _, Numeral, Head), not(First in [Numeral, Head]),
            bound_word(First, _), not(unit_of(Numeral, Numeral, _)), not(_ -fixed-> First)
    add     Numeral -advmod-> First, figure_bound(First).

rule parts_of_figure
    example "Ann paid $3 million"
    match   figure_span(First, Last, Numeral, Head), between_words(First, Last, Word),
            not(Word in [Numeral, Head]), not(_ -fixed-> Word), not(figure_bound(Word))
    add     Numeral -fixed-> Word.

rule numeral_of_figure
    example "Ann paid $90"
    match   figure_span(_, _, Numeral, Head), Numeral \= Head
    add     Head -nummod-> Numeral.

rule attach_figure
    example "Ann paid $90"
    match   figure_site(Head, Outer, Relation), figure_span(First, Last, Numeral, Head),
            form(Numeral, Form)
    delete  figure_site(Head, Outer, Relation), figure_span(First, Last, Numeral, Head)
    add     Outer -Relation-> Head, pos(Numeral, num), tag(Numeral, cd), lemma(Numeral, Form).

rule unit_is_a_noun
    example "Ann paid $90"
    match   unit_of(Head, _, _), form(Head, Form),
            first((currency_sign(Form, Lemma) ; unit_word_lemma(Head, Lemma) ; Lemma = Form))
    add     pos(Head, noun), tag(Head, nns), lemma(Head, Lemma).

pattern unit_word_lemma(Word, Lemma)
    match   lemma(Word, Lemma), unit(Lemma, _, _).
