% How a part of a layout is put as a sentence.

declare(layout_wording(key(atom), text), "the sentence that this arrangement of a document means").
layout_wording(framed, "Under \"{frame}\", the text says: \"{content}\"").
layout_wording(reported, "{frame}: \"{content}\"").
layout_wording(said, "{frame} said that {phrase}.").
layout_wording(conditional, "{frame}, {phrase}.").
layout_wording(exception, "Exception: {phrase}.").
layout_wording(denied, "It is not true that {phrase}.").
layout_wording(that_clause, "{lead} that").
layout_wording(example, "{lead}, including {item}").
layout_wording(member, "The {label} include {item}").
layout_wording(value, "The {label} is {value}").
layout_wording(plural_value, "The {label} are {value}").
layout_wording(past_value, "The {label} was {value}").
layout_wording(plural_past_value, "The {label} were {value}").
layout_wording(of, "{label} of {owner}").
layout_wording(in_period, "{rest} in {period}").
layout_wording(on_day, "{rest} on {period}").
layout_wording(count, "{owner} has {value} {label}").
layout_wording(number, "The number of {label} is {value}").
layout_wording(aged, "{owner} is {value} years old").
layout_wording(kind, "{owner} is a {value}").
layout_wording(kind_before_vowel, "{owner} is an {value}").
layout_wording(has, "{owner} has {label}").
layout_wording(lacks, "{owner} does not have {label}").
layout_wording(there_is_none, "There is no {label}").
layout_wording(there_are_none, "There are no {label}").
layout_wording(is, "{subject} is {predicate}").
layout_wording(are, "{subject} are {predicate}").
layout_wording(was, "{subject} was {predicate}").
layout_wording(negated, "not {rest}").
layout_wording(definite, "the {noun}").
layout_wording(possessive, "{owner}'s").
layout_wording(unnamed_subject, "the subject of the record").
layout_wording(and, "and").
layout_wording(or, "or").
layout_wording(nor, "nor").
layout_wording(yes, "yes").
layout_wording(no, "no").
% The names of frames that have no words of their own.
layout_wording(quotation, "Quotation").
layout_wording(question, "Question").
layout_wording(open_task, "Not yet done").
layout_wording(ticked, "Done").
layout_wording(retracted, "Taken back").
layout_wording(somebody, "Somebody").

declare(layout_swap(key(atom), key(atom), atom),
        "in this part of a layout, the second phrase is meant").
layout_swap(label, exclusions, 'not covered').
layout_swap(label, inclusions, included).
layout_swap(label, attendees, present).
layout_swap(label, apologies, absent).
layout_swap(scale, thousands, thousand). layout_swap(scale, '000s', thousand).
layout_swap(scale, '000', thousand). layout_swap(scale, k, thousand).
layout_swap(scale, millions, million). layout_swap(scale, m, million).
layout_swap(scale, mn, million). layout_swap(scale, billions, billion).
layout_swap(scale, bn, billion).
layout_swap(currency, usd, '$'). layout_swap(currency, eur, '€'). layout_swap(currency, gbp, '£').
layout_swap(singular, are, is). layout_swap(singular, were, was). layout_swap(singular, am, is).
layout_swap(singular, have, has). layout_swap(singular, do, does).
layout_swap(singular, go, goes).
layout_swap(singular, '\'m', is). layout_swap(singular, '\'re', is).
layout_swap(singular, '\'ve', has). layout_swap(singular, '\'ll', will).
layout_swap(singular, '\'d', would).
layout_swap(speaker, i, subject). layout_swap(speaker, me, object).
layout_swap(speaker, myself, object). layout_swap(speaker, my, owner).
layout_swap(speaker, mine, owner).
layout_swap(hearer, you, subject). layout_swap(hearer, your, owner).
layout_swap(hearer, yours, owner).
layout_swap(ending, y, ies). layout_swap(ending, s, ses). layout_swap(ending, sh, shes).
layout_swap(ending, ch, ches). layout_swap(ending, x, xes). layout_swap(ending, ay, ays).
layout_swap(ending, ey, eys). layout_swap(ending, oy, oys). layout_swap(ending, uy, uys).
layout_swap(ending, '', s).
