"""Each inference that the lexicons license, beside its nearest neighbour that they must not."""

import pytest

E, C, N = "entailment", "contradiction", "neutral"

PAIRS = [
    (E, "A spaniel barked.", "An animal barked."),
    (N, "An animal barked.", "A spaniel barked."),
    (E, "No animal barked.", "No spaniel barked."),
    (N, "Ann photographed a dog.", "Ann photographed a sausage."),
    (E, "Ann wants to buy a sofa.", "Ann wants to buy a couch."),
    (E, "Every animal sleeps. Rex is a dog.", "Rex sleeps."),
    (E, "The dog is a cat.", "The dog is an animal."),
    (C, "Rex is a poodle.", "Rex is a cat."),
    (N, "Ann is a singer.", "Ann is a pianist."),
    (C, "The soup is hot.", "The soup is cold."),
    (N, "The soup is not hot.", "The soup is cold."),
    (E, "The spider is not alive.", "The spider is dead."),
    (N, "The door was open.", "The door is closed."),
    (E, "The hall is huge.", "The hall is large."),
    (N, "The hall is large.", "The hall is huge."),
    (E, "Ann owns an oboe.", "Ann owns a musical instrument."),
    (N, "Ann owns an instrument.", "Ann owns a musical instrument."),
    (E, "A young dog slept.", "A puppy slept."),
    (N, "A dog slept.", "A puppy slept."),
    (E, "The poet passed away.", "The poet died."),
    (N, "Tom gave up the flat.", "Tom gave the flat."),
    (E, "Eric did not move.", "Eric did not sprint."),
    (E, "A group of farmers protested.", "A farmer protested."),
    (E, "Ann bought a birdcage.", "Ann bought a bird cage."),
    (E, "The dot is scarlet.", "The dot is red."),
    (N, "The dot is red.", "The dot is scarlet."),
    (E, "Ann is riding a mule.", "A mule is being ridden."),
    (C, "There is no clown singing.", "A clown is singing."),
    (E, "Ann crept so as not to wake any adult.", "Ann crept so as not to wake any woman."),
    (N, "Ann crept so as not to wake Tom.", "Ann crept so as to wake Tom."),
    (E, "The health and safety officer left.", "An officer left."),
    (E, "Our aunt never listens to music.", "Our aunt never listens to reggae."),
    (N, "Ann is dancing.", "Ann is dancing upside-down."),
    (E, "Tom murdered the king.", "The king died."),
    (N, "Tom murdered the king.", "Tom died."),
    (E, "Tom is snoring.", "Tom is sleeping."),
    (N, "Tom is sleeping.", "Tom is snoring."),
    (E, "Ann bought a lamp from Tom.", "Tom sold a lamp to Ann."),
    (E, "Tom sold Ann a lamp.", "Ann bought a lamp."),
    (N, "Ann bought a lamp from Tom.", "Ann sold a lamp to Tom."),
    (E, "Ann married Tom.", "Tom married Ann."),
    (N, "Ann admired Tom.", "Tom admired Ann."),
    (E, "The lamp is above the desk.", "The desk is below the lamp."),
    (C, "The lamp is above the desk.", "The lamp is below the desk."),
    (E, "The mill is next to the church.", "The church is near the mill."),
    (E, "Ann lives in Lyon.", "Ann lives in France."),
    (N, "Ann lives in France.", "Ann lives in Lyon."),
    (E, "Ann visited Lisbon.", "Ann visited a city."),
    (N, "Charlotte sang.", "A city sang."),
    (E, "Ann met a Frenchman.", "Ann met a French person."),
    (E, "Ann hired a cook from Italy.", "Ann hired an Italian cook."),
    (E, "Ann moved to the U.S.A.", "Ann moved to the United States."),
    (E, "Dr Fiona Wood resigned.", "Wood resigned."),
    (E, "Fiona Wood resigned.", "Fiona resigned."),
    (N, "Ann visited New York.", "Ann visited York."),
    (E, "The World Health Organization issued a warning.", "The WHO issued a warning."),
]


@pytest.mark.parametrize(("expected", "premise", "hypothesis"), PAIRS)
def test_lexical_inference(label, expected, premise, hypothesis):
    assert label(premise, hypothesis) == expected
