"""What the judge accepts as a problem."""

from collections.abc import Iterable, Mapping

from afazio.errors import InputError
from afazio.problem import Problem

MAX_PREMISES = 500
MAX_CHARACTERS = 150_000
MAX_READINGS = 24

_ADVICE = "; for longer texts, use `afazio ask`"

ProblemLike = Problem | tuple[str | Iterable[str], str] | Mapping[str, object]


def make_problem(premises: object, hypothesis: object, id: str | None = None) -> Problem:
    """A problem from one premise or several. Raises InputError unless all are text."""
    several = isinstance(premises, Iterable) and not isinstance(premises, str | bytes)
    texts = list(premises) if several and isinstance(premises, Iterable) else [premises]
    if not texts:
        raise InputError("there is no premise")
    checked = tuple(check_text(text, f"premise {n}") for n, text in enumerate(texts, 1))
    claim = check_text(hypothesis, "the hypothesis")
    return Problem(checked, claim, id)


def as_problem(item: ProblemLike) -> Problem:
    """A checked problem from a Problem, a pair, or a dict as the suites hold them."""
    if isinstance(item, Problem):
        return make_problem(item.premises, item.hypothesis, item.id)
    if isinstance(item, Mapping):
        premises = item.get("premises", item.get("premise"))
        return make_problem(premises, item.get("hypothesis"), identifier(item))
    if isinstance(item, tuple | list) and len(item) == 2:
        return make_problem(*item)
    raise InputError("a problem must be a Problem, a dict, or a pair of premises and hypothesis")


def identifier(item: object) -> str | None:
    """The id of anything given as a problem, if it has one."""
    found = item.get("id") if isinstance(item, Mapping) else getattr(item, "id", None)
    return None if found is None else str(found)


def check_text(text: object, name: str) -> str:
    """`text`, if it is valid text with something in it."""
    if not isinstance(text, str):
        raise InputError(f"{name} must be text, not {type(text).__name__}")
    if not text.strip():
        raise InputError(f"{name} is empty")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{name} is not valid Unicode") from None
    return str(text)


def excess(*texts: str) -> str | None:
    """How premises and a hypothesis go past the limits, if they do."""
    if len(texts) - 1 > MAX_PREMISES:
        return f"there are {len(texts) - 1:,} premises; the limit is {MAX_PREMISES}{_ADVICE}"
    if (length := sum(map(len, texts))) > MAX_CHARACTERS:
        return f"there are {length:,} characters; the limit is {MAX_CHARACTERS:,}{_ADVICE}"
    return None
