% Verbs that imply another event. A map pairs a participant's place in the first event with its
% place in the second. A place is a role (arg0, arg1, arg2), a preposition, or `subject`.
% given(Place, Kind) in a map asks for a participant of that kind, or for `anything`, in that place;
% without(Place) asks that there be none.

declare(entails(word, word), "whoever does the first does the second").
declare(entails(word, word, list(term)), "the first event implies the second, by this map").
declare(causes(word, word), "the object of the first verb does the second").
declare(converse(word, word, list(term)), "each event implies the other, by this map").
declare(symmetric(word, atom), "the verb's subject can change places with this participant").
declare(circumstance(word), "an implied event shares what this preposition or adverb says").

converse(buy, sell, [arg0-arg2, arg0-to, arg1-arg1, from-arg0, arg2-arg0, for-for]).
converse(borrow, lend, [arg0-arg2, arg0-to, arg1-arg1, from-arg0, arg2-arg0]).
converse(borrow, loan, [arg0-arg2, arg0-to, arg1-arg1, from-arg0, arg2-arg0]).
converse(precede, follow, [arg0-arg1, arg1-arg0]).
converse(frighten, fear, [arg0-arg1, arg1-arg0]).
converse(export, import, [arg0-from, arg1-arg1, to-arg0]).

entails(defeat, lose, [arg0-to, arg1-subject]).
entails(defeat, win, [arg0-subject, arg1-against]).
entails(own, have, [arg0-arg0, arg1-arg1]).
entails(watch, look, [arg0-arg0, arg1-at]).

causes(kill, die).
causes(drop, fall).
causes(wake, wake_up).

symmetric(meet, arg1).
symmetric(meet, with).
symmetric(marry, arg1).
symmetric(divorce, arg1).
symmetric(resemble, arg1).
symmetric(border, arg1).
symmetric(adjoin, arg1).
symmetric(equal, arg1).
symmetric(collide, with).
symmetric(merge, with).
symmetric(chat, with).
symmetric(quarrel, with).
symmetric(collaborate, with).
symmetric(compete, with).
symmetric(negotiate, with).
symmetric(differ, from).
symmetric(cooperate, with). symmetric(converse, with). symmetric(correspond, with).
symmetric(clash, with). symmetric(compromise, with). symmetric(coexist, with).
symmetric(reconcile, with). symmetric(overlap, with). symmetric(bargain, with).

circumstance(in).
circumstance(at).
circumstance(on).
circumstance(near).
circumstance(during).
circumstance(before).
circumstance(after).
circumstance(since).
circumstance(until).
circumstance(yesterday).
circumstance(today).
circumstance(tomorrow).
circumstance(here).
circumstance(there).
circumstance(outside).
circumstance(outdoors).
circumstance(indoors).
