% How a modifier combines with its noun. An adjective that is not listed is intersective.

declare(adjective_class(key(word),
                        one_of([intersective, relative, subsective, privative, past,
                                noncommittal])),
        "what is left of 'an ADJECTIVE NOUN' when either word is taken away").

% The noun sets the standard: a small elephant is a large animal.
adjective_class(big, relative). adjective_class(large, relative). adjective_class(small, relative).
adjective_class(little, relative). adjective_class(huge, relative). adjective_class(tiny, relative).
adjective_class(enormous, relative). adjective_class(tall, relative).
adjective_class(short, relative). adjective_class(long, relative). adjective_class(high, relative).
adjective_class(low, relative). adjective_class(wide, relative). adjective_class(narrow, relative).
adjective_class(heavy, relative). adjective_class(fast, relative). adjective_class(slow, relative).
adjective_class(quick, relative). adjective_class(strong, relative).
adjective_class(weak, relative). adjective_class(expensive, relative).
adjective_class(cheap, relative). adjective_class(rich, relative).

% The noun says in what respect: a good thief need not be a good citizen.
adjective_class(good, subsective). adjective_class(bad, subsective).
adjective_class(great, subsective). adjective_class(excellent, subsective).
adjective_class(poor, subsective). adjective_class(terrible, subsective).
adjective_class(clever, subsective). adjective_class(competent, subsective).
adjective_class(incompetent, subsective). adjective_class(skilful, subsective).
adjective_class(skillful, subsective). adjective_class(skilled, subsective).
adjective_class(talented, subsective). adjective_class(gifted, subsective).
adjective_class(experienced, subsective). adjective_class(capable, subsective).
adjective_class(efficient, subsective). adjective_class(typical, subsective).
adjective_class(average, subsective). adjective_class(mediocre, subsective).
adjective_class(perfect, subsective). adjective_class(lousy, subsective).
adjective_class(outstanding, subsective). adjective_class(keen, subsective).

% The noun is false.
adjective_class(fake, privative). adjective_class(counterfeit, privative).
adjective_class(bogus, privative). adjective_class(phony, privative).
adjective_class(phoney, privative). adjective_class(sham, privative).
adjective_class(mock, privative). adjective_class(imaginary, privative).
adjective_class(fictitious, privative). adjective_class(fictional, privative).
adjective_class(mythical, privative). adjective_class(nonexistent, privative).
adjective_class(pretend, privative). adjective_class(faux, privative).
adjective_class(pseudo, privative).

% The noun was true.
adjective_class(former, past). adjective_class(ex, past). adjective_class(erstwhile, past).
adjective_class(onetime, past).

% The noun may be true or false.
adjective_class('would-be', noncommittal). adjective_class('so-called', noncommittal).
adjective_class('self-styled', noncommittal). adjective_class('self-proclaimed', noncommittal).
adjective_class(alleged, noncommittal). adjective_class(supposed, noncommittal).
adjective_class(purported, noncommittal). adjective_class(putative, noncommittal).
adjective_class(presumed, noncommittal). adjective_class(suspected, noncommittal).
adjective_class(reputed, noncommittal). adjective_class(ostensible, noncommittal).
adjective_class(apparent, noncommittal). adjective_class(possible, noncommittal).
adjective_class(potential, noncommittal). adjective_class(probable, noncommittal).
adjective_class(likely, noncommittal). adjective_class(prospective, noncommittal).
adjective_class(future, noncommittal). adjective_class(aspiring, noncommittal).
adjective_class(wannabe, noncommittal). adjective_class(hypothetical, noncommittal).
adjective_class(artificial, noncommittal). adjective_class(simulated, noncommittal).
adjective_class(virtual, noncommittal).

declare(general_class(key(word)), "as a comparison class, this noun adds nothing").
general_class(person). general_class(people). general_class(man). general_class(woman).
general_class(guy). general_class(lady). general_class(individual). general_class(thing).
general_class(one).

declare(privative_modifier(key(word), list(word)),
        "before a noun of one of these kinds, it makes a likeness of that kind: a toy gun").
privative_modifier(toy, [animal, vehicle, weapon, gun, train, soldier, musical_instrument]).
privative_modifier(model, [vehicle, train]).
privative_modifier(replica, [artifact]).
privative_modifier(imitation, [artifact, substance, animal, flower]).
privative_modifier(teddy, [bear]). privative_modifier(plush, [animal]).
privative_modifier(stone, [animal]). privative_modifier(marble, [animal]).
privative_modifier(bronze, [animal]). privative_modifier(wooden, [animal]).
privative_modifier(plastic, [animal, flower, fruit]). privative_modifier(rubber, [animal]).
privative_modifier(paper, [animal, flower, airplane]). privative_modifier(chocolate, [animal]).
privative_modifier(cardboard, [animal]). privative_modifier(porcelain, [animal]).
