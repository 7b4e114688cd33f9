:- module(notation,
          [ formula_text/2,             % +Formula, -Text
            formula_text/3,             % +Format, +Formula, -Text
            sort_letter/2,              % +Sort, -Letter
            symbol_text/2,              % +Symbol, -Text
            encoded_texts/4             % +Format, +Signature, +Encoded, -Texts
          ]).

/** <module> Write a formula for people, or for other programs */

:- encoding(utf8).

:- use_module(library(apply), [maplist/3]).
:- use_module(library(error), [must_be/2, type_error/2]).
:- use_module(encoding, [encode/3]).
:- use_module(formula, [binder/4, number_variables/2, symbol_words/2]).
:- use_module(nltk, [nltk_formula/2]).
:- use_module(printing, [separated//3]).
:- use_module(smtlib, [smtlib_declarations/2, smtlib_formula/2]).
:- use_module(tptp, [tptp_declarations/2, tptp_formula/2]).

%!  formula_text(+Formula, -Text:atom) is det.
%!  formula_text(+Format, +Formula, -Text:atom) is det.
%
%   Format is `text` (the default) or `latex`, which allow free variables;
%   `nltk`; or `smtlib` or `tptp`, which give a whole file.

formula_text(Formula, Text) :-
    formula_text(text, Formula, Text).

formula_text(Format, Formula, Text) :-
    must_be(oneof([text, latex, nltk, smtlib, tptp]), Format),
    (   memberchk(Format, [text, latex])
    ->  number_variables(Formula, Numbered),
        phrase(formula(Numbered, Format), Tokens),
        atomic_list_concat(Tokens, Text)
    ;   encode([Formula], [Encoded], Signature),
        file_text(Format, Signature, Encoded, Text)
    ).

file_text(nltk, _, Encoded, Text) :-
    nltk_formula(Encoded, Text).
file_text(smtlib, Signature, Encoded, Text) :-
    encoded_texts(smtlib, Signature, [Encoded], Texts),
    format(atom(Text), '(set-logic ALL)~n~w(assert ~w)~n(check-sat)', Texts).
file_text(tptp, Signature, Encoded, Text) :-
    encoded_texts(tptp, Signature, [Encoded], Texts),
    format(atom(Text), '~wtff(text, axiom, ~w).', Texts).

%!  encoded_texts(+Format, +Signature, +Encoded:list, -Texts:list) is det.
%
%   The declarations in Format (`smtlib` or `tptp`), then each formula.

encoded_texts(smtlib, Signature, Encoded, [Declarations|Texts]) :-
    smtlib_declarations(Signature, Declarations),
    maplist(smtlib_formula, Encoded, Texts).
encoded_texts(tptp, Signature, Encoded, [Declarations|Texts]) :-
    tptp_declarations(Signature, Declarations),
    maplist(tptp_formula, Encoded, Texts).

%   sign(?Operator, ?Text, ?Latex)

sign(true, '⊤', '\\top').
sign(false, '⊥', '\\bot').
sign(not, '¬', '\\neg ').
sign(and, ' ∧ ', ' \\land ').
sign(or, ' ∨ ', ' \\lor ').
sign(imp, ' → ', ' \\rightarrow ').
sign(iff, ' ↔ ', ' \\leftrightarrow ').
sign(all, '∀', '\\forall ').
sign(ex, '∃', '\\exists ').
sign(scope, '. ', '.\\, ').
sign(eq, ' = ', ' = ').
sign(unequal, ' ≠ ', ' \\neq ').
sign(less, ' < ', ' < ').
sign(leq, ' ≤ ', ' \\leq ').
sign(sum, ' + ', ' + ').
sign(times, '·', ' \\cdot ').
sign(count, '#{', '\\#\\{').
sign(end_count, '}', '\\}').
sign(comma, ', ', ', ').

operator(Operator, text) --> !, { sign(Operator, Sign, _) }, [Sign].
operator(Operator, latex) --> { sign(Operator, _, Sign) }, [Sign].

% A quantifier's scope runs as far right as it can; other compound parts are bracketed.
formula(Formula, Format) -->
    (   { binder(Formula, Quantifier, Variable, Body) }
    ->  operator(Quantifier, Format), term(Variable, Format),
        (   { binder(Body, _, _, _) }
        ->  [' ']
        ;   operator(scope, Format)
        ),
        formula(Body, Format)
    ;   { connective(Formula, Operator, Parts) }
    ->  infix(Parts, Operator, part, Format)
    ;   { relation(Formula, Operator, Terms) }
    ->  infix(Terms, Operator, term, Format)
    ;   tight(Formula, Format)
    ->  []
    ;   { type_error(formula, Formula) }
    ).

connective(and([F|Fs]), and, [F|Fs]).
connective(or([F|Fs]), or, [F|Fs]).
connective(imp(F, G), imp, [F, G]).
connective(iff(F, G), iff, [F, G]).

relation(eq(T, U), eq, [T, U]).
relation(not(eq(T, U)), unequal, [T, U]).
relation(distinct([T, U]), unequal, [T, U]).
relation(less(T, U), less, [T, U]).
relation(leq(T, U), leq, [T, U]).

tight(true, Format) --> operator(true, Format).
tight(false, Format) --> operator(false, Format).
tight(and([]), Format) --> operator(true, Format).
tight(or([]), Format) --> operator(false, Format).
tight(p(Symbol, Terms), Format) --> application(Symbol, Terms, Format).
tight(distinct(Terms), Format) --> application(distinct, Terms, Format).
tight(not(F), Format) -->
    operator(not, Format),
    (   { relation(F, _, _) }
    ->  ['('], formula(F, Format), [')']
    ;   part(F, Format)
    ).

part(Formula, Format) -->
    (   { binder(Formula, _, _, _) ; connective(Formula, _, _) }
    ->  ['('], formula(Formula, Format), [')']
    ;   formula(Formula, Format)
    ).

term(v(Sort, Id), Format) --> !, variable(Sort, Id, Format).
term(f(_, Name, Terms), Format) --> !, application(Name, Terms, Format).
term(count(Variable, F), Format) -->
    !,
    operator(count, Format), term(Variable, Format), [' : '], formula(F, Format),
    operator(end_count, Format).
term(sum([]), _) --> !, [0].
term(sum(Terms), Format) --> !, ['('], infix(Terms, sum, term, Format), [')'].
term(times(N, T), Format) --> !, infix([N, T], times, term, Format).
term(ite(F, T, U), Format) -->
    !,
    word(ite, Format), ['('], formula(F, Format), [', '], term(T, Format), [', '],
    term(U, Format), [')'].
term(Number, _) -->
    (   { rational(Number, Numerator, Denominator), Denominator > 1 }
    ->  [Numerator, /, Denominator]
    ;   { must_be(number, Number) },
        [Number]
    ).

variable(Sort, Id, Format) -->
    { sort_letter(Sort, Letter) },
    (   { Id = free(Free) }
    ->  { symbol_text(Free, Text), atomic_list_concat([Letter, '_', Text], Name) },
        word(Name, Format)
    ;   { Format == latex }
    ->  [Letter, '_{', Id, '}']
    ;   [Letter, Id]
    ).

%!  sort_letter(+Sort, -Letter) is det.
%
%   How the variables of Sort begin.

sort_letter(entity, Letter) => Letter = x.
sort_letter(event, Letter) => Letter = e.
sort_letter(context, Letter) => Letter = c.
sort_letter(integer, Letter) => Letter = n.
sort_letter(real, Letter) => Letter = d.
sort_letter(Sort, Letter) => Letter = Sort.

application(Symbol, Terms, Format) -->
    { symbol_text(Symbol, Text) },
    word(Text, Format),
    (   { Terms == [] }
    ->  []
    ;   ['('], infix(Terms, comma, term, Format), [')']
    ).

infix(Items, Operator, Writer, Format) -->
    { phrase(operator(Operator, Format), [Sign]) },
    separated(Items, Sign, item(Writer, Format)).

item(part, Format, Formula) --> part(Formula, Format).
item(term, Format, Term) --> term(Term, Format).

word(Text, text) --> !, [Text].
word(Text, latex) -->
    { atom_chars(Text, Characters),
      maplist(latex_character, Characters, Escaped),
      atomic_list_concat(Escaped, Latex)
    },
    ['\\textrm{', Latex, '}'].

latex_character(Character, Latex) :-
    (   sub_atom('#$%&_{}', _, 1, _, Character)
    ->  atom_concat(\, Character, Latex)
    ;   latex_command(Character, Command)
    ->  atomic_list_concat([\, Command, '{}'], Latex)
    ;   Latex = Character
    ).

latex_command(\, textbackslash).
latex_command(^, textasciicircum).
latex_command(~, textasciitilde).
latex_command(<, textless).
latex_command(>, textgreater).

%!  symbol_text(+Symbol, -Text:atom) is det.
%
%   A symbol as people read it: a word without its category, an opaque unit
%   in double quotes, and in quotes too whatever could pass for notation.

symbol_text(opaque(Unit), Text), atomic(Unit) =>
    format(atom(Text), '"~w"', [Unit]).
symbol_text(Symbol, Text) =>
    symbol_words(Symbol, Words0),
    (   Words0 = [Category|Words],
        Words = [_|_],
        memberchk(Category, [noun, adj, verb, adv, role, prep, tense, name])
    ->  true
    ;   Words = Words0
    ),
    atomic_list_concat(Words, '_', Joined),
    (   Joined \== '',
        forall(sub_atom(Joined, _, 1, _, Character), plain_character(Character))
    ->  Text = Joined
    ;   format(atom(Text), '~q', [Joined])
    ).

plain_character(-) :- !.
plain_character(Character) :-
    char_type(Character, csym).
