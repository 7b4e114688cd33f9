% Names and the words around them, which parsers join in many ways.

% "in Graz, Austria": with no coordinator the two are no list.
rule region_taken_for_conjunct
    example "Tom was born in Graz, Austria, the son of a baker"
    match   entity(Region, gpe), Place -conj-> Region, entity(Place, [gpe, loc, fac]),
            Comma next Region, form(Comma, ','), not(Region -[cc, conj]-> _), not(_ -conj-> Place),
            not((Place -[conj, cc]-> Other, Other \= Region)), form(Place, Name), not(country(Name))
    delete  Place -conj-> Region
    add     Place -appos-> Region.

rule name_taken_for_adjective
    example "Leeds police arrested a man"
    match   tag(Name, [nnp, nnps]), Noun -amod-> Name, Noun is noun, form(Name, Form),
            not(word_class(Form, adj)), not(demonym(Form, _))
    delete  Noun -amod-> Name
    add     Noun -compound-> Name.

% "was born in Graz, the son of a baker" describes who was born.
rule parentage_describes_subject
    example "Tom was born in Graz, the son of a baker"
    match   form(Born, born), lemma(Child, [son, daughter, child]), Born before Child,
            Born -nsubj-> Subject, not(Born -advmod:neg-> _), not(has_modal(Born)),
            Child -nmod-> _, not(Child -[cop, cc, nsubj, nmod:poss]-> _),
            not((preposition_of(Child, Marker), Marker \= 'as')), first(Head -Relation-> Child),
            first((   Head = Born, Relation \= nsubj
                  ;   Relation in [appos, conj], in_phrase(Head, Born), Born before Head,
                      entity(Head, [gpe, loc, fac, date])
                  ))
    delete  Head -Relation-> Child
    add     Subject -appos-> Child, describes_birth(Born, Child).

fact describes_birth(node, node).

rule as_before_parentage
    example "Tom was born as the son of a baker"
    match   describes_birth(Born, Child), Child -case-> As
    delete  Child -case-> As
    add     Born -fixed-> As.

% "a novel from 1959" is a 1959 novel.
rule year_of_a_work
    example "Night Train is a novel from 1959"
    match   form(From, [from, of]), From next Year, tag(Year, cd), entity(Year, date),
            Year -case-> From, form(Year, Form), {atom_length(Form, 4)},
            not(Year -[conj, nmod]-> _),
            Noun -exactly(nmod)-> Year, lemma(Noun, Lemma), noun_kind(Lemma, work),
            not((Year next Word, form(Word, [to, until, till, through, on, onwards, onward])))
    add     lemma(From, (in)), dates_a_work(Year).

% dates_a_work(Year): it is the date of its noun, even where that noun is a predicate.
fact dates_a_work(node).

% "the towns of Alton and Bexley" are those two.
rule places_of_names
    example "The line serves the towns of Alton and Bexley"
    match   form(Of, of), Noun next Of, tag(Noun, nns), lemma(Noun, Lemma),
            first((named_place_noun(Lemma) ; Lemma = county)), Name -case-> Of, Name is propn,
            Noun -exactly(nmod)-> Name, Name -conj-> _, Noun -det-> The, lemma(The, the),
            not((Noun -amod-> Word, (tag(Word, jjs) ; Word -advmod-> _))),
            not(( (Member = Name ; Name -conj-> Member), form(Member, Form),
                  (   not(Member is propn)
                  ;   country(Form), not(Lemma in [country, nation])
                  ;   wide_region(Form), not(Lemma in [country, nation, state, province, county])
                  ) ))
    delete  Noun -nmod-> Name, Name -case-> Of
    add     Noun -appos-> Name, Noun -goeswith-> Of.

% "Austin, Texas" is no one name.
rule name_across_a_comma
    example "The company's headquarters are located in Austin, Texas"
    match   entity(Place, gpe), Place -flat-> Region, Place next Comma, form(Comma, ','),
            Comma next Region, entity(Region, gpe), not((Place -flat-> Other, Other \= Region))
    delete  Place -flat-> Region
    add     Place -appos-> Region.

% "raises taxes on tobacco": the noun asks for the phrase, unless the verb does too.
rule phrase_that_its_noun_selects
    example "The bill raises taxes on tobacco"
    match   Verb -obj-> Noun, lemma(Noun, Lemma), compound_link(Lemma, Marker), Noun next Case,
            lemma(Case, Marker), Phrase -case-> Case, Verb -exactly(obl)-> Phrase,
            Phrase is noun, not(tells_the_time(Phrase)), not(Phrase -det-> _), lemma(Verb, Own),
            not(shares_preposition(Own))
    delete  Verb -obl-> Phrase
    add     Noun -nmod-> Phrase.

% "analysed the cells using a dye", "was trained using a corpus": it tells how.
rule using_tells_how
    example "We analysed the cells using flow cytometry"
    match   form(Using, using), Using -obj-> _, not(Using -[nsubj, aux, mark]-> _),
            Head -Relation-> Using,
            first((   Relation = xcomp, passive_clause(Head), lemma(Head, Lemma),
                      verb_of_method(Lemma), Verb = Head
                  ;   Relation = acl, Verb -obj-> Head, Head -det-> The, lemma(The, the),
                      lemma(Head, Lemma), not(noun_kind(Lemma, person)),
                      not(noun_kind(Lemma, organisation)), lemma(Verb, Own), verb_of_method(Own)
                  ))
    delete  Head -Relation-> Using
    add     Verb -advcl-> Using.

% "Jaws is a film": no common plural has a singular verb.
rule plural_that_is_a_title
    example "Jaws is a 1975 American thriller film directed by Steven Spielberg"
    match   tag(1, nns), form(2, [is, was]), Head -nsubj-> 1, not(1 -_-> _), form(1, Form),
            lemma(Head, Lemma),
            first((   Head is noun, (noun_kind(Lemma, work) ; Lemma in [band, series])
                  ;   Head is verb, Lemma in [direct, film, publish, record, release, write],
                      base_form(Form, noun, Singular), Singular \= Form, Form \= news
                  ))
    add     pos(1, propn), tag(1, nnp), lemma(1, Form).
