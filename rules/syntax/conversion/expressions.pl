% Multiword expressions. Each becomes one word: its first, which takes the joined lemma and has
% the others as fixed. Whatever structure the parser gave the words is discarded.

pattern followed_by(Word, Forms, Last)
    match   (   Forms = []
            then Last = Word
            else Forms = [Form|Rest], Word next Following, form(Following, Form),
                 followed_by(Following, Rest, Last)
            ).

pattern between_words(First, Last, Word)
    match   {between(First, Last, Word)}.

pattern outside_words(First, Last, Word)
    match   (Word before First ; Last before Word).

% The edge by which the words are attached, if they form one phrase.
pattern sole_attachment(First, Last, Head, Relation)
    match   all(Outer-Label,
                (   between_words(First, Last, Word), Outer -Label-> Word,
                    outside_words(First, Last, Outer)
                ),
                Edges),
            Edges = [Head-Relation].

pattern quantity_word(Word)
    match   first((   Word is num
                  ;   form(Word, Form), (quantifier_word(Form) ; Form in [a, an, half, twice, once])
                  ;   tag(Word, '$')
                  )).

pattern whole_numeral(Word, Numeral)
    match   (   Larger -compound-> Word, Larger is num
            then whole_numeral(Larger, Numeral)
            else Numeral = Word
            ).

pattern marked_by(Last, Host, Relation)
    match   Host -Relation-> Last, Relation in [case, mark], Last before Host.

pattern clause_after(First, Last, Clause)
    match   (   Last next Start, in_phrase(Start, Subject), Clause -[nsubj, expl]-> Subject,
                Last before Subject
            ;   between_words(First, Last, Word),
                (   Clause -[mark, advmod, case, cc]-> Word
                ;   Word -[advcl, ccomp, acl, prep, pcomp, conj]-> Clause
                )
            ),
            Last before Clause,
            first((has_subject(Clause) ; form(Last, to), Clause is [verb, aux])).

pattern noun_determined(First, Last, Noun)
    match   (   form(Last, of)
            then marked_by(Last, Noun, case), not(Noun -[det, nmod:poss]-> _), not(Noun is pron)
            else between_words(First, Last, Word), Noun -_-> Word, Last before Noun,
                 Noun is [noun, propn]
            ),
            (form(Last, little) then lemma(Noun, Lemma), mass_term(Lemma)).

pattern set_apart(First, Last)
    match   not((Before next First, not(Before is [punct, cconj, intj]))),
            first((Last next After, (After is punct ; First = 1, After is [pron, det, propn]))).

% Where an expression of each kind attaches. It fails where the words do not form the expression.
pattern expression_site(Kind, First, Last, Host, Relation)
    match   (   Kind = preposition, marked_by(Last, Host, Relation), not(First -det-> _),
                not((form(First, due), tag(Last, to), Last next Verb, tag(Verb, vb)))
            ;   Kind = subordinator, not(First -aux-> _), clause_after(First, Last, Host),
                not((form(Last, that), Last next Verb, tensed_word(Verb))),
                Relation = mark
            ;   Kind = coordinator, between_words(First, Last, Word), Host -cc-> Word,
                Last before Host, Relation = cc
            ;   Kind = determiner, noun_determined(First, Last, Host), Relation = det
            ;   Kind = bound, Last next Word, quantity_word(Word), whole_numeral(Word, Host),
                Relation = advmod
            ;   Kind = pronoun, sole_attachment(First, Last, Host, Relation)
            ;   Kind = adverb, sole_attachment(First, Last, Host, Label),
                not((between_words(First, Last, Word), Word -[nmod, prep, acl, cop]-> Outer,
                     Last before Outer)),
                (Label in [root, conj] then Relation = Label else Relation = advmod)
            ;   Kind = aside, set_apart(First, Last), sole_attachment(First, Last, Host, Label),
                not(Label in [root, conj, appos]), Relation = advmod,
                not((between_words(First, Last, Word), Word -_-> Outer, not(Outer is punct),
                     outside_words(First, Last, Outer)))
            ).

pattern possible_expression(First, Last, Kind, Host, Relation)
    match   form(First, Form), First next Second, form(Second, Next),
            expression([Form, Next|Forms], Kind), followed_by(Second, Forms, Last),
            first(expression_site(Kind, First, Last, Host, Relation)).

rule find_expression
    example "Ann stood in front of the house"
    match   possible_expression(First, Last, Kind, Host, Relation),
            first(possible_expression(First, Last, Preferred, _, _)), Preferred = Kind,
            (Kind in [pronoun, adverb, aside] then Heir = First else Heir = Host)
    unless  (First -fixed-> _ ; _ -fixed-> First), expression_deferred
    unless  possible_expression(First, Longer, _, _, _), Last before Longer
    add     expression_span(First, Last, Kind), expression_attaches(First, Host, Relation),
            expression_heir(First, Heir).

% "no more than" contains "more than".
rule overlapped_expression
    example "No more than three dogs barked"
    match   expression_span(First, Last, Kind), expression_span(Earlier, End, _),
            Earlier before First, not(End before First)
    delete  expression_span(First, Last, Kind), expression_attaches(First, _, _),
            expression_heir(First, _).

% "next to each other": an expression whose host is in another waits for the second pass.
rule deferred_expression
    example "Ann and Bill sat next to each other"
    match   expression_span(First, Last, Kind), expression_heir(First, Host), Host \= First,
            expression_span(Other, End, _), Other \= First, between_words(Other, End, Host)
    delete  expression_span(First, Last, Kind), expression_attaches(First, _, _),
            expression_heir(First, _)
    add     expression_deferred.

rule expression_parts
    example "Ann stood in front of the house"
    match   expression_span(First, Last, _), between_words(First, Last, Word)
    add     expression_part(Word, First).
