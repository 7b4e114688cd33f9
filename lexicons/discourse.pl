% Words that present a statement, or tie it to the one before, and leave its truth alone.

% These are one adverb with no truth condition. An aside may be literal where it is not set off.
expression([above, all], aside). adverb(above_all, emphasis).
expression([all, in, all], aside). adverb(all_in_all, emphasis).
expression([all, the, same], aside). adverb(all_the_same, emphasis).
expression(['as', a, matter, of, 'fact'], adverb). adverb(as_a_matter_of_fact, emphasis).
expression(['as', it, happens], aside). adverb(as_it_happens, emphasis).
expression([at, any, rate], aside). adverb(at_any_rate, emphasis).
expression([by, contrast], adverb). adverb(by_contrast, emphasis).
expression([by, the, way], aside). adverb(by_the_way, emphasis).
expression([even, so], aside). adverb(even_so, emphasis).
expression([first, of, all], adverb). adverb(first_of_all, emphasis).
expression([for, one, thing], aside). adverb(for_one_thing, emphasis).
expression([for, that, matter], adverb). adverb(for_that_matter, emphasis).
expression([in, addition], adverb). adverb(in_addition, emphasis).
expression([in, any, case], aside). adverb(in_any_case, emphasis).
expression([in, any, event], aside). adverb(in_any_event, emphasis).
expression([in, brief], aside). adverb(in_brief, emphasis).
expression([in, conclusion], aside). adverb(in_conclusion, emphasis).
expression([in, contrast], aside). adverb(in_contrast, emphasis).
expression([in, other, words], aside). adverb(in_other_words, emphasis).
expression([in, particular], aside). adverb(in_particular, emphasis).
expression([in, reality], aside). adverb(in_reality, emphasis).
expression([in, short], adverb). adverb(in_short, emphasis).
expression([in, sum], aside). adverb(in_sum, emphasis).
expression([in, summary], aside). adverb(in_summary, emphasis).
expression([in, truth], aside). adverb(in_truth, emphasis).
expression([in, turn], aside). adverb(in_turn, emphasis).
expression([needless, to, say], aside). adverb(needless_to_say, emphasis).
expression([on, the, contrary], aside). adverb(on_the_contrary, emphasis).
expression([on, the, one, hand], aside). adverb(on_the_one_hand, emphasis).
expression([on, the, other, hand], aside). adverb(on_the_other_hand, emphasis).
expression([taken, together], aside). adverb(taken_together, operator(pos_equal, up)).
expression([that, is], aside). adverb(that_is, emphasis).
expression([that, is, to, say], aside). adverb(that_is_to_say, emphasis).
expression([that, said], aside). adverb(that_said, emphasis).
expression([to, be, fair], aside). adverb(to_be_fair, emphasis).
expression([to, be, frank], aside). adverb(to_be_frank, emphasis).
expression([to, be, honest], aside). adverb(to_be_honest, emphasis).
expression([to, be, sure], aside). adverb(to_be_sure, emphasis).
expression([to, begin, with], aside). adverb(to_begin_with, operator(pos_equal, up)).
expression([to, make, matters, worse], aside). adverb(to_make_matters_worse, emphasis).
expression([to, tell, the, truth], aside). adverb(to_tell_the_truth, emphasis).
expression([what, is, more], aside). adverb(what_is_more, emphasis).
adverb(after_all, emphasis). adverb(for_example, emphasis). adverb(for_instance, emphasis).

declare(speaker_adverb(key(word)), "before a comma, it is about the saying and not the deed").
speaker_adverb(additionally). speaker_adverb(anyhow). speaker_adverb(anyway).
speaker_adverb(besides). speaker_adverb(clearly). speaker_adverb(conversely).
speaker_adverb(frankly). speaker_adverb(further). speaker_adverb(honestly).
speaker_adverb(incidentally). speaker_adverb(likewise). speaker_adverb(naturally).
speaker_adverb(notably). speaker_adverb(seriously). speaker_adverb(similarly).
speaker_adverb(specifically). speaker_adverb(still). speaker_adverb(truly).

declare(noun_of_reaction(key(word)), "after 'to', it says how someone took the whole fact").
noun_of_reaction(amazement). noun_of_reaction(amusement). noun_of_reaction(annoyance).
noun_of_reaction(astonishment). noun_of_reaction(chagrin). noun_of_reaction(credit).
noun_of_reaction(delight). noun_of_reaction(disappointment). noun_of_reaction(disgust).
noun_of_reaction(dismay). noun_of_reaction(embarrassment). noun_of_reaction(frustration).
noun_of_reaction(horror). noun_of_reaction(regret). noun_of_reaction(relief).
noun_of_reaction(shame). noun_of_reaction(surprise).

declare(noun_of_fact(key(word)), "the clause that is said to be it is true").
noun_of_fact(advantage). noun_of_fact(beauty). noun_of_fact(benefit). noun_of_fact(catch).
noun_of_fact(complication). noun_of_fact(consequence). noun_of_fact(difference).
noun_of_fact(difficulty). noun_of_fact(disadvantage). noun_of_fact(downside).
noun_of_fact(drawback). noun_of_fact('fact'). noun_of_fact(flaw). noun_of_fact(irony).
noun_of_fact(limitation). noun_of_fact(news). noun_of_fact(outcome). noun_of_fact(paradox).
noun_of_fact(part). noun_of_fact(problem). noun_of_fact(reality). noun_of_fact(reason).
noun_of_fact(result). noun_of_fact(shortcoming). noun_of_fact(snag). noun_of_fact(strength).
noun_of_fact(surprise). noun_of_fact(thing). noun_of_fact(tragedy). noun_of_fact(trouble).
noun_of_fact(truth). noun_of_fact(upshot). noun_of_fact(upside). noun_of_fact(weakness).

declare(grants_a_fact(key(word)), "on a noun of fact, it leaves the fact one").
grants_a_fact(bad). grants_a_fact(basic). grants_a_fact(big). grants_a_fact(chief).
grants_a_fact(curious). grants_a_fact(first). grants_a_fact(funny). grants_a_fact(good).
grants_a_fact(great). grants_a_fact(hard). grants_a_fact(interesting). grants_a_fact(main).
grants_a_fact(major). grants_a_fact(nice). grants_a_fact(obvious). grants_a_fact(odd).
grants_a_fact(only). grants_a_fact(other). grants_a_fact(plain). grants_a_fact(real).
grants_a_fact(sad). grants_a_fact(second). grants_a_fact(simple). grants_a_fact(strange).
grants_a_fact(third). grants_a_fact(weird).

declare(noun_of_doubt(key(word)), "who says that there is none, or it is none, states its clause").
noun_of_doubt(accident). noun_of_doubt(coincidence). noun_of_doubt(doubt).
noun_of_doubt(secret). noun_of_doubt(surprise). noun_of_doubt(wonder).

declare(verb_of_noting(key(word)), "who says that a thing should be so treated states it").
verb_of_noting(acknowledge). verb_of_noting(add). verb_of_noting(admit). verb_of_noting(confess).
verb_of_noting(emphasise). verb_of_noting(emphasize). verb_of_noting(mention).
verb_of_noting(note). verb_of_noting(point_out). verb_of_noting(recall).
verb_of_noting(recognise). verb_of_noting(recognize). verb_of_noting(remember).
verb_of_noting(say). verb_of_noting(stress).

implicative(known, that, pos_equal). implicative(plain, that, pos_equal).
implicative(undeniable, that, pos_equal). implicative(indisputable, that, pos_equal).
implicative(noteworthy, that, both_pos). implicative(notable, that, both_pos).
implicative(interesting, that, both_pos). implicative(curious, that, both_pos).
implicative(ironic, that, both_pos). implicative(funny, that, both_pos).
implicative(striking, that, both_pos). implicative(shocking, that, both_pos).
implicative(unsurprising, that, both_pos). implicative(weird, that, both_pos).
implicative(nice, that, both_pos). implicative(great, that, both_pos).
implicative(terrible, that, both_pos). implicative(awful, that, both_pos).
implicative(disappointing, that, both_pos). implicative(encouraging, that, both_pos).
implicative(emerge, that, pos_equal). implicative(transpire, that, pos_equal).

declare(hedging_predicate(key(word), word), "with a clause, it says what this adverb does").
hedging_predicate(seem, apparently). hedging_predicate(appear, apparently).
hedging_predicate(likely, probably). hedging_predicate(probable, probably).
hedging_predicate(possible, possibly). hedging_predicate(conceivable, possibly).

convention("these hedges say the same", always,
           [where(member(_A-_B, [perhaps-possibly, maybe-possibly, conceivably-possibly,
                                 possibly-perhaps, maybe-perhaps, possibly-maybe, perhaps-maybe,
                                 seemingly-apparently, apparently-seemingly, likely-probably,
                                 probably-likely])),
            adv(_A):[e(1)]],
           [adv(_B):[e(1)]]).
convention("what is possibly so may be so", always,
           [where(member(_A, [possibly, perhaps, maybe, probably])),
            where(member(_M, [might, may_have])), adv(_A):[e(1)]],
           [modal(_M):[e(1)]]).
convention("what might be so is possibly so", always,
           [where(member(_A, [possibly, perhaps, maybe])), where(member(_M, [might, may_have])),
            modal(_M):[e(1)]],
           [adv(_A):[e(1)]]).

declare(way_of_saying(key(word)), "who does it with a statement says that").
way_of_saying(add). way_of_saying(announce). way_of_saying(answer). way_of_saying(assert).
way_of_saying(boast). way_of_saying(comment). way_of_saying(complain). way_of_saying(cry).
way_of_saying(declare). way_of_saying(exclaim). way_of_saying(explain). way_of_saying(grumble).
way_of_saying(insist). way_of_saying(mention). way_of_saying(mumble). way_of_saying(murmur).
way_of_saying(mutter). way_of_saying(remark). way_of_saying(repeat). way_of_saying(reply).
way_of_saying(respond). way_of_saying(retort). way_of_saying(scream). way_of_saying(shout).
way_of_saying(snap). way_of_saying(state). way_of_saying(testify). way_of_saying(whisper).
way_of_saying(yell).

declare(term_of_address(key(word)), "set off by commas, it names who is spoken to").
term_of_address(darling). term_of_address(dear). term_of_address(folk). term_of_address(gentleman).
term_of_address(honey). term_of_address(madam). term_of_address(madame).
term_of_address(mademoiselle). term_of_address(monsieur). term_of_address(sir).

declare(strong_degree(key(word)), "before an adjective it says at least as much as 'very'").
strong_degree(awfully). strong_degree(enormously). strong_degree(exceedingly).
strong_degree(exceptionally). strong_degree(extraordinarily). strong_degree(extremely).
strong_degree(highly). strong_degree(hugely). strong_degree(immensely). strong_degree(incredibly).
strong_degree(really). strong_degree(terribly). strong_degree(tremendously). strong_degree(very).

assumption(contrary_to_fact, "what is wished or supposed of the past was not so").

declare(verdict_on_a_statement(key(word), one_of([true, false])), "what it says of a claim").
verdict_on_a_statement(true, true). verdict_on_a_statement(correct, true).
verdict_on_a_statement(false, false). verdict_on_a_statement(untrue, false).
verdict_on_a_statement(incorrect, false).

adverb(not_only, emphasis).

declare(verb_of_liking(key(word)), "an infinitive after it says what a gerund does").
verb_of_liking(hate). verb_of_liking(like). verb_of_liking(love). verb_of_liking(prefer).

declare(opposite_attitude(key(word), word), "who has the first towards a deed lacks the second").
opposite_attitude(hate, like). opposite_attitude(hate, love). opposite_attitude(hate, enjoy).
opposite_attitude(dislike, like). opposite_attitude(dislike, love).
opposite_attitude(dislike, enjoy). opposite_attitude(refuse, agree).
opposite_attitude(decline, agree).

declare(single_minded(key(word), one_of([always, denial])),
        "its subject does not also hold the contrary; this is said always, or only of a denial").
single_minded(believe, always). single_minded(think, always). single_minded(conclude, always).
single_minded(decide, denial). single_minded(choose, denial). single_minded(agree, denial).
single_minded(promise, denial). single_minded(say, denial). single_minded(claim, denial).
single_minded(argue, denial). single_minded(report, denial). single_minded(state, denial).
single_minded(expect, denial). single_minded(hope, denial). single_minded(suggest, denial).
monotonicity(conclude, up).

assumption(one_mind, "nobody holds, or states, both a thing and its opposite").
assumption(whole_denial, "a denial with a bare plural subject is about all those in question").

declare(often_without_object(key(word)), "a time, way or reason before its clause is no object").
often_without_object(break). often_without_object(burn). often_without_object(call).
often_without_object(change). often_without_object(close). often_without_object(crash).
often_without_object(end). often_without_object(fail). often_without_object(finish).
often_without_object(grow). often_without_object(join). often_without_object(leave).
often_without_object(marry). often_without_object(meet). often_without_object(move).
often_without_object(open). often_without_object(play). often_without_object(quit).
often_without_object(resign). often_without_object(retire). often_without_object(return).
often_without_object(sing). often_without_object(sink). often_without_object(speak).
often_without_object(start). often_without_object(begin). often_without_object(stop).
often_without_object(win). often_without_object(work). often_without_object(write).
