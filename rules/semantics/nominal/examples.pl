% Members and amounts that stand for the phrase they are in.

% Commits to Body for the noun that Part is within.
pattern said_of_part(Noun, Part, Body, Meaning)
    match   Meaning = commit(over(argument(Part), with(x(Noun), x(Part), Body)), true).

pattern exemplified(Noun, Member, Use)
    match   marker(Noun, Member, Word), exemplifier(Word, Use), plural_noun(Noun), noun_head(Noun),
            not(conjoined(Member, argument, or)).

rule example_of_kind
    example "Ann visited cities such as Leeds"
    match   exemplified(Noun, Member, _), quantifier(Member, name(_)), lemma(Noun, Lemma),
            not(Noun -conj-> _), not(_ -conj-> Noun),
            all(p(Symbol, [x(Noun)]),
                (says(description(Noun), p(Symbol, [x(Noun)])), Symbol in [noun(_), modifier(_)]),
                Kind),
            Kind \= [], word_class(Lemma, noun), said_of_part(Noun, Member, and(Kind), Meaning)
    add     says(description(Noun), Meaning).

rule included_member
    example "Several pilots, including Ann, sang"
    match   exemplified(Noun, Member, share), quantifier(Noun, Quantifier),
            Quantifier in [a, the(_), group(_, _, _), at_least(_), more_than(_), many],
            not(clause_head(Noun)),
            said_of_part(Noun, Member, scope, Meaning)
    add     operator(phrase(Noun), 11, and([scope, Meaning])).

pattern numeric_part(Part)
    match   first((lemma(Part, Lemma), number_word(Lemma, _))).

% In "thousands of gallons" the number word is the phrase's head.
pattern amount_head(Unit, Noun)
    match   (marker(Part, Unit, of), numeric_part(Part) then Noun = Part else Noun = Unit).

rule amount_of_stuff
    example "Ann spilled a gallon of milk"
    match   marker(Unit, Stuff, of), lemma(Unit, Lemma), amount_noun(Lemma),
            amount_head(Unit, Noun), quantifier(Stuff, a), not(Stuff -det-> _),
            first((_ -[obj, nsubj:pass]-> Noun ; Lemma in [number, lot, series])),
            quantifier(Noun, Quantifier),
            Quantifier in [a, group(a, _, _), at_least(_), more_than(_), many],
            not(clause_head(Noun)), said_of_part(Noun, Stuff, scope, Meaning)
    add     operator(phrase(Noun), 11, and([scope, Meaning])).

% "Ann, along with Bill, sang".
rule companion_of_subject
    example "Ann, along with Bill, sang"
    match   marker(Head, Other, Word), Word in [along_with, together_with],
            (Head -nmod-> Other then Subject = Head else Head -nsubj-> Subject, Other before Head),
            Clause -nsubj-> Subject, not(enhanced(Clause, Subject)), Subject before Other,
            quantifier(Subject, Quantifier), Quantifier in [name(_), the(_)],
            not(Clause -advmod:neg-> _), said_of_part(Subject, Other, scope, Meaning)
    add     operator(phrase(Subject), 11, and([scope, Meaning])).

rule named_before_others
    example "Acme and other makers of valves raised prices"
    match   Others -amod-> Other, lemma(Other, other), plural_noun(Others),
            conjunct(First, argument, Others), conjoined(First, argument, and),
            (Name = First ; conjunct(First, argument, Name)), Name before Others,
            quantifier(Name, name(_)), not(Others -[acl, nmod:poss]-> _),
            all(Part, (says(description(Others), Part), Part \= with(x(Other), _, _)), Parts)
    add     says(description(Name), convey(with(x(Others), x(Name), and(Parts)), true)).

% "the towns Alton and Bexley": what is said of the towns is said of the list.
rule plural_named_by_a_list
    example "The line serves the towns Alton and Bexley"
    match   Noun -appos-> First, tag(Noun, nns), quantifier(Noun, the(_)), Noun -det-> _,
            quantifier(First, name(_)), conjoined(First, argument, and), lemma(Noun, Lemma),
            not((Noun next Comma, Comma is punct)), not(Noun -[conj, nummod]-> _),
            not(clause_head(Noun)), not(_ -nsubj-> Noun),
            said_of_part(Noun, First, and([p(noun(Lemma), [x(Noun)]), scope]), Meaning)
    add     operator(phrase(Noun), 11, and([scope, Meaning])).
