% An apposition describes the same thing again. A second name only relates to the first, and
% "Paris, Texas" is in Texas.

pattern plain_description(Noun)
    match   quantifier(Noun, Quantifier), Quantifier in [a, the(_)],
            not((operator(phrase(Noun), Rank, _), Rank \= 10)).

pattern has_name(Noun)
    match   first((   quantifier(Noun, name(_))
                  ;   (Head -appos-> Noun ; conjunct(First, argument, Noun), Head -appos-> First),
                      quantifier(Head, name(_))
                  )).

% One name is not several things, and one thing has not two names.
pattern cannot_be_named(Noun, Name)
    match   (   plural_noun(Noun), not(quantifier(Noun, a)), not(quantifier(Noun, the(_)))
            ;   Noun -appos-> Other, Other \= Name, quantifier(Other, name(_))
            ).

% What one apposed noun, without its conjuncts, says of Noun.
pattern same_thing(Noun, Apposed, Meaning)
    match   (   plain_description(Apposed)
            then Meaning = with(x(Apposed), x(Noun), meaning(description(Apposed)))
            else quantifier(Apposed, Quantifier),
                 Quantifier in [a, the(_), name(_), group(_, exactly, 1)],
                 not((Quantifier = name(_), (has_name(Noun) ; cannot_be_named(Noun, Apposed)))),
                 Meaning = over(phrase(Apposed), eq(x(Apposed), x(Noun)))
            ).

pattern encloses(Region, Place)
    match   quantifier(Region, name(_)), quantifier(Place, name(Name)), entity(Region, [gpe, loc]),
            entity(Place, [gpe, loc, fac]), not(Region -conj-> _), not(Place -conj-> _),
            Comma next Region, form(Comma, ','), not(country(Name)),
            first((   not(Region -appos-> _), not(_ -appos-> Place),
                      not((Place -appos-> Other, Other \= Region, Other is propn))
                  ;   in_an_address(Place)
                  )).

% "Lehi, Utah, United States" widens at each step, as a list of places does not.
pattern in_an_address(Place)
    match   (Above -appos-> Place then First = Above else First = Place),
            all(Part, (First -appos-> Next, (Part = Next ; Next -appos-> Part)), [Middle, Last]),
            quantifier(Middle, name(Region)), quantifier(Last, name(Land)), not(country(Region)),
            quantifier(First, name(Town)), not(wide_region(Town)),
            first((   wide_region(Region), country(Land)
                  ;   not(place_name(Region)), (country(Land) ; wide_region(Land))
                  )).

pattern apposed_meaning(Noun, Apposed, Meaning)
    match   first((   not(Apposed -conj-> _), same_thing(Noun, Apposed, Meaning)
                  ;   conjoined(Apposed, argument, and), not(plural_noun(Noun)),
                      all(Part, (Part = Apposed ; conjunct(Apposed, argument, Part)), Parts),
                      not((Part in Parts, (quantifier(Part, name(_)) ; plural_noun(Part)))),
                      not((Part in Parts, not(same_thing(Noun, Part, _)))),
                      all(Said, (Part in Parts, same_thing(Noun, Part, Said)), All),
                      Meaning = and(All)
                  ;   lemma(Noun, Lemma), office(Lemma, _), has_name(Noun), entity(Apposed, org),
                      tied_to(Noun, x(Apposed), Tie), Meaning = over(argument(Apposed), Tie)
                  ;   encloses(Apposed, Noun),
                      Meaning = over(argument(Apposed), p(prep(in), [x(Noun), x(Apposed)]))
                  ;   quantifier(Apposed, _),
                      Meaning = over(argument(Apposed), p(prep(apposed), [x(Noun), x(Apposed)]))
                  )).

rule apposition
    example "Ann, a pilot, sang"
    match   Noun -appos-> Apposed, not(used(Apposed)), noun_head(Noun),
            apposed_meaning(Noun, Apposed, Meaning)
    add     says(description(Noun), Meaning), used(Apposed).
