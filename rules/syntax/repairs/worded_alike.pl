% Where one thing can be worded in two ways, a text is read in the way that the other has it. The
% notes are those of read_alike.pl, with the name of a way, after a stroke, for a head.

% "cats and dogs" is "dogs and cats", whatever stands around the pair.
pattern bare_pair(First, Second)
    match   First -conj-> Second, First next And, And next Second, form(And, [and, or]),
            First is [noun, adj], pos(First, Class), pos(Second, Class),
            not((First -conj-> Other, Other \= Second)), not(Second -exactly(nsubj)-> _),
            not((First -[compound, amod, advmod]-> Word, Word next First)),
            not(lemma(_, [respectively, former, latter])).

rule pair_in_the_other_order
    example "Ann feeds cats and dogs"
    match   attached_in(premise, pair, Lemma, Leader, _), lemma(First, Lemma), Lemma \= Leader,
            bare_pair(First, Second), lemma(Second, Leader), form(First, Form), tag(First, Tag),
            form(Second, OtherForm), tag(Second, OtherTag)
    add     lemma(First, Leader), form(First, OtherForm), tag(First, OtherTag),
            lemma(Second, Lemma), form(Second, Form), tag(Second, Tag).

rule order_of_pair_is_noted
    example "Ann feeds cats and dogs"
    match   bare_pair(First, Second), lemma(First, Leader), Word in [First, Second],
            lemma(Word, Lemma)
    add     attached(pair-Lemma, Leader, following).

% "the province of Shirak", "the family Felidae" and "the Felidae family" say what the name names.
pattern classified(Noun, Name, Way, Parts)
    match   lemma(Noun, Lemma), movable_generic(Lemma), tag(Noun, nn),
            first((   Noun -compound-> Name, Parts = [], Way = '/name_first'
                  ;   Noun -appos-> Name, Noun next Name, Parts = [], Way = '/class_first'
                  ;   Noun -exactly(nmod)-> Name, Noun next Of, form(Of, of), Name -case-> Of,
                      Parts = [Of], not(Lemma in [family, river]), Way = '/linked'
                  )),
            Name is propn, not(Name -[conj, det]-> _),
            not((Noun -[amod, compound, nummod, nmod:poss]-> Other, Other \= Name,
                 not((tag(Other, jj), not(Other -_-> _), form(Other, Form), locating_word(Form))))),
            not((Noun -det-> Article, not(lemma(Article, the)))).

rule class_before_its_name
    example "The river Arbo is long"
    match   form(Noun, Class), movable_generic(Class), tag(Noun, nn), Noun next Name, Name is propn,
            Name -[compound, appos]-> Noun, not(Noun -[amod, compound]-> _), The next Noun,
            form(The, the), first(Holder -det-> The)
    delete  Name -[compound, appos]-> Noun, Holder -det-> The
    add     Name -flat-> Noun, Name -det-> The, pos(Noun, propn), tag(Noun, nnp).

rule class_joins_its_name
    example "Ann toured the province of Teruel"
    match   attached_in(_, Class, Lemma, _, _), lemma(Name, Lemma),
            lemma(Noun, Class), classified(Noun, Name, _, Parts)
    add     supplants(Name, Noun, flat), pos(Noun, propn), tag(Noun, nnp), spare_link(Noun, Parts).

fact spare_link(node, term).

rule link_of_joined_name
    example "Ann toured the province of Teruel"
    match   spare_link(Noun, [Of]), Name -flat-> Noun
    delete  Name -case-> Of
    add     Name -goeswith-> Of.

rule class_beside_name_is_noted
    example "Ann toured the province of Teruel"
    match   classified(Noun, Name, Way, _), lemma(Noun, Class), lemma(Name, Lemma)
    add     attached(Class-Lemma, Way, following).

rule class_in_name_is_noted
    example "Ann toured Teruel Province"
    match   form(Noun, Class), movable_generic(Class), Noun is propn,
            first((Name -flat-> Noun ; Noun -flat-> Name)), lemma(Name, Lemma)
    add     attached(Class-Lemma, '/one_name', following).

% Who took the bus instead of the train did not take it then, and may have at other times.
rule denial_of_one_occasion_is_noted
    example "Ann took the bus instead of the train"
    match   form(Word, [instead, rather, opposed]),
            first((dominates(Verb, Word), Verb is verb)), lemma(Verb, Lemma)
    add     attached(denied-Lemma, '/one_occasion', following).

rule denial_for_all_time_is_noted
    example "Ann never took the train"
    match   form(Word, [never, ever]), Verb -advmod-> Word, lemma(Verb, Lemma)
    add     attached(denied-Lemma, '/all_occasions', following).

rule denial_covers_all_occasions
    example "Ann never took the train"
    match   attached_in(premise, denied, Lemma, '/one_occasion', _), lemma(Verb, Lemma),
            Verb -Relation-> Word, form(Word, Form),
            Form-Adverb in [never-at_no_time, ever-at_any_time]
    delete  Verb -Relation-> Word
    add     Verb -advmod-> Word, lemma(Word, Adverb).
