% The nodes that fragments may name, their features, and the order of sisters. Two fragments of
% one tree that name the same node speak of the same node. docs/realiser.md has the notation.

features([index, number, case, person, form, tense, mode, controller, auxiliary, depth]).

% node(Name, Category, Kind)
node(s, s, inner).
node(np, np, inner).
node(ip, ip, adjunction).               % the predicate, with its auxiliaries
node(vp, vp, adjunction).
node(after_be, negatable, adjunction).
node(nonfinite, negatable, adjunction).
node(n, n, adjunction).
node(proper, proper, adjunction).

% Roots and feet of auxiliary trees.
node(n_root, n, inner).
node(n_foot, n, foot).
node(proper_root, proper, inner).
node(proper_foot, proper, foot).
node(vp_root, vp, inner).
node(vp_foot, vp, foot).
node(ip_root, ip, inner).
node(ip_foot, ip, foot).
node(negatable_root, negatable, inner).
node(negatable_foot, negatable, foot).

node(subject, np, substitution).
node(indirect, np, substitution).
node(object, np, substitution).
node(oblique, np, substitution).
node(agent, np, substitution).
node(common, n, substitution).
node(clause, s, substitution).

node(verb, verb, word).
node(be, auxiliary, word).
node(helper, auxiliary, word).
node(not, negation, word).
node(noun, noun, word).
node(name, name, word).
node(determiner, determiner, word).
node(premodifier, adjective, word).
node(compound, noun, word).
node(predicative, adjective, word).
node(preverbal, adverb, word).
node(adverb, adverb, word).
node(pronoun, pronoun, word).
node(fronted, preposition, word).
node(preposition, preposition, word).
node(locative, locative, word).
node(by, preposition, word).
node(marker, marker, word).
node(to, marker, word).
node(possessive, possessive, word).
node(opening, punctuation, word).
node(closing, punctuation, word).
node(clause_end, clause_end, word).     % silent, like adjunct_end: style.pl looks for them
node(adjunct_end, adjunct_end, word).

order([ n_foot, proper_foot, opening, fronted, pronoun, subject, possessive, helper, be, not,
        nonfinite, to, ip, ip_foot, after_be, negatable_foot, preverbal, vp_foot, vp, s,
        verb, determiner, common, noun, name, n, proper, indirect, object, predicative, adverb,
        locative, preposition, oblique, by, agent, marker, clause, adjunct_end, clause_end,
        closing
      ]).
order([premodifier, compound, n_foot]).
