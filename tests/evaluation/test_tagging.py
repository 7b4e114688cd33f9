from afazio.evaluation.tagging import problem_tags, tag_problems
from afazio.problem import Problem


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


def test_untagged_problems_are_tagged_by_analysis():
    plain, tagged, endless = tag_problems(
        [
            Problem(("The cat was fed by Ann.",), "Ann fed the cat."),
            Problem(("Ann sang.",), "Ann sang.", tags=("own",)),
            Problem(("la " * 2000,), "Ann sang."),
        ]
    )
    assert {"passive -> active", "T:passive", "H:nx0Vnx1"} <= set(plain.tags)
    assert not {"T:punctuation", "T:heads_a_clause", "T:event_exists"} & set(plain.tags)
    assert tagged.tags == ("own",)
    assert "T:unanalysed" in endless.tags
