% "There is no boy fishing", "there is no girl eating soup": the parser reads the participle as a
% part of a compound. After "there" and a word for a person or an animal, it is a verb.

fact split_compound(node, node, node).

pattern animate_form(Word)
    match   form(Word, Form), first((base_form(Form, noun, Lemma), noun_kind(Lemma, Kind),
                                     Kind in [person, animal])).

% Top heads the supposed compound, and Noun is the last word before the participle.
pattern compound_with_participle(Top, Noun, Participle, Verb)
    match   Head -[compound, amod, nmod]-> Noun, Noun next Participle, form(Participle, Form),
            ends_in(Form, ing), (Head = Participle ; Head -[compound, amod]-> Participle),
            (Above -[compound, amod]-> Participle then Top = Above else Top = Participle),
            first((base_form(Form, verb, Verb), Verb \= Form)),
            first((animate_form(Noun) ; not((noun_kind(Form, Kind), Kind in [artifact, time])))),
            form(Noun, NounForm), first(base_form(NounForm, noun, _)),
            first((Noun is noun ; animate_form(Noun))).

pattern pivot_of_participle(Be, Top, Noun, Pivot)
    match   Be -attr-> Found,
            (   Found = Top
            then Pivot = Noun
            else Pivot = Found, Found before Noun, _ -pobj-> Top
            ),
            animate_form(Pivot).

rule participle_after_there
    example "There is no clown singing"
    match   Be -expl-> _, compound_with_participle(Top, Noun, Participle, Verb),
            pivot_of_participle(Be, Top, Noun, Pivot), first(Above -Relation-> Top),
            first(Old -Link-> Noun), first(Holder -Function-> Participle),
            form(Noun, Form), first(base_form(Form, noun, Lemma)), noun_tag(Form, Lemma, Tag)
    delete  Above -Relation-> Top, Old -Link-> Noun, Holder -Function-> Participle
    add     Above -Relation-> Noun, Pivot -acl-> Participle, split_compound(Top, Noun, Participle),
            pos(Participle, verb), tag(Participle, vbg), lemma(Participle, Verb),
            pos(Noun, noun), tag(Noun, Tag), lemma(Noun, Lemma).

rule object_of_participle_after_there
    example "There is no kitten drinking milk"
    match   split_compound(Top, _, Participle), Top \= Participle
    add     Participle -dobj-> Top.

rule modifier_of_split_compound
    example "There is no clown singing"
    match   split_compound(Top, Noun, Participle), Head in [Top, Participle], Head -Relation-> Word,
            Word before Noun
    delete  Head -Relation-> Word
    add     Noun -Relation-> Word.

% In "there is no nurse with a lantern waiting", it is the nurse who waits.
rule participle_of_pivot
    example "There is no nurse with a lantern waiting"
    match   Be -expl-> _, Be -attr-> Pivot, Noun -acl-> Participle, Preposition -pobj-> Noun,
            first((Pivot -prep-> Preposition ; Be -prep-> Preposition)), tag(Participle, vbg),
            animate_form(Pivot),
            not(animate_form(Noun)), not((Noun -[det, poss]-> Word, not(lemma(Word, [a, an]))))
    delete  Noun -acl-> Participle
    add     Pivot -acl-> Participle.
