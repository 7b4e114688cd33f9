% The standard of a comparison depends on the word that is compared.

rule degree_word_taken_for_adjective
    example "Ann is the least careful"
    match   form(Degree, [more, less, most, least]), Adjective -amod-> Degree, Adjective is adj,
            Degree next Adjective, (form(Degree, [more, less]) then Tag = rbr else Tag = rbs)
    delete  Adjective -amod-> Degree
    add     Adjective -advmod-> Degree, pos(Degree, adv), tag(Degree, Tag).

pattern compared_word(Clause, Than, Word)
    match   all(Candidate,
                (   phrase_word(Clause, Candidate), Candidate before Than,
                    Candidate is [adj, adv], is_comparative(Candidate),
                    not((Other -advmod-> Candidate, Other is [adj, adv]))
                ),
                Candidates),
            {last(Candidates, Word)}.

rule standard_of_comparison
    example "Ann runs faster on sand than Bill does"
    match   form(Than, than), Standard -[case, mark]-> Than, Head -Relation-> Standard,
            Relation in [obl, advcl], Head is [verb, aux], compared_word(Head, Than, Word),
            first(_ -[advmod, xcomp]-> Word)
    delete  Head -Relation-> Standard
    add     Word -Relation-> Standard.
