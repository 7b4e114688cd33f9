:- module(embedders,
          [ open_embedders/3,           % +Settings, +Problem, -Embedders
            embedded_in_premise/2,      % +Vocabulary, +Word
            takes_clause/2              % +Vocabulary, +Word
          ]).

/** <module> Predicates that take a clause, for `afazio learn`

What such a predicate implies is a matter of its implicative class, not of a relation between it
and the verb that it embeds.
*/

:- use_module(library(lists)).
:- use_module('../api/setups', [with_setup/3]).
:- use_module('../knowledge/vocabulary').
:- use_module('../lexicon/lexicon').
:- use_module('../runtime/messages', [term_text/2]).
:- use_module(pipeline).

%!  open_embedders(+Settings, +Problem, -Embedders) is det.
%
%   Problem is `[Premises, Hypothesis]`, parsed. Embedders has `[Lemma, Form]`, as Prolog text,
%   for each of its predicates that takes a complement of that form and has no class for it.

open_embedders(Settings, [Premises, Hypothesis], Embedders) :-
    with_setup(Settings, Options,
               findall(Embedder, open_embedder(Options, Premises, Hypothesis, Embedder), Found)),
    sort(Found, Embedders).

open_embedder(Options, Premises, Hypothesis, [Written, Form]) :-
    once(problem_task([lean(true)|Options], Premises, Hypothesis, Task)),
    Task = task(_, _, _, _, _),
    task_vocabulary(Task, Vocabulary),
    member(Form, [to, that, ing, from, in, into, bare]),
    member(Word, [verb(Lemma), adj(Lemma)]),
    (   said_together(Vocabulary, complement(Form), Word)
    ;   Form == to,
        may_take_infinitive(Vocabulary, Word)
    ),
    \+ entry(implicative(Lemma, Form, _)),
    term_text(Lemma, Written).

% Until it has a class, a verb's infinitive may be read as its purpose.
may_take_infinitive(Vocabulary, verb(Lemma)) :-
    entry(purpose_link(Link)),
    word_text(Vocabulary, link(Link), Text),
    occurs(Vocabulary, verb(Lemma), _),
    once(word_text(Vocabulary, verb(Lemma), Text)),
    \+ said_together(Vocabulary, verb(Lemma), role(arg1)).

%!  embedded_in_premise(+Vocabulary, +Word) is semidet.
%
%   Word is a verb that a premise has, and that the problem has in a context of its own.

embedded_in_premise(Vocabulary, verb(Lemma)) :-
    word_texts(Vocabulary, verb(Lemma), Texts),
    Texts \== [0],
    word_signatures(Vocabulary, verb(Lemma), Signatures),
    memberchk([context|_], Signatures).

%!  takes_clause(+Vocabulary, +Word) is semidet.
%
%   Word has a clausal complement somewhere in the problem.

takes_clause(Vocabulary, Word) :-
    \+ Word = noun(_),
    once(said_together(Vocabulary, Word, complement(_))).
