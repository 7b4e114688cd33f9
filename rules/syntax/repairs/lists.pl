% In a long list, parsers take the items for appositions, which would make them all one thing and
% lose the list's "or".

pattern after_comma(Noun)
    match   phrase_start(Noun, Start),
            first((form(Start, ',') ; Comma next Start, form(Comma, ','))).

pattern list_member(First, Item)
    match   First -[appos, conj]-> Next, (Item = Next ; list_member(Next, Item)).

pattern three_appositions(First)
    match   all(Item, (list_member(First, Item), _ -appos-> Item, after_comma(Item)), Items),
            Items = [_, _, _|_].

% "cats, dogs, mice or rats": a plural is not described as being one of two other plurals.
pattern apposed_alternatives(First)
    match   First -appos-> Item, after_comma(Item), tag(First, Tag), tag(Item, Tag),
            not(First -[det, nummod, nmod:poss]-> _), not(Item -[det, nummod, nmod:poss]-> _),
            list_member(First, Last), Last -cc-> Or, form(Or, [or, nor]), tag(Last, Tag),
            not((Last next Comma, form(Comma, ','))).

fact listed(node, node).

rule list_taken_for_appositions
    example "Ann keeps goats, hens, ducks, geese, pigs or bees"
    match   First -appos-> _, not(_ -[appos, conj]-> First),
            first((three_appositions(First) ; apposed_alternatives(First))),
            first((list_member(First, Last), Last -cc-> _)),
            list_member(First, Item), not(Last before Item), after_comma(Item)
    add     listed(First, Item).

rule item_of_list
    example "Ann keeps goats, hens, ducks, geese, pigs or bees"
    match   listed(_, Item), Head -appos-> Item
    delete  Head -appos-> Item
    add     Head -conj-> Item.
