"""Give each sentence of a summary a verdict against its sources."""

from collections.abc import Iterable, Iterator

from afazio.documents.claims.checker import Checker
from afazio.documents.claims.results import Claim, Report
from afazio.documents.collection import Collection
from afazio.documents.document import Document, DocumentSource, read_document
from afazio.documents.trials import check_candidates
from afazio.errors import InputError
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options

CANDIDATES = 5


def check(
    summary: DocumentSource,
    sources: Collection | DocumentSource | Iterable[DocumentSource],
    judge: Judge | None = None,
    *,
    candidates: int = CANDIDATES,
) -> Iterator[Claim]:
    """Lazily judge each claim of a summary. A string is a path.

    Without a `judge`, the default model assists; `Judge()` gives proofs only.
    """
    check_candidates(candidates)
    document = read_document(summary)
    collection = sources if isinstance(sources, Collection) else Collection(sources)
    judge = judge or shared_judge(Options(assist=True))
    yield from Checker(judge, collection, candidates).claims(document)


def check_text(
    text: str | Document,
    sources: Collection | str | Document | Iterable[str | Document],
    judge: Judge | None = None,
    *,
    candidates: int = CANDIDATES,
) -> Report:
    """As `check`, all at once. A string is the text itself, which may be Markdown."""
    document = _as_document(text, "text")
    collection = sources if isinstance(sources, Collection) else collect(sources)
    claims = tuple(check(document, collection, judge, candidates=candidates))
    skipped = [(document.name, each) for each in document.skipped]
    return Report(claims, (*skipped, *collection.skipped))


def collect(sources: str | Document | Iterable[str | Document]) -> Collection:
    """A collection of texts, named `source 1`, `source 2` and so on."""
    several = [sources] if isinstance(sources, str | Document) else sources
    return Collection(_as_document(each, f"source {n}") for n, each in enumerate(several, 1))


def _as_document(text: str | Document, name: str) -> Document:
    if not isinstance(text, str | Document):
        raise InputError(f"{name} must be a string or a Document, not {type(text).__name__}")
    return text if isinstance(text, Document) else Document(text, name, markdown=True)
