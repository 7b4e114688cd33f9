% Fixed sequences that behave as one word, whose lemma joins theirs: in_front_of.
% Where the same words are listed twice, the first kind that fits the sentence is taken.

declare(expression(key(list(word)),
                   key(one_of([preposition, subordinator, coordinator, determiner, bound,
                               pronoun, adverb, aside]))),
        "these words, as written, are one word of this kind; a bound modifies a quantity, \c
         and an aside is an adverb only where it is set off").

expression([according, to], preposition). expression([across, from], preposition).
expression([ahead, of], preposition). expression([along, with], preposition).
expression([apart, from], preposition). expression(['as', for], preposition).
expression(['as', of], preposition). expression(['as', opposed, to], preposition).
expression([aside, from], preposition). expression([because, of], preposition).
expression([by, means, of], preposition). expression([by, way, of], preposition).
expression([contrary, to], preposition). expression([due, to], preposition).
expression([except, for], preposition). expression([in, addition, to], preposition).
expression([in, back, of], preposition). expression([in, case, of], preposition).
expression([in, favor, of], preposition). expression([in, favour, of], preposition).
expression([in, front, of], preposition). expression([in, lieu, of], preposition).
expression([in, place, of], preposition). expression([in, spite, of], preposition).
expression([in, terms, of], preposition). expression([inside, of], preposition).
expression([instead, of], preposition). expression([irrespective, of], preposition).
expression([far, from], preposition). expression([close, to], preposition).
expression([near, to], preposition).
expression([next, to], preposition). expression([off, of], preposition).
expression([on, account, of], preposition). expression([on, behalf, of], preposition).
expression([on, top, of], preposition). expression([other, than], preposition).
expression([out, of], preposition). expression([outside, of], preposition).
expression([owing, to], preposition). expression([prior, to], preposition).
expression([regardless, of], preposition). expression([subsequent, to], preposition).
expression([such, 'as'], preposition). expression([thanks, to], preposition).
expression([together, with], preposition). expression([with, regard, to], preposition).
expression([with, respect, to], preposition). expression([rather, than], preposition).
expression([in, the, event, of], preposition). expression([subject, to], preposition).
expression([depending, on], preposition). expression([save, for], preposition).
expression([with, the, exception, of], preposition).
expression([judging, by], preposition). expression([judging, from], preposition).

expression(['as', if], subordinator). expression(['as', long, 'as'], subordinator).
expression(['as', soon, 'as'], subordinator). expression(['as', though], subordinator).
expression([assuming, that], subordinator). expression([given, that], subordinator).
expression([in, case], subordinator). expression([in, order, that], subordinator).
expression([in, order, to], subordinator). expression([in, the, event, that], subordinator).
expression([now, that], subordinator). expression([on, condition, that], subordinator).
expression([provided, that], subordinator). expression([providing, that], subordinator).
expression([so, 'as', not, to], subordinator). expression([in, order, not, to], subordinator).
expression([so, 'as', to], subordinator). expression([so, long, 'as'], subordinator).
expression([so, that], subordinator). expression([supposing, that], subordinator).
expression([whether, or, not], subordinator).
expression(['as', far, 'as'], subordinator). expression([so, far, 'as'], subordinator).
expression([insofar, 'as'], subordinator).

expression(['as', well, 'as'], coordinator). expression([rather, than], coordinator).

expression([a, couple, of], determiner). expression([a, few], determiner).
expression([a, great, deal, of], determiner). expression([a, great, many], determiner).
expression([a, little], determiner). expression([a, lot, of], determiner).
expression([a, number, of], determiner). expression([lots, of], determiner).
expression([plenty, of], determiner). expression([quite, a, few], determiner).
expression([some, but, not, all], determiner). expression([each, and, every], determiner).

expression([at, least], bound). expression([at, most], bound). expression([fewer, than], bound).
expression([less, than], bound). expression([more, than], bound).
expression([no, fewer, than], bound). expression([no, less, than], bound).
expression([no, more, than], bound). expression([not, fewer, than], bound).
expression([not, less, than], bound). expression([not, more, than], bound).
expression([up, to], bound).

expression([a, few], pronoun). expression([each, other], pronoun). expression([no, one], pronoun).
expression([one, another], pronoun).

expression([after, all], adverb). expression(['as', well], adverb). expression([at, all], adverb).
expression([at, last], adverb). expression([at, least], adverb). expression([at, most], adverb).
expression([at, once], adverb). expression([beyond, doubt], adverb). expression([by, far], adverb).
expression([by, no, means], adverb). expression([for, example], adverb).
expression([for, instance], adverb). expression([for, sure], adverb).
expression([in, fact], adverb). expression([in, general], adverb). expression([no, doubt], adverb).
expression([no, longer], adverb). expression([of, course], adverb).
expression([once, again], adverb). expression([so, far], adverb).
expression([without, a, doubt], adverb). expression([without, doubt], adverb).
expression([sort, of], adverb). expression([kind, of], adverb). expression([just, about], adverb).
expression([more, or, less], adverb). expression([at, worst], adverb).
expression([at, best], adverb). expression([by, all, accounts], adverb).
expression([on, average], adverb). expression([in, effect], adverb).
expression([in, a, sense], adverb). expression([in, a, way], adverb).
expression([in, part], adverb). expression([up, to, a, point], adverb).
expression([on, the, whole], adverb). expression([by, and, large], adverb).
expression([so, to, speak], adverb). expression([at, first, sight], adverb).
expression([at, first, glance], adverb). expression([on, the, face, of, it], adverb).
expression([in, all, likelihood], adverb). expression([in, all, probability], adverb).
expression([for, the, most, part], adverb). expression([nowhere, near], adverb).
expression([in, total], adverb).

expression([north, of], preposition). expression([south, of], preposition).
expression([east, of], preposition). expression([west, of], preposition).
