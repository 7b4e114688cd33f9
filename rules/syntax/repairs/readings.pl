% What each word could be, for the grammar of phrase_structure.pl. The parser's own choice of class
% costs nothing; another costs less where the word is usually of that class.

% Reading is reading(From, To, Category, Cost, Changes).
pattern possible_reading(Reading)
    match   form(Word, Form),
            (   closed_class_reading(Word, Form, Category, Cost, Changes), From = Word, To = Word
            ;   open_class_reading(Word, Form, Category, Cost, Changes), From = Word, To = Word
            ;   expression([Form|Forms], Kind), followed_by(Word, Forms, To), From = Word,
                Kind-Category-Cost in [preposition-preposition-0, subordinator-subordinator-0,
                                       bound-bound-0, determiner-determiner(_)-0,
                                       adverb-adverb-1, pronoun-pronoun(_)-0],
                not((Kind = determiner, form(To, [of, little]))),
                all(edge(To, dep, Part), (between_words(From, To, Part), Part \= To), Changes)
            ),
            Reading = reading(From, To, Category, Cost, Changes).

pattern closed_class_reading(Word, Form, Category, Cost, Changes)
    match   (   function_word(Form, Category, Tag, Class), not(name_inside_sentence(Word)),
                (   tag(Word, Tag)
                then Cost = 0, Changes = []
                else Cost = 1, Changes = [word(Word, Tag, Class, Form)]
                )
            ;   tag(Word, Tag), tagged_category(Word, Form, Tag, Category), Cost = 0, Changes = []
            ).

pattern name_inside_sentence(Word)
    match   Word \= 1, capitalised(Word), not(form(Word, i)),
            not((Stop next Word, tag(Stop, '.'), 0 -root-> Earlier, Earlier before Stop,
                 0 -root-> Later, Stop before Later)).

pattern tagged_category(Word, Form, Tag, Category)
    match   (   Tag-Category in ['.'-stop(Form), (',')-comma, cc-coordinator, pos-clitic, ex-there,
                                 'prp$'-possessive, 'wp$'-whose, pdt-predeterminer,
                                 md-bare_auxiliary(finite(_), base)]
            ;   Tag = cd, (Form in [one, '1'] then Category = numeral(singular)
                           else Category = numeral(plural))
            ;   Tag = prp, (Form in [he, she, it] then Category = pronoun(singular)
                            else Category = pronoun(_))
            ;   Tag = nn, Word is pron, Category = pronoun(singular)
            ;   Tag in [(in), rp, to], not(function_word(Form, subordinator, _, _)),
                not(Form in [that, whether]), Category = preposition
            ;   Tag in [(in), rp, rb], adverbial_particle(Form), Category = particle
            ;   Tag in [rb, rbr, rbs],
                (lemma(Word, not) then Category = not else Category = adverb)
            ;   quantity_adverb(Form), Category = bound
            ;   lemma(Word, Lemma), verb_tag_form(Tag, Parsed),
                (Parsed = finite(_) then Inflection = finite(_) else Inflection = Parsed),
                (   Lemma = be, Category = bare_be(Inflection)
                ;   Lemma = have, Category = bare_auxiliary(Inflection, en)
                ;   Lemma = get, Category = get(Inflection)
                ;   Lemma = do, Category = bare_auxiliary(finite(_), base)
                )
            ).

pattern verb_tag_form(Tag, Form)
    match   Tag-Form in [vbd-finite(_), vbz-finite(singular), vbp-finite(plural), vb-base,
                         vbg-ing, vbn-en].

pattern open_class_reading(Word, Form, Category, Cost, Changes)
    match   tag(Word, Parsed), open_tag(Parsed, ParsedClass), not(Word is pron),
            not(lemma(Word, be)),
            (   Tag = Parsed, Class = ParsedClass, lemma(Word, Lemma), Changes = [],
                (   Class in [noun, verb], not(base_form(Form, Class, _)), base_form(Form, _, _)
                then Change = 6
                else Change = 0
                )
            ;   other_analysis(Word, Form, Class, Tag, Lemma), Tag \= Parsed,
                not((Parsed in [jjr, jjs], Class \= adj)),
                change_cost(ParsedClass, Class, Form, Lemma, Change),
                Changes = [word(Word, Tag, Class, Lemma)]
            ),
            open_category(Class, Tag, Lemma, Category, Use), {Cost is Change + Use}.

pattern open_tag(Tag, Class)
    match   Tag-Class in [nn-noun, nns-noun, nnp-propn, nnps-propn, jj-adj, jjr-adj, jjs-adj,
                          vb-verb, vbd-verb, vbg-verb, vbn-verb, vbp-verb, vbz-verb].

pattern change_cost(Parsed, Class, Form, Lemma, Cost)
    match   (   (Parsed = Class ; Class = verb, Lemma \= Form, ends_in(Form, ing))
            then Cost = 1
            else (   first((   not(base_form(Form, Parsed, _))
                           ;   usual_class(Lemma, Class), not((Parsed = verb, ends_in(Form, ing)))
                           ))
                 then Cost = 2
                 else (Parsed = adj, Lemma = Form then Cost = 6 else Cost = 4)
                 )
            ).

pattern other_analysis(Word, Form, Class, Tag, Lemma)
    match   (   name_inside_sentence(Word)
            then Class = propn, Tag = nnp, Lemma = Form
            else (   Class = verb, base_form(Form, verb, Lemma), verb_tag(Form, Lemma, Tag)
                 ;   Class = noun, base_form(Form, noun, Lemma), noun_tag(Form, Lemma, Tag)
                 ;   Class = adj, word_class(Form, adj), Tag = jj, Lemma = Form
                 ;   Word = 1, not(base_form(Form, _, _)), Class = propn, Tag = nnp, Lemma = Form
                 )
            ).

pattern ends_in(Form, Ending)
    match   {sub_atom(Form, _, _, 0, Ending)}.

pattern verb_tag(Form, Lemma, Tag)
    match   (   Form = Lemma
            then (Tag in [vb, vbp] ; unchanged_verb(Lemma, Tags), Tag in Tags)
            else first((   ends_in(Form, ing), Tags = [vbg]
                       ;   ends_in(Form, s), Tags = [vbz]
                       ;   past_form(Form, Only), Tags = [Only]
                       ;   Tags = [vbd, vbn]
                       )),
                 Tag in Tags
            ).

pattern open_category(Class, Tag, Lemma, Category, Cost)
    match   (   Class = noun, Cost = 0,
                (   Tag-Category in [nn-noun(singular), nns-noun(plural)]
                ;   Lemma in [yesterday, today, tomorrow, tonight], Category = time
                )
            ;   Class = propn, Category = name, Cost = 0
            ;   Class = adj, Category = adjective, Cost = 0
            ;   Tag in [vbg, vbn], Category = participle, Cost = 2
            ;   verb_tag_form(Tag, Form), verb_frame(Lemma, Frame, Cost),
                Category = verb(Form, Frame)
            ).

pattern verb_frame(Verb, Frame, Cost)
    match   (   Frame = nothing, (valency(Verb, _) then Cost = 0 else Cost = 2)
            ;   Frame = object, (valency(Verb, intransitive) then Cost = 8 else Cost = 0)
            ;   Frame = two_objects, double_object_verb(Verb), Cost = 1
            ;   Frame = clause, clause_verb(Verb), Cost = 0
            ;   Frame = addressee, addressee_verb(Verb), Cost = 1
            ;   Frame = infinitive, Cost = 1
            ;   Frame = gerund, (gerund_verb(Verb) then Cost = 1 else Cost = 5)
            ;   Frame = control, object_taker(Verb), Cost = 0
            ;   Frame = small_clause, small_clause_verb(Verb), Cost = 1
            ;   Frame = adjective, linking_verb(Verb), Cost = 0
            ).
