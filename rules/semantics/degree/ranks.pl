% A thing has one rank by one measure in one field, so the third-largest is not the fifth-largest.

rule rank_in_a_field
    example "Adelaide is the fifth-largest city in Australia"
    match   Noun -cop-> _, Noun -amod-> Word, form(Word, Form), tag(Noun, nn),
            first((   {atomic_list_concat([Place, Most], -, Form)}, ordinal_piece(Place, Rank)
                  ;   tag(Word, jjs), Most = Form, Before next Word, form(Before, Place),
                      (ordinal_piece(Place, Rank) ; Place = the, Rank = 1)
                  )),
            ends_in(Most, est), all(Each, Noun -[amod, compound]-> Each, Words),
            not((Each in Words, Each \= Word, not((Each next Word, form(Each, Place))))),
            all(Each, Noun -[nmod, obl, acl]-> Each, [Field]), quantifier(Field, name(Name)),
            lemma(Noun, Kind), joined([Most, Kind, Name], '_', Ranking), tense_around(Noun, Tense),
            Number = f(real, label(Ranking), [x(Noun)]), first(Noun -nsubj-> Subject),
            Own = with(x(Noun), x(Subject), and([leq(Rank, Number), leq(Number, Rank)]))
    add     says(clause(Noun), commit(at(Tense, Own), true)).
