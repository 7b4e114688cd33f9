% A small grammar of English, used only to mend a tree that no grammar could have built.
% Its relations are spaCy's. The daughter with no relation is the head, and a cost marks what is
% less usual. A Gap is `gap` in a phrase that lacks an object, and otherwise `whole`.
% A verb's Form is finite(Number), base, ing or en. readings.pl gives the words their categories.

:- use_module(afazio(rewriting/reparsing)).

top --> utterance(Stop), stop(Stop):punct.
top --> utterance(_).

utterance(_)   --> clause(whole).
utterance(_)   --> question.
utterance('.') --> verb_phrase(base, whole), {cost(3)}.
utterance(_)   --> noun_phrase(_), {cost(5)}.

question --> auxiliary(finite(N), Form):aux, subject(N):nsubj, verb_phrase(Form, whole).
question --> be(finite(N)):auxpass, subject(N):nsubj, verb_phrase(en, gap).
question --> be(finite(N)), subject(N):nsubj, adjective_phrase:acomp.
question --> be(finite(N)), subject(N):nsubj, noun_phrase(_):attr, {cost(2)}.
question --> be(finite(N)), subject(N):nsubj, prepositional_phrase:prep, {cost(1)}.
question --> be(finite(_)), there:expl, noun_phrase(_):attr.

subject(N) --> noun_phrase(N).
subject(N) --> not:neg, noun_phrase(N), {cost(1)}.

clause(Gap)   --> noun_phrase(N):nsubj, verb_phrase(finite(N), Gap).
clause(whole) --> gerund_phrase:csubj, verb_phrase(finite(singular), whole).
clause(whole) --> noun_phrase(_):dobj, comma:punct, clause(gap), {cost(2)}.
clause(whole) --> there:expl, verb_phrase(finite(_), whole).
clause(whole) --> adverbial_clause:advcl, clause(whole).
clause(whole) --> adverbial_clause:advcl, comma:punct, clause(whole).
clause(whole) --> adverbial_clause:advcl, comma:punct, verb_phrase(base, whole), {cost(2)}.
clause(whole) --> adverb:advmod, clause(whole).
clause(whole) --> adverb:advmod, comma:punct, clause(whole).
clause(whole) --> prepositional_phrase:prep, clause(whole), {cost(1)}.
clause(whole) --> prepositional_phrase:prep, comma:punct, clause(whole).
clause(whole) --> clause(whole), coordinator:cc, clause(whole):conj.
clause(whole) --> clause(whole), comma:punct, coordinator:cc, clause(whole):conj.

adverbial_clause --> subordinator:mark, clause(whole).
adverbial_clause --> relative_adverb:advmod, clause(whole).

complement_clause(Gap)   --> that:mark, clause(Gap).
complement_clause(whole) --> whether:mark, clause(whole).
complement_clause(whole) --> relative_adverb:advmod, clause(whole).
complement_clause(Gap)   --> clause(Gap), {cost(1)}.

gerund_phrase --> possessor:nsubj, verb_phrase(ing, whole), {cost(1)}.

infinitive(Gap) --> to:aux, verb_phrase(base, Gap).
infinitive(Gap) --> not:neg, to:aux, verb_phrase(base, Gap).

verb_phrase(F, whole) --> verb(F, nothing).
verb_phrase(F, whole) --> verb(F, object), noun_phrase(_):dobj.
verb_phrase(F, gap)   --> verb(F, object).
verb_phrase(F, whole) --> verb(F, two_objects), noun_phrase(_):dative, noun_phrase(_):dobj.
verb_phrase(F, gap)   --> verb(F, two_objects), noun_phrase(_):dobj, {cost(2)}.
verb_phrase(F, Gap)   --> verb(F, clause), complement_clause(Gap):ccomp.
verb_phrase(F, whole) --> verb(F, addressee), noun_phrase(_):dobj, complement_clause(whole):ccomp.
verb_phrase(F, Gap)   --> verb(F, infinitive), infinitive(Gap):xcomp.
verb_phrase(F, Gap)   --> verb(F, gerund), verb_phrase(ing, Gap):xcomp.
verb_phrase(F, Gap)   --> verb(F, control), noun_phrase(_):dobj, infinitive(Gap):xcomp.
verb_phrase(F, gap)   --> verb(F, control), infinitive(whole):xcomp.
verb_phrase(F, Gap)   --> verb(F, small_clause), noun_phrase(_):dobj, verb_phrase(base, Gap):xcomp.
verb_phrase(F, whole) --> verb(F, adjective), adjective_phrase:acomp.
verb_phrase(F, Gap)   --> auxiliary(F, Form):aux, verb_phrase(Form, Gap).
verb_phrase(F, whole) --> be(F):auxpass, verb_phrase(en, gap).
verb_phrase(F, whole) --> get(F):auxpass, verb_phrase(en, gap).
verb_phrase(F, whole) --> be(F), adjective_phrase:acomp.
verb_phrase(F, whole) --> be(F), noun_phrase(_):attr.
verb_phrase(F, whole) --> be(F), prepositional_phrase:prep.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), prepositional_phrase:prep.
verb_phrase(F, gap)   --> verb_phrase(F, whole), preposition:prep, {cost(1)}.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), adverb:advmod.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), particle:prt, {cost(1)}.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), time:npadvmod.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), adverbial_clause:advcl.
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), infinitive(whole):advcl, {cost(2)}.
verb_phrase(F, Gap)   --> adverb:advmod, verb_phrase(F, Gap).
verb_phrase(F, Gap)   --> verb_phrase(F, Gap), coordinator:cc, verb_phrase(F, Gap):conj.

verb(F, Frame)     --> verb(F, Frame), particle:prt.
auxiliary(F, Form) --> bare_auxiliary(F, Form).
auxiliary(F, ing)  --> bare_be(F).
be(F)              --> bare_be(F).
be(F)              --> be(F), not:neg.
be(F)              --> be(F), adverb:advmod, {cost(1)}.
verb_phrase(F, Gap) --> auxiliary(F, Form):aux, not:neg, verb_phrase(Form, Gap).
question --> auxiliary(finite(N), Form):aux, not:neg, subject(N):nsubj, verb_phrase(Form, whole).

prepositional_phrase --> preposition, noun_phrase(_):pobj.
prepositional_phrase --> preposition, verb_phrase(ing, whole):pcomp, {cost(1)}.

adjective_phrase --> modifier.
adjective_phrase --> adjective_phrase, prepositional_phrase:prep.
adjective_phrase --> adjective_phrase, infinitive(whole):xcomp.

modifier --> adjective.
modifier --> adverb:advmod, adjective.
modifier --> modifier, coordinator:cc, modifier:conj.

nominal(N) --> noun(N).
nominal(N) --> modifier:amod, nominal(N).
nominal(N) --> participle:amod, nominal(N).
nominal(N) --> noun(singular):compound, nominal(N), {cost(1)}.
nominal(N) --> proper_name:compound, nominal(N), {cost(2)}.

proper_name --> name.
proper_name --> name:compound, proper_name.

quantity(N)   --> numeral(N).
quantity(N)   --> bound:advmod, numeral(N).
counted(N)    --> nominal(N).
counted(N)    --> quantity(N):nummod, nominal(N).
quantifier(N) --> determiner(N).
quantifier(N) --> not:neg, determiner(N), {cost(1)}.
quantifier(_) --> determiner(_), coordinator:cc, quantifier(_):conj, {cost(1)}.
possessor     --> possessive.
possessor     --> noun_phrase(_), clitic:case.

noun_phrase(N)        --> quantifier(N):det, counted(N).
noun_phrase(N)        --> quantifier(_):det, counted(N), {cost(4)}.
noun_phrase(N)        --> predeterminer:predet, determiner(N):det, counted(N).
noun_phrase(N)        --> possessor:poss, counted(N).
noun_phrase(N)        --> quantity(N):nummod, nominal(N).
noun_phrase(plural)   --> nominal(plural).
noun_phrase(singular) --> nominal(singular), {cost(2)}.
noun_phrase(singular) --> proper_name.
noun_phrase(plural)   --> proper_name, {cost(2)}.
noun_phrase(_)        --> determiner(_):det, proper_name.
noun_phrase(N)        --> pronoun(N).
noun_phrase(N)        --> quantity(N), {cost(3)}.
noun_phrase(N)        --> noun_phrase(N), prepositional_phrase:prep.
noun_phrase(N)        --> noun_phrase(N), relative(N):relcl.
noun_phrase(N)        --> noun_phrase(N), comma:punct, relative(N):relcl, comma:punct, {cost(1)}.
noun_phrase(N)        --> noun_phrase(N), verb_phrase(en, gap):acl, {cost(4)}.
noun_phrase(N)        --> noun_phrase(N), long_participle:acl, {cost(1)}.
noun_phrase(N)        --> noun_phrase(N), verb_phrase(ing, whole):acl, {cost(1)}.
noun_phrase(N)        --> noun_phrase(N), infinitive(_):relcl, {cost(2)}.
noun_phrase(N)        --> noun_phrase(N), comma:punct, noun_phrase(_):appos, comma:punct, {cost(2)}.
noun_phrase(_)        --> noun_phrase(_), coordinator:cc, noun_phrase(_):conj.
noun_phrase(_)        --> noun_phrase(_), comma:punct, coordinator:cc, noun_phrase(_):conj,
    {cost(1)}.
noun_phrase(_)        --> noun_phrase(_), comma:punct, noun_list:conj.

long_participle --> verb_phrase(en, gap), prepositional_phrase:prep.
long_participle --> verb_phrase(en, gap), adverb:advmod.
long_participle --> verb_phrase(en, gap), time:npadvmod.
long_participle --> verb(en, control), infinitive(whole):xcomp.

noun_list --> noun_phrase(_), coordinator:cc, noun_phrase(_):conj.
noun_list --> noun_phrase(_), comma:punct, coordinator:cc, noun_phrase(_):conj.
noun_list --> noun_phrase(_), comma:punct, noun_list:conj.

relative(N) --> relative_pronoun:nsubj, verb_phrase(finite(N), whole).
relative(_) --> relative_pronoun:dobj, clause(gap).
relative(_) --> whose_phrase(N):nsubj, verb_phrase(finite(N), whole).
relative(_) --> whose_phrase(_):dobj, clause(gap).
relative(_) --> fronted_phrase:prep, clause(whole).
relative(_) --> relative_adverb:advmod, clause(whole), {cost(1)}.
relative(_) --> clause(gap), {cost(3)}.

whose_phrase(N) --> whose:poss, nominal(N).
fronted_phrase  --> preposition, relative_pronoun:pobj, {cost(1)}.
