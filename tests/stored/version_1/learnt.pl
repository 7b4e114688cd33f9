% Learnt by `afazio learn` from 3 problems, of which 0 were right without these facts and 3 with
%   them. A fact that fits the labels may still be false: read before you rely on it.

% 3, entailment: A boy is putting salt on a fish. / A boy is salting a fish.
convention('put salt on => salt', same_scene, [verb(put):[e1], noun(salt):[x2], prep(on):[e1, x3], role(arg1):[e1, x2]], [verb(salt):[e1], role(arg1):[e1, x3]]).

% 1, entailment: A schnoodle barked. / A dog barked.
hypernym(noun, schnoodle, dog).

% 2, entailment: A girl is plucking a harp. / A girl is playing a harp.
hypernym(verb, pluck, play).
