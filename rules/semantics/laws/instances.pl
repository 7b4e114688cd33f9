% "Mammals, including whales, breathe air": what a rule says of a kind, it says of each example.

fact example_in_rule(node, node, term).

rule example_of_generic
    example "Mammals, including whales, breathe air"
    match   marker(Noun, Member, Word), exemplifier(Word, Use), quantifier(Noun, Quantifier),
            Quantifier in [kind, every], plural_noun(Noun), _ -nsubj-> Noun, not(Noun -conj-> _),
            not(conjoined(Member, argument, or)), not(used(Member)), Member -case-> Preposition
    add     example_in_rule(Noun, Member, Use), used(Member), used(Preposition).

rule example_is_a_kind
    example "Mammals, including whales, breathe air"
    match   example_in_rule(_, First, _), (Member = First ; conjunct(First, argument, Member)),
            not(quantifier(Member, _)), not(Member -[det, nummod, nmod:poss]-> _),
            (plural_noun(Member) then Traits = [generic=classifying] else Traits = [])
    add     quantifier(Member, kind), says(referent(Member), traits(x(Member), Traits)).

% "Metals such as iron" may be only some metals.
rule examples_narrow_their_kind
    example "Metals such as copper conduct electricity"
    match   example_in_rule(Noun, Member, Use), Use \= share
    add     says(referent(Noun), p(like(text(Member)), [x(Noun)])).

rule rule_holds_of_examples
    example "Mammals, including whales, breathe air"
    match   example_in_rule(Noun, Member, _), operator(argument(Noun), 0, Rule),
            Example = with(x(Noun), x(Member), and([meaning(description(Noun)), scope]))
    delete  operator(argument(Noun), 0, Rule)
    add     operator(argument(Noun), 0, and([Rule, over(argument(Member), Example)])).
