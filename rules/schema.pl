% The classes and features of words. Each stage declares its own relations and facts.

class [adj, adp, adv, aux, cconj, det, intj, noun, num, part, pron, propn, punct, sconj, space, sym,
       verb, x].
class nominal covers [noun, propn, pron, num].
class verbal covers [verb, aux].
class content covers [nominal, verb, adj, adv].

feature tag in [cc, cd, dt, ex, fw, in, jj, jjr, jjs, ls, md, nn, nns, nnp, nnps, pdt, pos, prp,
                'prp$', rb, rbr, rbs, rp, sym, to, uh, vb, vbd, vbg, vbn, vbp, vbz, wdt, wp, 'wp$',
                wrb, add, afx, gw, hyph, nfp, xx, '_sp', '$', '.', ',', ':', '``', '\'\'',
                '-lrb-', '-rrb-'].
feature entity in ['', person, norp, fac, org, gpe, loc, product, event, work_of_art, law, language,
                   date, time, percent, money, quantity, ordinal, cardinal].

feature number in [sing, plur].
feature person in ['1', '2', '3'].
feature tense in [past, pres].
feature verbform in [fin, inf, part, ger].
feature degree in [pos, cmp, sup].
feature prontype in [art, dem, int, rel, prs, ind, neg, tot, emp, rcp].
