% "Ann and Bill visited Oslo and Rome, respectively": the lists are matched one to one.

pattern list_members(First, Members)
    match   all(Member, (Member = First ; conjunct(First, argument, Member)), Members).

pattern matched_members(First, Second, Ones, Others, Cases)
    match   (   Ones = [One|MoreOnes]
            then Others = [Other|MoreOthers],
                 matched_members(First, Second, MoreOnes, MoreOthers, Later),
                 Pair = with(x(First), x(One), with(x(Second), x(Other), scope)),
                 Cases = [over(phrase(One), over(phrase(Other), Pair))|Later]
            else Others = [], Cases = []
            ).

rule respective_lists
    example "Ann and Bill visited Oslo and Rome, respectively"
    match   lemma(Word, respectively),
            all(List, conjoined(List, argument, and), [First, Second]),
            not(in_phrase(Second, First)), list_members(First, Ones), list_members(Second, Others),
            matched_members(First, Second, Ones, Others, _)
    add     matched_lists(First, Second), used(Word), swallowed(Word).

rule matched_lists_in_pairs
    example "Ann earned $5 in May and $7 in June"
    match   matched_lists(First, Second), conjoined(First, argument, and),
            conjoined(Second, argument, and), list_members(First, Ones),
            list_members(Second, Others), matched_members(First, Second, Ones, Others, Cases)
    delete  conjoined(First, argument, and), conjoined(Second, argument, and)
    add     operator(argument(First), 0, and(Cases)), operator(argument(Second), 0, scope),
            combined_by_rule(First), combined_by_rule(Second).

% Lists that can't be matched must not be read as each with each.
rule unmatched_lists
    example "Ann, Bill and Carl visited Oslo and Rome, respectively"
    match   lemma(Word, respectively), not(used(Word)), 0 -root-> Clause, Event = e(Word)
    add     operator(clause(Clause), -3,
                     embedding(both_indef, none, Event, p(adv(respectively), [Event]), scope)),
            used(Word), swallowed(Word).
