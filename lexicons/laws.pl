% The words of rules: modals and their paraphrases, and what marks a generic or an exception.

assumption(rule_applies, "the rule \"~w\" holds in this case").
assumption(no_exception, "the exception \"~w\" does not apply").
assumption(kind_has_members, "\"~w\" is true of something").
assumption(same_words, "the phrases with the words \"~w\" say the same").
assumption(phrase_by_phrase, "phrases with the same words say the same").
assumption(either_voice, "a general statement says the same in the active and the passive").
assumption(meant_for_each, "what is meant for such people is meant for each ~w").
assumption(in_domain, "~w is of the one kind that the rules are about, ~w").
assumption(anyone_addressed, "a rule about \"you\" is about anyone").
assumption(only_one, "the ~w in question is its owner's only one").
assumption(named_for_kind, "~w is what its name says, a ~w").
assumption(ability_used, "what a rule says that one can do, one does").
assumption(standing_rule, "a rule in the present tense holds at all times").

declare(weak_assumption(key(atom)), "in a clash, this assumption gives way before any other").
weak_assumption(no_exception).

declare(modal_force(key(word),
                    one_of([obligation, prohibition, permission, leave, exemption, advice]),
                    one_of([always, among_rules])),
        "what a modal means, and when; leave is a permission that a following not denies").
modal_force(must, obligation, always). modal_force(should, advice, always).
modal_force(may, leave, among_rules). modal_force(can, permission, among_rules).
modal_force(may_by_rule, leave, always). modal_force(allowed, permission, always).
modal_force(forbidden, prohibition, always). modal_force(exempt, exemption, always).

declare(modal_paraphrase(key(word), key(one_of([active, passive, adjective])), word),
        "with an infinitive or a gerund, it is this modal of modal_force/3").
modal_paraphrase(have, active, must). modal_paraphrase(need, active, must).
modal_paraphrase(require, passive, must). modal_paraphrase(oblige, passive, must).
modal_paraphrase(obligate, passive, must). modal_paraphrase(mandate, passive, must).
modal_paraphrase(obliged, adjective, must). modal_paraphrase(mandatory, adjective, must).
modal_paraphrase(obligatory, adjective, must). modal_paraphrase(compulsory, adjective, must).
modal_paraphrase(allow, passive, allowed). modal_paraphrase(permit, passive, allowed).
modal_paraphrase(entitle, passive, allowed). modal_paraphrase(authorise, passive, allowed).
modal_paraphrase(authorize, passive, allowed). modal_paraphrase(free, adjective, allowed).
modal_paraphrase(entitled, adjective, allowed). modal_paraphrase(permissible, adjective, allowed).
modal_paraphrase(forbid, passive, forbidden). modal_paraphrase(prohibit, passive, forbidden).
modal_paraphrase(ban, passive, forbidden). modal_paraphrase(bar, passive, forbidden).
modal_paraphrase(forbidden, adjective, forbidden).
modal_paraphrase(exempt, passive, exempt). modal_paraphrase(exempt, adjective, exempt).
modal_paraphrase(excuse, passive, exempt).
modal_paraphrase(ought, active, should). modal_paraphrase(able, adjective, can).
modal_paraphrase(unable, adjective, cannot).

declare(modal_noun(key(word), word), "to have it, with an infinitive, is this modal").
modal_noun(right, allowed). modal_noun(permission, allowed).
modal_noun(duty, must). modal_noun(obligation, must). modal_noun(option, allowed).
modal_noun(authority, allowed). modal_noun(responsibility, must).

declare(verb_of_keeping_rights(key(word)), "with a modal_noun as its object, it means to have it").
verb_of_keeping_rights(have). verb_of_keeping_rights(reserve). verb_of_keeping_rights(retain).

declare(binding_word(key(word)), "said of a party to a contract, it lays down a duty").
binding_word(agree). binding_word(undertake). binding_word(covenant). binding_word(promise).
binding_word(commit).

declare(idle_in_exercises(key(word)), "under --formal, this word adds nothing to its clause").
idle_in_exercises(would). idle_in_exercises(also).
idle_in_exercises(located). idle_in_exercises(situated).

declare(modal_of_ability(key(word)), "under --formal, what it enables by a rule is assumed done").
modal_of_ability(can).

declare(regulating_word(key(word)), "a clause that it heads lays down a rule").
regulating_word(entitle). regulating_word(entitled). regulating_word(eligible).
regulating_word(ineligible). regulating_word(qualify). regulating_word(exempt).
regulating_word(liable). regulating_word(permit). regulating_word(allow).
regulating_word(prohibit). regulating_word(forbid). regulating_word(require).
regulating_word(subject_to).
regulating_word(deem). regulating_word(subject). regulating_word(responsible).
regulating_word(admit). regulating_word(disqualify). regulating_word(count).

declare(involuntary_verb(key(word)), "after may, it tells what is possible, not what is allowed").
involuntary_verb(appear). involuntary_verb(be). involuntary_verb(become). involuntary_verb(believe).
involuntary_verb(benefit). involuntary_verb(develop). involuntary_verb(die).
involuntary_verb(differ). involuntary_verb(experience). involuntary_verb(face).
involuntary_verb(fail). involuntary_verb(fall). involuntary_verb(feel). involuntary_verb(find).
involuntary_verb(forget). involuntary_verb(know). involuntary_verb(like). involuntary_verb(lose).
involuntary_verb(need). involuntary_verb(notice). involuntary_verb(prefer).
involuntary_verb(realise). involuntary_verb(realize). involuntary_verb(recover).
involuntary_verb(remember). involuntary_verb(require). involuntary_verb(respond).
involuntary_verb(seem). involuntary_verb(struggle). involuntary_verb(suffer).
involuntary_verb(survive). involuntary_verb(think). involuntary_verb(understand).
involuntary_verb(cause). involuntary_verb(contain). involuntary_verb(include).
involuntary_verb(lead). involuntary_verb(occur). involuntary_verb(result). involuntary_verb(vary).
involuntary_verb(want). involuntary_verb(wish). involuntary_verb(wonder).

declare(lasting_verb(key(word)), "in a rule's condition it is a state, not met by the past").
lasting_verb(hold). lasting_verb(owe). lasting_verb(contain). lasting_verb(need).
lasting_verb(want). lasting_verb(earn). lasting_verb(weigh). lasting_verb(cost).
lasting_verb(smoke). lasting_verb(speak). lasting_verb(wear). lasting_verb(keep).
lasting_verb(manage). lasting_verb(rent). lasting_verb(lack). lasting_verb(enjoy).
lasting_verb(support). lasting_verb(drink). lasting_verb(use). lasting_verb(carry).

declare(kind_predicate(key(word)), "is true of a kind as a whole, and of none of its members").
kind_predicate(extinct). kind_predicate(endangered). kind_predicate(rare). kind_predicate(common).
kind_predicate(widespread). kind_predicate(numerous). kind_predicate(scarce).
kind_predicate(abundant). kind_predicate(plentiful). kind_predicate(diverse).
kind_predicate(vary). kind_predicate(differ). kind_predicate(range). kind_predicate(evolve).
kind_predicate(outnumber). kind_predicate(species). kind_predicate(genus). kind_predicate(minority).
kind_predicate(majority). kind_predicate(account). kind_predicate(comprise).
kind_predicate(constitute). kind_predicate(include).

declare(partial_adverb(key(word)), "with it, a generic is true of only some members or occasions").
partial_adverb(sometimes). partial_adverb(often). partial_adverb(occasionally).
partial_adverb(frequently). partial_adverb(rarely). partial_adverb(seldom).
partial_adverb(commonly). partial_adverb(mostly). partial_adverb(increasingly).
partial_adverb(necessarily). partial_adverb(on_average).

declare(universal_noun(key(word)), "in a logic exercise, it is true of whatever is discussed").
universal_noun(person). universal_noun(people). universal_noun(thing). universal_noun(individual).
universal_noun(entity). universal_noun(human).

declare(kind_noun(key(word)), "a form of leave is leave").
kind_noun(form). kind_noun(kind). kind_noun(type). kind_noun(sort).

declare(verb_of_existence(key(word)), "says only that there is such a thing").
verb_of_existence(exist).

declare(sentence_link(key(word), one_of([exception, consequence, alternative])),
        "how a sentence that opens with this word bears on those before it").
sentence_link(however, exception). sentence_link(but, exception).
sentence_link(nevertheless, exception). sentence_link(nonetheless, exception).
sentence_link(exception, exception). sentence_link(exceptionally, exception).
sentence_link(notwithstanding, exception). sentence_link(then, consequence).
sentence_link(alternatively, alternative). sentence_link(or, alternative).

declare(supposing_verb(key(word)), "as an order, it makes a supposition").
supposing_verb(suppose). supposing_verb(assume). supposing_verb(imagine).

declare(rule_subordinator(key(word), one_of([sufficient, necessary, equivalent, exception])),
        "what kind of condition its clause is").
rule_subordinator(only_if, necessary). rule_subordinator(only_when, necessary).
rule_subordinator(only_where, necessary). rule_subordinator(if_and_only_if, equivalent).
rule_subordinator(iff, equivalent). rule_subordinator(when_and_only_when, equivalent).
rule_subordinator(exactly_when, equivalent).
rule_subordinator(except_if, exception). rule_subordinator(except_when, exception).
rule_subordinator(except_where, exception). rule_subordinator(save_where, exception).
rule_subordinator(unless_and_until, exception). rule_subordinator(if_and_when, sufficient).
rule_subordinator(on_the_condition_that, sufficient). rule_subordinator(in_cases_where, sufficient).

declare(correlative(key(word), one_of([and, or, nor])), "opens a list that this word goes on with").
correlative(either, or). correlative(neither, nor). correlative(both, and).

declare(disjunction_tag_word(key(word), one_of([denial, doubt, idle])),
        "its part in a tag such as: but not necessarily both, but she cannot do both at once").
disjunction_tag_word(not, denial). disjunction_tag_word(never, denial).
disjunction_tag_word(necessarily, doubt). disjunction_tag_word(always, doubt).
disjunction_tag_word(possibly, doubt). disjunction_tag_word(maybe, doubt).
disjunction_tag_word(perhaps, doubt). disjunction_tag_word(sometimes, doubt).
disjunction_tag_word(be, idle). disjunction_tag_word(do, idle). disjunction_tag_word(have, idle).
disjunction_tag_word(can, idle). disjunction_tag_word(will, idle). disjunction_tag_word(of, idle).
disjunction_tag_word(at, idle). disjunction_tag_word(the, idle). disjunction_tag_word(same, idle).
disjunction_tag_word(time, idle). disjunction_tag_word(even, idle).
disjunction_tag_word(certainly, idle). disjunction_tag_word(definitely, idle).

expression([only, if], subordinator). expression([only, when], subordinator).
expression([only, where], subordinator). expression([if, and, only, if], subordinator).
expression([when, and, only, when], subordinator). expression([exactly, when], subordinator).
expression([except, if], subordinator). expression([except, when], subordinator).
expression([except, where], subordinator). expression([save, where], subordinator).
expression([unless, and, until], subordinator). expression([if, and, when], subordinator).
expression([on, the, condition, that], subordinator). expression([in, cases, where], subordinator).

declare(possessive_preposition(key(word)), "links a thing to its owner, as a possessive does").
possessive_preposition(of).

declare(active_ending(atom), "a participle with this ending is not passive").
active_ending(ing).

declare(idle_ending(atom), "two wordings of one predicate in an exercise may differ by it").
idle_ending(ing). idle_ending(ed). idle_ending(e). idle_ending('.').

declare(human_noun(key(word)), "an exercise's universal noun that is true only of people").
human_noun(person). human_noun(people). human_noun(human). human_noun(individual).

declare(plural_of_person(key(word)), "in a logic exercise, it is one predicate with person").
plural_of_person(people).

declare(labelling_verb(key(word), one_of([official, opinion])),
        "in the passive it gives its subject a label, which is so outright or only in a rule").
labelling_verb(classify, official). labelling_verb(class, official). labelling_verb(deem, opinion).
labelling_verb(categorise, official). labelling_verb(categorize, official).
labelling_verb(define, official). labelling_verb(count, official).
labelling_verb(consider, opinion).
labelling_verb(regard, opinion). labelling_verb(treat, opinion). labelling_verb(call, opinion).
labelling_verb(term, opinion). labelling_verb(know, opinion).

declare(part_of_text(key(word)), "after notwithstanding, it names another rule").
part_of_text(above). part_of_text(foregoing). part_of_text(sentence). part_of_text(paragraph).
part_of_text(clause). part_of_text(section). part_of_text(subsection). part_of_text(rule).
part_of_text(requirement). part_of_text(policy). part_of_text(restriction).
part_of_text(article). part_of_text(provision). part_of_text(regulation).

declare(granting_verb(key(word)), "in a rule, the amount that it grants is the whole of the grant").
granting_verb(entitle). granting_verb(allow). granting_verb(limit).

declare(generic_addressee(key(word)), "in a rule's condition, this pronoun stands for anyone").
generic_addressee(you).

expression([at, all, times], adverb).

declare(holder_noun(key(word), word), "after a noun, it is whoever does this to such a thing").
holder_noun(holder, hold).

declare(exempting_word(key(word)), "said of something, it takes that out of a rule").
exempting_word(exempt). exempting_word(excepted). exempting_word(excluded).

declare(contracting_party(key(word)), "with a capital and the, it is a role and not a name").
contracting_party(applicant). contracting_party(borrower). contracting_party(buyer).
contracting_party(client). contracting_party(consultant). contracting_party(contractor).
contracting_party(customer). contracting_party(employee). contracting_party(employer).
contracting_party(guarantor). contracting_party(landlord). contracting_party(lender).
contracting_party(lessee). contracting_party(lessor). contracting_party(licensee).
contracting_party(licensor). contracting_party(member). contracting_party(owner).
contracting_party(provider). contracting_party(purchaser). contracting_party(seller).
contracting_party(supplier). contracting_party(tenant). contracting_party(user).
contracting_party(vendor). contracting_party(party). contracting_party(recipient).
contracting_party(company). contracting_party(bank). contracting_party(distributor).
contracting_party(agent). contracting_party(subscriber). contracting_party(insurer).

declare(longer_preposition(key(word), word), "in a logic exercise, it is this plain preposition").
longer_preposition(inside, in). longer_preposition(inside_of, in). longer_preposition(upon, on).

declare(passing_state(key(word)), "said of a bare plural, it says only that some are so now").
passing_state(available). passing_state(present). passing_state(absent). passing_state(ready).
passing_state(missing). passing_state(busy). passing_state(angry). passing_state(worried).
passing_state(sick). passing_state(ill). passing_state(late). passing_state(open).
passing_state(closed). passing_state(visible). passing_state(needed). passing_state(want).
passing_state(complain). passing_state(protest). passing_state(demand). passing_state(fear).
passing_state(expect). passing_state(happen). passing_state(occur). passing_state(remain).

declare(sanction_verb(key(word)), "with will and a bare plural, its passive lays down a rule").
sanction_verb(prosecute). sanction_verb(fine). sanction_verb(tow). sanction_verb(expel).
sanction_verb(disqualify). sanction_verb(penalise). sanction_verb(penalize). sanction_verb(punish).
sanction_verb(ban). sanction_verb(reject). sanction_verb(confiscate). sanction_verb(clamp).
sanction_verb(ignore). sanction_verb(refuse). sanction_verb(eject). sanction_verb(discipline).

declare(mishap_verb(key(word)), "after may be, it warns of what can happen, and gives no leave").
mishap_verb(delay). mishap_verb(damage). mishap_verb(affect). mishap_verb(injure).
mishap_verb(disrupt). mishap_verb(interrupt). mishap_verb(harm). mishap_verb(infect).
mishap_verb(confuse). mishap_verb(surprise). mishap_verb(steal). mishap_verb(corrupt).

declare(disposition(key(word)), "said of a wounded bear or a wet road, it is about any such thing").
disposition(dangerous). disposition(harmful). disposition(harmless). disposition(unsafe).
disposition(useless). disposition(risky). disposition(preferable). disposition(essential).
disposition(invalid). disposition(void). disposition(illegal). disposition(unacceptable).

declare(consent_noun(key(word)), "what one may do with it, one may not simply do").
consent_noun(consent). consent_noun(permission). consent_noun(approval). consent_noun(agreement).
consent_noun(authorisation). consent_noun(authorization). consent_noun(permit).
consent_noun(licence). consent_noun(license).

declare(condition_word(key(word), word, one_of([sufficient, necessary])),
        "with this marker, it makes its subject a condition of this kind for its complement").
condition_word(imply, that, sufficient). condition_word(entail, that, sufficient).
condition_word(guarantee, that, sufficient). condition_word(mean, that, sufficient).
condition_word(require, that, sufficient).
condition_word(sufficient, for, sufficient). condition_word(suffice, for, sufficient).
condition_word(necessary, for, necessary). condition_word(prerequisite, for, necessary).
condition_word(precondition, for, necessary).

declare(citing_verb(key(word)), "with a clause, its bare plural subject is some source, not any").
citing_verb(say). citing_verb(show). citing_verb(suggest). citing_verb(indicate).
citing_verb(reveal). citing_verb(report). citing_verb(warn). citing_verb(claim).
citing_verb(confirm). citing_verb(estimate). citing_verb(predict). citing_verb(argue).

declare(preposition_of_having(key(word), word), "in a rule's subject, it is met by this verb").
preposition_of_having(with, have).

declare(denying_prefix(atom), "a noun with it is true of whatever is not the plain noun").
denying_prefix('non-'). denying_prefix(non).

declare(body_of_people(key(word), word), "bare, it means each of its people, who are called so").
body_of_people(staff, member). body_of_people(personnel, member). body_of_people(crew, member).
body_of_people(faculty, member).

declare(verb_of_requiring(key(word)), "it says what a case calls for").
verb_of_requiring(need). verb_of_requiring(require).

declare(age_group(key(word), one_of([from, under]), integer), "who is one, by age in months").
age_group(adult, from, 252). age_group(minor, under, 216). age_group(child, under, 144).

declare(habitual_doer(key(word)), "whoever does its verb as a habit is one").
habitual_doer(smoker). habitual_doer(driver). habitual_doer(cyclist). habitual_doer(swimmer).
habitual_doer(subscriber). habitual_doer(commuter). habitual_doer(gambler). habitual_doer(renter).

declare(offered_to(key(word), word), "before a bare plural of people, it means each of them").
offered_to(apply, to). offered_to(free, for). offered_to(free, to). offered_to(available, to).
offered_to(available, for). offered_to(open, to). offered_to(closed, to). offered_to(valid, for).
offered_to(mandatory, for). offered_to(compulsory, for). offered_to(optional, for).
offered_to(suitable, for). offered_to(unsuitable, for). offered_to(waive, for).
