:- module(vocabulary,
          [ task_vocabulary/2,          % +Task, -Vocabulary
            extend_vocabulary/3,        % +Vocabulary, +Added, -Extended
            vocabulary_words/2,         % +Vocabulary, -Words
            vocabulary_names/2,         % +Vocabulary, -Names
            word_texts/3,               % +Vocabulary, +Word, -Texts
            word_text/3,                % +Vocabulary, +Word, -Text
            unshared_word/2,            % +Vocabulary, -Word
            text_word/3,                % +Vocabulary, +Text, ?Word
            symbol_uses/2,              % +Vocabulary, -Uses
            word_signatures/3,          % +Vocabulary, +Word, -Signatures
            occurs/3,                   % +Vocabulary, ?Word, -Signatures
            said_together/3,            % +Vocabulary, ?Word, ?Other
            predicated_of/3,            % +Vocabulary, ?Term, ?Word
            described_as/3,             % +Vocabulary, +Term, -Noun
            role_filler/5,              % +Vocabulary, +Text, ?Verb, ?Role, ?Noun
            event_filler/6,             % +Vocabulary, +Text, ?Verb, ?Role, ?Noun, -Roles
            identified/2,               % +Vocabulary, +Word
            counts_things/1             % +Vocabulary
          ]).

/** <module> The words of a problem, and how its formulas use them

A text is a premise's number, 0 for the hypothesis, or a lexicon's rule/1 fact. A signature is the
list of the sorts of a predicate's arguments.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

%!  task_vocabulary(+Task, -Vocabulary) is det.
%
%   Vocabulary describes the formulas of a task(Premises, Says, Commits, Postulates, Notes).

task_vocabulary(task(Premises, Says, Commits, Postulates, Notes),
                vocabulary(Words, Names, Bearers, Equated)) :-
    (   Says == Commits
    ->  Texts = [0-Says|Premises]
    ;   Texts = [0-Says, 0-Commits|Premises]
    ),
    pairs_values(Postulates, Background),
    findall(Fact-Formula, member(english_rule(Fact, Formula), Notes), Rules, Texts),
    foldl(text_uses, [background-Background|Rules], Found, []),
    sort(Found, Uses),
    sorted_out(Uses, WordUses, Names, Borne, Equated),
    group_pairs_by_key(WordUses, Words),
    group_pairs_by_key(Borne, Bearers).

sorted_out([], [], [], [], []).
sorted_out([Use|Uses], Words, Names, Borne, Equated) :-
    (   Use = use(Word, Text, Sorts)
    ->  Words = [Word-(Text-Sorts)|More], sorted_out(Uses, More, Names, Borne, Equated)
    ;   Use = bears(Term, Word)
    ->  Borne = [Term-Word|More], sorted_out(Uses, Words, Names, More, Equated)
    ;   Use = name(Name)
    ->  Names = [Name|More], sorted_out(Uses, Words, More, Borne, Equated)
    ;   Use = equated(Term),
        Equated = [Term|More], sorted_out(Uses, Words, Names, Borne, More)
    ).

text_uses(Text-Formula) -->
    uses(Formula, Text).

uses(Formula, _) -->
    { \+ compound(Formula) },
    !.
uses([Formula|Formulas], Text) -->
    !,
    uses(Formula, Text),
    uses(Formulas, Text).
uses(p(Symbol, Terms), Text) -->
    !,
    { maplist(term_sort, Terms, Sorts) },
    [use(Symbol, Text, Sorts)],
    (   { subject(Terms, Term) }
    ->  { scoped(Term, Text, Scoped) },
        [bears(Scoped, Symbol)]
    ;   []
    ),
    (   { Symbol = role(Role), append(_, [Event, Filler], Terms) }
    ->  { scoped(Event, Text, Whole), scoped(Filler, Text, Part) },
        [bears(Whole, filled(Text, Role, Part))]
    ;   []
    ),
    uses(Terms, Text).
uses(v(_, _), _) -->
    !.
uses(f(_, Name, Terms), Text) -->
    !,
    (   { Name = name(_) }
    ->  [Name]
    ;   uses(Terms, Text)
    ).
uses(eq(Left, Right), Text) -->
    !,
    equated([Left, Right], Text).
uses(distinct(Terms), Text) -->
    !,
    equated(Terms, Text).
uses(Formula, Text) -->
    { compound_name_arguments(Formula, _, Parts) },
    uses(Parts, Text).

equated([], _) --> [].
equated([Term|Terms], Text) -->
    (   { Text \== background, term_sort(Term, entity) }
    ->  { scoped(Term, Text, Scoped) },
        [equated(Scoped)]
    ;   []
    ),
    uses(Term, Text),
    equated(Terms, Text).

% A variable belongs to its text; a constant is the same everywhere.
scoped(v(Sort, Id), Text, Text:v(Sort, Id)) :- !.
scoped(Term, _, Term).

subject([First|Rest], Term) :-
    (   term_sort(First, context)
    ->  Rest = [Term|_]
    ;   Term = First
    ).

term_sort(v(Sort, _), Sort) :- !.
term_sort(f(Sort, _, _), Sort) :- !.
term_sort(_, number).

%!  extend_vocabulary(+Vocabulary, +Added, -Extended) is det.
%
%   Added has Word-Model pairs. In Extended, each Word is also used wherever its Model is.

extend_vocabulary(Vocabulary, [], Extended) :-
    !,
    Extended = Vocabulary.
extend_vocabulary(vocabulary(Words, Names, Bearers, Equated), Added,
                  vocabulary(AllWords, Names, Bearers, Equated)) :-
    findall(Word-Use,
            ( member(Model-Uses, Words),
              ( Word = Model ; member(Word-Model, Added) ),
              member(Use, Uses)
            ),
            Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, AllWords).

%!  vocabulary_words(+Vocabulary, -Words) is det.
%
%   Words is the ordered set of the predicate symbols.

vocabulary_words(vocabulary(Uses, _, _, _), Words) :-
    pairs_keys(Uses, Words).

%!  vocabulary_names(+Vocabulary, -Names) is det.
%
%   Names is the ordered set of the proper names.

vocabulary_names(vocabulary(_, Names, _, _), Names).

%!  word_texts(+Vocabulary, +Word, -Texts) is det.
%
%   Texts is the ordered set of the texts that use Word.

word_texts(Vocabulary, Word, Texts) :-
    word_uses(Vocabulary, Word, Uses),
    pairs_keys(Uses, Found),
    sort(Found, All),
    delete(All, background, Texts).

%!  word_text(+Vocabulary, +Word, -Text) is nondet.
%
%   Text uses Word.

word_text(Vocabulary, Word, Text) :-
    word_uses(Vocabulary, Word, Uses),
    member(Text-_, Uses),
    Text \== background.

%!  unshared_word(+Vocabulary, -Word) is nondet.
%
%   Word is used by the hypothesis or by the other texts, but not by both.

unshared_word(vocabulary(Words, _, _, _), Word) :-
    member(Word-Uses, Words),
    \+ ( Uses = [0-_|Later], member(Text-_, Later), Text \== 0 ).

%!  text_word(+Vocabulary, +Text, ?Word) is nondet.
%
%   Text uses Word.

text_word(vocabulary(Words, _, _, _), Text, Word) :-
    (   ground(Word) -> memberchk(Word-Uses, Words) ; member(Word-Uses, Words) ),
    memberchk(Text-_, Uses).

%!  symbol_uses(+Vocabulary, -Uses) is det.
%
%   Uses is the ordered set of `use(Word, Signature)`.

symbol_uses(vocabulary(Words, _, _, _), Uses) :-
    findall(use(Word, Signature),
            ( member(Word-Texts, Words), member(_-Signature, Texts) ),
            Found),
    sort(Found, Uses).

%!  word_signatures(+Vocabulary, +Word, -Signatures) is det.
%
%   Signatures is the ordered set of the signatures with which Word is used.

word_signatures(Vocabulary, Word, Signatures) :-
    word_uses(Vocabulary, Word, Uses),
    pairs_values(Uses, Found),
    sort(Found, Signatures).

%!  occurs(+Vocabulary, ?Word, -Signatures) is nondet.
%
%   Word is used, with each of Signatures.

occurs(vocabulary(Words, _, _, _), Word, Signatures) :-
    (   ground(Word)
    ->  memberchk(Word-Uses, Words)
    ;   member(Word-Uses, Words)
    ),
    pairs_values(Uses, Signatures).

word_uses(vocabulary(Words, _, _, _), Word, Uses) :-
    (   memberchk(Word-Found, Words)
    ->  Uses = Found
    ;   Uses = []
    ).

%!  said_together(+Vocabulary, ?Word, ?Other) is nondet.
%
%   The two symbols are said of one thing or event: a noun and its adjective, a verb and a role.

said_together(vocabulary(_, _, Bearers, _), Word, Other) :-
    member(_-Words, Bearers),
    among(Word, Words),
    member(Other, Words),
    Word \== Other.

among(Word, Words) :-
    (   ground(Word) -> memberchk(Word, Words) ; member(Word, Words) ).

%!  predicated_of(+Vocabulary, ?Term, ?Word) is nondet.
%
%   Word has Term as its first argument. A variable is written Text:Variable.

predicated_of(vocabulary(_, _, Bearers, _), Term, Word) :-
    (   ground(Term) -> memberchk(Term-Words, Bearers) ; member(Term-Words, Bearers) ),
    member(Word, Words).

%!  described_as(+Vocabulary, +Term, -Noun) is nondet.
%
%   Noun is said of Term, or may be: both Term and a bearer of Noun stand in an equation.

described_as(Vocabulary, Term, Noun) :-
    Vocabulary = vocabulary(_, _, _, Equated),
    (   Bearer = Term
    ;   memberchk(Term, Equated),
        member(Bearer, Equated),
        Bearer = _:_
    ),
    predicated_of(Vocabulary, Bearer, noun(Noun)).

%!  role_filler(+Vocabulary, +Text, ?Verb, ?Role, ?Noun) is nondet.
%
%   In Text, something that is Noun has Role in an event of Verb.

role_filler(Vocabulary, Text, Verb, Role, Noun) :-
    event_filler(Vocabulary, Text, Verb, Role, Noun, _).

%!  event_filler(+Vocabulary, +Text, ?Verb, ?Role, ?Noun, -Roles) is nondet.
%
%   As role_filler/5. Roles are all those that are filled in that event.

event_filler(vocabulary(_, _, Bearers, _), Text, Verb, Role, noun(Noun), Roles) :-
    member(_-Words, Bearers),
    member(Verb, Words),
    member(filled(Text, Role, Filler), Words),
    memberchk(Filler-Descriptions, Bearers),
    member(noun(Noun), Descriptions),
    findall(Filled, member(filled(Text, Filled, _), Words), Roles).

%!  identified(+Vocabulary, +Noun) is semidet.
%
%   Noun is said of something that may have another description: a named thing, one side of an
%   equation, or the bearer of a second noun.

identified(vocabulary(_, _, Bearers, Equated), Noun) :-
    member(Term-Words, Bearers),
    memberchk(Noun, Words),
    (   Term = f(_, name(_), _)
    ;   memberchk(Term, Equated)
    ;   member(noun(Other), Words),
        noun(Other) \== Noun
    ),
    !.

%!  counts_things(+Vocabulary) is semidet.
%
%   Some text says that things are the same or differ.

counts_things(vocabulary(_, _, _, [_|_])).
