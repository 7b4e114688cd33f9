% Parsers take "$80 to $60" for one phrase, or hang one end of a change from the other. Each end
% belongs to the verb, with its own preposition.

% change_ends(Verb, From, Start, To, End).
fact change_ends(node, node, node, node, node).

pattern amount_at(First, Amount, Last)
    match   figure_words(Amount, First, End),
            (End before Amount then Last = Amount else Last = End).

rule ends_of_change
    example "The shares fell from $80 to $60 after the recall"
    match   form(From, from), From next First, amount_at(First, Start, Last), Last next To,
            form(To, to), To next Second, amount_at(Second, End, _), not(year_figure(Start)),
            not(From -_-> _), not(To -_-> _),
            all(Each, (change_of(Each, _), Each before From), Verbs), {last(Verbs, Verb)},
            first((in_phrase(Start, Verb) ; in_phrase(End, Verb))),
            not((Other is verb, Verb before Other, Other before From)),
            not((Start -case-> From, End -case-> To, Verb -obl-> Start, Verb -obl-> End))
    add     change_ends(Verb, From, Start, To, End).

rule end_leaves_its_head
    example "The shares fell from $80 to $60 after the recall"
    match   change_ends(_, From, Start, To, End), Word in [From, Start, To, End],
            Head -Relation-> Word
    delete  Head -Relation-> Word.

rule ends_belong_to_verb
    example "The shares fell from $80 to $60 after the recall"
    match   change_ends(Verb, From, Start, To, End)
    delete  change_ends(Verb, From, Start, To, End)
    add     Verb -obl-> Start, Start -case-> From, Verb -obl-> End, End -case-> To,
            pos(From, adp), pos(To, adp), tag(To, in).
