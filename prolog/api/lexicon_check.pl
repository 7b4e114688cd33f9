:- module(lexicon_check, [check_lexicons/2]).

/** <module> Finding the faults, conflicts and cycles of lexicon files
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/lexicon_store').
:- use_module('../lexicon/lexicon_types').
:- use_module('../lexicon/memory', [remembered/3]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module('../knowledge/links').
:- use_module('../knowledge/reach').
:- use_module('../knowledge/senses').

%!  check_lexicons(+Files, -Findings) is det.
%
%   Findings has `[File, Line, Message]` for each fault of Files, in order. With no file, the
%   written shipped lexicons are checked.

check_lexicons([], Findings) :-
    !,
    shipped_files(Shipped),
    exclude(generated, Shipped, Written),
    findings(Written, shipped, Findings).
check_lexicons(Files, Findings) :-
    findings(Files, user, Findings).

generated(File) :-
    file_directory_name(File, Folder),
    file_base_name(Folder, generated).

findings(Files, Whose, Findings) :-
    load_sound_part(Files, Loaded, Contents, Faults),
    ( Whose == user -> Id = Loaded ; Id = shipped ),
    pairs_keys_values(Pairs, Files, Contents),
    findall((File:Line)-Message,
            ( member(File-Statements, Pairs),
              with_lexicons(Id, clash(Statements, Line, Format, Arguments)),
              maplist(term_text, Arguments, Texts),
              format(atom(Message), Format, Texts)
            ),
            Clashes),
    append(Faults, Clashes, All),
    sort(All, Sorted),
    findall([File, Line, Message], member((File:Line)-Message, Sorted), Findings).

clash(Statements, Line, "conflict: ~w has the same key as ~w at line ~w; keep one of them",
      [Fact, Earlier, EarlierLine]) :-
    findall(Key-(At-Stated), ( member(At-fact(Stated), Statements), fact_key(Stated, Key) ), Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Groups),
    member(_-[EarlierLine-Earlier|Later], Groups),
    member(Line-Fact, Later),
    Fact \== Earlier,
    functor(Fact, Name, Arity),
    with_lexicons(shipped, remembered(functional(Name/Arity), functional(Name/Arity), true)).
clash(Statements, Line, "conflict: ~w is removed at line ~w; keep one of the two",
      [Pattern, Removal]) :-
    member(Removal-remove(Pattern), Statements),
    ground(Pattern),
    member(Line-fact(Pattern), Statements).
clash(Statements, Line, Format, Arguments) :-
    member(Line-fact(Fact), Statements),
    once(lexical_clash(Fact, Format, Arguments)).

fact_key(Fact, Key) :-
    functor(Fact, Name, Arity),
    functor(Signature, Name, Arity),
    once(declared(Signature, _)),
    key_pattern(Signature, Fact, Key),
    numbervars(Key, 0, _).

% A verb has many frames but one class: a key may repeat if it does so in the shipped facts.
functional(Name/Arity, Answer) :-
    functor(Fact, Name, Arity),
    findall(Fact, entry(Fact), Found),
    sort(Found, Facts),
    convlist(fact_key, Facts, Keys),
    sort(Keys, Distinct),
    ( same_length(Keys, Distinct) -> Answer = true ; Answer = false ).

lexical_clash(hypernym(_, Word, Word), "cycle: ~w cannot be a kind of itself", [Word]).
lexical_clash(hypernym(Class, Lower, Upper),
              "cycle: ~w is already a kind of ~w; the more specific word comes first, and \c
               synonym/3 says that two words mean the same",
              [Upper, Lower]) :-
    From =.. [Class, Upper],
    To =.. [Class, Lower],
    word_reach(From, reach(Senses, Words)),
    (   member(To-route(_, 100, Steps, _, _), Words),
        memberchk(step(_, _, hypernym(_, _, _)), Steps),
        \+ ( member(step(_, _, Fact), Steps), Fact == hypernym(Class, Lower, Upper) )
    ;   word_senses(To, [Main-_|_]),
        memberchk(Main-route(_, 100, [], _, hypernym), Senses)
    ).
lexical_clash(part(Part, Whole), "cycle: ~w already lies in ~w; the part comes first",
              [Whole, Part]) :-
    lies_in(Whole, Part, []).
lexical_clash(Fact, "conflict: this makes ~w fall on both sides of ~w; remove one of the facts",
              [Lemma, Exclusion]) :-
    Fact =.. [Relation, Class, First, Second],
    memberchk(Relation, [hypernym, synonym, antonym, complementary]),
    member(Lemma, [First, Second]),
    ( Lemma == First ; Relation \== hypernym ),
    Word =.. [Class, Lemma],
    self_contradictory(Word, Exclusion).
lexical_clash(Fact, "~w is a form of ~w; write the dictionary form", [Form, Base]) :-
    Fact =.. [Relation, Class, First, Second],
    memberchk(Relation, [hypernym, synonym, antonym, complementary]),
    memberchk(Class, [noun, verb]),
    member(Form, [First, Second]),
    with_lexicons(shipped, ( \+ entry(word_class(Form, Class)),
                             entry(base_form(Form, Class, Base))
                           )),
    atom_length(Base, Length),
    Length > 2.                         % or else Form is more likely an acronym

lies_in(Place, Place, _).
lies_in(Place, Whole, Seen) :-
    \+ memberchk(Place, Seen),
    entry(part(Place, Next)),
    lies_in(Next, Whole, [Place|Seen]).
