% Totals, whose parts may move in different ways. Model-written.

declare(total_noun(key(word)), "it sums over parts, which a modifier can pick out").
total_noun(attendance). total_noun(consumption). total_noun(cost). total_noun(crime).
total_noun(death). total_noun(debt). total_noun(demand). total_noun(earning). total_noun(earnings).
total_noun(emission). total_noun(employment). total_noun(enrollment). total_noun(enrolment).
total_noun(expenditure). total_noun(expense). total_noun(export). total_noun(immigration).
total_noun(import). total_noun(income). total_noun(inflation). total_noun(investment).
total_noun(lending). total_noun(mortality). total_noun(output). total_noun(population).
total_noun(poverty). total_noun(price). total_noun(production). total_noun(productivity).
total_noun(profit). total_noun(revenue). total_noun(sale). total_noun(spending). total_noun(trade).
total_noun(traffic). total_noun(turnout). total_noun(turnover). total_noun(unemployment).
total_noun(wage).

declare(level_word(key(word)), "said of a total, it tells how large it is or how it moved").
level_word(collapse). level_word(flat). level_word(high). level_word(improve).
level_word(low). level_word(stable). level_word(stagnate). level_word(steady).
level_word(unchanged).

declare(whole_modifier(key(word)), "before a total, it leaves no part out").
whole_modifier(aggregate). whole_modifier(annual). whole_modifier(average). whole_modifier(company).
whole_modifier(consolidated). whole_modifier(consumer). whole_modifier(daily).
whole_modifier(global). whole_modifier(gross). whole_modifier(group). whole_modifier(headline).
whole_modifier(monthly). whole_modifier(national). whole_modifier(net). whole_modifier(overall).
whole_modifier(own). whole_modifier(pretax). whole_modifier(quarterly). whole_modifier(share).
whole_modifier(stock). whole_modifier(total). whole_modifier(weekly). whole_modifier(world).
whole_modifier(worldwide). whole_modifier(yearly).

declare(other_measure(word, text), "with this word and those after it, a total is measured anew").
other_measure(adjusted, "for"). other_measure(adjusting, "for"). other_measure(as, "a percentage").
other_measure(as, "a proportion"). other_measure(as, "a share"). other_measure(excluding, "").
other_measure(in, "real terms"). other_measure(in, "relative terms"). other_measure(net, "of").
other_measure(per, "capita"). other_measure(per, "head"). other_measure(relative, "to").
