% Adjectives that deny, and those that a field does not qualify.

declare(lacking_adjective(key(word), word), "what is so has none of this; not so 'priceless'").
lacking_adjective(beardless, beard). lacking_adjective(boneless, bone).
lacking_adjective(childless, child). lacking_adjective(cloudless, cloud).
lacking_adjective(fatherless, father). lacking_adjective(faultless, fault).
lacking_adjective(flavorless, flavor). lacking_adjective(flavourless, flavour).
lacking_adjective(flawless, flaw). lacking_adjective(friendless, friend).
lacking_adjective(hairless, hair). lacking_adjective(homeless, home).
lacking_adjective(jobless, job).
lacking_adjective(landless, land). lacking_adjective(leafless, leaf).
lacking_adjective(limitless, limit). lacking_adjective(meaningless, meaning).
lacking_adjective(motherless, mother). lacking_adjective(odorless, odor).
lacking_adjective(odourless, odour). lacking_adjective(powerless, power).
lacking_adjective(purposeless, purpose). lacking_adjective(roofless, roof).
lacking_adjective(seedless, seed). lacking_adjective(shirtless, shirt).
lacking_adjective(shoeless, shoe). lacking_adjective(sleeveless, sleeve).
lacking_adjective(tailless, tail). lacking_adjective(toothless, tooth).
lacking_adjective(treeless, tree). lacking_adjective(useless, use).
lacking_adjective(valueless, value). lacking_adjective(wheelless, wheel).
lacking_adjective(windowless, window). lacking_adjective(wingless, wing).

declare(holds_in_any_field(key(word)), "what is so in one field is so: clinically significant").
holds_in_any_field(beneficial). holds_in_any_field(harmful). holds_in_any_field(important).
holds_in_any_field(interesting). holds_in_any_field(relevant). holds_in_any_field(significant).
holds_in_any_field(useful). holds_in_any_field(valuable).

assumption(still_undone, "what was 'unpaid' or the like was not done at another time").

declare(undated_assumption(key(atom)), "it is not made where an event has a time or place").
undated_assumption(still_undone).
