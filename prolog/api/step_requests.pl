:- module(step_requests,
          [ proposed_steps/5,           % +Settings, +Hypothesis, +Premises, +Aim, -Proposals
            sentence_notes/3,           % +Settings, +Sentences, -Notes
            lemma_case/5,               % +Settings, +Problem, +Reading, +Lemmas, -Case
            step_remarks/3,             % +Settings, +Steps, -Remarks
            fact_wordings/3,            % +Settings, +Facts, -Wordings
            taught_facts/3              % +Settings, +Sentences, -Facts
          ]).

/** <module> What Python asks of Prolog in order to tell a proof as steps

The English comes from the modules of rules/wording/. A sentence is the list of its analyses.
*/

:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(lists), [append/2, append/3, list_to_set/2, member/2, nth1/3]).
:- use_module(library(occurs), [sub_term/2]).
:- use_module(library(option), [option/2]).
:- use_module(library(pairs), [pairs_values/2]).
:- use_module('../knowledge/axioms', [lexical_axioms/3]).
:- use_module('../knowledge/plausibility', [plausible/1]).
:- use_module('../lexicon/lexicon', [current_lexicons/1, entry_source/2, changed_predicate/1]).
:- use_module('../lexicon/memory', [recalled/3]).
:- use_module('../logic/encoding', [encode/3]).
:- use_module('../logic/formula', [formula_symbols/2]).
:- use_module('../logic/smtlib', [smtlib_formula/2]).
:- use_module('../meaning/sentences', [best_meaning/5]).
:- use_module('../proof/cases', [task_case/4]).
:- use_module('../proof/pipeline', [problem_task/4]).
:- use_module('../rewriting/rewriting', [rewrite/3]).
:- use_module('../runtime/bounded', [within_inferences/4]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module('../../rules/wording/arithmetic').
:- use_module('../../rules/wording/deciders').
:- use_module('../../rules/wording/denials', [sentence_denial/1]).
:- use_module('../../rules/wording/facts').
:- use_module('../../rules/wording/hints').
:- use_module('../../rules/wording/proposals').
:- use_module('../../rules/wording/teaching').
:- use_module(setups, [with_setup/3]).

most_inferences(50 000 000).

%   outline(+Options, +Sentence, -Outline:dict) is det.
%
%   All that the wording needs of a sentence.

outline(Options, Sentence, Outline) :-
    option(grammar(Grammar), Options),
    recalled(outline(Grammar, Sentence), read_outline(Grammar, Sentence), Outline).

% Semantic rules rename words and prune the tree, so the writer's phrases are taken before them.
read_outline(Grammar, Sentence, Outline) :-
    findall(Read-Meant, meant(Grammar, Sentence, Read, Meant), [Analysis-Found]),
    Found = meant(Embeddings, Amounts, Implications, Sense),
    findall(outline{parts: Parts, denial: Denial, amounts: Amounts, deciding: Deciding,
                    implications: Implications, content: Content, unknown: Unknown},
            ( rewrite(Grammar, Analysis, syntax),
              sentence_parts(Embeddings, Parts),
              sentence_denial(Denial),
              deciding_words(Embeddings, Deciding),
              sentence_content(Sense, Deciding, Content),
              unknown_words(Unknown)
            ),
            [Outline|_]).

meant(Grammar, Sentence, Analysis, meant(Embeddings, Amounts, Implications, Sense)) :-
    best_meaning(Grammar, Sentence, none, Meaning, Notes),
    (   memberchk(read(Analysis, _), Notes)
    ->  settling_verbs(Embeddings),
        sentence_amounts(Amounts),
        sentence_implications(Meaning, Implications)
    ;   Sentence = [Analysis|_],
        Embeddings-Amounts-Implications = []-[]-[]
    ),
    meaning_lemmas(Meaning, Sense),
    !.

field(Key, Outline, Value) :-
    get_dict(Key, Outline, Value).

%!  proposed_steps(+Settings, +Hypothesis, +Premises, +Aim, -Proposals) is det.
%
%   As proposals/4, for the sentences Hypothesis and Premises.

proposed_steps(Settings, Hypothesis, Premises, Aim, Proposals) :-
    with_setup(Settings, Options,
               ( maplist(outline(Options), [Hypothesis|Premises], Outlines),
                 maplist(field(parts), Outlines, [Claimed|Given]),
                 proposals(Claimed, Given, Aim, Proposals)
               )).

%!  sentence_notes(+Settings, +Sentences, -Notes) is det.
%
%   Notes has `[Kind, Denial, Tokens, Unknown]` for each sentence: `rule` or `fact`, a sentence that
%   denies it, the numbers of its deciding words, and the words that no lexicon has.

sentence_notes(Settings, Sentences, Notes) :-
    with_setup(Settings, Options, maplist(sentence_note(Options), Sentences, Notes)).

sentence_note(Options, Sentence, [Kind, Denial, Deciding, Unknown]) :-
    outline(Options, Sentence, Outline),
    outline{parts: [Kind|_], denial: Denial, deciding: Deciding, unknown: Unknown} :< Outline.

%!  lemma_case(+Settings, +Problem, +Reading, +Lemmas, -Case) is det.
%
%   Case is that of cases/3 for one Reading, with whole formulas and more statements. For the Nth
%   text of Lemmas, one of kind `says` and one of kind `commits` have the source N: they are its
%   formulas as a hypothesis, unless it has none that fits this problem.

lemma_case(Settings, [Premises, Hypothesis], Reading, Lemmas, Case) :-
    with_setup(Settings, Options,
               ( problem_task([reading(Reading)|Options], Premises, Hypothesis, Task),
                 lexical_axioms(Options, Task, Alternatives),
                 ( Reading == phrasal -> Own = Reading ; Own = 1 ),
                 findall(Axiom,
                         ( nth1(Number, Lemmas, Lemma),
                           lemma_axiom([reading(Own)|Options], Premises, Task, Number-Lemma, Axiom)
                         ),
                         Axioms),
                 append(Alternatives, [Axioms], All),
                 task_case([lean(false), settle(later), detail(false), formats([smtlib])|Options],
                           Task, All, Case)
               )).

lemma_axiom(Options, Premises, Task, Number-Lemma, axiom(Number, Kind, Formula)) :-
    most_inferences(Limit),
    within_inferences(Limit, Own, problem_task(Options, Premises, Lemma, Own),
                      found(task(Given, Says, Commits, _, Notes))),
    arg(1, Task, Stated),
    (   memberchk(left_out(_), Notes) -> Premised = selected ; Premised = whole ),
    formula_symbols(and([Says, Commits]), Symbols),
    forall(member(Symbol, Symbols), means_the_same(Symbol, Premised, Given, Stated)),
    member(Kind-Formula, [says-Says, commits-Commits]).

% A task numbers some of its symbols, so in another task they may stand for something else.
% Referents are numbered by the premises alone, unless those are selected for the hypothesis.
means_the_same(Symbol, Premised, Given, Stated) :-
    (   compound(Symbol),
        arg(1, Symbol, Number),
        integer(Number)
    ->  member(Premise-Formula, Stated),
        formula_symbols(Formula, Symbols),
        memberchk(Symbol, Symbols),
        ( Symbol-Premised = referent(_)-whole ; memberchk(Premise-Formula, Given) ),
        !
    ;   true
    ).

%!  step_remarks(+Settings, +Steps, -Remarks) is det.
%
%   A step is `[Grounds, Conclusion, Stance, Facts]`: two lists of sentences, whether the second is
%   `affirmed` or `denied`, and the source of each axiom or postulate used. Its remarks are
%   `[Sums, Meanings, Reasons]`. Sums has `[Text, Formula]`, in SMT-LIB. Meanings are texts.
%   Reasons has `[Text, Owner, Positions]`, where Owner is `user` or `shipped` and
%   Positions, from 1, are those of the Facts that Text tells.

step_remarks(Settings, Steps, Remarks) :-
    with_setup(Settings, Options, maplist(step_remark(Options), Steps, Remarks)).

step_remark(Options, [Grounds, Conclusion, Stance, Sources], [Sums, Meanings, Reasons]) :-
    maplist(outline(Options), Grounds, Given),
    maplist(outline(Options), Conclusion, Claimed),
    maplist(field(amounts), Given, Stated),
    joined(amounts, Claimed, Wanted),
    findall([Text, Written],
            ( arithmetic(Stated, Wanted, Stance, Text, Formula),
              encode([Formula], [Encoded], _),
              smtlib_formula(Encoded, Written)
            ),
            Found),
    list_to_set(Found, Sums),
    append(Given, Claimed, All),
    maplist(field(content), All, Contents),
    maplist(arg(2), Contents, Lemmas),
    append(Lemmas, Words),
    maplist(source_fact, Sources, Facts),
    reasons(Facts, Words, Reasons),
    joined(implications, All, Implications),
    findall(Word, ( sub_term(Word, Facts), atom(Word) ), Linked),
    findall(Text, implication(Implications, Lemmas, Linked, Text), Texts),
    (   Sums-Texts == []-[],
        \+ ( member([Text, _, [Position|_]], Reasons), Text \== '',
             nth1(Position, Facts, Fact), compound(Fact) ),
        Claimed = [_],
        append(Before, [After], Contents),
        hint(Before, After, Stance, Hint)
    ->  Meanings = [Hint]
    ;   list_to_set(Texts, Meanings)
    ).

joined(Key, Outlines, Values) :-
    maplist(field(Key), Outlines, Lists),
    append(Lists, Values).

reasons(Facts, Lemmas, Reasons) :-
    findall(Fact-[Position], nth1(Position, Facts, Fact), Links),
    partition(is_users, Links, Own, Shipped),
    shortened(Shipped, Lemmas, Shorter),
    findall(First-[Text, Owner, Positions],
            ( member(Owner-Group, [user-Own, shipped-Shorter]),
              member(Fact-Positions, Group),
              sort(Positions, [First|_]),
              fact_text(Fact, Text)
            ),
            Found),
    keysort(Found, Sorted),
    pairs_values(Sorted, Reasons).

% A source is a fact as term_text/2 wrote it, or a postulate's description.
source_fact(Source, Fact) :-
    (   sub_atom(Source, _, 1, 0, ')'),
        catch(term_string(Term, Source), error(syntax_error(_), _), fail),
        compound(Term)
    ->  Fact = Term
    ;   Fact = Source
    ).

is_users(Fact-_) :-
    compound(Fact),
    \+ current_lexicons(shipped),
    compound_name_arguments(Fact, Name, Arguments),
    (   Stated = Fact
    ;   Arguments = [Class, First, Second],
        Name \== hypernym,
        Stated =.. [Name, Class, Second, First]
    ;   Fact = convention(Title),
        Stated = convention(Title, _, _, _)
    ),
    functor(Stated, Predicate, Arity),
    changed_predicate(Predicate/Arity),
    entry_source(Stated, _:_),
    !.

%!  fact_wordings(+Settings, +Facts, -Wordings) is det.
%
%   Wordings has `[Statement, Question]` for each of Facts, which are written as in a lexicon. The
%   question is empty if the fact is not plausible.

fact_wordings(Settings, Facts, Wordings) :-
    with_setup(Settings, _, maplist(fact_wording, Facts, Wordings)).

fact_wording(Source, [Statement, Question]) :-
    source_fact(Source, Fact),
    fact_text(Fact, Statement),
    (   plausible(Fact) -> fact_question(Fact, Question) ; Question = '' ).

%!  taught_facts(+Settings, +Sentences, -Facts) is det.
%
%   Facts has what each of the English Sentences teaches, written as in a lexicon.

taught_facts(Settings, Sentences, Facts) :-
    with_setup(Settings, _, maplist(taught_text, Sentences, Facts)).

taught_text(Sentence, Text) :-
    taught_fact(Sentence, Fact),
    term_text(Fact, Text).
