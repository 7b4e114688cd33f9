% Sentences that take back what came before, or announce that what follows is not asserted. They are
% known by their words, since they are often too clipped to parse. prolog/meaning/stances.pl acts
% on the marks.

fact takes_stance(one_of([withdraws, withdraws_all, suspends])).

% The first word of what is said, after a speaker's name and words such as "well" or "actually".
pattern opening_word(Word)
    match   main_root(Root), phrase_start(Root, Start),
            (form(Colon, :), Start before Colon, {Colon < Start + 4}, Colon next Word
             ; Word = Start).
pattern opening_word(Word)
    match   opening_word(Before), Before next Word,
            first((   Before is punct
                  ;   form(Before, [actually, but, however, well, oh, wait, sorry, just, only, in,
                                    fact, except, oops])
                  )).

pattern short_sentence
    match   main_root(Root), phrase_start(Root, Start), {Limit is Start + 14}, not(form(Limit, _)).

pattern followed_by(Word, Forms)
    match   (   Forms = [Form|Rest]
            then Word next Next, form(Next, Form), followed_by(Next, Rest)
            else true
            ).

% "that", "this claim": it stands for a statement, and is not the determiner of something else.
pattern names_statement(Word)
    match   form(Word, Form), statement_noun(Form), not(_ -[det, mark, expl, ref]-> Word),
            not(Word -[acl, nmod]-> _).

% "No, I did not." But "No, Bill left" may answer a question, which asserts nothing anyway.
rule denial_takes_back
    example "No, she did not"
    match   form(Word, [no, not, nope, nah, never, none]), bare_denial_at(Word),
            first(opening_word(Word)), not(form(_, '?'))
    add     takes_stance(withdraws).

rule falsity_takes_back
    example "That is a lie"
    match   form(Word, Form), falsity_word(Form), short_sentence,
            first((   opening_word(Word), ends_remark(Word)
                  ;   names_statement(Statement),
                      (Word -[nsubj, obj]-> Statement ; Verb -nsubj-> Statement, Verb -_-> Word)
                  ;   Word -nsubj-> Speaker, form(Speaker, [i, you, we]), ends_remark(Word)
                  ;   Word -nsubj-> _, Form in [lying, joking, kidding, mistaken], ends_remark(Word)
                  ))
    unless  Word -advmod:neg-> _
    unless  Word -det-> No, form(No, no)
    add     takes_stance(withdraws).

rule denied_truth_takes_back
    example "That is not true"
    match   form(Word, Form), truth_word(Form), not(Word -[ccomp, csubj, xcomp, advcl]-> _),
            first((Word -[nsubj, obj]-> Subject ; Be -advmod-> Word, Be -nsubj-> Subject)),
            (   names_statement(Subject)
            then first((form(Not, [not, 'n\'t', never]), Not before Word)), Kind = withdraws
            else form(Subject, [none, nothing]), Kind = withdraws_all
            ),
            short_sentence
    add     takes_stance(Kind).

rule phrase_takes_back
    example "Scratch that"
    match   form(Word, Form), taking_back(Form, Rest), followed_by(Word, Rest),
            first((opening_word(Word) ; opening_word(Speaker), form(Speaker, i), Speaker next Word))
    unless  Word next That, form(That, that), _ -[det, mark]-> That
    add     takes_stance(withdraws).

% "Allegedly.", "Maybe not."
rule lone_hedge_takes_back
    example "Allegedly"
    match   form(Word, Form), hedging_adverb(Form), first(opening_word(Word)),
            first((ends_remark(Word) ; Word next Not, form(Not, not), ends_remark(Not))),
            not((form(Verb, _), Word before Verb, Verb is [verb, aux, noun, adj]))
    add     takes_stance(withdraws).

% "That is what Bill claims."
rule attribution_takes_back
    example "At least that is what Bill claims"
    match   form(What, what), Be next What, lemma(Be, be), That next Be, form(That, that),
            lemma(Verb, Lemma), What before Verb, reporting_verb(Lemma), short_sentence
    add     takes_stance(withdraws).

% "Ann: I did not!", "No she didn't", "Ann: I never sold it": a reply that denies what was said.
rule denying_reply
    example "Ann: I did not"
    match   form(Not, [not, 'n\'t', never]), main_root(Root), phrase_start(Root, Start),
            Start before Not,
            first((   form(Colon, :), Start before Colon, {Colon < Start + 4}, Colon before Not
                  ;   form(Start, [no, except, actually])
                  )),
            first((   ends_remark(Not)
                  ;   Verb -advmod-> Not, Verb -obj-> It, form(It, [it, that, them, thing])
                  )),
            short_sentence, not(form(_, '?'))
    add     takes_stance(withdraws).

% "Many believe the following."
rule reported_in_what_follows
    example "Bill claims the following"
    match   form(Word, following), Verb -obj-> Word, lemma(Verb, Lemma), reporting_verb(Lemma)
    add     takes_stance(suspends).

% "Bill had a dream.", "Consider this scenario."
rule announced_fiction
    example "Bill had a dream"
    match   form(Noun, Form), fiction_noun(Form), Noun next Stop, not(Stop next _), short_sentence,
            first((lemma(Verb, [have, consider, take]), Verb before Noun))
    add     takes_stance(suspends).

rule supposition_goes_on
    example "Imagine the following"
    match   form(Verb, Form), (supposing_verb(Form) ; Form = assume, form(_, following)),
            first((   opening_word(Verb), not(Verb is [noun, propn])
                  ;   form(1, let), {Verb =:= 3}
                  ))
    add     takes_stance(suspends).

% "Here is a myth", "The following is false".
rule announced_falsity
    example "Here is a common myth"
    match   form(Pointer, [here, following, below, next]), short_sentence,
            first((   form(_, Form), falsity_word(Form), Form \= doubt, not(Pointer -case-> _),
                      (opening_word(Pointer) ; form(Pointer, following) ; 1 next Pointer)
                  ;   form(Pointer, following), form(_, [not, none]), form(_, [true, correct])
                  ))
    add     takes_stance(suspends).

rule marked_stance
    example "That is a lie"
    match   takes_stance(Kind)
    add     operator(sentence, -10, and([p(stance(Kind), []), scope])).
