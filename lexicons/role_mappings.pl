% Role mappings that PropBank 1.0 lacks, or has under a numbering that it later changed.
% Where a frame is both here and in generated/verbs.pl, this file wins.

declare(role_mapping(key(word), key(list(term)), list(atom)),
        "the PropBank roles of a subject and complements of these categories: noun (or, more \c
         exactly, animate or thing), clause, infinitive, adjective, and last prep(Preposition)").

role_mapping(be, [noun], [arg1]).
role_mapping(be, [noun, noun], [arg1, arg2]).
role_mapping(be, [noun, clause], [arg1, arg2]).
role_mapping(be, [noun, infinitive], [arg1, arg2]).
role_mapping(be, [noun, adjective], [arg1, arg2]).
role_mapping(pass_away, [noun], [arg1]).
role_mapping(take_place, [noun], [arg1]).
role_mapping(kick_the_bucket, [noun], [arg1]).

% A newspaper's commonest sense of these verbs is not everyone's.
role_mapping(follow, [animate], [arg0]).
role_mapping(help, [noun, animate], [arg0, arg2]).
role_mapping(help, [noun, noun, infinitive], [arg0, arg2, arg1]).
role_mapping(tell, [noun, noun], [arg0, arg2]).
role_mapping(tell, [noun, thing], [arg0, arg1]).
role_mapping(teach, [noun, animate], [arg0, arg2]).
role_mapping(charge, [noun, animate], [arg0, arg2]).
role_mapping(lose, [noun, noun], [arg0, arg1]).
role_mapping(keep, [noun, infinitive], [arg0, arg1]).
role_mapping(sound, [noun, adjective], [arg1, arg2]).
role_mapping(taste, [noun, adjective], [arg1, arg2]).
role_mapping(smell, [noun, adjective], [arg1, arg2]).
role_mapping(turn_out, [noun, adjective], [arg1, arg2]).
role_mapping(go, [animate, prep(to)], [arg0, arg4]).
role_mapping(get, [noun, prep(to)], [arg1, arg2]).
role_mapping(get, [noun, clause], [arg0, arg1]).
role_mapping(gain, [animate], [arg0]).
role_mapping(gain, [noun, noun], [arg0, arg1]).
role_mapping(go, [noun, prep(over)], [arg0, arg1]).
role_mapping(make, [noun, adjective], [arg0, arg1]).
role_mapping(work, [thing], [arg1]).

declare(adverb_argument(key(word), key(one_of([dir, loc])), atom),
        "the numbered role that the verb gives to an adverb of direction or place").
adverb_argument(go, dir, arg2). adverb_argument(go, loc, arg4).
adverb_argument(come, loc, arg4).
adverb_argument(get, dir, arg2). adverb_argument(get, loc, arg2).
adverb_argument(put, dir, arg2). adverb_argument(put, loc, arg2).
adverb_argument(move, dir, arg2). adverb_argument(move, loc, arg2).
adverb_argument(bring, dir, arg2). adverb_argument(take, dir, arg2).
adverb_argument(send, dir, arg2). adverb_argument(walk, dir, arg2).
adverb_argument(return, dir, arg4). adverb_argument(arrive, loc, arg4).
adverb_argument(stay, loc, arg3). adverb_argument(sit, loc, arg2).
