from afazio.evaluation.tagging import problem_tags


def test_a_predicate_is_followed_from_text_to_hypothesis():
    text = [
        ["predicate", "feed", "nx0Vnx1", "passive"],
        ["predicate", "purr", "nx0V", "active"],
        ["rule", "negation"],
    ]
    hypothesis = [["predicate", "feed", "nx0Vnx1", "active"], ["opaque"]]
    assert set(problem_tags(text, hypothesis)) == {
        *("T:nx0Vnx1", "T:nx0V", "T:passive", "T:active", "T:negation"),
        *("H:nx0Vnx1", "H:active", "H:opaque"),
        *("passive -> active", "active -> none"),
    }
