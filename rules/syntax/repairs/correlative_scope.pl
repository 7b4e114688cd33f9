% "either ... or", "neither ... nor" and "both ... and" say what is joined, whatever the parser did.

% Partners nest like brackets. After "either", an "or" that follows a comma is preferred.
pattern partner_of(Opener, Partner)
    match   form(Opener, Form), correlative(Form, Link),
            all(Word, free_link(Opener, Form, Link, Word), Links),
            first((   Form = either, Partner in Links, Comma next Partner, form(Comma, ','),
                      not((form(Word, [(then), if]), Opener before Word, Word before Partner)),
                      not((Partner next Both, form(Both, both)))
                  ;   Form = either, Partner in Links, Partner next Inner, form(Inner, neither)
                  ;   Links = [Partner|_]
                  )).

pattern free_link(Opener, Form, Link, Word)
    match   form(Word, Link), Opener before Word, not(_ -fixed-> Word),
            not((form(Inner, Form), Opener before Inner, Inner before Word,
                 not(_ -fixed-> Inner), partner_of(Inner, Word))).

% The head of the words between the two halves.
pattern opening_conjunct(Opener, Partner, Top)
    match   all(Word,
                (   between_words(Opener, Partner, Word), Word \= Opener, Word \= Partner,
                    Head -Relation-> Word, not(between_words(Opener, Partner, Head)),
                    not(Relation in [punct, cc, 'cc:preconj', 'advmod:neg', fixed])
                ),
                [Top]).

% "both" may also determine a noun or float: "both dogs and a cat", "they both sing and dance".
pattern opens_correlative(Opener, Partner)
    match   form(Opener, Form), correlative(Form, _), not(_ -fixed-> Opener), not(Opener -_-> _),
            (Form = both then _ -cc:preconj-> Opener else true), partner_of(Opener, Partner),
            not((Opener next Word, (form(Word, of) ; Word is punct))).

pattern same_list(One, Other)
    match   first((   One -conj-> Other
                  ;   First -conj-> One, (First -conj-> Other ; same_list(First, Other))
                  ;   One -conj-> Middle, Middle -conj-> Other
                  )).

pattern predicate_like(Word)
    match   first((heads_clause(Word) ; _ -conj-> Word, First -conj-> Word, First -cop-> _)).

% The word that Later should be joined to. "either drinks tea or coffee" is left as it was parsed.
pattern parallel_conjunct(Top, Later, Earlier)
    match   (   heads_clause(Later)
            then (predicate_like(Top) then Earlier = Top else clause_above(Top, Earlier))
            else not((Top is [verb, aux], not((Later is adj, passive_clause(Top))))), Earlier = Top
            ).

rule second_half_of_correlative
    example "Ann is either a person who sings or dances well"
    match   opens_correlative(Opener, Partner), Later -exactly(cc)-> Partner, Partner before Later,
            opening_conjunct(Opener, Partner, Top), parallel_conjunct(Top, Later, Earlier),
            not(same_list(Earlier, Later)), first(Head -Relation-> Later), Head \= 0,
            not(in_phrase(Earlier, Later)),
            (First -conj-> Earlier, not(has_subject(Earlier)) then true else First = Earlier)
    delete  Head -Relation-> Later
    add     First -conj-> Later.

rule first_half_of_correlative
    example "Ann is either tall or thin"
    match   opens_correlative(Opener, Partner), Later -exactly(cc)-> Partner, First -conj-> Later,
            first((   opening_conjunct(Opener, Partner, Top), same_list(Top, Later), Host = Top
                  ;   Host = First
                  )),
            form(Opener, Form), first(Head -Relation-> Opener),
            not((Head = Host, Relation = 'cc:preconj'))
    delete  Head -Relation-> Opener
    add     Host -cc:preconj-> Opener, lemma(Opener, Form), pos(Opener, cconj).

% "is studying or a researcher": the auxiliary is also the later predicate's copula.
rule auxiliary_as_shared_copula
    example "Ann is singing or a pilot"
    match   First -conj-> Later, First is verb, Later is [noun, adj], First -aux-> Be,
            lemma(Be, be), not(First -obj-> _), not(Later -[case, cop, nsubj]-> _),
            first((Later is adj ; First -cc:preconj-> _ ; not(First -obl-> _))),
            not((Later -det-> Article, not(form(Article, [a, an]))))
    add     Later -cop-> Be, enhanced(Later, Be).

% "does not both sing and dance".
rule both_after_a_denial
    example "Ann does not both go to town often and order a lot of books."
    match   form(Both, both), Verb -advmod-> Both, Not next Both, lemma(Not, not), Both next Verb,
            Verb -conj-> _
    delete  Verb -advmod-> Both
    add     Verb -cc:preconj-> Both, pos(Both, cconj).

% "is tall and paid a bonus": after a present copula, a participle is passive.
rule copula_as_shared_auxiliary
    example "Ann is either rich or paid a bonus."
    match   First -conj-> Later, tag(Later, [vbn, vbd]), not(Later -[aux, cop, nsubj]-> _),
            First -[cop, aux]-> Be, form(Be, [is, are]), not(First -aux:pass-> _),
            first((tag(Later, vbn) ; First -cc:preconj-> Opener, Be before Opener)),
            form(Later, Form), not(past_form(Form, vbd))
    add     Later -aux:pass-> Be, enhanced(Later, Be), tag(Later, vbn).

% "not a moth but rather a beetle".
rule but_rather
    example "It is not a moth, but rather a beetle."
    match   form(But, but), But next Rather, form(Rather, [rather, instead]), _ -cc-> But,
            not(Rather -_-> _), first(Head -Relation-> Rather), Relation \= fixed
    delete  Head -Relation-> Rather
    add     But -fixed-> Rather.
