% Which argument each fragment expresses, so that a tag can follow it from one sentence to another.

% functions(Function, Fragments)
functions(subject,
          [ 'CanSubject', 'ProSubject', 'NPGerundSubjectPro', 'NPGerundSubjectCan',
            'PossessiveSubject', 'OfSubject', 'RelativeOvertSubject', 'RelativeCovertSubject',
            'RelativeReduced' ]).
functions(object,
          [ 'CanObject', 'OfObject', 'RelativeOvertObject', 'RelativeCovertObject',
            'RelativeZeroObject' ]).
functions(indirect, ['CanIObject', 'RelativeOvertIObject', 'RelativeCovertIObject']).
functions(oblique, ['CanPObject', 'RelativeOvertPObject', 'RelativeCovertPObject']).
functions(agent, ['CanByAgent', 'NoAgent', 'NominalByAgent', 'RelativeOvertByAgent']).
functions(clause,
          ['ThatComplement', 'BareComplement', 'ToComplement', 'GerundComplement',
           'FromComplement']).

% expresses(Function, Mark, Roles): the first of Roles that the verb has. The first line applies
% whose Mark is the tree's voice or one of its fragments.
expresses(subject, 'RecipientPassive', [arg2]).
expresses(subject, passive, [arg1]).
expresses(subject, _, [arg0, arg1]).
expresses(object, _, [arg1]).
expresses(indirect, _, [arg2]).
expresses(oblique, _, [arg2, arg1]).
expresses(agent, _, [arg0]).
