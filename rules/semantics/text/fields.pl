% Notes, forms and asides that answer or label a sentence: "Ann signed: no", "Myth: bats are blind".
% Unless the answer is understood, the sentence is one opaque unit and asserts none of its parts.

fact withheld.

pattern separator(Mark)
    match   form(Mark, [:, -, '--', '–', '—', '(', '[', '...', ;, ',']).

pattern ends_remark(Word)
    match   first((not(Word next _) ; Word next Mark, Mark is punct)).

pattern limits_subject(Word)
    match   not(Word is noun),
            (   _ -nsubj-> Word
            ;   Head -_-> Word, Word before Head,
                (_ -nsubj-> Head ; _ -nsubj-> Noun, Noun -_-> Head)
            ).

% "no", "not really", "not detected", but not "not coffee" or "not all guests left".
pattern bare_denial_at(Word)
    match   form(Word, Form), bare_denial(Form),
            first((   ends_remark(Word)
                  ;   Word next Next, form(Next, Following),
                      (   denial_adverb(Following), not(limits_subject(Next))
                      ;   tag(Next, [vbn, vbd]), ends_remark(Next)
                      )
                  )).

pattern doubting_word(Word)
    match   form(Word, Form), first((falsity_word(Form) ; unsettled_word(Form))).

% The remark after Mark is short, and is set off by more than a comma unless it is a last word.
pattern opens_remark(Mark, Word)
    match   (   Mark next Word
            ;   Second next Word, Mark next Second
            ;   Third next Word, Second next Third, Mark next Second
            ),
            separator(Mark), Before next Mark, not((tag(Mark, hyph), Before is num, Word is num)),
            (   form(Mark, [',', ;])
            then Word next Stop, not(Stop next _), not(_ -conj-> Word), not(Word is num),
                 (Mark next Word ; Mark next Adverb, Adverb is [adv, intj])
            else not((Mark next Other, Other before Word, Other is [propn, num])),
                 first((form(Mark, [:, '(', '[']) ; not(Word is num)))
            ).

rule statement_with_bare_denial
    example "Ann signed the form: no"
    match   form(Word, Form), bare_denial(Form), bare_denial_at(Word), first(opens_remark(_, Word))
    unless  Word -nsubj-> _
    unless  Before next Word, form(Before, [or, if, and, but])
    add     withheld.

rule statement_with_doubt
    example "Ann signed the form (false)"
    match   form(Word, Form), (falsity_word(Form) ; unsettled_word(Form)),
            first((opens_remark(_, Word), first((ends_remark(Word) ; Word -compound:prt-> _))))
    add     withheld.

rule labelled_statement
    example "Myth: bats are blind"
    match   form(Mark, [:, ']', ')', -, '–', '—']), {Mark < 6},
            form(Word, Form), Word before Mark,
            first((falsity_word(Form) ; unasserting_label(Form) ; unsettled_word(Form))),
            (Word next Mark ; Word next Number, Number is num, Number next Mark),
            not((Verb before Mark, Verb \= Word, tensed_word(Verb), has_subject(Verb)))
    add     withheld.

% The items are only candidates, unless all of them are said to hold.
rule statement_among_others
    example "Exactly one of the following is true: Ann sings; Bill dances"
    match   form(Word, [following, these]), form(Colon, :), Word before Colon,
            form(Verdict, [true, false, correct, holds, hold, wrong, untrue]), Word before Verdict,
            Verdict before Colon
    unless  form(Verdict, [true, correct, holds, hold]),
            not((form(Other, [one, two, three, some, none, neither, either, not, most, few]),
                 Other before Colon))
    add     withheld.

rule cancelled_statement
    example "Ann signed the form ❌"
    match   form(_, Form), cancelling_sign(Form)
    add     withheld.

pattern full_clause(Verb)
    match   heads_clause(Verb), has_subject(Verb), finite_clause(Verb).

% "Fever: mild", "Smoker: former": the name of a field does not say that there is such a thing.
rule field_with_value
    example "Allergies: pollen"
    match   form(Colon, :), Colon next Value, not(form(Value, '.'))
    unless  form(Verb, _), full_clause(Verb), Verb -[nsubj, csubj, expl]-> Subject,
            (Verb before Colon ; Colon before Subject ; Verb -cop-> Be, Be next Colon)
    unless  main_root(Root), tag(Root, vb)
    add     withheld.

% "Fever negative", "Cough denied": the same, without its colon.
rule field_without_colon
    example "Allergies none"
    match   not(form(6, _)), form(Word, Form), {Word > 1},
            first((bare_denial(Form) ; falsity_word(Form) ; unsettled_word(Form))),
            Before next Word, Before is noun, ends_remark(Word)
    unless  form(Other, _), Other \= Word, not(Other is [noun, adj, punct])
    unless  Form in [lie, lies, lied, joke, joked, dream, dreamt, doubt, declined, refused, ruled]
    add     withheld.

% Quotation marks round the predicate make it somebody's claim, or irony.
rule predicate_in_quotation_marks
    example "Mayor 'took bribes'"
    match   form(Mark, ['\'', '"', '‘', '“']), Mark is punct, Mark next Verb, Verb is [verb, aux],
            not((form(Earlier, ['\'', '"', '‘', '“']), Earlier before Mark)), main_root(Root),
            (Root = Verb ; Root -[aux, cop]-> Verb), Root -nsubj-> Subject, Subject before Mark,
            not((form(Closing, ['\'', '"', '’', '”']), Verb before Closing,
                 not(ends_remark(Closing))))
    add     withheld.

rule withheld_sentence
    example "Ann signed the form: no"
    match   withheld, main_root(Root)
    add     operator(sentence, -9,
                     embedding(both_indef, none, e(withheld), p(opaque(text(Root)), [e(withheld)]),
                               scope)).
