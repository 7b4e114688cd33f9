% The relations of both annotation schemes, and the facts that the syntax stage adds.

% Universal Dependencies v2, with the subtypes of the English treebanks.
relation [root, nsubj, nsubj:pass, nsubj:outer, csubj, csubj:pass, csubj:outer, obj, iobj].
relation [ccomp, xcomp, obl, obl:agent, obl:unmarked, obl:npmod, obl:tmod, vocative, expl].
relation [dislocated, advcl, advcl:relcl, advmod, discourse, aux, aux:pass, cop, mark].
relation [nmod, nmod:poss, nmod:unmarked, nmod:npmod, nmod:tmod, nmod:desc, appos, nummod].
relation [acl, acl:relcl, amod, det, det:predet, clf, case, conj, cc, cc:preconj].
relation [fixed, flat, flat:foreign, flat:name, compound, compound:prt, list, parataxis].
relation [orphan, goeswith, reparandum, punct, dep].

% What this stage adds to them.
relation [advmod:neg, nsubj:xsubj, nsubj:pass:xsubj, ref, case:stranded].

% spaCy's own labels. None is left at the end of the stage.
relation [acomp, agent, attr, auxpass, csubjpass, dative, dobj, intj, meta, neg, npadvmod].
relation [nsubjpass, oprd, pcomp, pobj, poss, preconj, predet, prep, prt, quantmod, relcl].

% enhanced(Head, Dependent): the edge between them is an addition to the basic tree.
fact enhanced(node, node).

% marker(Head, Dependent, Preposition): the preposition of an obl or nmod edge.
fact marker(node, node, term).

% cleft(Focus, Clause): "it was Focus that Clause". The clause is also a relative on the focus.
fact cleft(node, node).

% question(Clause, polar | content): a main clause that asks.
fact question(node, term).

% raised(Predicate, Node): its subject or object in form, but an argument of its xcomp only.
fact raised(node, node).

% sealed(Word): its phrase is to be one opaque unit.
fact sealed(node).

% Working facts of this stage.
fact spliced(node, node).
fact sealed_in(node, node).
fact reparsed(term).
fact supplants(node, node, term).
fact expression_span(node, node, term).
fact expression_deferred.
fact expression_part(node, node).
fact expression_attaches(node, node, term).
fact expression_heir(node, node).
fact relative_gap(node, node, term).
