% Family ties. prolog/knowledge/kinship.pl turns these into axioms.

declare(kin_word(key(word), atom, one_of([masculine, feminine, either])),
        "the noun is true of whoever has this tie to another, and this gender").
declare(converse_tie(atom, atom), "who has the first tie to another has that one as the second").
declare(tie_chain(atom, atom, atom, one_of([always, assumed])),
        "A's first to B, and B's second to C, make A the third to C, if A is not C").
declare(gendered_noun(key(word), one_of([masculine, feminine])), "whom it describes is this").

kin_word(parent, parent, either). kin_word(father, parent, masculine).
kin_word(mother, parent, feminine). kin_word(dad, parent, masculine).
kin_word(mom, parent, feminine). kin_word(mum, parent, feminine).
kin_word(child, child, either). kin_word(son, child, masculine).
kin_word(daughter, child, feminine).
kin_word(sibling, sibling, either). kin_word(brother, sibling, masculine).
kin_word(sister, sibling, feminine).
kin_word(spouse, spouse, either). kin_word(husband, spouse, masculine).
kin_word(wife, spouse, feminine).
kin_word(grandparent, grandparent, either). kin_word(grandfather, grandparent, masculine).
kin_word(grandmother, grandparent, feminine). kin_word(grandpa, grandparent, masculine).
kin_word(grandma, grandparent, feminine).
kin_word(grandchild, grandchild, either). kin_word(grandson, grandchild, masculine).
kin_word(granddaughter, grandchild, feminine).
kin_word(uncle, parents_sibling, masculine). kin_word(aunt, parents_sibling, feminine).
kin_word(nephew, siblings_child, masculine). kin_word(niece, siblings_child, feminine).
kin_word(cousin, cousin, either).
kin_word('father-in-law', spouses_parent, masculine).
kin_word('mother-in-law', spouses_parent, feminine).
kin_word('son-in-law', childs_spouse, masculine).
kin_word('daughter-in-law', childs_spouse, feminine).
kin_word('brother-in-law', sibling_in_law, masculine).
kin_word('sister-in-law', sibling_in_law, feminine).

converse_tie(parent, child). converse_tie(sibling, sibling). converse_tie(spouse, spouse).
converse_tie(grandparent, grandchild). converse_tie(parents_sibling, siblings_child).
converse_tie(cousin, cousin). converse_tie(spouses_parent, childs_spouse).
converse_tie(sibling_in_law, sibling_in_law).

tie_chain(parent, parent, grandparent, always).
tie_chain(sibling, parent, parents_sibling, always).
tie_chain(parent, spouse, spouses_parent, always).
tie_chain(sibling, spouse, sibling_in_law, always).
tie_chain(child, parents_sibling, cousin, assumed).
tie_chain(child, parent, sibling, assumed).
tie_chain(sibling, sibling, sibling, assumed).
tie_chain(parent, sibling, parent, assumed).
tie_chain(spouse, parent, parent, assumed).
tie_chain(grandparent, sibling, grandparent, assumed).
tie_chain(spouse, grandparent, grandparent, assumed).
tie_chain(parents_sibling, sibling, parents_sibling, assumed).

gendered_noun(man, masculine). gendered_noun(boy, masculine).
gendered_noun(woman, feminine). gendered_noun(girl, feminine).

assumption(plain_family, "the family has no half- or step-relatives").
assumption(one_tie, "two people are relatives in one way only").
assumption(gender, "~w is a ~w name").
assumption(two_people, "different names name different people").
