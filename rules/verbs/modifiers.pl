% PropBank's modifiers: time, place, manner, negation, modal and the others.

% The word that bears the roles of a clause, and the head that the modifiers hang from.
pattern labelled_clause(Word, Head)
    match   entry(Word, _), (Head -cop-> Word, not(enhanced(Head, Word)) then true
                             else Head = Word).

pattern modifier_role(Head, Relation, Node, Role)
    match   (   Relation in ['advmod:neg']
            then Role = neg
            else Relation = aux, tag(Node, md), Role = mod
            ;   Relation = advmod, lemma(Node, Adverb),
                (adverb_role(Adverb, Found) then Role = Found else Head is verb, Role = mnr)
            ;   Relation in [obl, 'obl:tmod', 'obl:unmarked', 'obl:npmod'],
                oblique_modifier_role(Head, Node, Role)
            ;   Relation = advcl, clause_modifier_role(Node, Role)
            ;   Relation in [discourse, vocative], Role = dis
            ).

pattern oblique_modifier_role(Head, Node, Role)
    match   first((   marker(Head, Node, Preposition), introducer_role(Preposition, cau), Role = cau
                  ;   word_type(Node, time), Role = tmp
                  ;   marker(Head, Node, Preposition), introducer_role(Preposition, Role)
                  ;   Role = adv
                  )).

pattern clause_modifier_role(Clause, Role)
    match   first((   to_infinitive(Clause), Role = prp
                  ;   Clause -[mark, advmod]-> Marker, lemma(Marker, Word),
                      introducer_role(Word, Role), Role \= dir
                  ;   Role = adv
                  )).

rule clause_modifier
    example "The man did not sing yesterday"
    match   labelled_clause(Word, Head), Head -Relation-> Node,
            first(modifier_role(Head, Relation, Node, Role)), not(role(Word, _, Node))
    add     role(Word, Role, Node).
