% Verbs that say the same with another kind of complement, or with a phrase.
% prolog/knowledge/conventions.pl gives the form of a convention.

declare(takes_either_form(word, atom, atom), "the verb means the same with both complements").
takes_either_form(begin, to, ing). takes_either_form(start, to, ing).
takes_either_form(like, to, ing). takes_either_form(love, to, ing).
takes_either_form(hate, to, ing). takes_either_form(prefer, to, ing).
takes_either_form(bother, to, ing). takes_either_form(help, to, bare).
takes_either_form(make, to, bare).
convention("the form of the verb's complement makes no difference", always,
           [where(takes_either_form(_V, _A, _B)), where(member(_F-_G, [_A-_B, _B-_A])),
            verb(_V):[e], complement(_F):[e]],
           [complement(_G):[e]]).
convention("to keep doing a thing is to continue to do it", always,
           [where(member(_V, [keep, keep_on, carry_on, go_on])), verb(_V):[e], complement(ing):[e],
            role(arg0):[e, x]],
           [verb(continue):[e], complement(to):[e], role(arg1):[e, x]]).
convention("to start to do a thing is to begin to", always,
           [where(member(_V-_W, [start-begin, begin-start])), verb(_V):[e], complement(_):[e]],
           [verb(_W):[e]]).

% Saying.

declare(verb_of_stating(word), "with a that-clause, it is a way of saying that").
verb_of_stating(add). verb_of_stating(admit). verb_of_stating(argue). verb_of_stating(assert).
verb_of_stating(claim). verb_of_stating(complain). verb_of_stating(explain).
verb_of_stating(insist). verb_of_stating(mention). verb_of_stating(reply). verb_of_stating(report).
verb_of_stating(stress). verb_of_stating(tell). verb_of_stating(testify). verb_of_stating(warn).
convention("to state something in any way is to say it", always,
           [where(verb_of_stating(_V)), verb(_V):[e], complement(that):[e]], [verb(say):[e]]).
convention("what someone says is so according to them", always,
           [where(member(_V, [say, state, claim, report])), verb(_V):[e], complement(that):[e],
            role(arg0):[e, x]],
           [prep(according_to):[e, x]]).
convention("what is so according to someone is what they say", always,
           [prep(according_to):[e, x], where(member(_T, [past, present])), wanted(tense(_T))],
           [verb(say):[e], complement(that):[e], role(arg0):[e, x], tense(_T):[e]]).

% Wholes and parts.

entails(consist, contain, [arg0-arg0, of-arg1, given(of, anything)]).
entails(consist, include, [arg0-arg0, of-arg1, given(of, anything)]).
entails(consist, comprise, [arg0-arg0, of-arg1, given(of, anything)]).
entails(comprise, consist, [arg0-subject, arg1-of]).
hypernym(verb, comprise, include).
convention("a whole has what it contains", always,
           [where(member(_V, [contain, include, feature])), verb(_V):[e], role(arg1):[e, x],
            kind(artifact):[x], where(member(_W, [have, include]))],
           [verb(_W):[e]]).
convention("what is included in a thing is contained in it", always,
           [verb(include):[e], role(arg0):[e, x], kind(artifact):[x]], [verb(contain):[e]]).
convention("a thing is called after what it is made of", always,
           [verb(make):[e], role(arg1):[e, x], prep(of):[e, y], noun(_N):[y], kind(substance):[y]],
           [modifier(_N):[x]]).
convention("what one owns is one's own", always,
           [verb(own):[e], role(arg0):[e, y], role(arg1):[e, x]], [prep(of):[x, y]]).
convention("a place has the buildings that are in it", assumed,
           [prep(in):[x, y], kind(amenity):[x], kind(place):[y], time(_T)],
           [verb(have):[e], role(arg0):[e, y], role(arg1):[e, x], tense(_T):[e]]).
kind_members(amenity, [structure/artifact, facility/artifact, tract/location]).

% Motion.

convention("to move across something is to cross it", always,
           [verb(_V):[f], where(motion_verb(_V)), role(arg0):[f, x], prep(across):[f, y],
            tense(past):[f]],
           [verb(cross):[e], role(arg0):[e, x], role(arg1):[e, y], tense(past):[e]]).
convention("to go or come back is to return", always,
           [where(member(_V, [go, come])), verb(_V):[e], adv(back):[e]],
           [verb(return):[e], role(intransitive):[e]]).

% A noun of value after "of" is its adjective.

declare(value_noun(word, word), "what is of it has this quality").
value_noun(importance, important). value_noun(significance, significant).
value_noun(relevance, relevant). value_noun(interest, interesting). value_noun(use, useful).
value_noun(help, helpful). value_noun(benefit, beneficial).
convention("what is of great importance is important", always,
           [where(value_noun(_N, _A)), noun(_N):[y], prep(of):[x, y],
            where(member(_G, [great, considerable, much, real, particular, vital])), adj(_G):[y]],
           [adj(_A):[x]]).

% Prepositions that a verb takes alike.

declare(takes_either_preposition(word, word, word), "after the verb, the two mean the same").
takes_either_preposition(name, after, for). takes_either_preposition(compare, to, with).
takes_either_preposition(replace, by, with). takes_either_preposition(talk, to, with).
takes_either_preposition(speak, to, with). takes_either_preposition(speak, of, about).
takes_either_preposition(think, of, about). takes_either_preposition(dream, of, about).
takes_either_preposition(hear, of, about). takes_either_preposition(complain, of, about).
takes_either_preposition(die, of, from). takes_either_preposition(connect, to, with).
takes_either_preposition(link, to, with). takes_either_preposition(conform, to, with).
takes_either_preposition(comment, on, about). takes_either_preposition(protect, from, against).
takes_either_preposition(surround, by, with).
convention("the verb takes either preposition", always,
           [where(takes_either_preposition(_V, _A, _B)), where(member(_P-_Q, [_A-_B, _B-_A])),
            verb(_V):[e], prep(_P):[e, x]],
           [prep(_Q):[e, x]]).

% What an event or a phrase leaves no doubt of.

convention("who went to a place was there", always,
           [time(_T), where(member(_T, [past])), where(member(_P, [in, at])),
            where(member(_V, [go, come, travel, walk, drive, fly, move, return])), verb(_V):[e],
            role(arg0):[e, x], prep(to):[e, y], kind(area):[y], tense(past):[e]],
           [prep(_P):[x, y]]).
kind_members(area, [region/location, room/area, building/structure, garden]).
convention("what was put somewhere was there", always,
           [time(_T), where(member(_T, [past])), where(member(_V, [put, place, store, hang, lay])),
            where(member(_P, [in, on, under, behind, beside, inside])), verb(_V):[e],
            role(arg1):[e, x], prep(_P):[e, y], kind(artifact):[y], tense(past):[e]],
           [prep(_P):[x, y]]).
convention("what comes with a thing has it", assumed,
           [prep(with):[x, y], kind(belonging):[y], time(_T)],
           [verb(have):[e], role(arg0):[e, x], role(arg1):[e, y], tense(_T):[e]]).
kind_members(belonging, [artifact, body_part, property/attribute]).
