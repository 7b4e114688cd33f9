% How the steps of a proof put facts in English. rules/wording/ fills the templates.
%
% A slot is a word; or count(Noun) or a(Noun), which suit count nouns only; singular(Noun);
% quoted(Slot); name(Name); as_written(Text); either(Words); or run(Words). The first template
% that suits is used.

declare(fact_wording(term, text, list(term)),
        "a fact of this shape is told by the template, with a slot for each ~w").
fact_wording(hypernym(noun, _A, _B), "every ~w is ~w", [count(_A), a(_B)]).
fact_wording(hypernym(noun, _A, _B), "~w is a kind of ~w", [a(_A), singular(_B)]).
fact_wording(hypernym(noun, _A, _B), "~w is a kind of ~w", [singular(_A), singular(_B)]).
fact_wording(hypernym(verb, _A, _B), "to ~w is to ~w", [_A, _B]).
fact_wording(hypernym(adj, _A, _B), "whatever is ~w is ~w", [_A, _B]).
fact_wording(hypernym(adv, _A, _B), "what is done ~w is done ~w", [_A, _B]).
fact_wording(hypernym(prep, _A, _B), "what is ~w a thing is ~w it", [_A, _B]).
fact_wording(hypernym(_, _A, _B), "~w implies ~w", [quoted(_A), quoted(_B)]).
fact_wording(synonym(_, _A, _B), "~w and ~w mean the same here", [quoted(_A), quoted(_B)]).
fact_wording(antonym(noun, _A, _B), "no ~w is ~w", [count(_A), a(_B)]).
fact_wording(antonym(verb, _A, _B), "to ~w is the opposite of to ~w", [_A, _B]).
fact_wording(antonym(adj, _A, _B), "nothing is both ~w and ~w", [_A, _B]).
fact_wording(antonym(_, _A, _B), "~w is the opposite of ~w", [quoted(_A), quoted(_B)]).
fact_wording(complementary(adj, _A, _B), "to be ~w is not to be ~w", [_A, _B]).
fact_wording(complementary(_, _A, _B), "~w is the opposite of ~w", [quoted(_A), quoted(_B)]).
fact_wording(exclusive(adj, [_A, _B]), "nothing is both ~w and ~w", [_A, _B]).
fact_wording(exclusive(_, [_A, _B]), "~w rules out ~w", [quoted(_A), quoted(_B)]).
fact_wording(disjoint([_A, _B]), "no ~w is ~w", [count(_A), a(_B)]).
fact_wording(disjoint([_A, _B]), "~w and ~w are different things", [quoted(_A), quoted(_B)]).
fact_wording(implies(noun, _A, adj, _B), "every ~w is ~w", [count(_A), _B]).
fact_wording(implies(adj, _A, noun, _B), "whatever is ~w is ~w", [_A, a(_B)]).
fact_wording(implies(verb, _A, adv, _B), "to ~w is to do something ~w", [_A, _B]).
fact_wording(implies(_, _A, _, _B), "~w implies ~w", [quoted(_A), quoted(_B)]).
fact_wording(derivation(_, _A, _, _B), "~w implies ~w", [quoted(_A), quoted(_B)]).
fact_wording(definition(noun, _A, [adj(_B), noun(_C)]), "~w is ~w that is ~w", [a(_A), a(_C), _B]).
fact_wording(definition(_, _A, _B), "~w means ~w", [quoted(_A), quoted(run(_B))]).
fact_wording(rule(_A), "~w", [as_written(_A)]).
fact_wording(convention(_A), "~w", [as_written(_A)]).
fact_wording(entails(_A, _B), "to ~w, one must ~w", [_A, _B]).
fact_wording(entails(_A, _B, _), "~w implies ~w", [quoted(_A), quoted(_B)]).
fact_wording(causes(_A, _B), "to ~w something is to make it ~w", [_A, _B]).
fact_wording(converse(_A, _B, _), "~w and ~w tell one event from its two sides",
             [quoted(_A), quoted(_B)]).
fact_wording(symmetric(_A, _), "~w goes both ways", [quoted(_A)]).
fact_wording(means(_A, _, _, _B), "here, to ~w is to ~w", [_A, either(_B)]).
fact_wording(opposed(_A, _B), "one cannot both ~w and ~w the same thing", [_A, _B]).
fact_wording(alias(_A, _B), "~w is ~w", [name(_A), name(_B)]).
fact_wording(instance(_A, _B), "~w is ~w", [name(_A), a(_B)]).
fact_wording(part(_A, _B), "~w is in ~w", [name(_A), name(_B)]).
fact_wording(demonym(_A, _B), "~w means from ~w", [quoted(name(_A)), name(_B)]).
fact_wording(converse_preposition(_A, _B), "if one thing is ~w another, that one is ~w it",
             [_A, _B]).
fact_wording(transitive_preposition(_A), "what is ~w something that is ~w a third thing is ~w that",
             [_A, _A, _A]).
fact_wording('a gradable word holds of what is beyond its standard',
             "to be tall, fast or the like is to pass some mark on that scale", []).
fact_wording('opposite words have their standards apart',
             "opposites lie at opposite ends of their scale", []).
fact_wording('the calendar relates two dates', "by the calendar", []).
fact_wording('an intensifier raises the standard', "to be very much so is to be so", []).
fact_wording('a noun is the comparison class of its adjective',
             "an adjective compares a thing with others of its kind", []).

declare(question_wording(term, text, list(term)), "asks whether a fact of this shape is true").
question_wording(hypernym(noun, _A, _B), "Is every ~w ~w?", [count(_A), a(_B)]).
question_wording(hypernym(noun, _A, _B), "Is ~w a kind of ~w?", [singular(_A), singular(_B)]).
question_wording(hypernym(verb, _A, _B), "Is to ~w always to ~w?", [_A, _B]).
question_wording(hypernym(adj, _A, _B), "Is everything ~w also ~w?", [_A, _B]).
question_wording(hypernym(_, _A, _B), "Does ~w always imply ~w?", [quoted(_A), quoted(_B)]).
question_wording(implies(noun, _A, adj, _B), "Is every ~w ~w?", [count(_A), _B]).
question_wording(implies(_, _A, _, _B), "Does ~w always imply ~w?", [quoted(_A), quoted(_B)]).

declare(unspoken(term), "a fact or postulate of this shape is bookkeeping, and goes unsaid").
unspoken('a set has a size of one or more just when it has a member').
unspoken('a subset is no larger than its set').
unspoken('a set of named members is no larger than their number').
unspoken('a set has a size of two or more just when two of its members differ').
unspoken('every state is of this time').
unspoken('a margin is more than nothing').
unspoken('a unit is more than nothing').
unspoken('an approximation may be out').
unspoken('an approximation is a little out').
unspoken('a count takes in whatever fits its description').
unspoken('a date places an interval').
unspoken('a duration is the length of an interval').
unspoken('a length of time is a distance').
unspoken('an event that is told whole lies within its date').
unspoken('nothing ends before it starts').
unspoken('some conduct meets every rule').
unspoken('tense places an event before or after the present').
unspoken('the calendar divides a date into parts').
unspoken('the perfect reaches the present').
unspoken('the present is within today').
unspoken(above_zero(_)).
unspoken(convention('a modifier is read as an adjective')).
unspoken(convention('an adjective is read as a modifier')).

declare(implication_wording(one_of([own_act, other]), one_of([true, false]), one_of([true, false]),
                            text),
        "by a verb's truth and then its complement's; `own_act` if they have one subject").
implication_wording(own_act, true, true, "to ~w to do something is to do it").
implication_wording(own_act, true, false, "to ~w to do something is not to do it").
implication_wording(own_act, false, true, "not to ~w to do something is to do it").
implication_wording(own_act, false, false, "not to ~w to do something is not to do it").
implication_wording(other, true, true, "“~w” implies that what comes after it is so").
implication_wording(other, true, false, "“~w” implies that what comes after it is not so").
implication_wording(other, false, true,
                    "“~w”, even denied, implies that the rest is so").
implication_wording(other, false, false,
                    "“~w”, once denied, implies that the rest is not so").

declare(hint_wording(key(atom), text), "how a step differs from the sentence that it follows from").
hint_wording(presupposed, "the sentence says this or takes it for granted").
hint_wording(alternative, "one true alternative is enough").
hint_wording(cases, "whichever alternative is true").
hint_wording(averted, "“~w” implies that it did not happen").
hint_wording(excess, "what one is too ~w to do, one does not do").
hint_wording(modality, "a duty or a permission, in other words").
hint_wording(exclusion, "“only” rules out any other").
hint_wording(narrower, "the added words only narrow the cases that it covers").
hint_wording(reworded, "in other words").
hint_wording(shortened, "leaving out ~w").
hint_wording(part, "part of what it says").
hint_wording(narrowed, "adding ~w only narrows the cases that it covers").

declare(scope_adverb(word), "a plain `not` before it would not deny the whole clause").
scope_adverb(again). scope_adverb(almost). scope_adverb(already). scope_adverb(often).
scope_adverb(sometimes). scope_adverb(still). scope_adverb(usually). scope_adverb(nearly).

declare(regular_past(word), "its usual past is regular, though the dictionary lists another too").
regular_past(bless). regular_past(burn). regular_past(dive). regular_past(dream).
regular_past(dress). regular_past(lean). regular_past(learn). regular_past(melt).
regular_past(pass). regular_past(plead). regular_past(prove). regular_past(show).
regular_past(smell). regular_past(spell). regular_past(spill). regular_past(work).

declare(mass_noun_wording(word), "takes no `a` or `every` when a fact about it is told").
mass_noun_wording(advice). mass_noun_wording(clothing). mass_noun_wording(equipment).
mass_noun_wording(evidence). mass_noun_wording(food). mass_noun_wording(furniture).
mass_noun_wording(grass). mass_noun_wording(information). mass_noun_wording(jewelry).
mass_noun_wording(luggage). mass_noun_wording(meat). mass_noun_wording(money).
mass_noun_wording(music). mass_noun_wording(work). mass_noun_wording(footwear).
