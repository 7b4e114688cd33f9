% Lists with a correlative, "but not both", or more than one connective. Parsers nest these in any
% way, so their shape is read from the order of their words.

:- use_module(afazio(meaning/laws/bracketing)).

% bracketed(First, Level, Shape): the list's logical shape. It has no single connective.
fact bracketed(node, term, term).

pattern list_member(First, Level, Word)
    match   (Word = First ; conjunct(First, Level, Word)).

pattern list_token(First, Level, Place, Token)
    match   list_member(First, Level, Word),
            (   Place = Word, Token = item(Word)
            ;   Word -cc:preconj-> Place, lemma(Place, Lemma), correlative(Lemma, Connective),
                not((Word \= First, conjunct(Word, Level, _))), Token = opens(Connective)
            ;   Word \= First, Word -exactly(cc)-> Place, lemma(Place, Lemma),
                connective(Lemma, Listed),
                (excludes_both(Place) then Token = link(xor) else Token = link(Listed))
            ;   Word \= First, first_word_of_conjunct(Word, Start), Place next Start,
                form(Place, ','), Token = comma
            ).

pattern first_word_of_conjunct(Word, Start)
    match   all(Part, (phrase_word(Word, Part), not(Part is punct)), Parts), Parts = [Start|_].

pattern needs_bracketing(First, Level)
    match   first((   Level = clause, list_member(First, Level, Word), Word -cc:preconj-> _
                  ;   conjunct(First, Level, Later),
                      (   Later -cc:preconj-> _
                      ;   Later -exactly(cc)-> Link,
                          (   excludes_both(Link)
                          ;   lemma(Link, Lemma), connective(Lemma, One),
                              conjunct(First, Level, Other), Other -exactly(cc)-> Second,
                              lemma(Second, Next), connective(Next, Another), Another \= One
                          )
                      )
                  )).

rule shape_of_list
    example "Ann is either tall and thin or neither tall nor thin"
    match   conjunct(First, Level, _), Level \= manner, not(bracketed(First, Level, _)),
            not((conjunct(First, Other, _), Other \= Level)), needs_bracketing(First, Level),
            all(Place-Token, list_token(First, Level, Place, Token), Placed),
            {pairs_values(Placed, Tokens), bracketing:bracketed(Tokens, Shape)}
    delete  conjoined(First, Level, _)
    add     bracketed(First, Level, Shape).

rule words_of_bracketed_list
    example "Ann is either tall and thin or neither tall nor thin"
    match   bracketed(First, Level, _), list_member(First, Level, Member),
            (Word = Member, Word \= First ; Member -cc-> Word)
    add     used(Word).
