:- module(rule_sets,
          [ extension_statement/1,      % +Term
            derived_rules/2,            % +Statements, -Rules
            specificity_order/3         % +Statements, +Rules, -Ordered
          ]).

/** <module> Hooks for engines that compute rules

A rule file loads such an engine with `:- use_module(afazio(Name))`.
*/

%!  extension_statement(+Term) is semidet.
%
%   Term is a statement that an engine understands.

%!  derived_rules(+Statements, -Rules) is nondet.
%
%   Each solution adds Rules to the grammar. Statements are those of all rule
%   files, as `statement(Term, File:Line)`. A derived rule runs as part of the
%   file that its last argument names.

%!  specificity_order(+Statements, +Rules, -Ordered) is semidet.
%
%   Ordered has the more specific of Rules first; it may group them in `when(Fact, Rules)`.

:- multifile extension_statement/1, derived_rules/2, specificity_order/3.
