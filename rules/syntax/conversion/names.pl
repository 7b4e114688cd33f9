% A name of several words is flat: its first word is the head of the others.

pattern name_link(Head, Part)
    match   Head -exactly(compound)-> Part, Part is propn, Head is propn, Part before Head.

pattern name_head(Part, Head)
    match   (name_link(Next, Part) then name_head(Next, Head) else Head = Part).

rule nested_name_part
    example "Ann flew to New York City"
    match   name_link(Middle, Part), name_link(_, Middle), name_head(Middle, Head)
    delete  Middle -compound-> Part
    add     Head -compound-> Part.

rule name_headed_by_first_word
    example "Fiona Wood left"
    match   name_link(Last, First)
    unless  name_link(Last, Other), Other before First
    add     supplants(First, Last, flat).
