:- module(axioms, [lexical_axioms/3]).

/** <module> Lexical axioms, chosen for each problem
*/

%!  lexical_axioms(+Options, +Task, -Alternatives) is det.

lexical_axioms(_, _, [[]]).
