% "beat Leeds in May and York in June" is "beat Leeds and York in May and June, respectively".
% Parsers make any tree of this, so the items are found by the order of their words.

% parallel(Verb, First, Own, Lead, Phrase): Lead and Phrase are a later item, like First and Own.
fact parallel(node, node, node, node, node).

pattern word_between(Left, Right, Word)
    match   {succ(Left, From), succ(To, Right), between(From, To, Word)}.

pattern plain_run(Left, Right)
    match   not((word_between(Left, Right, Word),
                 (Word is [aux, cconj, sconj] ; tensed_word(Word) ; form(Word, [',', ';', '('])))).

pattern item_after(Earlier, Preposition, Lead, Phrase, Link)
    match   first((word_between(Earlier, 400, Mark), form(Mark, [',', and]))),
            not((word_between(Earlier, Mark, Word),
                 (Word is [verb, aux] ; Word is adp, not(lemma(Word, of))))),
            (Mark next And, form(And, and) then Link = And else Link = Mark),
            first((lemma(Case, Preposition), Link before Case, not(Link next Case))),
            Phrase -case-> Case, plain_run(Link, Case),
            all(Word, (word_between(Link, Case, Word), not(Word is punct), Head -_-> Word,
                       not((Link before Head, Head before Case))), [Lead]),
            noun_like(Lead), not(_ -nsubj-> Lead).

pattern later_items(Earlier, Preposition, [Lead-Phrase|Later])
    match   item_after(Earlier, Preposition, Lead, Phrase, Link),
            (form(Link, and) then Later = [] else later_items(Phrase, Preposition, Later)).

pattern shape_of_noun(Noun, Shape)
    match   first((   tells_the_time(Noun), Shape = time
                  ;   (Noun is propn ; Noun \= 1, capitalised(Noun)), Shape = name
                  ;   Shape = common
                  )).

% In "Ann flew to Paris by night, and Bill by day" the lead is a second subject.
pattern like_lead(Verb, First, Lead)
    match   not((Verb -nsubj-> Subject, alike(Lead, Subject), not(alike(Lead, First)))),
            shape_of_noun(First, Shape), shape_of_noun(Lead, Same), Same = Shape,
            not((preposition_of(Lead, Marker), not((preposition_of(First, Own), Own = Marker)))).

% "Leeds in England and Graz in Austria", "a house in Leeds and a flat in York" describe things.
pattern tells_of_the_verb(Verb, First, Own, Preposition, [Lead-_|_])
    match   shape_of_noun(First, Thing), shape_of_noun(Own, Circumstance),
            first((   Circumstance = time, Thing \= time
                  ;   Thing = name, Circumstance = common
                  ;   Preposition = by, passive_clause(Verb), Lead -case-> _
                  )).

rule items_with_their_phrases
    example "The club beat Leeds in the first round and York in the final"
    match   form(And, and), And before Last, Last is adp, lemma(Last, Preposition),
            Preposition \= of, not(And next Last),
            first((   lemma(Case, Preposition), Case before And, Own -case-> Case,
                      Before next Case, Verb -[obj, obl]-> First, Verb is verb, Verb before First,
                      First before Case, in_phrase(Before, First), in_phrase(Own, Verb),
                      later_items(Own, Preposition, Items)
                  )),
            not(matched_lists(First, _)), not((First -conj-> Other, Other before Case)),
            tells_of_the_verb(Verb, First, Own, Preposition, Items), shape_of_noun(Own, Shape),
            not((Noun-Part in Items,
                 not((like_lead(Verb, First, Noun), shape_of_noun(Part, Shape))))),
            Lead-Phrase in Items
    add     parallel(Verb, First, Own, Lead, Phrase).

rule item_joins_its_lists
    example "The club beat Leeds in the first round and York in the final"
    match   parallel(_, First, Own, Lead, Phrase), first(Holder -Joined-> Lead),
            first(Head -Relation-> Phrase)
    delete  Holder -Joined-> Lead, Head -Relation-> Phrase
    add     First -conj-> Lead, Own -conj-> Phrase.

rule first_phrase_goes_with_verb
    example "The town is bordered by Elm to the north and Ash to the south"
    match   parallel(Verb, First, Own, _, _), not(matched_lists(First, _)),
            first(Head -Old-> Own),
            (   preposition_of(Own, by), passive_clause(Verb), not(tells_the_time(Own))
            then New = 'obl:agent'
            else New = obl
            )
    delete  Head -Old-> Own
    add     Verb -New-> Own, matched_lists(First, Own).
