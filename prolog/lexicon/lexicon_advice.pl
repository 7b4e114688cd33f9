:- module(lexicon_advice, [worded_faults/3]).

/** <module> How to mend a line of a lexicon that cannot be read

Prolog's own reason is nearly always "operator expected", so the line is searched for the slips of
people who do not write Prolog.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../runtime/messages', [syntax_reason/2]).
:- use_module('../runtime/text_files').

%!  worded_faults(+File, +Unread, -Faults) is det.
%
%   Faults has Line-Message for each Line-What of Unread. What is `not_utf8`, or the argument of a
%   syntax_error/1.

worded_faults(File, Unread, Faults) :-
    (   exists_file(File),              % a pipe cannot be read twice
        \+ memberchk(_-not_utf8, Unread)
    ->  setup_call_cleanup(open_text(File, In), read_string(In, _, Text), close(In)),
        split_string(Text, "\n", " \t\r", Texts)
    ;   Texts = []
    ),
    compound_name_arguments(Lines, lines, Texts),
    maplist(worded_fault(Lines), Unread, Faults).

worded_fault(Lines, Line-What, Line-Message) :-
    (   What == not_utf8
    ->  Message = 'the file is not UTF-8 text; save it as UTF-8'
    ;   once(( arg(Line, Lines, Text), slip(Text, Advice) ; advice(What, Advice) )),
        atom_concat('syntax error: ', Advice, Message)
    ).

slip(Text, 'the file is rich text; save it as plain text') :-
    string_concat("{\\rtf", _, Text).
slip(Text, 'a comment begins with %') :-
    member(Mark, ["#", "//", "--", ";"]),
    string_concat(Mark, _, Text).
slip(Text, 'use straight quotation marks, not curly ones') :-
    split_string(Text, "(,[", " ", Parts),
    member(Part, Parts),
    string_code(1, Part, Code),
    between(0x2018, 0x201F, Code).
slip(Text, Advice) :-
    split_string(Text, "(", "", [Before, _|_]),
    split_string(Before, " ", " ", [Name]),
    string_code(1, Name, First),
    code_type(First, alpha),
    (   code_type(First, upper(_))
    ->  Advice = 'the name of a fact begins with a small letter'
    ;   Name \== Before,
        Advice = 'leave no space between the name of a fact and its bracket'
    ).

advice(operator_expected,
       'end each fact with a full stop, and quote a sentence, or a word that has a space or an \c
        apostrophe or begins with a digit').
advice(end_of_file, 'the last fact has no full stop').
advice(end_of_file_in_quoted(_), 'a quotation mark is never closed').
advice(cannot_start_term, 'a bracket or an argument is missing').
advice(What, Advice) :-
    syntax_reason(What, Advice).
