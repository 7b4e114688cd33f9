% "the second from the left", "finished third", "just to the right of": parsers build these in many
% ways, so they are read from their words and hung whole from their verb.

:- use_module(afazio(meaning/measures)).

% position(Verb, Place): Place is place(Scale, End, Number), middle or outermost.
% ordering(Verb, Other, Scale, End, Gap): its subject is towards that end of Other.
fact position(node, term), ordering(node, node, term, term, term).
fact position_words(node, node, node).

pattern pieces_of(First, Last, Pieces)
    match   {findall(Word, between(First, Last, Word), Words)}, forms_of(Words, Forms),
            {atomic_list_concat(Forms, -, Text), atomic_list_concat(Parts, -, Text),
             exclude(==(''), Parts, Pieces)}.

pattern ordinal_piece(Piece, Number)
    match   first((   ordinal_word(Piece, Number)
                  ;   Ending in [st, nd, rd, th],
                      {atom_concat(Digits, Ending, Piece), atom_number(Digits, Number),
                       integer(Number)}
                  )).

pattern adjective_end(Adjective, Sense, Scale, End)
    match   word_class(Adjective, adj), {word_scale(adj(Adjective), Scale, Direction)},
            (Sense-Direction in [most-up, least-down] then End = up else End = down).

pattern extreme_end(Pieces, Scale, End)
    match   first((   Pieces = [Piece], {atom_concat(Side, most, Piece)}, side(Side, Scale, End)
                  ;   Pieces = [Sense, Adjective], Sense in [most, least],
                      adjective_end(Adjective, Sense, Scale, End)
                  ;   Pieces = [Piece],
                      (   degree_form(Piece, Adjective, superlative)
                      ;   ends_in(Piece, est), base_form(Piece, adj, Adjective), Adjective \= Piece
                      ),
                      adjective_end(Adjective, most, Scale, End)
                  ;   Pieces in [[furthest, Side], [farthest, Side], [furthest, to, the, Side],
                                 [farthest, to, the, Side]],
                      side(Side, Scale, End)
                  )).

pattern place_in_contest(Pieces, place(standing, End, Number))
    match   first((   Pieces in [[Piece], [in, Piece], [in, Piece, place], [Piece, place]],
                      (Piece = last then End-Number = down-1
                       else ordinal_piece(Piece, Number), End = up)
                  ;   Pieces in [[Piece, to, last], [Piece, from, last], [Piece, last]], End = down,
                      (Piece = (next) then Number = 2 else ordinal_piece(Piece, Number))
                  )).

pattern place_in_row(Pieces, Place)
    match   first((   Pieces = [the|Rest], place_in_row(Rest, Place)
                  ;   Pieces = [Piece, from, the, Side], side(Side, Scale, End),
                      ordinal_piece(Piece, Number), Place = place(Scale, End, Number)
                  ;   Pieces = [Piece|Rest], ordinal_piece(Piece, Number),
                      extreme_end(Rest, Scale, End), Place = place(Scale, End, Number)
                  ;   (   Pieces in [[on, the, far, Side], [at, the, far, Side],
                                     [at, the, Side, end], [on, the, Side, end],
                                     [on, the, extreme, Side]],
                          side(Side, Scale, End)
                      ;   extreme_end(Pieces, Scale, End), first(side(_, Scale, _))
                      ),
                      Place = place(Scale, End, 1)
                  ;   Pieces in [[Piece, in, line], [Piece, in, the, queue],
                                 [Piece, in, the, line]],
                      place_in_contest([Piece], place(_, End, Number)),
                      Place = place(queue, End, Number)
                  ;   Pieces = [in, the, middle], Place = middle
                  ;   Pieces in [[at, one, end], [at, either, end], [at, one, of, the, ends]],
                      Place = outermost
                  )).

pattern after_placing_verb(Verb, Kind, First)
    match   lemma(Verb, Lemma), placing_verb(Lemma, Kind), first((Verb is verb ; Verb is aux)),
            first(Verb -[nsubj, nsubjpass]-> Subject), Subject before Verb, Verb next Word,
            (lemma(Word, not) then Word next First else First = Word).

pattern clause_ends_after(First, Last)
    match   {Most is First + 6, between(First, Most, Last)}, form(Last, _),
            (Last next Stop then form(Stop, ['.', ',', ;, and, but, or, (then), if]) else true).

% "The lamp is left of the vase" is no passive, unlike "Little is left of the cake".
rule left_is_a_side
    example "The lamp is left of the vase"
    match   form(Left, left), Left -auxpass-> Be, Be next Left, Left next Of, form(Of, of),
            Left -nsubjpass-> Subject, not(Subject -nummod-> _),
            first((Subject is propn ; Subject -det-> The, form(The, the))), not(Subject -amod-> _),
            first(Head -Relation-> Left)
    delete  Head -Relation-> Left, Left -auxpass-> Be, Left -nsubjpass-> Subject
    add     Head -Relation-> Be, Be -nsubj-> Subject, Be -acomp-> Left, pos(Left, adj),
            tag(Left, jj), lemma(Left, left).

% A plain superlative of one thing has a rule of its own.
rule phrase_of_position
    example "The jug is the second from the right"
    match   after_placing_verb(Verb, Kind, First), form(First, Form),
            first((Kind = contest ; Form in [the, on, at, in]
                  ; not(First is [noun, propn, det, verb]))),
            first((   clause_ends_after(First, Last), pieces_of(First, Last, Pieces),
                      (   Kind = contest, place_in_contest(Pieces, Place)
                      ;   Kind = row, place_in_row(Pieces, Place)
                      ;   form(Verb, [are, were]), Pieces = [the|Rest],
                          extreme_end(Rest, Scale, End), Place = place(Scale, End, 1)
                      )
                  )),
            not(head_within(First, Last, Verb))
    add     position(Verb, Place), position_words(Verb, First, Last).

pattern head_within(First, Last, Word)
    match   first((dominates(Above, Word), between_words(First, Last, Above))).

pattern relation_of_order(Kind, Pieces, Scale, End, Gap)
    match   first((   Pieces = [Adverb|Rest], closeness_adverb(Adverb, Closeness),
                      relation_of_order(Kind, Rest, Scale, End, any),
                      (Closeness = adjacent then Gap = 1 else Gap = any)
                  ;   Pieces = [Count, Unit|Rest], number_word(Count, Gap),
                      Unit in [place, places, seat, seats, position, positions, spot, spots],
                      relation_of_order(Kind, Rest, Scale, End, any)
                  ;   Kind = contest, outranking(Pieces, End), Scale-Gap = standing-any
                  ;   Kind = row, Gap = any,
                      Pieces in [[Side, of], [to, the, Side, of], [on, the, Side, of]],
                      lateral_side(Side), side(Side, Scale, End)
                  ;   Kind = row, Pieces = [to, the, immediate, Side, of], lateral_side(Side),
                      side(Side, Scale, End), Gap = 1
                  )).

pattern rival_name(Word)
    match   first((tag(Word, prp) ; Word is propn, form(Word, Name), given_name(Name, _))),
            not(entity(Word, [date, time, event])).

% The other thing is named or described: "finished before noon" is about the time.
rule phrase_of_order
    example "The cup is to the left of the jug"
    match   form(Last, [of, than, above, below, before, after, behind]),
            after_placing_verb(Verb, Kind, First), not(Last before First), {Last - First < 7},
            pieces_of(First, Last, Pieces), relation_of_order(Kind, Pieces, Scale, End, Gap),
            first((between_words(First, Last, Word), Word -pobj-> Other, Last before Other)),
            not((Kind = contest, lemma(Verb, come))), not(Other -nummod-> _), not(Other is num),
            not((form(Last, [before, after]), not(rival_name(Other)))),
            not((Kind = contest, lemma(Other, [schedule, expectation, average, par, target]))),
            not(head_within(First, Last, Verb))
    delete  Word -pobj-> Other
    add     ordering(Verb, Other, Scale, End, Gap), position_words(Verb, First, Last),
            Verb -npadvmod-> Other.

rule dependents_of_position
    example "Ann finished second and Bill won"
    match   position_words(Verb, First, Last), between_words(First, Last, Word),
            Word -Relation-> Dependent, outside_words(First, Last, Dependent)
    delete  Word -Relation-> Dependent
    add     Verb -Relation-> Dependent.

rule position_joins_its_verb
    example "The jug is the second from the right"
    match   position_words(Verb, First, Last), between_words(First, Last, Word),
            first(Head -Relation-> Word)
    delete  Head -Relation-> Word
    add     Verb -goeswith-> Word, pos(Word, x), tag(Word, xx).
