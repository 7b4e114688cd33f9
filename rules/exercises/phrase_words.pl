:- module(phrase_words,
          [ sentence_words/2,           % +Sentence, -Words
            forms/2,                    % +Words, -Forms
            opening/3,                  % ?Forms, +Words, -Rest
            closing/3,                  % ?Forms, +Words, -Front
            parted/4,                   % ?Forms, +Words, -Before, -After
            auxiliary/2,                % ?Form, ?Kind
            verb_cost/2,                % +Word, -Cost
            tensed/1,                   % +Word
            plural/1,                   % +Word
            singular/2,                 % +Form, -Singular
            phrase_key/2,               % +Words, -Key
            content_stems/2             % +Words, -Stems
          ]).

/** <module> The words of an exercise, and what makes two of its phrases the same

A word is `w(Place, Form, Tag, Case)`, where Form is in lower case and Case is `capital` or `small`.
No tree is used, and tags are only hints.
*/

:- use_module(library(apply), [exclude/3, maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, member/2]).
:- use_module('../../prolog/knowledge/word_facts', []).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).

%!  sentence_words(+Sentence, -Words) is det.
%
%   Sentence is a list of analyses. Words lacks its final stop and quotation marks.

sentence_words([[_, Tokens|_]|_], Words) :-
    maplist(token_word, Tokens, Split),
    joined(Split, Joined),
    exclude(is_mark, Joined, Written),
    pointing(Written, [], Words).

token_word([Place, Spelling, _, _, Written|_], w(Place, Form, Tag, Case)) :-
    downcase_atom(Spelling, Lower),
    downcase_atom(Written, Tag),
    (   full_form(Lower, Full) -> Form = Full ; Form = Lower ),
    (   Lower == Spelling -> Case = small ; Case = capital ).

full_form('n''t', not).
full_form(ca, can).
full_form(wo, will).
full_form('''ll', will).
full_form('''re', are).

joined([], []).
joined([w(Place, First, _, Case), w(_, Sign, SignTag, _), w(_, Second, Tag, _)|Words], Joined) :-
    ( Sign-SignTag = (-)-hyph ; Sign == (/) ),
    !,
    atomic_list_concat([First, Second], Sign, Form),
    joined([w(Place, Form, Tag, Case)|Words], Joined).
joined([Word|Words], [Word|Joined]) :-
    joined(Words, Joined).

% "has a dog and feeds the dog": the second is "that dog".
pointing([], _, []).
pointing([Word|Written], Earlier, [Read|Words]) :-
    (   Word = w(Place, the, _, Case),
        Written = [w(_, Noun, _, _)|_],
        append(_, [w(_, Noun, _, _)|Before], Earlier),
        once(( member(w(_, Determiner, Tag, _), Before), \+ memberchk(Tag, [jj, nn, vbn]) )),
        memberchk(Determiner, [a, an, some, any, every, each])
    ->  Read = w(Place, that, dt, Case)
    ;   Read = Word
    ),
    pointing(Written, [Word|Earlier], Words).

is_mark(w(_, Form, _, _)) :-
    memberchk(Form, ['.', '!', '"', '``', '''''']).

%!  forms(+Words, -Forms) is det.

forms(Words, Forms) :-
    maplist(arg(2), Words, Forms).

%!  opening(?Forms, +Words, -Rest) is semidet.
%!  closing(?Forms, +Words, -Front) is nondet.
%!  parted(?Forms, +Words, -Before, -After) is nondet.
%
%   Words has Forms at its start, at its end, or between other words. What is left is not empty,
%   and has lost the commas at its ends.

opening(Forms, Words, Rest) :-
    begins(Forms, Words, Later),
    trimmed(Later, Rest).

closing(Forms, Words, Front) :-
    append(Earlier, Last, Words),
    forms(Last, Forms),
    trimmed(Earlier, Front).

parted(Forms, Words, Before, After) :-
    append(Earlier, Later, Words),
    opening(Forms, Later, After),
    trimmed(Earlier, Before).

begins([], Words, Words).
begins([Form|Forms], [w(_, Form, _, _)|Words], Rest) :-
    begins(Forms, Words, Rest).

trimmed(Words, Trimmed) :-
    (   Words = [w(_, ',', _, _)|Rest] -> true ; Rest = Words ),
    (   append(Front, [w(_, ',', _, _)], Rest) -> Trimmed = Front ; Trimmed = Rest ),
    Trimmed \== [].

%!  auxiliary(?Form, ?Kind) is nondet.
%
%   Kind is `be`, `can`, `modal`, or `idle` for one that an exercise ignores.

auxiliary(Form, be) :- member(Form, [is, are, was, were, am, be, been, being]).
auxiliary(Form, idle) :- member(Form, [do, does, did, will, would]).
auxiliary(can, can).
auxiliary(Form, modal) :- member(Form, [could, may, might, must, shall, should]).

%!  verb_cost(+Word, -Cost) is semidet.
%
%   Word may be a verb. Cost is low if the parser took it for one.

verb_cost(w(_, Form, Tag, _), Cost) :-
    (   ( auxiliary(Form, _) ; memberchk(Tag, [vb, vbz, vbp, vbd]) )
    ->  Cost = 0
    ;   \+ memberchk(Tag, [dt, in, to, prp, 'prp$', cc, cd, vbg]),
        once(entry(base_form(Form, verb, _)))
    ->  ( Tag == vbn -> Cost = 2 ; Cost = 3 )
    ).

%!  tensed(+Word) is semidet.
%
%   Word cannot follow "does" or "will".

tensed(w(_, Form, Tag, _)) :-
    (   memberchk(Tag, [vbz, vbd, md]) -> true ; memberchk(Form, [is, are, was, were, has, does]) ).

%!  plural(+Word) is semidet.

plural(w(_, Form, Tag, _)) :-
    (   memberchk(Tag, [nns, nnps]) -> true ; entry(plural_of_person(Form)) ).

%!  singular(+Form, -Singular) is det.

singular(Form, Singular) :-
    base(Form, noun, Singular).

base(Form, Class, Base) :-
    (   entry(base_form(Form, Class, Found)), Found \== Form
    ->  Base = Found
    ;   \+ entry(base_form(Form, _, _)), atom_concat(Stem, s, Form), \+ entry(pronoun(Form, _)),
        \+ memberchk(Form, ['as', is, this, was, has, '''s'])
    ->  Base = Stem
    ;   Base = Form
    ).

%!  phrase_key(+Words, -Key:list) is det.
%
%   Words are a verb phrase. Key lacks its tense, number, articles and possessives, and has its
%   adverbs last unless an infinitive could claim them.

phrase_key(Words, Key) :-
    (   memberchk(w(_, _, to, _), Words)
    ->  Adverbs-Others = []-Words
    ;   partition(is_adverb, Words, Adverbs, Others)
    ),
    (   Others = [w(_, be, _, _), w(_, Form, vbg, _)|Rest]
    ->  base(Form, verb, Verb)
    ;   Others = [w(_, Form, Tag, _)|Rest]
    ->  (   memberchk(Tag, [vb, vbp]), Form \== are -> Verb = Form ; base(Form, verb, Verb) )
    ;   Verb-Rest = be-[]
    ),
    maplist(content_stems, [Rest, Adverbs], Later),
    append([[Verb]|Later], Key).

is_adverb(w(_, Form, rb, _)) :-
    ( sub_atom(Form, _, _, 0, ly) ; memberchk(Form, [often, always]) ),
    \+ entry(exclusive_adverb(Form)),
    Form \== necessarily,
    !.

%!  content_stems(+Words, -Stems) is det.

content_stems(Words, Stems) :-
    findall(Stem, ( member(Word, Words), content_stem(Word, Stem) ), Stems).

content_stem(w(_, Form, Tag, Case), Stem) :-
    \+ ( memberchk(Form, [a, an, the, ',', any, 'his/her']), \+ Form-Case = a-capital ),
    \+ ( Tag == 'prp$', \+ memberchk(Form, [my, our, your]) ),
    \+ entry(idle_in_exercises(Form)),
    atomic_list_concat(Parts, -, Form),
    member(Part, Parts),
    (   memberchk(Part, [himself, herself, themselves, itself]) -> Stem = self
    ;   entry(longer_preposition(Part, Plain)) -> Stem = Plain
    ;   singular(Part, Stem)
    ).
