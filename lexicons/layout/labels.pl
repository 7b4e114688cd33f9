% The words of headings, fields, tables and the furniture of pages.

% A heading with one of these names no subject.
layout_phrases(section_title,
    [summary, overview, introduction, background, conclusion, conclusions, abstract, contents,
     appendix, chapter, section, part, notes, details, description, faq, faqs, tl, tldr, misc,
     takeaways, highlights, points, report, minutes, results, update, updates, news, text, body,
     content, data, items, records, paragraphs, sections, comment, comments]).

% The heading of a list of works, which are no claims.
layout_phrases(references,
    [references, sources, source, citations, bibliography, 'works cited', footnotes,
     'further reading']).

layout_phrases(citation_word,
    [source, sources, src, ref, refs, reference, doc, document, context, chunk, passage, cite,
     citation, 'citation needed', note, see, p, pp, page, para, edit]).

layout_phrases(et_al,
    ['et al']).

layout_phrases(page_word,
    [page, pg, p]).

layout_phrases(page_of,
    [of]).

% Opens a note or a line that narrows the sentence before it.
layout_phrases(qualifier,
    [except, excluding, unless, only, if, provided, 'subject to', 'as long as', 'but not',
     'not including', 'other than']).

% As a heading, it is said of each item under it.
layout_phrases(predicate_label,
    [covered, included, excluded, allowed, permitted, prohibited, forbidden, banned, required,
     eligible, ineligible, exempt, available, unavailable, supported, unsupported, accepted,
     provided, offered, recommended, refundable, reimbursable, reimbursed, affected, present,
     absent, approved, rejected, completed, cancelled, canceled, postponed, fixed, added, removed,
     open, closed, 'in stock', 'out of stock', 'sold out', 'in scope', 'out of scope', optional,
     mandatory, free]).

% Its value names what the other fields of the record describe.
layout_phrases(naming_label,
    [name, 'full name', patient, 'patient name', product, 'product name', item, employee,
     applicant, candidate, student, company, 'company name']).

% Over a column of names.
layout_phrases(bearer,
    [name, player, person, employee, student, author, town, city, team, company]).

% Its value says what its owner is.
layout_phrases(kind_label,
    [role, job, 'job title', occupation, profession, position, type, kind, species]).

layout_phrases(age_label,
    [age]).

% Over a first column whose cells are attributes.
layout_phrases(attribute_heading,
    [feature, features, metric, metrics, measure, attribute, property, field, key, parameter,
     spec, specification, indicator, detail, setting, 'line item', characteristic]).

layout_phrases(attribute,
    [price, cost, weight, height, length, width, depth, size, capacity, speed, age, colour, color,
     revenue, income, profit, sales, population, area, storage, range, rating, fee, salary,
     margin, expenses, duration]).

layout_phrases(value_heading,
    [value, values, amount, details, detail, figure, answer, data]).

layout_phrases(no_value,
    ['n/a', na, tbd, tba, tbc, unknown, null, 'not applicable', 'not known', 'not stated']).

layout_phrases(nothing,
    [none, nil]).

layout_phrases(scale,
    [thousand, thousands, million, millions, billion, billions, bn, mn, '000s', '000']).

layout_phrases(currency_code,
    [usd, eur, gbp]).

layout_phrases(unit_opener,
    [in]).

layout_phrases(period,
    [january, february, march, april, may, june, july, august, september, october, november,
     december, monday, tuesday, wednesday, thursday, friday, saturday, sunday, 'q1', 'q2', 'q3',
     'q4', 'h1', 'h2']).

layout_phrases(weekday,
    [monday, tuesday, wednesday, thursday, friday, saturday, sunday]).

% Under a heading that is a name, "the" with this noun is its bearer.
layout_phrases(topic_noun,
    [company, firm, business, group, bank, retailer, manufacturer, maker, supplier, vendor,
     airline, startup, charity, organisation, organization, club, team, town, city, village,
     country, island, region, school, university, college, hospital, hotel, restaurant, museum,
     product, device, drug, app, ship, vessel, candidate, applicant, patient, employee, player]).

layout_phrases(company_suffix,
    [ltd, limited, inc, plc, llc, corp, corporation, co, gmbh, holdings]).

layout_phrases(topic_pronoun,
    [it, he, she]).

% "It" before these refers to nothing.
layout_phrases(empty_it,
    [that, to, rained, snowed, rains, raining]).

layout_phrases(definite,
    [the]).

layout_phrases(indefinite,
    [a, an, another]).

layout_phrases(what,
    [what, who]).

layout_phrases(copula,
    ['is', are, was, were]).

layout_phrases(conjunction,
    [and]).

layout_phrases(disjunction,
    [or]).

layout_phrases(neither,
    [neither]).

layout_phrases(nor,
    [nor]).

layout_phrases(either,
    [either]).

layout_phrases(complementiser,
    [that, whether]).

layout_phrases(group_quantifier,
    ['all of', 'each of', 'any of', 'any one of', 'one of', 'at least one of', 'one or more of',
     'both of', 'either of', 'some of', 'every one of']).

layout_phrases(none_of,
    ['none of', 'neither of']).

layout_phrases(truth_word,
    [true, correct, accurate, 'the case']).

layout_phrases(preposition,
    [of, in, on, at, to, for, from, with, by, about, into, over, under, between, through, during,
     against, without, within, per, 'as', than, after, before, including]).

layout_phrases(auxiliary,
    ['is', are, was, were, am, be, been, has, have, had, do, does, did, will, would, shall,
     should, can, cannot, could, may, might, must]).

layout_phrases(function_word,
    [the, a, an, this, that, these, those, no, not, all, any, each, every, some, both, either,
     neither, it, its, he, his, she, her, they, their, we, our, you, your, my, there, if, when,
     unless, and, or, of, in, on, at, to, for, from, with, by, per, nobody, nothing, someone,
     everyone, anyone, what, who, how, why]).

% No sentence or heading ends with it.
layout_phrases(dangling,
    [the, a, an, and, or, nor, but, that, whether, if, unless, because, although, while, when,
     which, who, whose, of, to, for, from, with, by, at, into, than, 'as', between, against,
     without, including, 'is', are, was, were, be, been, has, have, had, will, would, shall,
     should, can, cannot, could, might, must, not, never, either, neither, both, its, their, his,
     our, your, my, very, no, only]).

% A lead-in that ends with it needs its item.
layout_phrases(lead_in_end,
    [may, in, on, about, do, does, 'don\'t', always, include, includes, included, except,
     excluding, 'such as', like, namely, you, they, he, she, it, we]).
