% The value of a numeral, and numbers that are labels.

:- use_module(afazio(meaning/numerals)).

% "007" is a code.
rule value_of_numeral
    example "Ann has two hundred books"
    match   Numeral is num, not(_ -fixed-> Numeral),
            not((Larger -[compound, nummod, flat]-> Numeral, Larger is num)),
            not((Numeral -[compound, nummod, flat]-> Part, Part is num)),
            first((   figure(Numeral, Value, _, _)
                  ;   form(Numeral, Form), number_word(Form, Value)
                  ))
    add     numeral_value(Numeral, Value).

rule bound_is_in_figure
    example "Ann paid about $3"
    match   figure_bound(Word), not(_ -fixed-> Word)
    add     used(Word), swallowed(Word).

% "type 2 diabetes", "is phase III". A thing has one whole number of each kind.
pattern labelled_as(Noun, Thing, Meaning)
    match   label(Noun, Text), lemma(Noun, Kind),
            (   {figures_value(Text, Value), integer(Value), \+ sub_atom(Text, 0, _, _, '0')}
            then Number = f(real, label(Kind), [Thing]),
                 Meaning = and([leq(Value, Number), leq(Number, Value)])
            else Meaning = p(label(Kind, Text), [Thing])
            ).

rule label_before_noun
    example "Ann has type 2 diabetes"
    match   label(Kind, _), Noun -[compound, amod, nummod]-> Kind, noun_head(Noun),
            labelled_as(Kind, x(Noun), Meaning)
    add     says(description(Noun), Meaning), used(Kind), swallowed(Kind).

rule label_as_predicate
    example "The tumour is stage 2"
    match   label(Noun, _), Noun -cop-> _, not(Noun -[case, det]-> _),
            labelled_as(Noun, x(Noun), Meaning)
    add     says(description(Noun), Meaning), described(Noun), quantifier(Noun, a).

rule label_as_name
    example "Ann waited in room 12"
    match   label(Noun, Text), not(swallowed(Noun)), not(quantifier(Noun, _)), lemma(Noun, Kind),
            joined([Kind, Text], '_', Name)
    add     quantifier(Noun, name(Name)).
