% Pronouns, by their written form.

declare(pronoun(key(word), term),
        "personal(Name, Traits), deictic(Name, Traits) or quantified(Quantifier, Noun)").
pronoun(he, personal(he, [number=singular, person=third, kind=person, gender=masculine])).
pronoun(him, personal(he, [number=singular, person=third, kind=person, gender=masculine])).
pronoun(his, personal(he, [number=singular, person=third, kind=person, gender=masculine])).
pronoun(himself, personal(he, [number=singular, person=third, kind=person, gender=masculine])).
pronoun(she, personal(she, [number=singular, person=third, kind=person, gender=feminine])).
pronoun(her, personal(she, [number=singular, person=third, kind=person, gender=feminine])).
pronoun(herself, personal(she, [number=singular, person=third, kind=person, gender=feminine])).
pronoun(it, personal(it, [number=singular, person=third, kind=thing])).
pronoun(its, personal(it, [number=singular, person=third, kind=thing])).
pronoun(itself, personal(it, [number=singular, person=third, kind=thing])).
pronoun(they, personal(they, [number=plural, person=third])).
pronoun(them, personal(they, [number=plural, person=third])).
pronoun(their, personal(they, [number=plural, person=third])).
pronoun(themselves, personal(they, [number=plural, person=third])).
pronoun(i, deictic(i, [person=first])). pronoun(me, deictic(i, [person=first])).
pronoun(my, deictic(i, [person=first])). pronoun(myself, deictic(i, [person=first])).
pronoun(we, deictic(we, [person=first])). pronoun(us, deictic(we, [person=first])).
pronoun(our, deictic(we, [person=first])). pronoun(ourselves, deictic(we, [person=first])).
pronoun('''s', deictic(we, [person=first])).
pronoun(you, deictic(you, [person=second])). pronoun(your, deictic(you, [person=second])).
pronoun(yourself, deictic(you, [person=second])).
pronoun(yourselves, deictic(you, [person=second])).
pronoun(this, deictic(this, [person=none])). pronoun(that, deictic(that, [person=none])).
pronoun(here, deictic(here, [person=none])). pronoun(there, deictic(there, [person=none])).
pronoun(someone, quantified(a, person)). pronoun(somebody, quantified(a, person)).
pronoun(anyone, quantified(a, person)). pronoun(anybody, quantified(a, person)).
pronoun(who, quantified(a, person)). pronoun(whom, quantified(a, person)).
pronoun(something, quantified(a, thing)). pronoun(anything, quantified(a, thing)).
pronoun(what, quantified(a, thing)).
pronoun(everyone, quantified(every, person)). pronoun(everybody, quantified(every, person)).
pronoun(whoever, quantified(every, person)).
pronoun(everything, quantified(every, thing)). pronoun(whatever, quantified(every, thing)).
pronoun(nobody, quantified(no, person)). pronoun(no_one, quantified(no, person)).
pronoun(noone, quantified(no, person)).
pronoun(nothing, quantified(no, thing)).

declare(reflexive(key(word)), "stands for the subject of its clause").
reflexive(myself). reflexive(yourself). reflexive(himself). reflexive(herself). reflexive(itself).
reflexive(oneself). reflexive(ourselves). reflexive(yourselves). reflexive(themselves).

declare(named_kind(key(atom), word), "the noun that holds of this type of named entity").
named_kind(person, person). named_kind(gpe, place). named_kind(loc, place).

declare(weather_word(key(word)), "its subject 'it' refers to nothing").
weather_word(cloudy). weather_word(drizzle). weather_word(foggy). weather_word(hail).
weather_word(overcast). weather_word(rain). weather_word(rainy). weather_word(sleet).
weather_word(snow). weather_word(snowy). weather_word(stormy). weather_word(sunny).
weather_word(thunder). weather_word(windy).

declare(category_noun(key(word)), "with 'the' and nothing more, it recalls a thing of its kind").
category_noun(aircraft). category_noun(animal). category_noun(appliance). category_noun(beast).
category_noun(bird). category_noun(boat). category_noun(book). category_noun(building).
category_noun(child). category_noun(container). category_noun(creature). category_noun(crop).
category_noun(device). category_noun(disease). category_noun(dish). category_noun(document).
category_noun(dog). category_noun(drink). category_noun(drug). category_noun(fish).
category_noun(flower). category_noun(fruit). category_noun(garment). category_noun(gun).
category_noun(illness). category_noun(insect). category_noun(instrument). category_noun(liquid).
category_noun(machine). category_noun(meat). category_noun(metal). category_noun(plane).
category_noun(plant). category_noun(reptile). category_noun(ship). category_noun(snake).
category_noun(storm). category_noun(structure). category_noun(tool). category_noun(tree).
category_noun(vegetable). category_noun(vehicle). category_noun(vessel). category_noun(weapon).

declare(person_or_firm(key(word)), "what it names may be 'he', 'she' or 'it'").
person_or_firm(bidder). person_or_firm(borrower). person_or_firm(broker). person_or_firm(builder).
person_or_firm(carrier). person_or_firm(competitor). person_or_firm(contractor).
person_or_firm(creditor). person_or_firm(developer). person_or_firm(distributor).
person_or_firm(exporter). person_or_firm(importer). person_or_firm(insurer). person_or_firm(lender).
person_or_firm(maker). person_or_firm(manufacturer). person_or_firm(operator).
person_or_firm(producer). person_or_firm(provider). person_or_firm(publisher).
person_or_firm(regulator). person_or_firm(retailer). person_or_firm(rival). person_or_firm(sponsor).
person_or_firm(supplier). person_or_firm(vendor). person_or_firm(wholesaler).
