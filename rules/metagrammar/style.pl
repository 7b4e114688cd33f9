% How formulas steer the realiser, which scopes a sentence allows, and what suites leave out.

% steers(Literal, Demands): the literal, said of an event, puts these demands on its tree.
steers(active, [require(active)]).
steers(passive, [require(passive), allow('ThemePassive'), forbid('RecipientPassive')]).
steers(reduced, [allow('RelativeReduced'), require('RelativeReduced')]).

% "The book is given Ann" is regional, and a reduced relative hides its tense.
on_request('ThemePassive').
on_request('RelativeReduced').

% inverts(First, Second): the second may outscope the first, though it comes later.
inverts(a, every).
inverts(every, a).
inverts(no, a).
inverts(notevery, a).
inverts(not, a).
inverts(every, not).
inverts(a, a).
inverts(any, a).

% Grammatical, but not for every speaker.
unsuited('RelativeOvertIObject').
unsuited('RelativeCovertIObject').
unsuited('ObjectGerund').

% Sampled sentences also do without "some dog barked", "Ann's thanking Ben", "the man by whom it
% was sold", "did not buy any clock" and "was eaten by every guest".
stilted('Some').
stilted('NPGerundSubjectCan').
stilted('RelativeOvertByAgent').
stilted('AnySingular').
stilted_if_sweeping('CanByAgent', arg0).

% Nor do they have "no guest thanked every waiter", "a van was not sold", "bought no van" or "did
% not warmly thank".
stilted_scope(no, every).
stilted_scope(a, not).
stilted_object(no).
stilted_sequence([[negation], [adverb]]).
% "The lion a camel frightened ran" leads a reader astray.
stilted_sequence([[noun], [determiner], [noun], [verb, auxiliary]]).
% "Was helped by the gardener trusted by Ann".
stilted_twice(by).

% stilted_with(VoiceOrFragment, Verbs): "was worn by Ann", "was sold a harp".
stilted_with(passive, [ admire, devour, enter, envy, lose, love, own, regret, respect, wear,
                        witness ]).
stilted_with('RecipientPassive', [lend, sell]).

% denying(Words): what makes a sentence its own denial.
denying([it, is, not, true, that]).

% strained(Wider, Narrower): speakers say this otherwise, and hearers disagree on its meaning.
strained(a, no).
strained(every, no).
strained(every, not).
strained(no, no).
strained(no, not).
strained(not, no).
strained(notevery, every).
strained(notevery, no).
strained(notevery, not).

% avoid(Words): suites use no sentence with such words in a row. Each word is given by the list of
% its possible categories, and `end` follows the last word.

% What follows an embedded clause could belong to it.
avoid([[clause_end],
       [determiner, name, preposition, locative, adverb, marker, possessive, pronoun]]).
% An adjunct that ends two clauses at once could belong to either.
avoid([[adjunct_end], [clause_end], [end, clause_end, adjunct_end]]).
% So could an adverb between two verbs.
avoid([[adverb], [adjunct_end], [clause_end], [verb, auxiliary]]).
% Most adverbs of manner follow a verb that has no complement.
avoid([[adverb], [verb], [end, clause_end]]).
% A place after a noun or a name could say where that thing is.
avoid([[noun, name], [locative]]).
% A stranded preposition before another reads badly.
avoid([[preposition], [preposition, locative, adverb]]).
% So does a passive gerund after a possessor.
avoid([[possessive], [auxiliary, negation]]).

% sampled_as(Frame, Family): the name by which a specification asks for verbs of a frame.
sampled_as(intransitive, intransitive).
sampled_as(unaccusative, intransitive).
sampled_as(transitive, transitive).
sampled_as(ergative, ergative).
sampled_as(prepositional(_), prepositional).
sampled_as(dative, ditransitive).
sampled_as(transfer(_), ditransitive).
