% The words of dates, times of day and lengths of time. A final full stop is ignored.

declare(date_word(key(word), term),
        "month(N), weekday(N) from Monday, from_today(Days), clock(Minutes), am, pm or dial").
date_word(january, month(1)). date_word(february, month(2)). date_word(march, month(3)).
date_word(april, month(4)). date_word(may, month(5)). date_word(june, month(6)).
date_word(july, month(7)). date_word(august, month(8)). date_word(september, month(9)).
date_word(october, month(10)). date_word(november, month(11)). date_word(december, month(12)).
date_word(jan, month(1)). date_word(feb, month(2)). date_word(mar, month(3)).
date_word(apr, month(4)). date_word(jun, month(6)). date_word(jul, month(7)).
date_word(aug, month(8)). date_word(sep, month(9)). date_word(oct, month(10)).
date_word(nov, month(11)). date_word(dec, month(12)). date_word(sept, month(9)).
date_word('jan.', month(1)). date_word('feb.', month(2)). date_word('mar.', month(3)).
date_word('apr.', month(4)). date_word('jun.', month(6)). date_word('jul.', month(7)).
date_word('aug.', month(8)). date_word('sep.', month(9)). date_word('sept.', month(9)).
date_word('oct.', month(10)). date_word('nov.', month(11)). date_word('dec.', month(12)).
date_word(monday, weekday(1)). date_word(tuesday, weekday(2)). date_word(wednesday, weekday(3)).
date_word(thursday, weekday(4)). date_word(friday, weekday(5)). date_word(saturday, weekday(6)).
date_word(sunday, weekday(7)). date_word(yesterday, from_today(-1)).
date_word(today, from_today(0)). date_word(tomorrow, from_today(1)). date_word(noon, clock(720)).
date_word(midday, clock(720)). date_word(am, am). date_word('a.m', am). date_word(pm, pm).
date_word('p.m', pm). date_word('o''clock', dial). date_word(century, century).

declare(figure_ending(key(atom), one_of([ordinal, decade, am, pm])),
        "what it makes of the figures before it").
figure_ending(st, ordinal). figure_ending(nd, ordinal). figure_ending(rd, ordinal).
figure_ending(th, ordinal). figure_ending(s, decade). figure_ending('''s', decade).

declare(time_unit(key(word), one_of([second, minute, hour, day, week, fortnight, month, year,
                                     decade, century])),
        "the unit of time that this form names").
time_unit(second, second). time_unit(seconds, second). time_unit(sec, second).
time_unit(secs, second). time_unit(minute, minute). time_unit(minutes, minute).
time_unit(min, minute). time_unit(mins, minute). time_unit(hour, hour). time_unit(hours, hour).
time_unit(hr, hour). time_unit(hrs, hour). time_unit(h, hour). time_unit(day, day).
time_unit(days, day). time_unit(week, week). time_unit(weeks, week). time_unit(wk, week).
time_unit(wks, week). time_unit(fortnight, fortnight). time_unit(fortnights, fortnight).
time_unit(month, month). time_unit(months, month). time_unit(mo, month). time_unit(mos, month).
time_unit(year, year). time_unit(years, year). time_unit(yr, year). time_unit(yrs, year).
time_unit(decade, decade). time_unit(decades, decade). time_unit(centuries, century).
time_unit(century, century).

declare(time_joint(key(atom), term), "its part in a date or a time, which it can't make alone").
time_joint(mon, short_weekday(1)). time_joint(tue, short_weekday(2)).
time_joint(tues, short_weekday(2)). time_joint(wed, short_weekday(3)).
time_joint(thu, short_weekday(4)). time_joint(thur, short_weekday(4)).
time_joint(thurs, short_weekday(4)). time_joint(fri, short_weekday(5)).
time_joint(sat, short_weekday(6)). time_joint(sun, short_weekday(7)). time_joint(the, the).
time_joint(of, of). time_joint(on, on). time_joint(at, at). time_joint(in, in). time_joint(a, one).
time_joint(an, one). time_joint(and, and). time_joint(from, from). time_joint(between, between).
time_joint(to, to). time_joint(until, until). time_joint(till, until). time_joint(through, until).
time_joint(thru, until). time_joint('-', dash). time_joint('–', dash). time_joint('—', dash).
time_joint(',', comma). time_joint('/', slash). time_joint(':', colon). time_joint(t, time_mark).
time_joint(half, half). time_joint(quarter, quarter). time_joint(q, q). time_joint(past, past).
time_joint(consecutive, unbroken). time_joint(final, final).
time_joint(last, shift(-1)). time_joint(this, shift(0)). time_joint(next, shift(1)).
 time_joint(early, phase(early)). time_joint(beginning, part(early)).
time_joint(start, part(early)). time_joint(mid, phase(middle)). time_joint(middle, part(middle)).
time_joint(late, phase(late)). time_joint(end, part(late)).
time_joint(morning, part_of_day(morning)). time_joint(afternoon, part_of_day(afternoon)).
time_joint(evening, part_of_day(evening)). time_joint(spring, season(spring)).
time_joint(summer, season(summer)). time_joint(autumn, season(autumn)).
time_joint(fall, season(autumn)). time_joint(utc, zone(utc)). time_joint(gmt, zone(gmt)).
time_joint(bst, zone(bst)). time_joint(cet, zone(cet)). time_joint(cest, zone(cest)).
time_joint(est, zone(est)). time_joint(edt, zone(edt)). time_joint(cst, zone(cst)).
time_joint(cdt, zone(cdt)). time_joint(pst, zone(pst)). time_joint(pdt, zone(pdt)).
time_joint(et, zone(et)). time_joint(pt, zone(pt)). time_joint(ist, zone(ist)).
time_joint(jst, zone(jst)).
time_joint(midnight, midnight). time_joint(tonight, tonight). time_joint(night, part_of_day(night)).
time_joint(earlier, side(earlier)). time_joint(later, side(later)). time_joint(ad, era(1)).
time_joint(ce, era(1)). time_joint(bc, era(-1)). time_joint(bce, era(-1)).

declare(hours_of_day(key(word), integer, integer), "it surely covers the first hour to the second").
hours_of_day(morning, 4, 12). hours_of_day(afternoon, 13, 17). hours_of_day(evening, 18, 22).
hours_of_day(night, 22, 24).

declare(recurring_period(key(word)), "after 'this', it is the current one").
recurring_period(season). recurring_period(quarter). recurring_period(term).
recurring_period(semester). recurring_period(weekend). recurring_period(decade).

declare(decade_of_life(key(word), integer), "'in her such' is the ten years from this age").
decade_of_life(twenties, 20). decade_of_life(thirties, 30). decade_of_life(forties, 40).
decade_of_life(fifties, 50). decade_of_life(sixties, 60). decade_of_life(seventies, 70).
decade_of_life(eighties, 80). decade_of_life(nineties, 90). decade_of_life('20s', 20).
decade_of_life('30s', 30). decade_of_life('40s', 40). decade_of_life('50s', 50).
decade_of_life('60s', 60). decade_of_life('70s', 70). decade_of_life('80s', 80).
decade_of_life('90s', 90).

declare(yearly_occasion(key(word)), "with a year before it, it takes place within that year").
yearly_occasion(census). yearly_occasion(election). yearly_occasion(referendum).
yearly_occasion(championship). yearly_occasion(championships). yearly_occasion(olympics).
yearly_occasion(games). yearly_occasion(final). yearly_occasion(festival). yearly_occasion(cup).
yearly_occasion(conference). yearly_occasion(summit). yearly_occasion(earthquake).
yearly_occasion(flood). yearly_occasion(fire). yearly_occasion(coup). yearly_occasion(riot).
