/*  Loads every engine, then runs check/0. Any finding is a warning. */

check_engines :-
    absolute_file_name(afazio(.), Folder, [file_type(directory)]),
    forall(directory_member(Folder, File, [recursive(true), extensions([pl])]),
           use_module(File, [])),
    check.
