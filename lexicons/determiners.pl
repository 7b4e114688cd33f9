% Determiners and the words of numerals.

declare(determiner(key(word), term),
        "its quantifier: a, every, no, the, most, many, few, at_least(N), of_two(every) and so on").
determiner(a, a). determiner(an, a). determiner(some, a). determiner(any, a).
determiner(another, a). determiner(either, a). determiner(which, a). determiner(what, a).
determiner(a_little, a). determiner(such, a).
determiner(every, every). determiner(each, every). determiner(all, every).
determiner(each_and_every, every). determiner(whichever, every). determiner(whatever, every).
determiner(no, no). determiner(none, no).
determiner(the, the). determiner(this, the). determiner(that, the). determiner(these, the).
determiner(those, the).
determiner(both, of_two(every)). determiner(neither, of_two(no)). determiner(most, most).
determiner(many, many). determiner(much, many). determiner(a_lot_of, many).
determiner(lots_of, many). determiner(plenty_of, many). determiner(a_great_deal_of, many).
determiner(a_great_many, many). determiner(quite_a_few, many).
determiner(few, few). determiner(several, at_least(3)).
determiner(a_few, at_least(2)). determiner(a_couple_of, at_least(2)).
determiner(a_number_of, at_least(2)).

declare(determiner_adjective(key(word), word), "the determiner also says this of its noun").
determiner_adjective(another, other). determiner_adjective(such, such).

declare(numeral_bound(key(word), one_of([at_least, at_most, more_than, fewer_than, exactly])),
        "how it bounds the amount that follows").
numeral_bound(at_least, at_least). numeral_bound(no_fewer_than, at_least).
numeral_bound(no_less_than, at_least). numeral_bound(not_fewer_than, at_least).
numeral_bound(not_less_than, at_least).
numeral_bound(at_most, at_most). numeral_bound(no_more_than, at_most).
numeral_bound(not_more_than, at_most). numeral_bound(up_to, at_most).
numeral_bound(more_than, more_than). numeral_bound(over, more_than).
numeral_bound(fewer_than, fewer_than). numeral_bound(less_than, fewer_than).
numeral_bound(under, fewer_than).
numeral_bound(exactly, exactly). numeral_bound(precisely, exactly).
numeral_bound(only, exactly). numeral_bound(just, exactly).

declare(sizing_word(key(word), key(word)),
        "a number after it and this preposition, or none, is exact: divide into six parts").
sizing_word(consist, of). sizing_word(compose, of). sizing_word(team, of). sizing_word(jury, of).
sizing_word(crew, of). sizing_word(family, of). sizing_word(committee, of). sizing_word(panel, of).
sizing_word(maximum, of).
sizing_word(divide, into). sizing_word(split, into). sizing_word(cut, into).
sizing_word(limit, to). sizing_word(limited, to).
sizing_word(restrict, to). sizing_word(reduce, to).
sizing_word(sentence, to).
sizing_word(pay, none). sizing_word(charge, none). sizing_word(fine, none).

declare(fraction_word(key(word), term), "the share that it names").
fraction_word(half, 1r2).

declare(number_word(key(word), integer), "its value").
number_word(zero, 0). number_word(one, 1). number_word(two, 2). number_word(three, 3).
number_word(four, 4). number_word(five, 5). number_word(six, 6). number_word(seven, 7).
number_word(eight, 8). number_word(nine, 9). number_word(ten, 10). number_word(eleven, 11).
number_word(twelve, 12). number_word(thirteen, 13). number_word(fourteen, 14).
number_word(fifteen, 15). number_word(sixteen, 16). number_word(seventeen, 17).
number_word(eighteen, 18). number_word(nineteen, 19). number_word(twenty, 20).
number_word(thirty, 30). number_word(forty, 40). number_word(fifty, 50). number_word(sixty, 60).
number_word(seventy, 70). number_word(eighty, 80). number_word(ninety, 90).
number_word(hundred, 100). number_word(dozen, 12). number_word(thousand, 1000).
number_word(million, 1000000). number_word(billion, 1000000000).
number_word(trillion, 1000000000000).

declare(particularising_adjective(key(word)), "its bare noun means particular things, not a kind").
particularising_adjective(other). particularising_adjective(certain).
particularising_adjective(various). particularising_adjective(numerous).
particularising_adjective(more). particularising_adjective(fewer).
particularising_adjective(multiple). particularising_adjective(several).
