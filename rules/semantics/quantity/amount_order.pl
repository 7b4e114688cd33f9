% The order of the rules about amounts, within the semantics stage.

strategy amounts_and_changes runs [
    file(semantics/amounts), file(semantics/values),
    file(semantics/amount_changes), total_adverb_is_in_amount
].

strategy amounts_in_other_words runs [
    file(semantics/shared_counts), file(semantics/products), file(semantics/attributes),
    file(semantics/levels), file(semantics/casualties), file(semantics/frequency_meanings),
    file(semantics/time_wordings), file(semantics/value_owners), file(semantics/ranks),
    file(semantics/periodic_sums)
].
