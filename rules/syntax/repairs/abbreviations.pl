% "the World Food Programme or WFP" names one thing twice, and offers no choice.

pattern initial_of(Word, Initial)
    match   Word is propn, spelling(Word, Spelling), {sub_atom(Spelling, 0, 1, _, Initial)}.

rule abbreviation_after_or
    example "The World Food Programme or WFP grew"
    match   form(Or, or), Or next Short, spelling(Short, Letters), First -conj-> Short,
            {upcase_atom(Letters, Letters), atom_length(Letters, Length), Length > 1},
            all(Word-Initial,
                ((Word = First ; First -compound-> Word), initial_of(Word, Initial)), Initials),
            {pairs:pairs_values(Initials, Parts), atomic_list_concat(Parts, Letters)}
    delete  First -conj-> Short, _ -cc-> Or
    add     First -appos-> Short, Short -punct-> Or, pos(Or, punct).
