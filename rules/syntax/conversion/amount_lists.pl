% "5 km on Monday, 7 km on Tuesday and 9 km on Friday": three or more amounts, each with its phrase.
% Parsers seldom build this, so it is read from the words.

% Items has item(Amount, Phrase, Joints) from Start on, where Joints are the words before Amount.
pattern listed_amounts(Start, Joints, Preposition, Items)
    match   figure_words(Amount, Start, _), last_word_of_amount(Amount, Last), Last next Case,
            Phrase -case-> Case, form(Case, Preposition), Phrase next Next,
            (   And in Joints, form(And, and)
            then Items = [item(Amount, Phrase, Joints)]
            else first((   form(Next, ','), Next next And, form(And, and), More = [Next, And],
                           And next Later
                       ;   form(Next, [',', and]), More = [Next], Next next Later
                       )),
                 listed_amounts(Later, More, Preposition, Rest),
                 Items = [item(Amount, Phrase, Joints)|Rest]
            ).

% amount_list(Verb, First, Own, Later): Later are the other items.
fact amount_list(node, node, node, term).

rule list_of_amounts
    example "Ann ran 5 km on Monday, 7 km on Tuesday and 9 km on Friday"
    match   figure_words(First, Start, _), Verb -[obj, obl:unmarked]-> First, Verb is verb,
            Verb next Start, form(_, ','),
            first(listed_amounts(Start, [], Preposition, [item(First, Own, [])|Later])),
            Later = [_, _|_], Preposition \= of,
            not((item(Amount, _, _) in Later, not(same_sort_of_amount(First, Amount))))
    add     amount_list(Verb, First, Own, Later).

rule listed_amount_loses_its_tree
    example "Ann ran 5 km on Monday, 7 km on Tuesday and 9 km on Friday"
    match   amount_list(_, _, Own, Later), item(Amount, Phrase, Joints) in Later,
            Word in [Own, Amount, Phrase|Joints], Head -Relation-> Word
    delete  Head -Relation-> Word.

rule listed_amount_is_a_conjunct
    example "Ann ran 5 km on Monday, 7 km on Tuesday and 9 km on Friday"
    match   amount_list(Verb, First, Own, Later), item(Amount, Phrase, Joints) in Later,
            Joint in Joints, (Joint is punct then Relation = punct else Relation = cc)
    add     First -conj-> Amount, Amount -Relation-> Joint, Verb -obl-> Own, Own -conj-> Phrase,
            matched_lists(First, Own).
