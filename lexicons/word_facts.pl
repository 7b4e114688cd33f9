% What rules may ask about any word. These predicates are computed from WordNet and from stated
% relations, so the word must be known when they are asked. Facts may be added to them.

declare(word_class(word, one_of([noun, verb, adj, adv])), "the lemma can be of this class").
declare(usual_class(key(word), one_of([noun, verb, adj, adv])), "the lemma's commonest class").
declare(base_form(word, one_of([noun, verb, adj, adv]), word),
        "the form can be of this class, with this lemma").
declare(compound_noun(word), "the words, joined by underscores, name one kind of thing").
declare(kind_of(word, word), "the first noun, in its commonest sense, is a kind of the second").
declare(stands_for(word, word), "before a noun, the word refers to the bearer of the name").
declare(country(word), "the name is that of a country").
declare(noun_kind(word, atom), "the noun, in its commonest sense, is of a kind of kind_members").

declare(usual_field(word, atom), "the field of WordNet that the noun's commonest sense is in").
declare(may_name(word, word), "some sense of the first noun falls under some sense of the second").
declare(kind_members(atom, list(term)),
        "a broad kind and the nouns that head it; Noun/Upper picks the sense under Upper").

kind_members(person, [person, people]).
kind_members(male, [male/person]).
kind_members(female, [female/person]).
kind_members(animal, [animal]).
kind_members(plant, [plant/organism]).
kind_members(artifact, [artifact]).
kind_members(instrument, [device/artifact, implement, equipment]).
kind_members(vehicle, [vehicle, transport/artifact]).
kind_members(clothing, [clothing, footwear]).
kind_members(place, [location, structure/artifact, facility/artifact, way/artifact,
                     geological_formation, body_of_water, land/object]).
declare(taken_for_doer(word, word, word),
        "in a compound the last noun would be the first one's doer, but not after the preposition").
kind_members(doer, [person, animal, social_group, organization]).
declare(wide_region(word), "the name is that of a state, a county or a like area, and of no town").
kind_members(wide_region, [state/district, county/district, county/region, geographical_area]).
kind_members(settlement, [municipality, village/location]).
kind_members(country, [country/region, country/group]).
kind_members(time, [time_period, time_unit, point_in_time, clock_time]).
kind_members(event, [event, process/physical_entity]).
kind_members(substance, [matter/physical_entity]).
kind_members(food, [food/substance, food/solid]).
kind_members(group, [group]).
kind_members(organisation, [organization/social_group]).
kind_members(body_part, [body_part]).

declare(inflection_ending(one_of([noun, verb, adj]), atom, atom),
        "a regular ending, and what the lemma has in its place").

inflection_ending(noun, ies, y).
inflection_ending(noun, s, '').
inflection_ending(noun, ses, s).
inflection_ending(noun, xes, x).
inflection_ending(noun, zes, z).
inflection_ending(noun, ches, ch).
inflection_ending(noun, shes, sh).
inflection_ending(noun, men, man).
inflection_ending(verb, ies, y).
inflection_ending(verb, s, '').
inflection_ending(verb, es, '').
inflection_ending(verb, ed, e).
inflection_ending(verb, ed, '').
inflection_ending(verb, ing, e).
inflection_ending(verb, ing, '').
inflection_ending(adj, er, e).
inflection_ending(adj, er, '').
inflection_ending(adj, est, e).
inflection_ending(adj, est, '').
