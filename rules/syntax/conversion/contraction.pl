% The contraction of the expressions that expressions.pl found.

pattern highest_part(Word, First, Highest)
    match   (   Head -_-> Word, expression_part(Head, First)
            then highest_part(Head, First, Highest)
            else Highest = Word
            ).

% "a lot of dogs": the parser made "lot" the head, and "dogs" takes its place.
rule expression_yields_to_host
    example "A lot of dogs barked"
    match   expression_span(First, _, Kind), expression_heir(First, Host), Host \= First,
            expression_part(Word, First), Word -Inner-> Phrase,
            not(expression_part(Phrase, First)), first(in_phrase(Host, Phrase)),
            highest_part(Word, First, Highest), first(Head -Outer-> Highest),
            promoted_relation(Kind, Outer, Relation)
    delete  Word -Inner-> Phrase
    add     Head -Relation-> Phrase.

pattern promoted_relation(Kind, Outer, Relation)
    match   first((   Kind = preposition, Relation = prep,
                      Outer in [advmod, acomp, amod, 'compound:prt', 'obl:unmarked']
                  ;   Kind = subordinator, not(Outer in [root, conj, ccomp]), Relation = advcl
                  ;   Relation = Outer
                  )).

rule expression_dependents
    example "Ann stood right in front of the house"
    match   expression_part(Word, First), Word -Relation-> Dependent,
            not(expression_part(Dependent, First)), expression_heir(First, Heir),
            Heir \= Word, Heir \= Dependent
    delete  Word -Relation-> Dependent
    add     Heir -Relation-> Dependent.

rule detach_expression
    example "Ann stood in front of the house"
    match   expression_part(Word, _), Head -Relation-> Word
    delete  Head -Relation-> Word.

rule attach_expression
    example "Ann stood in front of the house"
    match   expression_span(First, Last, Kind), expression_attaches(First, Host, Relation),
            {findall(Word, between(First, Last, Word), Words)},
            forms_of(Words, Forms), joined(Forms, '_', Lemma),
            Kind-Class-Tag in [preposition-adp-(in), subordinator-sconj-(in), coordinator-cconj-cc,
                               determiner-det-dt, bound-adv-rb, pronoun-pron-nn, adverb-adv-rb,
                               aside-adv-rb]
    add     Host -Relation-> First, lemma(First, Lemma), pos(First, Class), tag(First, Tag).

pattern forms_of(Words, Forms)
    match   (   Words = [Word|Rest]
            then form(Word, Form), forms_of(Rest, Others), Forms = [Form|Others]
            else Forms = []
            ).

rule fixed_part
    example "Ann stood in front of the house"
    match   expression_part(Word, First), Word \= First
    add     First -fixed-> Word.

rule expression_done
    example "Ann stood in front of the house"
    match   expression_span(First, Last, Kind)
    delete  expression_span(First, Last, Kind), expression_attaches(First, _, _),
            expression_heir(First, _), expression_part(_, First).
