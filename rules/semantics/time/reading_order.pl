% The order in which dates and lengths of time are read, within the semantics stage.

strategy dates_and_lengths runs [
    file(semantics/dates), file(semantics/merging),
    file(semantics/frequencies), file(semantics/merging),
    file(semantics/durations), file(semantics/time_clauses), file(semantics/merging)
].
