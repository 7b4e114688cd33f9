"""What a report leads with: its finding, and accuracy against the depth of the proof."""

import re
from collections.abc import Mapping, Sequence

from afazio.evaluation.glosses import gloss_all
from afazio.evaluation.mining import Suspect
from afazio.evaluation.scoring import Proportion, Scores


def finding(name: str, scores: Scores, suspects: Mapping[str, Sequence[Suspect]]) -> str:
    """One sentence: how well the system does, and on what it fails most."""
    opening = f"{name} gets {scores.accuracy.value:.1%} of {scores.accuracy.total:,} problems right"
    leading = [(label, ranked[0]) for label, ranked in suspects.items() if ranked]
    if not leading:
        return f"{opening}."
    label, worst = max(leading, key=lambda pair: pair[1].score)
    return (
        f"{opening}, and fails most where the answer is {label} and there is"
        f" {gloss_all(worst.phenomena)}: on {worst.failures:,} of {worst.count:,}."
    )


def by_depth(scores: Scores) -> dict[int, Proportion]:
    """The accuracy for each tag `depth:N`."""
    found = ((re.fullmatch(r"depth:(\d{1,4})", tag), part) for tag, part in scores.by_tag.items())
    return dict(sorted((int(depth[1]), part) for depth, part in found if depth))
