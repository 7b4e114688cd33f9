% Variations that a family does not have, and examples that are written and not derived.

% The noun of an idiom stays in place; once moved, a light verb's noun is an ordinary object.
lacks(nx0VN1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0VDN1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0VAN1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0VDAN1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0VN1Pnx2, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0VDN1Pnx2, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0lVN1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0lVnx2N1, [object_question, object_relative, contact_relative, long_distance_relative]).
lacks(nx0lVN1Pnx2, [object_question, object_relative, contact_relative, long_distance_relative]).

% A clause whose subject is a clause can hardly be a relative or a question.
lacks(s0V, [adjunct_relative]).
lacks(s0Vs1, [adjunct_relative]).
lacks(s0Ax1, [adjunct_relative]).
lacks(s0N1, [adjunct_relative]).
lacks(s0Pnx1, [adjunct_relative]).
lacks(s0Vnx1, [adjunct_relative, object_question, object_relative, contact_relative,
      long_distance_relative]).
lacks(s0Vtonx1, [adjunct_relative, oblique_question, pied_piped_relative, stranded_relative]).

% What follows "there is" is its subject, and stays.
lacks('ThereVnx1', [subject_question, subject_relative, present_participle, imperative, gerund,
      infinitive]).

% One says "the man in the garden", with no "being".
lacks(nx0Pnx1, [present_participle]).

% Where the example that analogy gives is ambiguous, or defeats the parser.
worded(ergative_resultative_imperative, "Please grow strong").
worded(exceptional_case_contact_relative, "This is the girl the man let go").
worded(exceptional_case_long_distance_relative, "This is the girl Ann says the man let go").
worded(exceptional_case_object_question, "Who do you want to win the race?").
worded(exceptional_case_object_relative, "Ann likes the girl whom the man made laugh").
worded(light_preposition_stranded_relative, "Ann likes the teacher the man gave an answer to").
worded(naming_long_distance_relative, "This is the girl Ann thinks the man called a genius").
worded(object_clause_passive_question, "Which girl was told by the man that he had left?").
worded(object_clause_passive_relative,
       "Ann likes the girl who was told by the man that he had left").
worded(object_clause_recipient_relative, "Ann likes the girl whom the man told that he had left").
worded(object_clause_short_passive_reduced_relative,
       "Patients told that they were ill stayed at home").
worded(preposition_clause_stranded_relative,
       "The girl that the man explained to that he had left cried").
worded(resultative_long_distance_relative, "This is the box Ann thinks the man painted red").
worded(small_clause_long_distance_relative,
       "This is the girl Ann thinks the man considers clever").
