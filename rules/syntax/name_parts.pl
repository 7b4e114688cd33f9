% The middle words of a name, once its first word is its head.

rule middle_of_name
    example "Mary Jane Wood left"
    match   First -exactly(compound)-> Part, First before Part, First is propn, Part is propn
    delete  First -compound-> Part
    add     First -flat-> Part.
