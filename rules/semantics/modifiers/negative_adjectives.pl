% Adjectives whose affix denies their stem.

pattern said_of_subject(Word, Subject, Tense)
    match   first(Word -nsubj-> Subject), clause_head(Word),
            first((Word -[cop, aux:pass]-> _ ; Verb -xcomp-> Word, lemma(Verb, remain))),
            not(Word -[obl:agent, exactly(advmod)]-> _), not(Word -advmod:neg-> _),
            clause_tense(Word, Tense).

% What "is unpaid" is not paid. A door that "was unlocked by Ann" had been locked.
rule participle_denied_by_prefix
    example "The bill was unpaid"
    match   first(_ -[cop, aux:pass, xcomp]-> _), tag(Word, [jj, vbn]), form(Word, Form),
            {atom_concat(un, Participle, Form)}, said_of_subject(Word, Subject, Tense),
            first((base_form(Participle, verb, Verb), Verb \= Participle,
                   not({sub_atom(Participle, _, _, 0, ing)}))),
            first((Word is adj ; Tense = present ; not(Word -obl-> _), evident_state(Form))),
            not(Word -obl-> _), not(perfect(Word)), Event = e(denied(Word)),
            Done = quant(a, Event, and([p(verb(Verb), [Event]), p(tense(Tense), [Event]),
                                        p(role(arg1), [Event, x(Subject)])]), true),
            State = at(Tense, p(adj(Participle), [x(Subject)])),
            not(undone_deed(Verb, Tense)),
            (Tense = past then Undone = if(p(assumed(still_undone, []), []), not(Done))
             else Undone = not(Done))
    add     says(clause(Word), commit(and([Undone, not(State)]), true)).

% Who "was unmarried" at the time, or a post that "was unfilled", may have been so since a change.
pattern undone_deed(Verb, past)
    match   Verb in [marry, employ, dress, pack, load, fold, wrap, tie].

% "homeless", "sugar-free".
rule noun_denied_by_suffix
    example "The drink is sugar-free"
    match   first(_ -cop-> _), Word is adj, form(Word, Form),
            first((   lacking_adjective(Form, Noun)
                  ;   {atom_concat(Noun, '-free', Form)}
                  ;   Form = free, Word -_-> Part, Part is noun, Part next Hyphen,
                      Hyphen next Word, form(Hyphen, -), lemma(Part, Noun)
                  )),
            not(marker(Word, _, _)),
            said_of_subject(Word, Subject, Tense), Event = e(denied(Word)), Thing = x(lacked(Word)),
            Had = and([or([p(verb(have), [Event]), p(verb(contain), [Event])]),
                       p(tense(Tense), [Event]), p(role(arg0), [Event, x(Subject)]),
                       p(role(arg1), [Event, Thing])])
    add     says(clause(Word),
                 commit(not(quant(a, Thing, p(noun(Noun), [Thing]), quant(a, Event, Had, true))),
                        true)).
