% How often: "twice", "once a week", "every 15 minutes" are counts and rates of times, as "three
% times a day" is.

:- use_module(afazio(meaning/measures)).

% frequency(Verb, Word, Count, Period): Period is `none` for a mere count.
fact frequency(node, node, term, term).

pattern so_many_times(Word, Count)
    match   form(Word, [once, twice, thrice]), form(Word, Form),
            (Form = once then Count = 1 else multiplier(Form, Count)).

rule times_in_a_period
    example "Ann swims once a week"
    match   so_many_times(Word, Count), times_in_period(Word, Last, Count, Period),
            span_top(Word, Last, _, Verb, Relation), Relation \= fixed, Verb is verb
    add     frequency(Verb, Word, Count, Period), measuring_words(Word, Last, Verb).

rule every_so_long
    example "The bus runs every 15 minutes"
    match   form(Every, every), Every next First,
            time_span(First, Last, length(plain, Count, Unit)),
            {Count > 1}, (Once next Every, form(Once, once) then Start = Once else Start = Every),
            span_top(Start, Last, Top, Verb, _), Verb is verb,
            not((Last next Next, form(Next, [of, after, before]))),
            not((figure_words(Other, _, _), in_phrase(Other, Verb), Verb before Other,
                 Other before Every)),
            {Rate is 1 rdiv Count},
            (participant(Verb, Role, Top) then Lost = Role else Lost = none)
    add     frequency(Verb, Every, Rate, Unit), measuring_words(Start, Last, Verb),
            lost_role(Verb, Lost).

rule so_many_times_in_all
    example "Ann won the race twice"
    match   so_many_times(Word, Count), {Count > 1}, Verb -advmod-> Word, Verb is verb,
            not((Than next Word, form(Than, [than, least]))),
            not(frequency(Verb, _, _, _)), not(Verb -[xcomp, ccomp]-> _), not(lemma(Verb, think)),
            not((Word -_-> Other, not((form(Other, [only, just]), Other next Word)))),
            not((Word next Next, (form(Next, ['as', the, that, over]) ; Next is [num, adj]))),
            (Only next Word, form(Only, [only, just]) then First = Only else First = Word)
    add     frequency(Verb, Word, Count, none), measuring_words(First, Word, Verb).

rule bound_on_so_many_times
    example "Ann has won the race more than twice."
    match   so_many_times(Word, Count), Before next Word, First next Before,
            forms_of([First, Before], Forms),
            Forms-Least in [[more, than]-(Count + 1), [at, least]-Count],
            Word next Stop, Stop is punct, span_top(First, Word, _, Verb, _), Verb is verb,
            not(Verb -[xcomp, ccomp]-> _), {Times is Least, Times > 1}
    add     frequency(Verb, Word, at_least(Times), none), measuring_words(First, Word, Verb).

rule word_of_frequency
    example "Ann swims once a week"
    match   frequency(Verb, _, _, _), measuring_words(First, Last, Verb),
            between_words(First, Last, Word), Word \= Verb
    delete  figure(Word, _, _, _), unit_of(Word, _, _)
    add     merged(Word, Verb).
