:- module(wording_hints,
          [ meaning_lemmas/2,           % +Meaning, -Sense
            sentence_content/3,         % +Sense, +Deciding, -Content
            unknown_words/1,            % -Words
            hint/4                      % +Given, +Claimed, +Stance, -Text
          ]).

/** <module> How a step comes from the sentences that it cites, if it cites no fact

Content is `content(Words, Lemmas, Presupposed, Operators)`: `word(Lemma, Written, Phrase)` for each
content word, where Phrase pairs the content lemmas of the phrase that it heads with its text;
every lemma and predicate; the lemmas of what is presupposed; and those of the deciding words.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists),
              [append/3, list_to_set/2, member/2, select/3, selectchk/3, subtract/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../../prolog/knowledge/plausibility', [unknown_word/1]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/rewriting/graph', [holds/1]).
:- use_module(phrases).

:- encoding(utf8).

%!  meaning_lemmas(+Meaning, -Sense) is det.
%
%   Sense pairs the words of Meaning's symbols with those of what it presupposes.

meaning_lemmas(Meaning, Predicates-Presupposed) :-
    findall(Lemma, ( sub_term(p(Symbol, _), Meaning), symbol_lemma(Symbol, Lemma) ), Predicates),
    findall(Lemma,
            ( sub_term(presuppose(Given, _), Meaning), sub_term(Lemma, Given), atom(Lemma) ),
            Found),
    sort(Found, Presupposed).

symbol_lemma(verb(Lemma), Lemma).
symbol_lemma(noun(Lemma), Lemma).
symbol_lemma(adj(Lemma), Lemma).

%!  sentence_content(+Sense, +Deciding, -Content) is det.
%
%   Content is that of the sentence in the graph, whose deciding words are given.

sentence_content(Predicates-Presupposed, Deciding,
                 content(Words, Lemmas, Presupposed, Operators)) :-
    findall(Node-Lemma,
            ( content_word([noun, propn, verb, adj, adv, num], Node, Lemma),
              \+ entry(adverb(Lemma, emphasis))
            ),
            Nodes),
    maplist(word_entry(Nodes), Nodes, Words),
    findall(Lemma, holds(lemma(_, Lemma)), Lemmas, Predicates),
    findall(Lemma, ( member(Node, Deciding), holds(lemma(Node, Lemma)) ), Found),
    sort(Found, Operators).

word_entry(Content, Node-Lemma, word(Lemma, Word, Lemmas-Text)) :-
    node_word(Node, Word),
    phrase_nodes(Node, [], Nodes),
    findall(Own, ( member(Part, Nodes), memberchk(Part-Own, Content) ), Lemmas),
    node_words(Nodes, Words),
    words_text(Words, Text).

content_word(Classes, Node, Lemma) :-
    findall(Word, ( holds(pos(Word, Class)), integer(Word), memberchk(Class, Classes) ), Found),
    sort(Found, Nodes),
    member(Node, Nodes),
    once(holds(lemma(Node, Lemma))),
    Lemma \== be,
    \+ dependent(_, [fixed], Node).

%!  unknown_words(-Words) is det.
%
%   Words, as written in the sentence in the graph, are common words that no lexicon has.

unknown_words(Words) :-
    findall(Word,
            ( content_word([noun, verb, adj, adv], Node, Lemma),
              once(holds(form(Node, Form))),
              forall(sub_atom(Form, _, 1, _, Letter), char_type(Letter, alpha)),
              \+ dependent(Node, [fixed], _),
              \+ dependent(_, [nummod], Node),
              \+ entry(unit(Lemma, _, _)),
              \+ entry(pronoun(Form, _)),
              \+ entry(adverb(Form, _)),
              \+ entry(relative_word(Form)),
              unknown_word(Lemma),
              unknown_word(Form),
              node_word(Node, Word)
            ),
            Found),
    list_to_set(Found, Words).

%!  hint(+Given, +Claimed, +Stance, -Text) is semidet.
%
%   Given has the content of each sentence that a step cites. The step has `affirmed` or `denied`
%   the sentence whose content is Claimed.

hint(Given, Claimed, Stance, Text) :-
    once(hint_kind(Given, Claimed, Stance, Kind, Fillers)),
    once(entry(hint_wording(Kind, Template))),
    filled(Template, Fillers, Text).

hint_kind(Given, _, _, cases, []) :-
    select(content(_, _, _, [or]), Given, [First, Second]),
    forall(member(content(_, _, _, Operators), [First, Second]),
           ( Operators \== [], \+ memberchk(not, Operators) )).
hint_kind([content(_, Known, _, Before)], content(Words, _, _, After), Stance, exclusion, []) :-
    memberchk(only, Before),
    \+ memberchk(only, After),
    (   memberchk(not, After) -> Stance == affirmed ; Stance == denied ),
    lacking(Words, Known, [_|_]).
hint_kind([content(Stated, _, _, [])], content(_, Lemmas, _, []), denied, Kind, [Word]) :-
    (   member(word(Lemma, Word, _), Stated),
        \+ memberchk(Lemma, Lemmas),
        entry(event_governor(Lemma, _, averted)),
        Kind = averted
    ;   append(_, [word(too, _, _), word(_, Word, _)|_], Stated),
        Kind = excess
    ).
hint_kind([content(Stated, Known, _, Before)], content(Words, Lemmas, _, After), affirmed,
          modality, []) :-
    once(( member(Modal, [must, may, shall]),
           ( memberchk(Modal, Before) -> \+ memberchk(Modal, After) ; memberchk(Modal, After) ) )),
    lacking(Words, Known, Added),
    lacking(Stated, Lemmas, Dropped),
    append(Added, Dropped, [_]).
hint_kind([content(Stated, Known, Presupposed, Before)], content(Words, Lemmas, _, Written), Stance,
          Kind, Fillers) :-
    (   Stance == affirmed
    ->  After = Written
    ;   once(( member(Negation, [not, no]), selectchk(Negation, Written, After) ))
    ),
    lacking(Words, Known, Added),
    lacking(Stated, Lemmas, Dropped),
    subtract(After, Before, Introduced),
    (   lacking(Words, Presupposed, []), Words \== []
    ->  Kind-Fillers = presupposed-[]
    ;   memberchk(or, Introduced)
    ->  Kind-Fillers = alternative-[]
    ;   Introduced \== []
    ->  fail
    ;   Added-Dropped == []-[]
    ->  Kind-Fillers = reworded-[]
    ;   Added == []
    ->  (   quoted(Dropped, Few) -> Kind-Fillers = shortened-[Few] ; Kind-Fillers = part-[] )
    ;   Dropped == [],
        once(( member(Operator, Before), restricts(Operator) )),
        (   quoted(Added, Few) -> Kind-Fillers = narrowed-[Few] ; Kind-Fillers = narrower-[] )
    ).

% Under such a word, a narrower description gives a weaker claim.
restricts(Lemma) :-
    (   entry(determiner(Lemma, Quantifier)), memberchk(Quantifier, [every, no, few])
    ;   entry(pronoun(Lemma, quantified(_, _)))
    ;   entry(adverb(Lemma, negation))
    ;   entry(subordinator(Lemma, _))
    ;   entry(numeral_bound(Lemma, Bound)), memberchk(Bound, [at_most, fewer_than])
    ).

lacking(Words, Lemmas, Lacking) :-
    exclude(has_lemma(Lemmas), Words, Found),
    list_to_set(Found, Lacking).

has_lemma(Lemmas, word(Lemma, _, _)) :-
    memberchk(Lemma, Lemmas).

% Fails unless Words make one or two short phrases.
quoted(Words, Text) :-
    maplist(arg(1), Words, Lemmas),
    findall(Own-Phrase,
            ( member(word(_, _, Own-Phrase), Words), Own \= [_, _, _, _, _|_],
              subtract(Own, Lemmas, []) ),
            Whole),
    forall(member(Lemma, Lemmas), ( member(Own-_, Whole), memberchk(Lemma, Own) )),
    findall(Phrase,
            ( member(Own-Phrase, Whole),
              \+ ( member(Wider-_, Whole), Wider \== Own, subtract(Own, Wider, []) ) ),
            Phrases),
    memberchk(Phrases-Template, [[_]-'“~w”', [_, _]-'“~w” and “~w”']),
    filled(Template, Phrases, Text).
