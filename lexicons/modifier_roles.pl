% PropBank's labels for modifiers, by the word that heads or introduces them.

declare(adverb_role(key(word), atom), "the modifier role of an adverb; by default, manner").
adverb_role(afterwards, tmp). adverb_role(again, tmp). adverb_role(ago, tmp).
adverb_role(already, tmp). adverb_role(always, tmp). adverb_role(briefly, tmp).
adverb_role(constantly, tmp). adverb_role(currently, tmp). adverb_role(daily, tmp).
adverb_role(earlier, tmp). adverb_role(early, tmp). adverb_role(eventually, tmp).
adverb_role(ever, tmp). adverb_role(finally, tmp). adverb_role(first, tmp).
adverb_role(forever, tmp). adverb_role(formerly, tmp). adverb_role(frequently, tmp).
adverb_role(immediately, tmp). adverb_role(initially, tmp). adverb_role(last, tmp).
adverb_role(late, tmp). adverb_role(lately, tmp). adverb_role(later, tmp). adverb_role(long, tmp).
adverb_role(meanwhile, tmp). adverb_role(no_longer, tmp). adverb_role(now, tmp).
adverb_role(occasionally, tmp). adverb_role(often, tmp). adverb_role(once, tmp).
adverb_role(originally, tmp). adverb_role(previously, tmp). adverb_role(rarely, tmp).
adverb_role(recently, tmp). adverb_role(regularly, tmp). adverb_role(seldom, tmp).
adverb_role(shortly, tmp). adverb_role(since, tmp). adverb_role(sometimes, tmp).
adverb_role(soon, tmp). adverb_role(still, tmp). adverb_role(subsequently, tmp).
adverb_role(temporarily, tmp). adverb_role(then, tmp). adverb_role(today, tmp).
adverb_role(tomorrow, tmp). adverb_role(tonight, tmp). adverb_role(twice, tmp).
adverb_role(usually, tmp). adverb_role(when, tmp). adverb_role(whenever, tmp).
adverb_role(yesterday, tmp). adverb_role(yet, tmp).
adverb_role(abroad, loc). adverb_role(anywhere, loc). adverb_role(downstairs, loc).
adverb_role(elsewhere, loc). adverb_role(everywhere, loc). adverb_role(here, loc).
adverb_role(indoors, loc). adverb_role(inside, loc). adverb_role(locally, loc).
adverb_role(nearby, loc). adverb_role(nowhere, loc). adverb_role(outdoors, loc).
adverb_role(outside, loc). adverb_role(overseas, loc). adverb_role(somewhere, loc).
adverb_role(there, loc). adverb_role(upstairs, loc). adverb_role(where, loc).
adverb_role(wherever, loc). adverb_role(worldwide, loc).
adverb_role(across, dir). adverb_role(ahead, dir). adverb_role(along, dir).
adverb_role(around, dir). adverb_role(aside, dir). adverb_role(away, dir). adverb_role(back, dir).
adverb_role(backward, dir). adverb_role(backwards, dir). adverb_role(down, dir).
adverb_role(forward, dir). adverb_role(home, dir). adverb_role(in, dir). adverb_role(north, dir).
adverb_role(off, dir). adverb_role(out, dir). adverb_role(over, dir). adverb_role(south, dir).
adverb_role(through, dir). adverb_role(up, dir).
adverb_role(also, dis). adverb_role(anyway, dis). adverb_role(besides, dis).
adverb_role(furthermore, dis). adverb_role(however, dis). adverb_role(indeed, dis).
adverb_role(instead, dis). adverb_role(moreover, dis). adverb_role(nevertheless, dis).
adverb_role(nonetheless, dis). adverb_role(of_course, dis). adverb_role(otherwise, dis).
adverb_role(please, dis). adverb_role(so, dis). adverb_role(therefore, dis).
adverb_role(though, dis). adverb_role(thus, dis). adverb_role(too, dis).
adverb_role(actually, adv). adverb_role(almost, adv). adverb_role(apparently, adv).
adverb_role(basically, adv). adverb_role(certainly, adv). adverb_role(clearly, adv).
adverb_role(definitely, adv). adverb_role(especially, adv). adverb_role(even, adv).
adverb_role(generally, adv). adverb_role(hopefully, adv). adverb_role(just, adv).
adverb_role(likely, adv). adverb_role(maybe, adv). adverb_role(merely, adv).
adverb_role(obviously, adv). adverb_role(only, adv). adverb_role(perhaps, adv).
adverb_role(possibly, adv). adverb_role(probably, adv). adverb_role(really, adv).
adverb_role(simply, adv). adverb_role(surely, adv). adverb_role(unfortunately, adv).
adverb_role(completely, ext). adverb_role(enough, ext). adverb_role(far, ext).
adverb_role(further, ext). adverb_role(greatly, ext). adverb_role(less, ext).
adverb_role(more, ext). adverb_role(most, ext). adverb_role(much, ext). adverb_role(slightly, ext).
adverb_role(somewhat, ext). adverb_role(totally, ext). adverb_role(very, ext).
adverb_role(never, neg). adverb_role(not, neg).
adverb_role(why, cau).

declare(introducer_role(key(word), atom),
        "the modifier role of a phrase that this preposition or conjunction introduces").
introducer_role(after, tmp). introducer_role(as_soon_as, tmp). introducer_role(before, tmp).
introducer_role(during, tmp). introducer_role(once, tmp). introducer_role(since, tmp).
introducer_role(throughout, tmp). introducer_role(till, tmp). introducer_role(until, tmp).
introducer_role(when, tmp). introducer_role(whenever, tmp). introducer_role(while, tmp).
introducer_role(above, loc). introducer_role(against, loc). introducer_role(among, loc).
introducer_role(around, loc). introducer_role(at, loc). introducer_role(behind, loc).
introducer_role(below, loc). introducer_role(beneath, loc). introducer_role(beside, loc).
introducer_role(between, loc). introducer_role(in, loc). introducer_role(in_front_of, loc).
introducer_role(inside, loc). introducer_role(near, loc). introducer_role(next_to, loc).
introducer_role(on, loc). introducer_role(on_top_of, loc). introducer_role(outside, loc).
introducer_role(over, loc). introducer_role(under, loc). introducer_role(underneath, loc).
introducer_role(where, loc). introducer_role(within, loc).
introducer_role(across, dir). introducer_role(along, dir). introducer_role(down, dir).
introducer_role(from, dir). introducer_role(into, dir). introducer_role(off, dir).
introducer_role(onto, dir). introducer_role(out_of, dir). introducer_role(past, dir).
introducer_role(to, dir). introducer_role(toward, dir). introducer_role(towards, dir).
introducer_role(up, dir).
introducer_role(by, mnr). introducer_role(like, mnr). introducer_role(through, mnr).
introducer_role(via, mnr). introducer_role(with, mnr). introducer_role(without, mnr).
introducer_role(because, cau). introducer_role(because_of, cau). introducer_role(due_to, cau).
introducer_role(thanks_to, cau).
introducer_role(for, prp). introducer_role(in_order_to, prp). introducer_role(so, prp).
introducer_role(so_as_to, prp). introducer_role(so_that, prp).
