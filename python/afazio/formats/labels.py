"""The spellings of entailment labels."""

import re
from collections.abc import Iterable, Mapping

from afazio.errors import InputError

LABELS = ("entailment", "contradiction", "neutral", "non-entailment")

_SPELLINGS = {
    "entailment": "entailment entail entails entailed e ent y yes true support supports supported",
    "contradiction": "contradiction contradict contradicts contradicted contradictory c con "
    "refute refutes refuted",
    "neutral": "neutral n neu unknown unk neither notenoughinfo nei dontknow "
    "uncertain undetermined noinfo notenoughinformation",
    # A bare "no" is a contradiction in some sets and not in others; it is never an entailment.
    "non-entailment": "nonentailment notentailment noentailment notentailed nonentailed "
    "notentail nonentail notentails notsupported unsupported no false",
}
_LABEL_OF = {word: label for label, words in _SPELLINGS.items() for word in words.split()}
_NO_LABEL = {"", "-1", "na", "nan", "none", "null", "undef", "hidden"}
_NUMBER = re.compile(r"(?:label[_ ]?)?([-+]?\d+)(?:[.,]0*)?")


class NumericLabelError(InputError):
    """A label is a number, and nobody has said what the numbers mean."""


def _key(value: object) -> str:
    text = str(value).strip().casefold()
    number = _NUMBER.fullmatch(text)
    if number:
        return number[1].removeprefix("+")
    return text if any(map(str.isdigit, text)) else re.sub(r"[\W_]+", "", text)


def normalise_label(
    value: object, mapping: Mapping[str, str] | None = None, *, verdict: bool = False
) -> str | None:
    """Return the member of `LABELS` that a value stands for, or None if it marks no label.

    `mapping` explains numbers and unusual spellings. As a gold label "unknown" is neutral;
    with `verdict` it stays "unknown", a system's failure to answer.
    """
    if value is None:
        return None
    if not mapping and isinstance(value, str) and value in LABELS:
        return value
    key = _key(value)
    for spelling, label in (mapping or {}).items():
        if _key(spelling) == key:
            return normalise_label(label, verdict=verdict)
    if key in _NO_LABEL:
        return None
    if verdict and key == "unknown":
        return "unknown"
    if key in _LABEL_OF:
        return _LABEL_OF[key]
    shown = str(value).strip()[:40]
    if _NUMBER.fullmatch(key):
        raise NumericLabelError(
            f"the label {shown} is a number, and data sets number their labels differently: "
            "say what each means, as in --labels 0=entailment,1=neutral,2=contradiction"
        )
    raise InputError(
        f"the label {shown!r} is none of {', '.join(LABELS)}: say what it means with --labels"
    )


def is_ambiguous(value: object) -> bool:
    """Whether a label's meaning depends on the other labels of its file."""
    return _key(value) in ("n", "false")


def implied_mapping(values: Iterable[object]) -> dict[str, str]:
    """What "N" and "False" mean among these labels: beside "Y", and beside "Uncertain"."""
    keys = set(map(_key, values))
    mapping = {"n": "non-entailment"} if "y" in keys else {}
    has_neutral = any(_LABEL_OF.get(key) == "neutral" for key in keys - {"n"})
    return mapping | ({"false": "contradiction"} if has_neutral else {})


def parse_label_mapping(text: str) -> dict[str, str]:
    """Read `0=entailment,1=neutral`, or `entailment,neutral` for labels numbered from 0."""
    mapping = {}
    for position, item in enumerate(text.split(",")):
        spelling, equals, label = item.rpartition("=")
        if _key(label) not in _LABEL_OF and _key(label) != "none":
            raise InputError(
                f"--labels: {item.strip()!r} should read VALUE=LABEL, "
                f"where LABEL is {', '.join(LABELS)} or none"
            )
        mapping[spelling.strip() if equals else str(position)] = label.strip()
    return mapping
