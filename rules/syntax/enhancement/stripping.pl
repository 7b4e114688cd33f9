% A clause of which one phrase is left: "Ann left, but not Bill", "Ann left. Bill too." As in
% gapping, a word that is there stands in for the verb.

% The remnant replaces the only participant that is of its sort.
pattern function_of_remnant(Verb, Remnant, Function)
    match   first(Verb -nsubj-> Subject), not(Verb -[iobj, ccomp, xcomp, advcl]-> _),
            all(Other, (Verb -[obj, obl]-> Other, alike(Other, Remnant)), Rivals),
            (   alike(Subject, Remnant)
            then Rivals = [], Function = nsubj
            else Rivals = [Object], Verb -obj-> Object, Subject is [propn, pron], Function = obj
            ).

pattern stripping_word(Remnant, Word)
    match   Remnant -advmod-> Word, lemma(Word, [not, too, also, as_well]).

rule stripped_conjunct
    example "Ann left, but not Bill"
    match   Verb -conj-> Remnant, Verb is verb, Remnant is [noun, propn, pron],
            first(stripping_word(Remnant, _)), Remnant -cc-> And, lemma(And, [and, but]),
            not(Remnant -[cop, case, nsubj]-> _), plain_verb_group(Verb),
            function_of_remnant(Verb, Remnant, Function)
    delete  Verb -conj-> Remnant, Remnant -cc-> And
    add     Verb -conj-> And, gapped(And, Verb), And -Function-> Remnant, stripped(And, Remnant),
            lemma(And, do), pos(And, verb), tag(And, vbd).

fact stripped(node, node).

% "Bill too.", "And forty women.": Gap can stand for the missing verb.
pattern stripped_fragment(Root, Gap, Remnant)
    match   first((   lemma(Root, too), Root -_-> Remnant, Remnant is [noun, propn, pron],
                      Gap = Root
                  ;   Root is [noun, propn], not(Root -[cop, nsubj, case, acl, nmod]-> _),
                      Remnant = Root,
                      first((   Root -cc-> Gap, lemma(Gap, [and, but])
                            ;   Root -advmod-> Gap, lemma(Gap, too)
                            ))
                  )).

rule stripped_sentence
    example "Ten men work here. And forty women"
    match   0 -root-> Verb, 0 -root-> Root, Verb before Root, stripped_fragment(Root, Gap, Remnant),
            not((0 -root-> Between, Verb before Between, Between before Root)), Verb is verb,
            plain_verb_group(Verb), not(Verb -conj-> _), function_of_remnant(Verb, Remnant, nsubj)
    delete  0 -root-> Root, Root -[cc, advmod]-> Gap, Root -obl-> Remnant
    add     0 -root-> Gap, Gap -nsubj-> Remnant, gapped(Gap, Verb), stripped(Gap, Remnant),
            lemma(Gap, do), pos(Gap, verb), tag(Gap, vbd).

rule adverb_of_stripped_clause
    example "Ann left, but not Bill"
    match   stripped(Gap, Remnant), stripping_word(Remnant, Word), Remnant -Relation-> Word
    delete  Remnant -Relation-> Word
    add     Gap -Relation-> Word.

% Parsers take "Bill" for a predicate in "and so was Bill".
rule inverted_be
    example "Ann was arrested, and so was Bill"
    match   Subject -cop-> Be, Subject -advmod-> So, lemma(So, [so, neither]), So next Be,
            Be before Subject, not(has_subject(Subject)), Subject is [noun, propn, pron],
            Head -Relation-> Subject
    delete  Head -Relation-> Subject, Subject -cop-> Be, Subject -advmod-> So
    add     Head -Relation-> Be, Be -nsubj-> Subject, Be -advmod-> So, stripped(Be, Subject).

rule coordinator_of_inverted_be
    example "Ann was arrested, and so was Bill"
    match   stripped(Be, Subject), lemma(Be, be), Subject -cc-> And, And before Be
    delete  Subject -cc-> And
    add     Be -cc-> And.

% "Ann resigned, as did Bill" is "and so did Bill".
rule as_before_auxiliary
    example "Ann resigned, as did Bill"
    match   form(As, 'as'), As next Auxiliary, Auxiliary -mark-> As, Verb -advcl-> Auxiliary,
            lemma(Auxiliary, [do, have, be]), Auxiliary -nsubj-> Subject, Auxiliary before Subject,
            Comma next As, form(Comma, ','), Verb before As, not(Verb -advmod:neg-> _)
    delete  Verb -advcl-> Auxiliary, Auxiliary -mark-> As
    add     Verb -conj-> Auxiliary, Auxiliary -cc-> As, lemma(As, and), pos(As, cconj).

rule doing_the_same
    example "Ann signed, and Bill did the same"
    match   form(Same, same), Do -obj-> Same, lemma(Do, do), Same -det-> The,
            not((Same -Relation-> _, Relation \= det))
    delete  Do -obj-> Same, Same -det-> The
    add     Do -advmod-> Same, Same -fixed-> The, lemma(Same, so), pos(Same, adv).

% "Bill's is blue": the clitic stands for the missing noun, as "one" would.
rule possessor_without_noun
    example "Ann's car is red, and Bill's is blue"
    match   Owner -case-> Clitic, tag(Clitic, pos), Head -Relation-> Owner,
            Relation in [nsubj, 'nsubj:pass', obj], not(Owner -conj-> _),
            _ -nmod:poss-> Earlier, Earlier before Owner
    delete  Head -Relation-> Owner, Owner -case-> Clitic
    add     Head -Relation-> Clitic, Clitic -nmod:poss-> Owner, lemma(Clitic, one),
            pos(Clitic, noun), tag(Clitic, nn).
