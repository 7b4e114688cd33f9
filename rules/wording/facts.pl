:- module(wording_facts,
          [ fact_text/2,                % +Fact, -Text
            fact_question/2,            % +Fact, -Text
            shortened/3                 % +Links, +Lemmas, -Shorter
          ]).

/** <module> Lexical facts and postulates in English, by the templates of lexicons/wording.pl */

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, list_to_set/2, member/2, select/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module(phrases).

:- encoding(utf8).

%!  fact_text(+Fact, -Text:atom) is det.
%
%   Text is '' for bookkeeping that a reader would not miss.

fact_text(Fact, Text) :-
    (   entry(unspoken(Pattern)), subsumes_term(Pattern, Fact)
    ->  Text = ''
    ;   worded(fact_wording, Fact, Text)
    ->  true
    ;   ( atom(Fact) ; string(Fact) )
    ->  lemma_text(Fact, Text)
    ;   findall(Word, ( sub_term(Part, Fact), atom(Part), Part \== [], filler(quoted(Part), Word) ),
                Found),
        list_to_set(Found, Words),
        listed(Words, and, Listed),
        filled('by the meaning of ~w', [Listed], Text)
    ).

%!  fact_question(+Fact, -Text:atom) is det.
%
%   Text asks whether Fact is true.

fact_question(Fact, Text) :-
    (   worded(question_wording, Fact, Text)
    ->  true
    ;   fact_text(Fact, Statement),
        filled('Is it true that ~w?', [Statement], Text)
    ).

worded(Table, Fact, Text) :-
    Row =.. [Table, Pattern, Template, Slots],
    entry(Row),
    subsumes_term(Pattern, Fact),
    Pattern = Fact,
    maplist(filler, Slots, Fillers),
    !,
    filled(Template, Fillers, Text).

% A slot that does not suit its word fails, which passes on to the next template.
filler(count(Noun), Text) =>
    countable(Noun),
    filler(singular(Noun), Text).
filler(a(Noun), Text) =>
    filler(count(Noun), Singular),
    indefinite(Singular, Text).
filler(singular(Noun), Text) =>
    (   entry(plural_form(Singular, Noun)) -> true ; Singular = Noun ),
    (   entry(demonym(Singular, _)) -> filler(name(Singular), Text) ; lemma_text(Singular, Text) ).
filler(quoted(Word), Text) =>
    filler(Word, Plain),
    filled('“~w”', [Plain], Text).
filler(as_written(Written), Text) =>
    (   atom_concat(Text, '.', Written) -> true ; atom_string(Text, Written) ).
filler(name(Name), Text) =>
    atomic_list_concat(Parts, '_', Name),
    maplist(capitalised, Parts, Capitalised),
    atomic_list_concat(Capitalised, ' ', Text).
filler(either(Words), Text) =>
    maplist(filler, Words, Texts),
    listed(Texts, or, Text).
filler(run(Words), Text) =>
    maplist(filler, Words, Texts),
    atomic_list_concat(Texts, ' ', Text).
filler(Symbol, Text), compound(Symbol) =>
    arg(1, Symbol, Word),
    filler(Word, Text).
filler(Word, Text) =>
    lemma_text(Word, Text).

countable(Noun) :-
    \+ entry(mass_noun_wording(Noun)),
    \+ ( entry(noun_kind(Noun, substance)), \+ entry(noun_kind(Noun, artifact)) ).

capitalised(Word, Capitalised) :-
    sentence_text([Word], Sentence),
    (   atom_concat(Capitalised, '.', Sentence) -> true ; Capitalised = Sentence ).

listed(Items, Connective, Text) :-
    (   append([First|Others], [Last], Items)
    ->  atomic_list_concat([First|Others], ', ', Front),
        atomic_list_concat([Front, Connective, Last], ' ', Text)
    ;   atomic_list_concat(Items, Text)
    ).

%!  shortened(+Links, +Lemmas, -Shorter) is det.
%
%   Links pairs facts with lists of what they stand for. In Shorter, two facts that meet in a word
%   which is not among Lemmas are one: a boy is a child, whatever lies between.

shortened(Links, Lemmas, Shorter) :-
    (   select(First-Some, Links, Others),
        leads(First, Class, From, Via, Near),
        \+ memberchk(Via, Lemmas),
        select(Second-More, Others, Rest),
        leads(Second, Class, Via, To, Far),
        \+ ( member(Third-_, Rest), ( leads(Third, _, Via, _, _) ; leads(Third, _, _, Via, _) ) )
    ->  (   Near-Far == synonym-synonym -> Relation = synonym ; Relation = hypernym ),
        Joined =.. [Relation, Class, From, To],
        append(Some, More, All),
        shortened([Joined-All|Rest], Lemmas, Shorter)
    ;   Shorter = Links
    ).

leads(hypernym(Class, From, To), Class, From, To, hypernym).
leads(synonym(Class, From, To), Class, From, To, synonym).
leads(synonym(Class, To, From), Class, From, To, synonym).
