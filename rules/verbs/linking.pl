% PropBank's numbered roles, from the verb's most frequent mapping for the clause's frame.

pattern filler(Verb, Slot, Node)
    match   (slot(Verb, Slot, Found) then Node = Found else Node = none).

% For PropBank a small clause is one argument, which its predicate heads.
pattern in_small_clause(Verb, Object)
    match   first((   raised(Verb, Object)
                  ;   active(Verb), Verb -xcomp-> Predicate, not(to_infinitive(Predicate)),
                      entry(Verb, Entry), Entry in [feel, get, have, hear, keep, leave, see, watch]
                  )).

pattern complement_category(Verb, Node, Category)
    match   first((   Verb -ccomp-> Node, Category = clause
                  ;   slot(Verb, object, Object), in_small_clause(Verb, Object), Category = clause
                  ;   heads_clause(Node), Category = infinitive
                  ;   Category = adjective
                  )).

% The subject and the bare complements, in the order of the active clause, and their categories.
pattern core_frame(Verb, [Subject|Nodes], [noun|Categories])
    match   filler(Verb, subject, Subject), filler(Verb, object, Object),
            filler(Verb, complement, Complement),
            (   slot(Verb, recipient, Found), not(dative_phrase(Verb, Found))
            then Recipient = Found
            else Recipient = none
            ),
            all(Rank-Node,
                (   Rank-Node in [1-Recipient, 2-Object], Node \= none,
                    not(in_small_clause(Verb, Node))
                ),
                Objects),
            (   Objects = [_-First, _-Second]
            then Nodes = [First, Second], Categories = [noun, noun]
            else (   Complement = none
                 then Last = [], LastCategory = []
                 else Last = [Complement], complement_category(Verb, Complement, Category),
                      LastCategory = [Category]
                 ),
                 (   Objects = [_-Only]
                 then Nodes = [Only|Last], Categories = [noun|LastCategory]
                 else Nodes = Last, Categories = LastCategory
                 )
            ).

pattern animacy(Node, Type)
    match   Node \= none, (animate(Node) then Type = animate else Type = thing).

% The frame with the type of its last noun.
pattern typed_frame(Nodes, Frame, Typed)
    match   (   Frame = [noun, noun]
            then Nodes = [_, Object], animacy(Object, Type), Typed = [noun, Type]
            else Frame = [noun|Rest], Nodes = [Subject|_], animacy(Subject, Type),
                 Typed = [Type|Rest]
            ).

% A governed preposition often tells the sense: "look like" against "look at".
pattern mapping_beside_preposition(Verb, Entry, Nodes, Frame, Roles)
    match   governs(Verb, Phrase, Role), introduced_by(Verb, Phrase, Preposition),
            (typed_frame(Nodes, Frame, Core) ; Core = Frame),
            {lists:append(Core, [prep(Preposition)], Longer)},
            first(role_mapping(Entry, Longer, All)), {lists:append(Roles, [Role], All)}.

pattern default_mapping(Verb, Frame, Roles)
    match   Frame-Roles in [ [noun]-[Subject], [noun, _]-[arg0, arg1],
                             [noun, noun, noun]-[arg0, arg2, arg1],
                             [noun, noun, clause]-[arg0, arg2, arg1],
                             [noun, noun, _]-[arg0, arg1, arg2] ],
            (ergative(Verb) then Subject = arg1 else Subject = arg0).

pattern listed_mapping(Entry, Frame, Roles)
    match   (   role_mapping(Entry, Frame, Roles)
            ;   Frame = [noun, noun, adjective],
                role_mapping(Entry, [noun, noun, infinitive], Roles)
            ).

% "have to", "be going to", "used to" and the "do" of "Ann did" have no arguments of their own.
pattern semi_auxiliary(Verb)
    match   lemma(Verb, do), active(Verb), tag(Verb, [vbd, vbz, vbp]),
            not(Verb -[obj, obl, xcomp, compound:prt, exactly(advmod)]-> _).

pattern semi_auxiliary(Verb)
    match   active(Verb), Verb -xcomp-> Complement, not(Verb -obj-> _), Verb next To, lemma(To, to),
            Complement -mark-> To, first((lemma(Verb, have) ; form(Verb, [going, gon, used, got]))),
            not((form(Verb, got), not(Verb -aux-> _))).

rule role_linking
    example "The boat sank"
    match   entry(Verb, _), not(semi_auxiliary(Verb)), core_frame(Verb, Nodes, Frame),
            first((   known_as(Verb, Entry),
                      (   mapping_beside_preposition(Verb, Entry, Nodes, Frame, Roles)
                      ;   typed_frame(Nodes, Frame, Typed), role_mapping(Entry, Typed, Roles)
                      ;   listed_mapping(Entry, Frame, Roles)
                      )
                  ;   default_mapping(Verb, Frame, Roles)
                  ))
    add     linking(Verb, Nodes, Roles).

rule instrument_as_subject
    example "The hammer broke the window"
    match   linking(Verb, [Subject, Object], [arg0, arg1]), Subject \= none, entry(Verb, Entry),
            first(instrument_subject(Entry, Role)), word_type(Subject, instrument),
            not(governs(Verb, _, Role))
    delete  linking(Verb, [Subject, Object], [arg0, arg1])
    add     linking(Verb, [Subject, Object], [Role, arg1]).

rule core_role
    example "The man gave the girl a book"
    match   linking(Verb, Nodes, Roles), {lists:nth1(Place, Nodes, Node)}, Node \= none,
            {lists:nth1(Place, Roles, Role)}, not(role(Verb, Role, _))
    add     role(Verb, Role, Node).

% Dependencies cut a small clause in two, and each half bears its role.
rule subject_of_small_clause
    example "The man let the girl go"
    match   slot(Verb, object, Object), slot(Verb, complement, Predicate),
            role(Verb, Role, Predicate), not(role(Verb, _, Object)), not(to_infinitive(Predicate))
    add     role(Verb, Role, Object).

rule question_left_as_adverbial
    example "Please tell me when you arrive"
    match   Verb -advcl-> Clause, Verb before Clause, not(role(Verb, arg1, _)),
            entry(Verb, Entry), Entry in [ask, check, decide, know, remember, tell, wonder],
            first((Clause -[mark, advmod]-> Word,
                   lemma(Word, [if, whether, when, where, why, how])))
    add     role(Verb, arg1, Clause).

rule oblique_role
    example "The man relied on the map"
    match   governs(Verb, Node, Role), not(role(Verb, Role, _))
    add     role(Verb, Role, Node).

% "went home", "put it there": the adverb stands for a phrase that the verb governs.
rule adverb_as_argument
    example "The man went home"
    match   Verb -exactly(advmod)-> Adverb, entry(Verb, Entry), lemma(Adverb, Lemma),
            adverb_role(Lemma, Kind), Kind in [dir, loc], Verb before Adverb,
            first((adverb_argument(Entry, Kind, Role) ; lemma(Verb, Own),
                   adverb_argument(Own, Kind, Role))),
            not(role(Verb, Role, _))
    add     role(Verb, Role, Adverb).

% "Ann was out", "it is because Bill left": such a predicate is no head, but is an argument.
rule complement_of_be
    example "That is because the man left"
    match   proposition(Be, be), not(Be -expl-> _), not(role(Be, arg2, _)),
            first((Be -[obl, advcl, exactly(advmod), compound:prt]-> Node, Be before Node))
    add     role(Be, arg2, Node).

rule participle_as_preposition
    example "Many birds, including swans, can fly"
    match   marker(Whole, Part, Marker), Marker in [include, including], Part -case-> Word,
            Whole is nominal
    add     entry(Word, include), role(Word, arg1, Part), role(Word, arg2, Whole).

% "is located": an adjective for the logic, but the parser's participle is a verb for PropBank.
rule adjectival_passive
    example "The man was disappointed"
    match   Participle -cop-> Be, lemma(Be, be), morph(Participle, verbform, part),
            morph(Participle, tense, past), not(entry(Participle, _)), Participle -nsubj-> Subject,
            form(Participle, Form), first((base_form(Form, verb, Verb), Verb \= Form))
    add     entry(Participle, Verb), role(Participle, arg1, Subject).

% The logic has no event for a copula, but PropBank labels it.
rule copula_predicate
    example "The man is tall"
    match   Predicate -cop-> Be, not(enhanced(Predicate, Be)), not(entry(Predicate, _)),
            lemma(Be, Lemma)
    add     entry(Be, Lemma), role(Be, arg2, Predicate).

rule copula_subject
    example "The man is tall"
    match   role(Be, arg2, Predicate), Predicate -cop-> Be,
            first((slot(Predicate, subject, Subject) ; Predicate -[nsubj, csubj]-> Subject))
    add     role(Be, arg1, Subject).

rule copula_family
    example "The man is tall"
    match   role(Be, arg2, Predicate), Predicate -cop-> Be, family(Predicate, Family, Variation)
    add     labelled_by(Be, Family, Variation).
