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
            verb(_V):[e(1)], complement(_F):[e(1)]],
           [complement(_G):[e(1)]]).
convention("to keep doing a thing is to continue to do it", always,
           [where(member(_V, [keep, keep_on, carry_on, go_on])), verb(_V):[e(1)],
            complement(ing):[e(1)], role(arg0):[e(1), x(1)]],
           [verb(continue):[e(1)], complement(to):[e(1)], role(arg1):[e(1), x(1)]]).
convention("to start to do a thing is to begin to", always,
           [where(member(_V-_W, [start-begin, begin-start])), verb(_V):[e(1)],
            complement(_):[e(1)]],
           [verb(_W):[e(1)]]).

% Saying.

declare(verb_of_stating(word), "with a that-clause, it is a way of saying that").
verb_of_stating(add). verb_of_stating(admit). verb_of_stating(argue). verb_of_stating(assert).
verb_of_stating(claim). verb_of_stating(complain). verb_of_stating(explain).
verb_of_stating(insist). verb_of_stating(mention). verb_of_stating(reply). verb_of_stating(report).
verb_of_stating(stress). verb_of_stating(tell). verb_of_stating(testify). verb_of_stating(warn).
convention("to state something in any way is to say it", always,
           [where(verb_of_stating(_V)), verb(_V):[e(1)], complement(that):[e(1)]],
           [verb(say):[e(1)]]).
convention("what someone says is so according to them", always,
           [where(member(_V, [say, state, claim, report])), verb(_V):[e(1)],
            complement(that):[e(1)], role(arg0):[e(1), x(1)]],
           [prep(according_to):[e(1), x(1)]]).
convention("what is so according to someone is what they say", always,
           [prep(according_to):[e(1), x(1)], where(member(_T, [past, present])), wanted(tense(_T))],
           [verb(say):[e(1)], complement(that):[e(1)], role(arg0):[e(1), x(1)], tense(_T):[e(1)]]).

% Wholes and parts.

entails(consist, contain, [arg0-arg0, of-arg1, given(of, anything)]).
entails(consist, include, [arg0-arg0, of-arg1, given(of, anything)]).
entails(consist, comprise, [arg0-arg0, of-arg1, given(of, anything)]).
entails(comprise, consist, [arg0-subject, arg1-of]).
hypernym(verb, comprise, include).
convention("a whole has what it contains", always,
           [where(member(_V, [contain, include, feature])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], kind(artifact):[x(1)], where(member(_W, [have, include]))],
           [verb(_W):[e(1)]]).
convention("what is included in a thing is contained in it", always,
           [verb(include):[e(1)], role(arg0):[e(1), x(1)], kind(artifact):[x(1)]],
           [verb(contain):[e(1)]]).
convention("a thing is called after what it is made of", always,
           [verb(make):[e(1)], role(arg1):[e(1), x(1)], prep(of):[e(1), x(2)], noun(_N):[x(2)],
            kind(substance):[x(2)]],
           [modifier(_N):[x(1)]]).
convention("what one owns is one's own", always,
           [verb(own):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)]],
           [prep(of):[x(1), x(2)]]).
convention("a place has the buildings that are in it", assumed,
           [prep(in):[x(1), x(2)], kind(amenity):[x(1)], kind(place):[x(2)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(2)], role(arg1):[e(1), x(1)], tense(_T):[e(1)]]).
kind_members(amenity, [structure/artifact, facility/artifact, tract/location]).

% Motion.

convention("to move across something is to cross it", always,
           [verb(_V):[e(2)], where(motion_verb(_V)), role(arg0):[e(2), x(1)],
            prep(across):[e(2), x(2)], tense(past):[e(2)]],
           [verb(cross):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)],
            tense(past):[e(1)]]).
convention("to go or come back is to return", always,
           [where(member(_V, [go, come])), verb(_V):[e(1)], adv(back):[e(1)]],
           [verb(return):[e(1)], role(intransitive):[e(1)]]).

% A noun of value after "of" is its adjective.

declare(value_noun(word, word), "what is of it has this quality").
value_noun(importance, important). value_noun(significance, significant).
value_noun(relevance, relevant). value_noun(interest, interesting). value_noun(use, useful).
value_noun(help, helpful). value_noun(benefit, beneficial).
convention("what is of great importance is important", always,
           [where(value_noun(_N, _A)), noun(_N):[x(2)], prep(of):[x(1), x(2)],
            where(member(_G, [great, considerable, much, real, particular, vital])),
            adj(_G):[x(2)]],
           [adj(_A):[x(1)]]).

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
            verb(_V):[e(1)], prep(_P):[e(1), x(1)]],
           [prep(_Q):[e(1), x(1)]]).

% What an event or a phrase leaves no doubt of.

convention("who went to a place was there", always,
           [time(_T), where(member(_T, [past])), where(member(_P, [in, at])),
            where(member(_V, [go, come, travel, walk, drive, fly, move, return])), verb(_V):[e(1)],
            role(arg0):[e(1), x(1)], prep(to):[e(1), x(2)], kind(area):[x(2)], tense(past):[e(1)]],
           [prep(_P):[x(1), x(2)]]).
kind_members(area, [region/location, room/area, building/structure, garden]).
convention("what was put somewhere was there", always,
           [time(_T), where(member(_T, [past])), where(member(_V, [put, place, store, hang, lay])),
            where(member(_P, [in, on, under, behind, beside, inside])), verb(_V):[e(1)],
            role(arg1):[e(1), x(1)], prep(_P):[e(1), x(2)], kind(artifact):[x(2)],
            tense(past):[e(1)]],
           [prep(_P):[x(1), x(2)]]).
convention("what comes with a thing has it", assumed,
           [prep(with):[x(1), x(2)], kind(belonging):[x(2)], time(_T)],
           [verb(have):[e(1)], role(arg0):[e(1), x(1)], role(arg1):[e(1), x(2)], tense(_T):[e(1)]]).
kind_members(belonging, [artifact, body_part, property/attribute]).
