% The syntax stage: from either parser's tree to enhanced Universal Dependencies.

stage syntax runs [
    when(scheme(spacy), function_words_to_markers),
    when(scheme(ud), file(syntax/universal)),
    when(scheme(ud), file(syntax/hyphens)),
    fixed_expressions,
    when(expression_deferred, fixed_expressions),
    numbered_labels, file(syntax/figures),
    basic_tree,
    when(scheme(spacy), mending),
    file(syntax/participial_adjectives),
    name_after_hyphened_word, supplanting, file(syntax/titles), supplanting,
    file(syntax/linking_participles), subject_of_adjective, supplanting,
    amounts_and_pairs, file(syntax/parallel_phrases),
    rule_wording,
    enhancements,
    file(syntax/offices),
    file(syntax/sealing)
].

strategy function_words_to_markers runs [
    file(syntax/tags), file(syntax/terms), file(syntax/invented_words),
    file(syntax/hidden_verbs), supplanting,
    file(syntax/existential_participles),
    file(syntax/prepositional_to),
    base_form_taken_for_past, numbered_code_is_a_name, hyphened_predicate_taken_for_punctuation,
    pronoun_with_a_stroke, plural_name_as_predicate, plural_name_as_kind,
    first_predicate_taken_for_conjunct, participle_after_correlative, stacked_correlatives,
    then_before_subject, verb_taken_for_conjoined_noun, object_of_second_verb, supplanting,
    second_verb_is_conjoined, object_left_with_first_verb,
    file(syntax/counted_lists), file(syntax/positions),
    file(syntax/reparsing), file(syntax/connective_tags),
    file(syntax/labels), file(syntax/abbreviations),
    file(syntax/coordination),
    file(syntax/prepositions), supplanting,
    file(syntax/stacked_prepositions), supplanting
].

strategy supplanting runs [file(syntax/supplanting)].

strategy fixed_expressions runs [file(syntax/expressions), file(syntax/contraction)].

strategy basic_tree runs [
    file(syntax/modifiers),
    when(scheme(spacy), predicates_to_heads),
    file(syntax/complements),
    file(syntax/names), supplanting, repeat(file(syntax/name_parts)),
    file(syntax/determiners),
    file(syntax/correlatives),
    file(syntax/negation),
    file(syntax/comparatives),
    file(syntax/degree_phrases)
].

strategy predicates_to_heads runs [file(syntax/copulas), supplanting].

strategy mending runs [file(syntax/speech), file(syntax/splices), file(syntax/attachments),
                       file(syntax/loose_phrases), file(syntax/parentheticals),
                       file(syntax/lists), file(syntax/stray_words), flat_conjuncts,
                       file(syntax/wrong_hosts), file(syntax/named_phrases),
                       file(syntax/phrasal_gerunds),
                       file(syntax/correlative_scope), flat_conjuncts].

strategy enhancements runs [
    file(syntax/turns),
    file(syntax/set_phrases), going_to_future, supplanting, to_of_future,
    file(syntax/plainer_words), supplanting, file(syntax/plainer_phrases), supplanting,
    pair_in_the_other_order, class_before_its_name,
    class_joins_its_name, supplanting, link_of_joined_name,
    order_of_pair_is_noted, class_beside_name_is_noted, class_in_name_is_noted,
    denial_of_one_occasion_is_noted, denial_for_all_time_is_noted, denial_covers_all_occasions,
    file(syntax/conditions), supplanting, file(syntax/replacements),
    enough_follows_its_head, supplanting, file(syntax/degree_clauses),
    file(syntax/gapping), file(syntax/stripping), file(syntax/stray_conjuncts),
    file(syntax/fragments),
    file(syntax/phrasal_implicatives),
    repeat(phrase_read_as_in_other_text), description_read_as_in_other_text,
    attachment_is_noted, description_is_noted, file(syntax/compounds_alike),
    file(syntax/clefts),
    file(syntax/questions),
    file(syntax/free_relatives),
    file(syntax/relatives),
    file(syntax/participles),
    repeat(understood_arguments), file(syntax/joint_verbs),
    file(syntax/raising),
    file(syntax/markers)
].

% Each can feed the other: "Ann tried to sing and to start dancing".
strategy understood_arguments runs [file(syntax/sharing), file(syntax/control)].

strategy rule_wording runs [
    infinitive_of_modal, gerund_of_modal, only_before_its_condition, until_in_a_ban,
    converse_condition, party_is_no_name, label_of_exception, phrase_of_exception,
    stress_on_a_ban, exception_stated_elsewhere, auxiliary_as_shared_copula,
    copula_as_shared_auxiliary, subject_of_purpose_in_a_rule,
    phrase_of_exception_is_no_modifier, verb_of_definition,
    label_is_predicate, supplanting, marker_of_copula, participle_as_label, auxiliary_of_label,
    adjective_as_label, subject_of_adjective, term_defined, condition_of_definition,
    defined_term_is_common, file(syntax/impersonal_rules)
].
