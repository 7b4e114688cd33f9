% The other words of a name, once its first word is its head.

rule middle_of_name
    example "Mary Jane Wood left"
    match   First -exactly(compound)-> Part, First before Part, First is propn, Part is propn
    delete  First -compound-> Part
    add     First -flat-> Part.

% The name that Word belongs to.
pattern name_with(Word, Head)
    match   (First -flat-> Word then Head = First else Head = Word), Head is propn.

% Link and perhaps "the" stand between two names, which together may be one.
pattern linked_names(Link, Left, Right)
    match   Before next Link, name_with(Before, Left), Link next After,
            (form(After, the) then After next Start else Start = After),
            name_with(Start, Right), Left \= Right, not(dominates(Right, Left)).

% "Bank of England" is one name, where "President of France" describes someone.
pattern joins_names(Link, Left)
    match   (   form(Link, '&')
            ;   form(Link, of), Before next Link, form(Before, Form), capitalised(Before),
                first(base_form(Form, noun, Noun)), name_generic(Noun), not(Left -nmod:poss-> _)
            ).

rule name_with_link
    example "Ann flew to Trinidad & Tobago"
    match   form(Link, ['&', of]), linked_names(Link, Left, Right), joins_names(Link, Left),
            first(Head -Relation-> Right), first(Marked -Marker-> Link)
    delete  Head -Relation-> Right, Marked -Marker-> Link
    add     Left -flat-> Right, Left -flat-> Link.

rule dependent_of_name_part
    example "Ann works at the Bank of New England"
    match   Name -flat-> Part, Part -Label-> Word,
            (Label = det then Relation = flat else Relation = Label)
    delete  Part -Label-> Word
    add     Name -Relation-> Word.
