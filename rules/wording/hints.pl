:- module(wording_hints,
          [ meaning_lemmas/2,           % +Meaning, -Sense
            sentence_content/3,         % +Sense, +Deciding, -Content
            unknown_words/1,            % -Words
            hint/4                      % +Given, +Claimed, +Stance, -Text
          ]).

/** <module> How a step comes from the sentences that it cites, if it cites no fact

Content is `content(Words, Lemmas, Presupposed, Operators)`: Lemma-Written for each content word;
every lemma and predicate; the lemmas of what is presupposed; and those of the deciding words.
*/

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
    findall(Lemma-Word,
            ( content_word([noun, propn, verb, adj, adv, num], Node, Lemma),
              \+ entry(adverb(Lemma, emphasis)),
              node_word(Node, Word)
            ),
            Words),
    findall(Lemma, holds(lemma(_, Lemma)), Lemmas, Predicates),
    findall(Lemma, ( member(Node, Deciding), holds(lemma(Node, Lemma)) ), Found),
    sort(Found, Operators).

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
hint_kind([content(Stated, _, _, [])], content(_, Lemmas, _, []), denied, Kind, [Word]) :-
    (   member(Lemma-Word, Stated),
        \+ memberchk(Lemma, Lemmas),
        entry(event_governor(Lemma, _, averted)),
        Kind = averted
    ;   append(_, [too-_, _-Word|_], Stated),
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
        Before \== [],
        quoted(Added, Few),
        Kind-Fillers = narrowed-[Few]
    ).

lacking(Words, Lemmas, Lacking) :-
    findall(Word, ( member(Lemma-Word, Words), \+ memberchk(Lemma, Lemmas) ), Found),
    list_to_set(Found, Lacking).

quoted([Word], Text) :-
    filled('“~w”', [Word], Text).
quoted([First, Second], Text) :-
    filled('“~w” and “~w”', [First, Second], Text).
