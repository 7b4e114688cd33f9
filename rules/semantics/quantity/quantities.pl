% Numerals as determiners. A bare numeral gives the size of a group, so no smaller number follows.
% With a bound, it counts all that there is.

pattern numeral_bound_of(Numeral, Bound, Word)
    match   first((   figure(Numeral, _, Own, _), not(Own in [plain, total]), Word = Numeral
                  ;   Numeral -advmod-> Word, bound_word(Word, Found), not(used(Word)),
                      (Found in [about, nearly] then {Own =.. [Found, 1r100]} else Own = Found)
                  ;   Own-Word = plain-Numeral
                  )),
            Bound = Own.

pattern bounded(Bound, Amount, Quantifier)
    match   first((   Bound-Amount-Quantifier in [at_least-1-a, plain-0-no, plain-share(0)-no]
                  ;   Bound in [at_least, at_most, more_than, fewer_than, exactly],
                      {Quantifier =.. [Bound, Amount]}
                  ;   Bound = plain, Quantifier = group(a, exactly, Amount)
                  ;   Quantifier = group(a, Bound, Amount)
                  )).

pattern counted_by(Noun, Numeral, Amount)
    match   (   numeral_value(Numeral, Amount)
            ;   lemma(Numeral, Lemma), fraction_word(Lemma, Share), Amount = share(Share)
            ),
            Noun -[nummod, det, amod]-> Numeral, noun_head(Noun),
            first((Numeral before Noun ; counts_after(Noun, Numeral))),
            not(used(Numeral)), not(quantifier(Noun, _)),
            first((   plural_noun(Noun)
                  ;   Amount in [1, share(_)]
                  ;   not(Noun -det-> _), not(entity(Numeral, date))
                  )).

% They are all that are in view, which matters if a text speaks of another: see
% library(figure_readings).
pattern whole_count(Noun, Count, Quantifier, Template)
    match   Description = and([meaning(referent(Noun)), p(in_view, [x(Noun)])]),
            amount_meaning(x(Noun), exactly, Count, number, Size),
            Template = presuppose(and([quant(exactly(Count), x(Noun), Description, true),
                                       quant(a, x(Noun), Description, convey(Size, true))]),
                                  quant(Quantifier, x(Noun), Description, scope)).

% "The two men" may be two among many, but "the two men who sang" are all who did.
rule universal_count
    example "All three dogs barked"
    match   counted_by(Noun, Numeral, Count), {integer(Count)}, free_word(Numeral),
            not(has_bound(Numeral)),
            first((Noun -det-> Word, (lemma(Word, all) ; lemma(Word, the), Noun -acl:relcl-> _,
                                      not((Noun next Comma, Comma is punct))))),
            whole_count(Noun, Count, every, Template)
    add     operator(phrase(Noun), 10, Template), quantifier(Noun, special), used(Numeral).

rule definite_group
    example "The three dogs barked"
    match   counted_by(Noun, Numeral, Count), {number(Count)},
            first((Noun -det-> Word, lemma(Word, [the, these, those]) ; Noun -nmod:poss-> _)),
            numeral_bound_of(Numeral, Found, Bound), noun_number(Noun, Number),
            (Found = plain then Size = exactly else Size = Found)
    add     quantifier(Noun, group(the(Number), Size, Count)), used(Numeral), used(Bound).

rule determiner_of_definite_count
    example "All three dogs barked"
    match   Noun -det-> Word, quantifier(Noun, Quantifier), Quantifier in [special, group(_, _, _)],
            lemma(Word, [the, these, those, all])
    add     used(Word).

rule dual_determiner
    example "Both dogs barked"
    match   Noun -det-> Word, lemma(Word, Lemma), determiner(Lemma, of_two(Quantifier)),
            noun_head(Noun), not(quantifier(Noun, _))
    add     quantifier(Noun, of_two(Quantifier)), used(Word).

rule quantifier_over_two
    example "Neither of the dogs barked"
    match   quantifier(Noun, of_two(Quantifier)), whole_count(Noun, 2, Quantifier, Template)
    delete  quantifier(Noun, of_two(Quantifier))
    add     operator(phrase(Noun), 10, Template), quantifier(Noun, special).

rule some_but_not_all
    example "Some but not all dogs barked"
    match   lemma(Word, some_but_not_all), Noun -det-> Word, not(quantifier(Noun, _)),
            Described = meaning(referent(Noun))
    add     operator(phrase(Noun), 10, and([quant(a, x(Noun), Described, scope),
                                            quant(notevery, x(Noun), Described, scope)])),
            quantifier(Noun, special), used(Word).

% "One in five adults" and "nine out of ten dentists agree" give a share, and no number.
rule ratio_as_share
    example "One in five adults smokes"
    match   out_of(Numeral, Size, Kind), counted_by(Noun, Numeral, Count),
            first((   Kind = ratio
                  ;   Size in [10, 100], Verb -nsubj-> Noun, tag(Verb, [vbp, vbz])
                  )),
            numeral_bound_of(Numeral, Bound, Word), {Share is Count rdiv Size},
            bounded(Bound, share(Share), Quantifier)
    add     quantifier(Noun, Quantifier), used(Numeral), used(Word).

rule count_out_of_another
    example "Three out of ten lamps broke"
    match   out_of(Numeral, Size, count), counted_by(Noun, Numeral, _)
    add     part_of_group(Noun, Numeral, Size).

rule bound_on_vague_number
    example "At least a few pilots sang"
    match   lemma(Bound, at_least), Word -advmod-> Bound, lemma(Word, Lemma),
            determiner(Lemma, at_least(_))
    add     used(Bound).

% Half a bottle is no bottle.
rule half_of_one_thing
    example "Ann drank half a bottle of wine"
    match   counted_by(Noun, Numeral, share(Share)), Noun -det-> Article, lemma(Article, [a, an]),
            numeral_bound_of(Numeral, Found, Word), {Percent is 100 * Share},
            (Found = plain then Bound = exactly else Bound = Found), Part = x(half(Noun)),
            amount_meaning(Part, Bound, Percent, percent, Amount),
            Half = quant(a, Part, and([Amount, p(prep(of), [Part, x(Noun)])]),
                         with(x(Noun), Part, scope))
    add     operator(phrase(Noun), 10, quant(a, x(Noun), meaning(referent(Noun)), Half)),
            quantifier(Noun, special), used(Numeral), used(Word), used(Article).

rule count_as_cap
    example "Ann may borrow up to five books"
    match   counted_by(Noun, Numeral, Count), {number(Count)}, cap(Noun),
            numeral_bound_of(Numeral, _, Word)
    add     quantifier(Noun, group(a, exactly, Count)), says(referent(Noun), p(cap, [x(Noun)])),
            used(Numeral), used(Word).

% "One pilot sang" leaves room for others; "Ann has one child" does not.
rule one_as_article
    example "One pilot sang"
    match   counted_by(Noun, Numeral, 1), numeral_bound_of(Numeral, plain, _),
            not((_ -obj-> Noun, not(Noun -conj-> _))),
            amount_meaning(x(Noun), exactly, 1, number, Size)
    add     quantifier(Noun, a), used(Numeral), says(referent(Noun), convey(Size, true)).

rule numeral_determiner
    example "At most three dogs barked"
    match   counted_by(Noun, Numeral, Amount), numeral_bound_of(Numeral, Bound, Word),
            bounded(Bound, Amount, Quantifier)
    add     quantifier(Noun, Quantifier), used(Numeral), used(Word).

% Among ten men and women there is a man, and there is a woman.
rule each_kind_of_counted_conjunction
    example "Ann met ten men and women"
    match   conjoined(First, description, or), quantifier(First, Quantifier),
            Quantifier in [group(a, _, _), at_least(_), more_than(_), exactly(_)],
            conjunct(First, description, Last), Last -cc-> And, lemma(And, and),
            all(quant(a, x(Later), meaning(description(Later)), with(x(First), x(Later), scope)),
                conjunct(First, description, Later), Others)
    delete  quantifier(First, Quantifier)
    add     quantifier(First, special),
            operator(phrase(First), 10,
                     and([quant(Quantifier, x(First), meaning(referent(First)), scope),
                          quant(a, x(First), conditions(description(First)), scope)|Others])).

rule one_is_singular
    example "Ann has one child"
    match   quantifier(_, group(a, exactly, 1)), amount_meaning(x(one), exactly, 1, number, Size)
    add     postulate(assumed(singular_is_one, []),
                      quant(every, x(one), p(mentioned(singular), [x(one)]), Size)).

% Eighteen of 24 games are three quarters of them.
rule share_of_counted_whole
    example "Ann won 18 of her 24 games"
    match   part_of_group(Noun, Numeral, Size), numeral_value(Numeral, Count),
            quantifier(Noun, Own), Own \= special,
            amount_meaning(x(Noun), exactly, Size, number, All),
            (   Own in [a, group(_, _, _)]
            then amount_meaning(x(Noun), exactly, Size, whole, Among)
            else Among = true
            ),
            first((figure(Numeral, _, Bound, _), not(Bound in [total, exactly]) ; Bound = plain)),
            {Share is Count rdiv Size}, bounded(Bound, share(Share), Quantifier),
            Kind = meaning(description(Noun)),
            Mentioned = and([All, p(mentioned(plural), [x(Noun)])]),
            (   Bound = plain, {Share < 1}
            then rest_of_count(Noun, Size, Count, Others),
                 Rest = and([quant(notevery, x(Noun), Kind, scope), Others])
            else Rest = true
            )
    delete  quantifier(Noun, Own)
    add     quantifier(Noun, special),
            operator(phrase(Noun), 10,
                     convey(and([quant(a, x(Noun), Kind, Mentioned),
                                 if(p(assumed(whole_count, [Size]), []),
                                    and([Rest, quant(Quantifier, x(Noun), Kind, scope)]))]),
                            quant(Own, x(Noun), and([meaning(referent(Noun)), Among]), scope))).

% If nine of the twelve agreed, three did not.
pattern rest_of_count(Noun, Size, Count, Meaning)
    match   {Left is Size - Count},
            (   Verb -nsubj-> Noun, not(Verb -conj-> _), not(has_modal(Verb)), {Left > 1},
                not((figure(Other, _, _, _), Verb before Other, not(year_figure(Other))))
            then Meaning = quant(group(a, exactly, Left), x(Noun), meaning(description(Noun)),
                                 not(scope))
            else Meaning = true
            ).

% "Half the cuttings" are not "the cuttings".
rule fraction_before_article
    example "Half the cuttings rooted"
    match   quantifier(Noun, group(_, _, share(_))), Noun -det-> The,
            lemma(The, [the, these, those])
    add     says(referent(Noun), traits(x(Noun), [extent=part])).
