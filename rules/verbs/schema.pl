% The facts of the verbs stage.

:- use_module(afazio(rewriting/derivation)).
:- use_module(afazio(rewriting/specificity)).

% proposition(Word, Predicate): the word denotes an event of this kind.
fact proposition(node, term).

% role(Word, Role, Node): PropBank's label, which may depend on the rest of the clause.
fact role(node, term, node).

% participant(Word, Role, Node): the role in the logic, which no modifier or choice of noun changes.
fact participant(node, term, node).

% family(Word, Family, Variation): the tree family that matched, and its variation.
fact family(node, term, term).

% absorbed(Word, Node): the node is part of the predicate, or its preposition only marks a role.
fact absorbed(node, node).

% implicit(Word, Role): an unspoken participant exists.
fact implicit(node, term).

% intransitive(Word): an objectless use that the transitive one does not entail.
fact intransitive(node).

% entry(Word, Lemma): the word is labelled, under this entry of PropBank or NomBank.
fact entry(node, term).

% What families match, besides the dependencies.
fact active(node), passive(node), ergative(node).
fact subjectless(node, one_of([imperative, gerund, infinitive, participle])).
fact questioned(node, node), pied_piped(node, node), stranded_passive(node, term).
fact particle(node, node), idiom_object(node, node), light_object(node, node).
fact governs(node, node, term), dative_phrase(node, node).

% What families add. A slot is a place in the active clause, whatever the voice.
fact slot(node, one_of([subject, object, recipient, complement, oblique]), node).

% linking(Word, Nodes, Roles): the role mapping chosen for the subject and bare complements.
fact linking(node, term, term).

% labelled_by(Word, Family, Variation): what matched a word that does not itself head a clause.
fact labelled_by(node, term, term).
