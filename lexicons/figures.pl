% The small words of a written amount. Several words are joined by `_`.

declare(figure_word(key(atom), key(term)), "its part in a written amount").
figure_word(a, article). figure_word(an, article). figure_word(and, and). figure_word(or, or).
figure_word(to, to). figure_word('-', dash). figure_word('–', dash). figure_word(',', comma).
figure_word('(', open). figure_word(')', close).
figure_word(between, between). figure_word(from, from). figure_word(of, of). figure_word(by, by).
figure_word(per, per). figure_word('/', per). figure_word('/', slash).
figure_word(minus, minus). figure_word(negative, minus). figure_word('+', plus).
figure_word(below_zero, below_zero). figure_word(above_zero, above_zero).
figure_word(a_total_of, total). figure_word(a_combined, total).
figure_word(a_combined_total_of, total). figure_word(a_grand_total_of, total).
figure_word(as_many_as, emphasis). figure_word(as_much_as, emphasis).
figure_word(a_mere, emphasis). figure_word(a_whopping, emphasis).
figure_word(or_more, after(at_least)). figure_word(or_over, after(at_least)).
figure_word(or_above, after(at_least)). figure_word(or_higher, after(at_least)).
figure_word(or_greater, after(at_least)). figure_word(or_longer, after(at_least)).
figure_word(and_over, after(at_least)). figure_word(and_above, after(at_least)).
figure_word('+', after(at_least)). figure_word(or_fewer, after(at_most)).
figure_word(or_less, after(at_most)). figure_word(or_under, after(at_most)).
figure_word(or_below, after(at_most)). figure_word(or_lower, after(at_most)).
figure_word(and_under, after(at_most)). figure_word(or_so, after(about)).

% Words that show a number to be something else: "over 3 years", "a week later", "about 9 pm".
figure_word(over, throughout). figure_word(aged, aged).
figure_word(later, offset). figure_word(earlier, offset). figure_word(ago, offset).
figure_word(am, clock). figure_word(pm, clock). figure_word('a.m.', clock).
figure_word('p.m.', clock). figure_word('o''clock', clock). figure_word(':', clock).

% Comparatives that are bounds, unless the amount is a length.
figure_word(higher_than, on_scale(more_than)). figure_word(lower_than, on_scale(fewer_than)).
figure_word(larger_than, on_scale(more_than)). figure_word(smaller_than, on_scale(fewer_than)).
figure_word(bigger_than, on_scale(more_than)).

% A little more than the amount.
figure_word(just_over, just_over). figure_word(slightly_over, just_over).
figure_word(slightly_more_than, just_over). figure_word(a_little_over, just_over).
figure_word(just_above, just_over).

numeral_bound(a_maximum_of, at_most). numeral_bound(a_minimum_of, at_least).
numeral_bound(up_to_a_maximum_of, at_most).
numeral_bound(above, more_than). numeral_bound(below, fewer_than).
numeral_bound(in_excess_of, more_than). numeral_bound(upwards_of, at_least).
numeral_bound(greater_than, more_than). numeral_bound(well_over, more_than).
numeral_bound(well_under, fewer_than). numeral_bound(well_above, more_than).
numeral_bound(well_below, fewer_than).

approximation(an_estimated, about). approximation(close_to, about). approximation(circa, about).
approximation(a_reported, about). approximation(in_the_region_of, about).
approximation(in_the_range_of, about).
approximation(just_under, nearly). approximation(just_below, nearly).
approximation(slightly_less_than, nearly). approximation(a_little_under, nearly).

declare(denominator(key(word), integer), "a fraction with this word is so many parts of one").
denominator(half, 2). denominator(third, 3). denominator(thirds, 3). denominator(quarter, 4).
denominator(quarters, 4). denominator(fourth, 4). denominator(fourths, 4). denominator(fifth, 5).
denominator(fifths, 5). denominator(sixth, 6). denominator(sixths, 6). denominator(eighth, 8).
denominator(eighths, 8). denominator(tenth, 10). denominator(tenths, 10).

declare(fraction_sign(key(atom), number), "its value").
fraction_sign('½', 1r2). fraction_sign('¼', 1r4). fraction_sign('¾', 3r4).
fraction_sign('⅓', 1r3). fraction_sign('⅔', 2r3). fraction_sign('⅛', 1r8).

declare(scale_letter(key(atom), integer), "after a sum of money, it multiplies by this").
scale_letter(k, 1000). scale_letter(m, 1000000). scale_letter(mn, 1000000).
scale_letter(mln, 1000000). scale_letter(b, 1000000000). scale_letter(bn, 1000000000).
scale_letter(tn, 1000000000000).

declare(roman_numeral(key(atom), integer), "in a label, such as phase III, its value").
roman_numeral('I', 1). roman_numeral('II', 2). roman_numeral('III', 3). roman_numeral('IV', 4).
roman_numeral('V', 5). roman_numeral('VI', 6).

declare(label_noun(key(word)), "a number after it tells which one, and counts nothing").
label_noun(type). label_noun(phase). label_noun(stage). label_noun(grade). label_noun(class).
label_noun(category). label_noun(level). label_noun(tier). label_noun(version). label_noun(lane).
label_noun(room). label_noun(gate). label_noun(platform). label_noun(terminal). label_noun(floor).
label_noun(chapter). label_noun(section). label_noun(clause). label_noun(article). label_noun(page).
label_noun(paragraph). label_noun(ward). label_noun(bed). label_noun(seat). label_noun(row).
label_noun(line). label_noun(route). label_noun(flight). label_noun(zone). label_noun(size).
label_noun(step). label_noun(round). label_noun(episode). label_noun(season). label_noun(division).
label_noun(number). label_noun(band). label_noun(pier). label_noun(berth). label_noun(bay).
label_noun(junction). label_noun(appendix).

declare(change_verb(key(word), term),
        "it changes an amount: up, down, either or times(Factor)").
change_verb(rise, up). change_verb(grow, up). change_verb(increase, up). change_verb(climb, up).
change_verb(jump, up). change_verb(soar, up). change_verb(surge, up). change_verb(gain, up).
change_verb(raise, up). change_verb(expand, up). change_verb(go_up, up). change_verb(boost, up).
change_verb(hike, up). change_verb(leap, up). change_verb(widen, up). change_verb(swell, up).
change_verb(fall, down). change_verb(drop, down). change_verb(decrease, down).
change_verb(decline, down). change_verb(shrink, down). change_verb(slip, down).
change_verb(plunge, down). change_verb(tumble, down). change_verb(dip, down).
change_verb(sink, down). change_verb(slide, down). change_verb(slump, down).
change_verb(cut, down). change_verb(reduce, down). change_verb(lower, down).
change_verb(slash, down). change_verb(go_down, down). change_verb(narrow, down).
change_verb(edge_up, up). change_verb(edge_down, down). change_verb(ease, down).
change_verb(advance, up). change_verb(improve, either). change_verb(plummet, down).
change_verb(slow, down). change_verb(accelerate, up).
change_verb(move, either). change_verb(go, either). change_verb(change, either).
change_verb(double, times(2)). change_verb(triple, times(3)). change_verb(treble, times(3)).
change_verb(quadruple, times(4)). change_verb(halve, times(1r2)).

declare(value_verb(key(word), word),
        "with this preposition or none, it gives an amount as be does").
value_verb(amount, to). value_verb(come, to). value_verb(stand, at). value_verb(equal, none).
value_verb(total, none). value_verb(number, none).

declare(plain_change(key(word), word), "of an amount, it says no more than the second verb").
plain_change(rise, increase). plain_change(grow, increase). plain_change(go_up, increase).
plain_change(climb, increase). plain_change(raise, increase). plain_change(gain, increase).
plain_change(fall, decrease). plain_change(drop, decrease). plain_change(decline, decrease).
plain_change(go_down, decrease). plain_change(shrink, decrease). plain_change(cut, decrease).
plain_change(reduce, decrease). plain_change(lower, decrease).

declare(difference_unit(key(word), word), "the unit of a difference between two such amounts").
difference_unit(percent, percentage_point).

declare(permitting_word(key(word)), "an upper bound after it allows every amount up to the bound").
permitting_word(allow). permitting_word(permit). permitting_word(entitle). permitting_word(able).
permitting_word(eligible).

sizing_word(cap, at). sizing_word(set, at). sizing_word(fix, at). sizing_word(estimate, at).
sizing_word(peak, at). sizing_word(close, at). sizing_word(value, at). sizing_word(put, at).

declare(dosing_verb(key(word)), "what is done to a dose of the drug is done to the drug").
dosing_verb(receive). dosing_verb(take). dosing_verb(give). dosing_verb(inject).
dosing_verb(administer). dosing_verb(prescribe).

declare(score_word(key(word)), "in its sentence, two numbers with a dash are a score").
score_word(win). score_word(lose). score_word(beat). score_word(defeat). score_word(draw).
score_word(victory). score_word(loss). score_word(lead). score_word(trail). score_word(score).
score_word(vote). score_word(thrash). score_word(tie). score_word(end). score_word(finish).

declare(buying_verb(key(word)), "its subject pays for its object").
buying_verb(buy). buying_verb(purchase). buying_verb(acquire).

declare(reaching_verb(key(word)), "with at, it gives its subject's amount").
reaching_verb(close). reaching_verb(peak). reaching_verb(open). reaching_verb(settle).
reaching_verb(remain). reaching_verb(hold). reaching_verb(stay).

declare(posting_verb(key(word)), "a sum of money after it is its subject's own").
posting_verb(report). posting_verb(post). posting_verb(record). posting_verb(announce).

declare(level_preposition(key(word)), "it gives the level that a change reaches: rose above $5").
level_preposition(above). level_preposition(below). level_preposition(under).

% The maximum dose need not be the dose.
adjective_class(maximum, noncommittal). adjective_class(minimum, noncommittal).

declare(bounding_verb(key(word), one_of([more_than, at_least])),
        "it says that its subject's amount has this bound").
bounding_verb(exceed, more_than). bounding_verb(top, more_than). bounding_verb(surpass, more_than).

declare(attaining_verb(key(word)), "an amount as its object is its subject's").
attaining_verb(reach). attaining_verb(hit). attaining_verb(touch).

declare(sum_noun(key(word)), "a so-and-so of $5 is itself $5").
sum_noun(fee). sum_noun(rent). sum_noun(fine). sum_noun(price). sum_noun(bonus). sum_noun(salary).
sum_noun(sum). sum_noun(cheque). sum_noun(check). sum_noun(grant). sum_noun(loan). sum_noun(prize).
sum_noun(donation). sum_noun(payment). sum_noun(dividend). sum_noun(amount). sum_noun(wage).
sum_noun(penalty). sum_noun(deposit). sum_noun(refund). sum_noun(premium). sum_noun(pension).
sum_noun(reward). sum_noun(subsidy). sum_noun(commission). sum_noun(tax). sum_noun(compensation).
sum_noun(damage). sum_noun(profit). sum_noun(ransom). sum_noun(distance). sum_noun(quantity).
sum_noun(debt). sum_noun(revenue). sum_noun(sale). sum_noun(asset). sum_noun(cash). sum_noun(aid).
sum_noun(funding). sum_noun(saving). sum_noun(investment). sum_noun(income). sum_noun(damages).
sum_noun(cost). sum_noun(loss). sum_noun(benefit). sum_noun(earnings).

declare(result_noun(key(word), word), "who has or reports one of some amount does this to it").
result_noun(loss, lose). result_noun(profit, make). result_noun(profit, earn).
result_noun(saving, save).

declare(signed_noun(key(word)), "it is negative or positive as its amount is").
signed_noun(return). signed_noun(growth). signed_noun(margin). signed_noun(balance).
signed_noun(difference). signed_noun(rate). signed_noun(inflation). signed_noun(flow).
signed_noun(yield). signed_noun(score). signed_noun(temperature). signed_noun(correlation).
signed_noun(income). signed_noun(equity). signed_noun(value). signed_noun(coefficient).
signed_noun(earnings). signed_noun(change).

declare(scale_noun(key(word), word), "things that range in it differ on this scale").
scale_noun(age, age). scale_noun(price, price). scale_noun(cost, price). scale_noun(length, length).
scale_noun(height, height). scale_noun(weight, weight). scale_noun(depth, depth).
scale_noun(width, width).

declare(score_unit(key(word)), "a score may count these").
score_unit(goal). score_unit(point). score_unit(vote).

declare(money_noun(key(word)), "any sum is so much of it").
money_noun(money). money_noun(cash).

declare(absolute_adjective(key(word)), "nothing short of 100% is so").
absolute_adjective(full). absolute_adjective(empty). absolute_adjective(complete).
absolute_adjective(finished). absolute_adjective(certain). absolute_adjective(sure).
absolute_adjective(pure). absolute_adjective(ready). absolute_adjective(done).
absolute_adjective(free). absolute_adjective(safe). absolute_adjective(dry).
absolute_adjective(correct). absolute_adjective(identical). absolute_adjective(blind).
absolute_adjective(built). absolute_adjective(charged). absolute_adjective(owned).

declare(change_noun(key(word), one_of([up, down])), "it names a change of what follows in").
change_noun(increase, up). change_noun(rise, up). change_noun(jump, up). change_noun(growth, up).
change_noun(gain, up). change_noun(surge, up). change_noun(decrease, down). change_noun(fall, down).
change_noun(drop, down). change_noun(decline, down). change_noun(reduction, down).
change_noun(slump, down). change_noun(dip, down).

declare(witnessing_verb(key(word)), "in the past, a change that is its object took place").
witnessing_verb(see). witnessing_verb(cause). witnessing_verb(produce). witnessing_verb(achieve).
witnessing_verb(experience). witnessing_verb(suffer). witnessing_verb(enjoy).

declare(reported_figure(key(word)), "at the start of a sentence with a figure, it is no name").
reported_figure(profit). reported_figure(revenue). reported_figure(turnover).
reported_figure(income). reported_figure(output). reported_figure(inflation).
reported_figure(unemployment). reported_figure(attendance). reported_figure(production).
reported_figure(demand). reported_figure(spending). reported_figure(debt). reported_figure(rent).

declare(forecasting_verb(key(word)), "a period after its object is that of the object").
forecasting_verb(expect). forecasting_verb(forecast). forecasting_verb(predict).
forecasting_verb(project). forecasting_verb(anticipate). forecasting_verb(target).

declare(named_amount(key(word), number, word), "after a bound, it is so many of this unit").
named_amount(freezing, 0, celsius).
