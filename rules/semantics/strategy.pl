% The semantics stage. Within each part, particular constructions come before general ones.

stage semantics runs [groundwork, noun_phrases, clauses, modifiers, completion].

strategy groundwork runs [
    dates_and_lengths,
    file(semantics/conjoined_compounds),
    file(semantics/heads), late_subject_comes_first, linked_acts_ask_nothing,
    file(semantics/signs),
    in_name_only, clause_left_to_its_source, last_clause_hedges,
    file(semantics/function_words),
    file(semantics/numerals),
    file(semantics/gradation),
    file(semantics/measure_phrases), file(semantics/compared_phrases), file(semantics/ages),
    file(semantics/time_phrases),
    amounts_and_changes,
    part_of_degree_is_no_phrase,
    file(semantics/superlatives),
    clipped_conjuncts, file(semantics/conjuncts), file(semantics/list_shapes),
    file(semantics/complex_modifiers),
    file(semantics/tense), shall_of_standing_rule, events_under_shall, being_placed
].

strategy noun_phrases runs [
    rule_about_anyone, file(semantics/ellipsis), file(semantics/missing_nouns),
    file(semantics/respective_lists), file(semantics/plurals),
    file(semantics/speakers),
    file(semantics/absence),
    file(semantics/rule_pronouns), those_who,
    file(semantics/pronouns),
    file(semantics/names), names_make_a_group, companions_make_a_group,
    file(semantics/partitives),
    file(semantics/quantities),
    file(semantics/possessives),
    file(semantics/rule_subjects), file(semantics/generics),
    example_of_generic, example_is_a_kind, examples_narrow_their_kind,
    file(semantics/determiners), wording_of_rule, place_of_generic,
    file(semantics/nouns),
    file(semantics/compounds)
].

strategy clauses runs [
    file(semantics/mood),
    file(semantics/existentials), file(semantics/positions),
    file(semantics/cleft_meanings),
    file(semantics/wh_questions),
    file(semantics/changes),
    file(semantics/complements),
    file(semantics/outcomes), file(semantics/headlines),
    file(semantics/copulas),
    file(semantics/verbs), keeping_from_is_preventing,
    file(semantics/arguments),
    file(semantics/modals), condition_without_a_word,
    requirement_for_a_purpose, marker_of_purpose, leave_on_a_proviso,
    file(semantics/negation),
    file(semantics/time_order),
    file(semantics/sufficiency),
    case_singled_out, reason_or_concession, reason_for_a_denial,
    relative_on_a_clause, absolute_clause, deed_taken_for_granted, phrase_that_adds,
    file(semantics/conditions), file(semantics/subordinators),
    file(semantics/connectives), file(semantics/coordination),
    consequence_within_sentence, consequence_needs_context, consequence_of_last_sentence,
    pointing_adverb,
    file(semantics/focus),
    file(semantics/exceptions)
].

strategy modifiers runs [
    apposition_of_another_time, present_adverb, once_upon_a_time, still_describes_the_time,
    file(semantics/adjectives),
    file(semantics/asides),
    file(semantics/resulting_states), file(semantics/negative_adjectives),
    narrow_success, near_miss, comment_on_a_denial, occasions_of_a_replacement,
    file(semantics/adverbs),
    file(semantics/loose_adverbs), file(semantics/adverbs),
    file(semantics/conjoined_phrases),
    file(semantics/naming),
    file(semantics/prepositions), denied_phrase_on_noun,
    file(semantics/intensional_objects),
    unreal_subject, event_called_off, noun_as_condition,
    file(semantics/adjective_classes),
    file(semantics/restricted_qualities),
    file(semantics/suspension),
    file(semantics/shared_modifiers),
    not_until, placed_in_time,
    file(semantics/comparisons),
    file(semantics/compared_events),
    file(semantics/times), file(semantics/order_meanings), file(semantics/courses),
    file(semantics/happenings), file(semantics/periods), file(semantics/estimates),
    file(semantics/time_adverbs),
    part_is_of_the_same_kind, relative_on_every_conjunct,
    file(semantics/presented_clauses), file(semantics/attitudes), deed_after_did_was,
    bare_subject_of_a_denial,
    included_name_is_of_the_kind, perceived_event_goes_on, what_a_thing_allows_can_be_done,
    file(semantics/relatives),
    rule_holds_of_examples, items_of_counted_noun, file(semantics/apposition),
    file(semantics/examples),
    file(semantics/nominalisations),
    change_in_a_thing, file(semantics/agent_nouns),
    file(semantics/rewordings),
    file(semantics/alternations),
    file(semantics/light_verbs),
    amounts_in_other_words,
    file(semantics/roles),
    file(semantics/whole_kinds), file(semantics/aggregates),
    file(semantics/figurative_verbs),
    file(semantics/figurative_nouns)
].

strategy completion runs [
    file(semantics/fields),
    file(semantics/retractions),
    subject_before_fronted_pronoun, adverb_on_conjunct,
    circumstance_on_noun_phrase, operator_on_apposition, operator_on_noun_phrase,
    file(semantics/loose_clauses), last_ties,
    file(semantics/leftovers),
    file(semantics/ellipsis_copies),
    file(semantics/scope)
].
