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
