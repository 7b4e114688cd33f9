:- module(wording_questions, [statement_of/2, membership_text/3]).

/** <module> The statement that a question asks about

"Does Ann hold a badge?" asks about "Ann holds a badge", and "What did Ann buy?" about "Ann bought"
and a gap. Parsers are poor at questions, so the tree only says which subject to try first.
*/

:- use_module(library(apply), [exclude/3, maplist/3]).
:- use_module(library(lists), [append/2, append/3, last/2, list_to_set/2, member/2, nth1/3]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module(phrases, [indefinite/2, inflected/4, sentence_text/2, words_text/2]).

%!  statement_of(+Tokens, -Statement) is nondet.
%
%   Statement is `[Asked, Before, After, Kind, Subject]`. Asked is `truth`, or what question_word/2
%   says of the gap between the texts Before and After. Kind is the noun phrase after "which", in
%   the singular. Subject is the text that must be the statement's subject, if it was moved.

statement_of(Tokens, [Asked, BeforeText, AfterText, KindText, SubjectText]) :-
    maplist(word, Tokens, All),
    once(( append(Words, Marks, All), \+ ( member(w(_, _, _, Tag, _, _), Marks), Tag \== '.' ) )),
    statement(Words, Asked, Before, After, Kind, Subject),
    maplist(text, [Before, After, Kind, Subject], [BeforeText, AfterText, KindText, SubjectText]).

%!  membership_text(+Phrase, +Kind, -Text) is det.
%
%   Text says that Phrase is of the Kind. It is empty if everything is.

membership_text(Phrase, Kind, Text) :-
    (   entry(universal_noun(Kind))
    ->  Text = ''
    ;   indefinite(Kind, One),
        sentence_text([Phrase, is, One], Text)
    ).

word([Number, Form, Lemma, _, Tag0, _, Head, Relation|_],
     w(Number, Form, Lemma, Tag, Head, Relation)) :-
    downcase_atom(Tag0, Tag).

lower(w(_, Form, _, _, _, _), Lower) :-
    downcase_atom(Form, Lower).

statement(Words, truth, Rest, [], [], []) :-
    entry(question_opening(Opening)),
    append(Start, Rest, Words),
    maplist(lower, Start, Opening),
    !.
statement([Auxiliary|Rest], truth, Clause, [], [], Subject) :-
    is_auxiliary(Auxiliary),
    !,
    uninverted(Auxiliary, Rest, Subject, Clause).
statement(Words, Asked, Before, After, Kind, Subject) :-
    (   Words = [Preposition, Word|Later], Preposition = w(_, _, _, in, _, _)
    ->  Fronted = [Preposition]
    ;   Words = [Word|Later],
        Fronted = []
    ),
    lower(Word, Lower),
    entry(question_word(Lower, Asked)),
    !,
    asked_kind(Asked, Later, Kind, Rest),
    gapped(Asked, Fronted, Rest, Before, After, Subject).
% "Ann left?" and "If Ann left, did Bob cry?"
statement(Words, truth, Clause, [], [], []) :-
    \+ ( Words = [w(_, _, _, Tag, _, _)|_], memberchk(Tag, [wrb, 'wp$']) ),
    (   append(Start, [Comma, Auxiliary|Rest], Words),
        Comma = w(_, ',', _, _, _, _),
        is_auxiliary(Auxiliary),
        uninverted(Auxiliary, Rest, _, Main)
    ->  append(Start, [Comma|Main], Clause)
    ;   Clause = Words
    ).

is_auxiliary(Word) :-
    Word = w(_, _, Lemma, Tag, _, _),
    (   Tag == md
    ;   memberchk(Lemma, [be, do, have])
    ;   lower(Word, Lower), entry(modal(Lower, _, _, _))
    ),
    !.

is_negation(Word) :-
    lower(Word, Lower),
    memberchk(Lower, [not, 'n\'t']).

% "Which senior members ...": the words up to the verb.
asked_kind(thing, Words, Kind, Rest) :-
    append(Phrase, Rest, Words),
    Rest = [Verb|_],
    ( is_auxiliary(Verb) ; Verb = w(_, _, _, _, 0, _), Phrase \== [] ; is_finite(Verb) ),
    !,
    (   append(Modifiers, [w(N, _, Lemma, nns, H, R)], Phrase)
    ->  append(Modifiers, [w(N, Lemma, Lemma, nn, H, R)], Kind)
    ;   Kind = Phrase
    ).
asked_kind(_, Rest, [], Rest).

is_finite(w(_, _, _, Tag, _, Relation)) :-
    memberchk(Tag, [vbd, vbz, vbp]),
    Relation \== amod.

gapped(Asked, Fronted, [Auxiliary|Rest], Before, After, Subject) :-
    is_auxiliary(Auxiliary),
    (   Fronted \== [] ; memberchk(Asked, [place, time]) ; has_own_subject(Auxiliary, Rest) ),
    !,
    uninverted(Auxiliary, Rest, Subject, Clause),
    (   Fronted = [Preposition]
    ->  append(Clause, [Preposition], Before), After = []
    ;   memberchk(Asked, [person, thing]), gap_in(Clause, Subject, Before, After)
    ->  true
    ;   Before-After = Clause-[]
    ).
gapped(thing, [], [Copula|Rest], Before, [], []) :-
    Copula = w(_, _, be, _, _, _),
    is_definite(Rest),
    !,
    append(Rest, [Copula], Before).
gapped(_, [], [Verb|Rest], [], [Singular|Rest], []) :-
    singular(Verb, Singular).

is_definite(Words) :-
    Words = [First|_],
    ( lower(First, the) ; memberchk(w(_, _, _, pos, _, _), Words) ),
    !.

% "What must Devin provide", "What is Marta entitled to"; not "Who is Ann's manager".
has_own_subject(Auxiliary, Rest) :-
    exclude(is_negation, Rest, [w(_, _, _, Tag, _, _)|Later]),
    memberchk(Tag, [nnp, nnps, nn, nns, dt, prp, 'prp$', jj]),
    Auxiliary = w(_, _, Lemma, _, _, _),
    (   Lemma == be
    ->  Tag \== jj,
        last(Later, w(_, _, _, Last, _, _)),
        memberchk(Last, [in, to, vbg])
    ;   Lemma == have
    ->  member(w(_, _, _, vbn, _, Relation), Later),
        memberchk(Relation, ['ROOT', root])
    ;   Later \== []
    ),
    !.

% After a stranded preposition, or else after the last verb of the chain.
gap_in(Clause, Subject, Before, After) :-
    append(Subject, Predicate, Clause),
    (   last(Predicate, w(_, _, _, Tag, _, _)), memberchk(Tag, [in, to])
    ->  Before-After = Clause-[]
    ;   append(Start, [Verb|After], Predicate),
        Verb = w(_, _, _, VerbTag, _, _),
        sub_atom(VerbTag, 0, 2, _, vb),
        \+ continues_verb(After)
    ->  append([Subject, Start, [Verb]], Before)
    ).

continues_verb([Next|Later]) :-
    Next = w(_, _, _, Tag, _, _),
    (   sub_atom(Tag, 0, 2, _, vb)
    ;   memberchk(Tag, [to, rb]), continues_verb(Later)
    ),
    !.

uninverted(Auxiliary, Words, Subject, Clause) :-
    (   Words = [Not|Rest], is_negation(Not) -> Negation = [Not] ; Negation-Rest = []-Words ),
    findall(Length, subject_length(Rest, Length), Found),
    list_to_set(Found, Lengths),
    member(Length, Lengths),
    length(Subject, Length),
    append(Subject, Predicate0, Rest),
    append(Negation, Predicate0, Predicate),
    verb_phrase(Auxiliary, Predicate, Phrase),
    append(Subject, Phrase, Clause).

subject_length(Words, Length) :-
    Words = [First|_],
    (   lower(First, there)
    ->  Length = 1
    ;   (   member(w(Head, _, _, _, _, Relation), Words),
            sub_atom(Relation, 0, _, _, nsubj)
        ->  findall(Place, ( nth1(Place, Words, Word), below(Word, Head, Words) ), Places),
            last(Places, Length)
        )
    ;   nth1(Length, Words, w(_, _, _, Tag, _, _)),
        ( sub_atom(Tag, 0, 2, _, nn) ; memberchk(Tag, [prp, cd]) ; Length =< 2, Tag \== dt )
    ).

below(w(Head, _, _, _, _, _), Head, _) :-
    !.
below(w(_, _, _, _, Parent, _), Head, Words) :-
    Above = w(Parent, _, _, _, _, _),
    memberchk(Above, Words),
    below(Above, Head, Words).

% "Do" goes, and leaves its tense on the verb, unless a negation needs it.
verb_phrase(Auxiliary, Predicate, Phrase) :-
    lower(Auxiliary, Lower),
    Auxiliary = w(Number, _, Lemma, Tag, Head, Relation),
    (   Lemma == do,
        append(Adverbs, [Verb|Rest], Predicate),
        \+ ( member(Adverb, Adverbs), ( is_negation(Adverb) ; Adverb \= w(_, _, _, rb, _, _) ) ),
        lower(Verb, Base),
        Verb \= w(_, _, _, rb, _, _),
        entry(word_class(Base, verb)),
        memberchk(Lower-Form, [did-past, does-singular, do-plural]),
        inflected(verb, Base, Form, Finite)
    ->  append(Adverbs, [w(Number, Finite, Base, vbz, Head, Relation)|Rest], Phrase)
    ;   ( Predicate \== [] ; Lemma == be ),
        Phrase = [w(Number, Lower, Lemma, Tag, Head, Relation)|Predicate]
    ),
    !.

singular(Verb, w(Number, Singular, Lemma, Tag, Head, Relation)) :-
    Verb = w(Number, Form, Lemma, Tag, Head, Relation),
    (   entry(singular_verb(Form, Singular))
    ->  true
    ;   memberchk(Tag, [vb, vbp]), inflected(verb, Form, singular, Singular)
    ->  true
    ;   Singular = Form
    ).

text(Words, Text) :-
    (   member(Word, Words), is_negation(Word) -> Polarity = denied ; Polarity = plain ),
    maplist(written(Polarity), Words, Forms),
    words_text(Forms, Text).

written(Polarity, Word, Written) :-
    Word = w(Number, Form, _, Tag, _, _),
    lower(Word, Lower),
    (   Tag == hyph
    ->  Written = joined(Form)
    ;   entry(question_form(Lower, Plain)),
        \+ ( Polarity == denied, sub_atom(Lower, 0, _, _, any) )
    ->  Written = Plain
    ;   Number == 1, Tag == in
    ->  Written = Lower
    ;   Written = Form
    ).
