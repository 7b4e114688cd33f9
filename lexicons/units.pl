% Units of measurement. Conversions are exact: a month is a twelfth of a year, but neither is a
% fixed number of days.

declare(unit(key(word), number, term),
        "so many of another unit, or of a rate such as mile/hour; a base unit is 1 of itself").
unit(metre, 1, metre). unit(meter, 1, metre). unit(m, 1, metre).
unit(centimetre, 0.01, metre). unit(centimeter, 1, centimetre). unit(cm, 1, centimetre).
unit(millimetre, 0.001, metre). unit(millimeter, 1, millimetre). unit(mm, 1, millimetre).
unit(kilometre, 1000, metre). unit(kilometer, 1, kilometre). unit(km, 1, kilometre).
unit(inch, 2.54, centimetre). unit(foot, 12, inch). unit(feet, 1, foot). unit(ft, 1, foot).
unit(yard, 3, foot). unit(mile, 1760, yard).

unit(gram, 1, gram). unit(gramme, 1, gram). unit(g, 1, gram).
unit(milligram, 0.001, gram). unit(mg, 1, milligram).
unit(kilogram, 1000, gram). unit(kilo, 1, kilogram). unit(kg, 1, kilogram).
unit(tonne, 1000, kilogram). unit(ton, 1, ton).
unit(pound, 453.59237, gram). unit(lb, 1, pound). unit(lbs, 1, pound).
unit(ounce, 0.0625, pound). unit(oz, 1, ounce).

unit(second, 1, second). unit(minute, 60, second). unit(hour, 60, minute). unit(day, 24, hour).
unit(week, 7, day). unit(fortnight, 14, day).
unit(month, 1, month). unit(year, 12, month). unit(decade, 10, year). unit(century, 100, year).

unit(mph, 1, mile/hour). unit(kph, 1, kilometre/hour). unit(kmh, 1, kilometre/hour).
unit('km/h', 1, kilometre/hour). unit(knot, 1.852, kilometre/hour).

unit(litre, 1, litre). unit(liter, 1, litre). unit(millilitre, 0.001, litre).
unit(milliliter, 1, millilitre). unit(ml, 1, millilitre).
unit(gallon, 1, gallon). unit(pint, 0.125, gallon).
unit(hectare, 1, hectare). unit(acre, 0.40468564224, hectare).

unit(dollar, 1, dollar). unit('$', 1, dollar). unit(cent, 0.01, dollar).
unit(euro, 1, euro). unit('€', 1, euro). unit('£', 1, '£'). unit(yen, 1, yen).

unit(byte, 1, byte). unit(kilobyte, 1000, byte). unit(megabyte, 1000, kilobyte).
unit(gigabyte, 1000, megabyte). unit(mb, 1, megabyte). unit(gb, 1, gigabyte).
unit(hertz, 1, hertz). unit(hz, 1, hertz). unit(khz, 1000, hertz). unit(mhz, 1000, khz).
unit(ghz, 1000, mhz). unit(watt, 1, watt). unit(kilowatt, 1000, watt).
unit(degree, 1, degree). unit(decibel, 1, decibel). unit(db, 1, decibel).
unit(rpm, 1, rpm). unit(mips, 1, mips). unit(flops, 1, flops).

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
currency_sign('£', '£').
