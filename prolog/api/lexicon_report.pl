:- module(lexicon_report,
          [ word_report/3,              % +Files, +Word, -Report
            predicate_report/2          % +Files, -Predicates
          ]).

/** <module> What the lexicons say of a word, and from where
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/lexicon_types').
:- use_module('../runtime/messages', [term_text/2]).
:- use_module('../knowledge/senses').

%!  predicate_report(+Files, -Predicates) is det.
%
%   Predicates has `[Signature, Meaning]`, as text, for each predicate that a lexicon may use.

predicate_report(Files, Predicates) :-
    load_lexicons(Files, Id),
    findall([Text, Description],
            ( with_lexicons(Id, declared(Signature, Meaning)),
              term_text(Signature, Text),
              atom_string(Description, Meaning)
            ),
            Found),
    sort(Found, Predicates).

%!  word_report(+Files, +Word, -Report:dict) is det.
%
%   Report has the `lemmas` of Word; the `facts` that mention them, as `[Fact, Source]`; and their
%   `senses`, as `[Lemma, Class, Weight, Synonyms, Above]`, where Above names each sense on the way
%   to the top of the hierarchy.

word_report(Files, Text, _{lemmas: Lemmas, facts: Facts, senses: Senses}) :-
    load_lexicons(Files, Id),
    normal_word(Text, Word),
    with_lexicons(Id,
                  ( lemmas(Word, Lemmas),
                    findall(Fact, word_fact(Lemmas, Fact), Facts),
                    sense_report(Lemmas, Senses)
                  )).

lemmas(Word, Lemmas) :-
    findall(Base, entry(base_form(Word, _, Base)), Bases),
    list_to_set([Word|Bases], Lemmas).

word_fact(Lemmas, [Text, Source]) :-
    ( declared(Name/Arity) ; Name/Arity = remove/1 ),
    \+ memberchk(Name, [senses, broader, sense_link, sense_code, word_code]),
    functor(Fact, Name, Arity),
    entry_source(Fact, Where),
    mentions(Fact, Lemmas),
    term_text(Fact, Text),
    source_text(Where, Source).
word_fact(Lemmas, [Text, Source]) :-
    removal_source(Pattern, Where),
    mentions(Pattern, Lemmas),
    term_text(remove(Pattern), Text),
    source_text(Where, Source).
word_fact(Lemmas, [Text, computed]) :-
    member(Lemma, Lemmas),
    entry(noun_kind(Lemma, Kind)),
    term_text(noun_kind(Lemma, Kind), Text).

mentions(Fact, Lemmas) :-
    once(( sub_term(Atom, Fact), atom(Atom), memberchk(Atom, Lemmas) )).

source_text(File:Line, Text) :-
    !,
    format(atom(Text), "~w:~w", [File, Line]).
source_text(File, Text) :-
    absolute_file_name(afazio_lexicons(.), Folder, [file_type(directory)]),
    atom_concat(Folder, Rest, File),
    atom_concat(lexicons, Rest, Text).

sense_report(Lemmas, Report) :-
    findall(sense(Lemma, Class, Weight, Path),
            ( member(Lemma, Lemmas),
              member(Class, [noun, verb, adj, adv, name]),
              Word =.. [Class, Lemma],
              word_senses(Word, Senses),
              member(Sense-Weight, Senses),
              path_up(Sense, [], Path)
            ),
            Found),
    findall(Sense, ( member(sense(_, _, _, Path), Found), member(Sense, Path) ), Wanted),
    sense_names(Wanted, Names),
    maplist(sense_line(Names), Found, Report).

path_up(Sense, Seen, [Sense|Path]) :-
    (   entry(broader(Sense, [Parent|_])),
        \+ memberchk(Parent, Seen)
    ->  path_up(Parent, [Sense|Seen], Path)
    ;   Path = []
    ).

% The lexicon goes from words to senses only, so one pass finds the words of all these senses.
sense_names(Wanted, Names) :-
    sort(Wanted, Senses),
    pairs_keys_values(Marked, Senses, Senses),
    dict_pairs(Set, set, Marked),
    findall(Sense-(rank(Lightness, Length)-Word),
            ( entry(senses(Word, _, Weighed)),
              member(Sense-Weight, Weighed),
              get_dict(Sense, Set, _),
              Lightness is -Weight,
              atom_length(Word, Length)
            ),
            Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Names).

sense_line(Names, sense(Lemma, Class, Weight, [Sense|Path]),
           [Lemma, Class, Weight, Synonyms, Above]) :-
    findall(Word,
            ( memberchk(Sense-Words, Names), member(_-Word, Words), Word \== Lemma ),
            Synonyms),
    findall(Word, ( member(Upper, Path), memberchk(Upper-[_-Word|_], Names) ), Above).
