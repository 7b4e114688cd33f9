% Units of measurement, beside those of generated/units.pl. Conversions are exact: a month is a
% twelfth of a year, but neither is a fixed number of days.

declare(unit(key(word), number, term),
        "so many of another unit, or of a rate such as mile/hour; a base unit is 1 of itself").
unit(gramme, 1, gram). unit(kilo, 1, kilogram). unit(feet, 1, foot). unit(metric_ton, 1, tonne).
unit(metric_tonne, 1, tonne). unit(amp, 1, ampere).

% Abbreviations whose case does not matter.
unit(m, 1, metre). unit(cm, 1, centimetre). unit(mm, 1, millimetre). unit(km, 1, kilometre).
unit(ft, 1, foot). unit(g, 1, gram). unit(mg, 1, milligram). unit(mcg, 1, microgram).
unit(kg, 1, kilogram). unit(kgs, 1, kilogram). unit(lb, 1, pound). unit(lbs, 1, pound).
unit(oz, 1, ounce). unit(fl_oz, 1, fluid_ounce). unit(ml, 1, millilitre). unit(cc, 1, millilitre).
unit(dl, 1, decilitre). unit(l, 1, litre). unit(tbsp, 1, tablespoon). unit(tsp, 1, teaspoon).
unit(sec, 1, second). unit(secs, 1, second). unit(min, 1, minute). unit(mins, 1, minute).
unit(hr, 1, hour). unit(hrs, 1, hour). unit(yr, 1, year). unit(yrs, 1, year).
unit(mb, 1, megabyte). unit(gb, 1, gigabyte). unit(kb, 1, kilobyte). unit(tb, 1, terabyte).
unit(hz, 1, hertz). unit(khz, 1, kilohertz). unit(mhz, 1, megahertz). unit(ghz, 1, gigahertz).
unit(kw, 1, kilowatt). unit(kwh, 1, kilowatt_hour). unit(mm_hg, 1, mmhg).

unit(month, 1, month). unit(year, 12, month). unit(decade, 10, year). unit(century, 100, year).
unit(business_day, 1, business_day). unit(working_day, 1, business_day).
unit(calendar_day, 1, day). unit(calendar_month, 1, month).

unit(mph, 1, mile/hour). unit(kph, 1, kilometre/hour). unit(kmh, 1, kilometre/hour).
unit('km/h', 1, kilometre/hour). unit(knot, 1, nautical_mile/hour).
unit(mbps, 1, megabit/second). unit(gbps, 1, gigabit/second).

% These have different sizes in different countries or trades, so they are not converted.
unit(ton, 1, ton). unit(gallon, 1, gallon). unit(quart, 0.25, gallon). unit(pint, 0.125, gallon).
unit(barrel, 1, barrel). unit(calorie, 1, calorie). unit(kcal, 1, calorie).

unit(dollar, 1, dollar). unit('$', 1, dollar). unit(cent, 0.01, dollar). unit(usd, 1, dollar).
unit(us_dollar, 1, dollar). unit(euro, 1, euro). unit('€', 1, euro). unit(eur, 1, euro).
unit('£', 1, '£'). unit(gbp, 1, '£'). unit(pound_sterling, 1, '£'). unit(pence, 0.01, '£').
unit(yen, 1, yen). unit(jpy, 1, yen). unit(yuan, 1, yuan). unit(rupee, 1, rupee).
unit(franc, 1, franc). unit(chf, 1, franc). unit(peso, 1, peso). unit(rouble, 1, rouble).
unit(ruble, 1, rouble). unit(canadian_dollar, 1, canadian_dollar). unit(cad, 1, canadian_dollar).
unit(australian_dollar, 1, australian_dollar). unit(aud, 1, australian_dollar).

unit(percent, 1, percent). unit('%', 1, percent). unit(per_cent, 1, percent). unit(pct, 1, percent).
unit(percentage_point, 1, percentage_point). unit(basis_point, 0.01, percentage_point).

unit(degree, 1, degree). unit('°', 1, degree).
unit(celsius, 1, celsius). unit(degree_celsius, 1, celsius). unit(degree_centigrade, 1, celsius).
unit(degree_c, 1, celsius). unit('°_c', 1, celsius). unit('°_celsius', 1, celsius).
unit(fahrenheit, 1, fahrenheit). unit(degree_fahrenheit, 1, fahrenheit).
unit(degree_f, 1, fahrenheit). unit('°_f', 1, fahrenheit). unit('°_fahrenheit', 1, fahrenheit).

unit(decibel, 1, decibel). unit(db, 1, decibel). unit(bpm, 1, bpm). unit(iu, 1, iu).
unit(rpm, 1, rpm). unit(mips, 1, mips). unit(flops, 1, flops).

declare(unit_symbol(key(atom), atom), "spelt just so after a number, it stands for this unit").
unit_symbol('Mb', megabit). unit_symbol('Gb', gigabit). unit_symbol('μg', microgram).
unit_symbol(p, pence). unit_symbol('C', celsius). unit_symbol('F', fahrenheit).

declare(unit_power(key(word), integer), "before a length, it makes an area or a volume").
unit_power(square, 2). unit_power(sq, 2). unit_power(cubic, 3).

declare(power_unit(key(integer), number, word), "a metre to this power is so many of this unit").
power_unit(2, 0.0001, hectare). power_unit(3, 1000, litre).

declare(unit_offset(key(word), number, number, word),
        "a reading in it, less the first number and times the second, is one in the other unit").
unit_offset(fahrenheit, 32, 5r9, celsius).

declare(loose_unit(key(word), word), "the second word is also used of a reading in this unit").
loose_unit(celsius, degree). loose_unit(fahrenheit, degree).

declare(container_unit(key(word)), "a unit only with its contents or in a rate: two cups of milk").
container_unit(cup). container_unit(barrel). container_unit(bit). container_unit(bar).
container_unit(mole). container_unit(pascal). container_unit(tablespoon). container_unit(teaspoon).

declare(money_or_weight(key(word), atom), "a weight, or else this currency").
money_or_weight(pound, '£').

declare(weight_word(key(word)), "in its sentence, pounds are a weight").
weight_word(weigh). weight_word(weight). weight_word(heavy). weight_word(light). weight_word(lift).
weight_word(mass). weight_word(ounce). weight_word(overweight). weight_word(stone).
weight_word(carry). weight_word(shed). weight_word(load). weight_word(baby).

declare(currency(key(atom)), "the base unit is money").
currency(dollar). currency(euro). currency('£'). currency(yen). currency(yuan). currency(rupee).
currency(franc). currency(peso). currency(rouble). currency(canadian_dollar).
currency(australian_dollar).

declare(unit_range(key(word), number, number, word),
        "it is between so many and so many of another unit").
unit_range(month, 28, 31, day).

declare(scale_unit(key(word), term), "the base unit in which degrees on the scale are given").
scale_unit(height, metre). scale_unit(length, metre). scale_unit(level, metre).
scale_unit(width, metre). scale_unit(depth, metre). scale_unit(thickness, metre).
scale_unit(distance, metre). scale_unit(weight, gram). scale_unit(speed, metre/second).
scale_unit(age, month). scale_unit(duration, second). scale_unit(time, second).
scale_unit(price, dollar). scale_unit(temperature, degree). scale_unit(loudness, decibel).

declare(measurable(key(word)),
        "follows a measure without implying that it is great: two feet deep").
measurable(tall). measurable(high). measurable(long). measurable(wide). measurable(broad).
measurable(deep). measurable(thick). measurable(old). measurable(fast). measurable(heavy).
measurable(big). measurable(large).

declare(currency_sign(key(atom), word), "the unit that the sign before a number stands for").
currency_sign('$', dollar). currency_sign('us$', dollar). currency_sign('€', euro).
currency_sign('£', '£'). currency_sign('¥', yen). currency_sign('₹', rupee).
currency_sign(usd, dollar). currency_sign(eur, euro). currency_sign(gbp, '£').
currency_sign(chf, franc). currency_sign(jpy, yen). currency_sign('c$', canadian_dollar).
currency_sign('a$', australian_dollar).

declare(rate_period(key(word), word),
        "rates over this period are compared as rates over that one").
rate_period(day, day). rate_period(night, night). rate_period(week, day).
rate_period(fortnight, day). rate_period(month, month). rate_period(year, month).

declare(rate_adverb(key(word), word), "it makes an amount a rate over this period").
rate_adverb(hourly, hour). rate_adverb(daily, day). rate_adverb(weekly, week).
rate_adverb(fortnightly, fortnight).
rate_adverb(monthly, month). rate_adverb(yearly, year). rate_adverb(annually, year).

declare(rate_basis(key(word), word), "after an article it makes a rate over this: $5 a share").
rate_basis(share, share). rate_basis(head, person). rate_basis(person, person).
rate_basis(night, night). rate_basis(piece, piece). rate_basis(game, game).
rate_basis(match, match). rate_basis(quarter, quarter). rate_basis(annum, year).
rate_basis(ticket, ticket). rate_basis(unit, unit). rate_basis(season, season).
rate_basis(over, over). rate_basis(innings, innings). rate_basis(lap, lap).
rate_basis(appearance, appearance). rate_basis(session, session).
