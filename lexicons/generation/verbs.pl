% The generator's verbs. No verb is symmetric, so that swapping two arguments changes the meaning.

declare(typed_verbs(term, list(list(atom)), list(word)),
        "the generator may use these verbs in a frame, with the types that each argument allows").
declare(embedding_verbs(one_of([to, that, ing, from]), one_of([subject, object]), list(word)),
        "the generator may embed such a clause under these verbs, with or without an object").
declare(bridge_verbs(list(word)), "these verbs take a finite clause without its complementiser").
declare(stative_verbs(list(word)),
        "these verbs name no deliberate act: nobody is forced to do them").
declare(exclusive_verbs(list(word)), "only one person does this to a given thing, and only once").
declare(enduring_verbs(list(word)), "these verbs sound natural in the simple present").
declare(negated_verbs(list(word)), "these verbs embed a clause only when they are negated").
declare(placeless_verbs(list(word)), "these verbs sound odd with a place such as the hall").
declare(jocular_verbs(list(word)), "the realiser knows these, but sampled sentences avoid them").
declare(lone_verbs(list(word)), "these sound odd if a relative clause says more of who does them").
declare(clashing_verbs(list(word), list(word)), "none of the first embeds one of the second").
declare(refraining_verbs(list(word)), "these verbs sound natural before a negated infinitive").
declare(event_nouns(list(term)), "each Verb/Noun gives a noun for the event of a verb").
declare(temporal_prepositions(list(word)), "these prepositions relate two events that happen").
declare(prepositions(list(word)), "in a flat formula these predicates are prepositions").

typed_verbs(intransitive, [[person]],
    [ apologize, arrive, complain, cough, cry, dance, depart, frown, hurry, jog, kneel, laugh,
      leave, pray, protest, resign, retire, scream, shout, sing, smile, sneeze, speak, stumble,
      surrender, talk, whisper, whistle, win, work, yawn ]).
typed_verbs(intransitive, [[person, animal]],
    [disappear, escape, jump, move, run, sleep, sprint, swim, vanish, wander]).
typed_verbs(unaccusative, [[person, animal]], [die, fall, pass_away, perish, kick_the_bucket]).
typed_verbs(unaccusative, [[building]], [collapse]).

typed_verbs(ergative, [[person], [boat]], [capsize, sink]).
typed_verbs(ergative, [[person], [crockery]], [break, crack, shatter]).
typed_verbs(ergative, [[person], [opening]], [close, open]).
typed_verbs(ergative, [[person], [building, text]], [burn]).

typed_verbs(transitive, [[person], [person]],
    [ accuse, admire, advise, arrest, assist, betray, blame, comfort, congratulate, criticize,
      deceive, defeat, dismiss, encourage, envy, forgive, greet, help, hire, insult, interrupt,
      interview, invite, love, praise, promote, punish, respect, scold, thank, trust, visit,
      welcome ]).
typed_verbs(transitive, [[person, animal], [person, animal]],
    [attack, chase, follow, frighten, ignore, injure, notice, protect, pursue, startle]).
typed_verbs(transitive, [[person], [animal]], [adopt, capture, examine, feed, rescue, tame]).
typed_verbs(transitive, [[animal], [person, animal]], [bite]).
typed_verbs(transitive, [[person, animal], [food]], [devour, eat, sniff]).
typed_verbs(transitive, [[person], [food]], [chop, cook, cut, slice]).
typed_verbs(transitive, [[person], [text]],
    [edit, publish, read, review, revise, summarize, translate, write]).
typed_verbs(transitive, [[person], [vehicle, boat, furniture, instrument, article]],
    [borrow, buy, damage, inspect, mend, own, purchase, repair, sell, steal]).
typed_verbs(transitive, [[person], [building]],
    [build, construct, decorate, demolish, design, destroy, enter, renovate, restore]).
typed_verbs(transitive, [[force], [settlement]], [conquer, destroy, invade]).
typed_verbs(transitive, [[person], [settlement]], [explore]).
typed_verbs(transitive, [[person], [clothing]], [buy, fold, sew, wash, wear]).
typed_verbs(transitive, [[person], [crockery, furniture, instrument]],
            [carry, clean, lift, polish]).
typed_verbs(transitive, [[person], [article, crockery, text]],
            [discover, find, hide, lose, remove]).
typed_verbs(transitive, [[person], [flower, tree]], [plant]).
typed_verbs(transitive, [[person], [tree]], [prune]).
typed_verbs(transitive, [[person], [proposal]],
    [analyze, approve, discuss, evaluate, explain, reject]).
typed_verbs(transitive, [[person], [event]], [regret, witness]).
typed_verbs(transitive, [[event], [person]], [amuse, annoy, delight, shock, surprise]).

typed_verbs(prepositional(for), [[person], [person]], [vote, wait]).
typed_verbs(prepositional(at), [[person], [person, animal]], [glance, stare]).
typed_verbs(prepositional(on), [[person], [person]], [rely, spy]).
typed_verbs(prepositional(to), [[person], [person]], [listen]).

typed_verbs(dative, [[person], [article, clothing, text, flower, food], [person]],
    [give, hand, offer, send, show]).
typed_verbs(dative, [[person], [vehicle, instrument, article], [person]], [lend, sell]).
typed_verbs(transfer(to), [[person], [article, text, furniture], [person]],
            [deliver, donate, return]).
typed_verbs(transfer(to), [[person], [person], [person]], [introduce, recommend]).
typed_verbs(transfer(from), [[person], [article, vehicle, instrument], [person]],
    [borrow, buy, steal]).

typed_verbs(linking, [[food, flower], [property]], [smell]).
typed_verbs(linking, [[person, animal], [property]], [look, seem]).

embedding_verbs(to, subject,
    [ agree, attempt, bother, dare, decide, decline, fail, forget, hesitate, hope, intend, manage,
      neglect, plan, pretend, promise, refuse, remember, want ]).
embedding_verbs(to, object, [ask, compel, expect, force, urge]).
embedding_verbs(from, object, [prevent, stop]).
embedding_verbs(ing, subject, [avoid, consider, regret]).
embedding_verbs(that, subject,
    [ assume, believe, claim, discover, forget, hope, know, learn, pretend, realize, regret,
      remember, say, suppose, suspect, think ]).

bridge_verbs([assume, believe, claim, hope, know, realize, say, suppose, think]).

stative_verbs(
    [ admire, amuse, annoy, arrive, capsize, collapse, cough, crack, cry, damage, delight, devour,
      die, disappear, discover, envy, fall, frown, glance, injure, jump, kick_the_bucket, laugh,
      lose, love, move, notice, own, pass_away, perish, regret, rely, respect, scream, shatter,
      shock, shout, smile, sneeze, stare, startle, stumble, surprise, trust, vanish, wander,
      whisper, whistle, witness, yawn ]).

exclusive_verbs([ adopt, arrest, break, build, burn, buy, capsize, capture, chop, conquer,
                  construct, cook, crack, cut, deliver, demolish, design, destroy, devour, discover,
                  dismiss, donate, eat, give, hand, hide, lend, lose, mend, plant, promote, publish,
                  purchase, remove, renovate, repair, rescue, restore, return, sell, send, sew,
                  shatter, sink, slice, steal, tame, wear, write ]).

enduring_verbs(
    [ admire, advise, assist, blame, dance, envy, jog, look, love, own, rely, respect, seem, sing,
      smell, swim, trust, work ]).

negated_verbs([bother]).

jocular_verbs([kick_the_bucket]).

lone_verbs([ arrive, collapse, cough, die, disappear, frown, glance, jump, laugh, move, pass_away,
             perish, run, scream, shout, sleep, smile, sneeze, stare, vanish, wander, work,
             yawn ]).

% Nobody sets out to do these, or is asked to.
clashing_verbs([ agree, ask, bother, compel, decline, expect, force, forget, hope, neglect, pretend,
                 promise, remember, urge, want, intend, plan, decide, consider, fail, hesitate ],
               [bite, blame, break, frighten, insult, interrupt, sink]).
% These are no chores, which one might forget.
clashing_verbs([bother, forget, neglect, remember],
               [ accuse, adopt, attack, betray, build, capture, chase, complain, construct,
                 criticize, dance, deceive, defeat, demolish, design, destroy, escape, explore,
                 find, follow, forgive, ignore, leave, protest, renovate, resign, restore, retire,
                 run, sleep, sprint, spy, steal, surrender, swim, tame, win, work ]).
% These are too large to feign, or to wish for.
clashing_verbs([pretend],
               [ adopt, build, construct, defeat, demolish, design, destroy, hire, promote, publish,
                 renovate, restore, win ]).
clashing_verbs([attempt, fail, hope, manage, promise],
               [accuse, betray, blame, complain, criticize, ignore, scold, steal, surrender]).
% These are outcomes, which nobody can order or turn down.
clashing_verbs([ agree, ask, avoid, compel, consider, dare, decide, decline, force, hesitate,
                 refuse, regret, urge ],
               [defeat, find, win]).

clashing_verbs([ask, compel, decline, force, hesitate, urge], [escape, forgive, ignore, sleep]).
clashing_verbs([agree, bother, compel, dare, force, forget, neglect, pretend, promise, remember],
               [compel, force]).

refraining_verbs([agree, ask, decide, pretend, promise, urge]).

placeless_verbs(
    [ apologize, arrive, complain, cough, depart, escape, frown, hurry, jump, laugh, leave, move,
      pass_away, resign, retire, shout, smile, sneeze, speak, surrender, swim, whisper, whistle,
      win, yawn ]).

event_nouns([ adopt/adoption, analyze/analysis, approve/approval, arrive/arrival, betray/betrayal,
              conquer/conquest, construct/construction, demolish/demolition, depart/departure,
              destroy/destruction, disappear/disappearance, discover/discovery, dismiss/dismissal,
              evaluate/evaluation, examine/examination, explore/exploration, inspect/inspection,
              invade/invasion, publish/publication, reject/rejection, remove/removal,
              renovate/renovation, resign/resignation, restore/restoration, retire/retirement ]).

temporal_prepositions([after]).

prepositions([ about, above, across, after, against, along, around, at, before, behind, below,
               beside, between, during, for, from, in, inside, into, near, of, on, outside, over,
               through, to, towards, under, with, without ]).
