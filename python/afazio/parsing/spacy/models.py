"""spaCy's English models, each loaded once in a process, when it is first asked for a parse."""

import gc
import os
import sys
import threading
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from afazio.errors import MissingComponentError
from afazio.parsing.analysis import Tree
from afazio.parsing.spacy.converted import exported
from afazio.parsing.spacy.internals import import_without_extras

if TYPE_CHECKING:
    from afazio.parsing.spacy.pipeline import Pipeline
    from afazio.parsing.spacy.vocabulary import Vocabulary

_BATCH_CHARACTERS = 20_000
# spaCy keeps every word that it has seen, so the models are loaded afresh at this many.
_MOST_WORDS = 150_000
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
_TRANSFORMER_NEEDS = ("onnxruntime", "curated_tokenizers")
_OWN_PROCESS = "AFAZIO_OWN_PROCESS"

_lock = threading.Lock()
_vocabulary: "Vocabulary | None" = None
_pipelines: dict[str, "Pipeline"] = {}


def parse(model: str, sentences: Sequence[str]) -> list[Tree]:
    """One tree for each sentence, from `en_core_web_MODEL`."""
    trees: list[Tree] = []
    start = size = 0
    with _lock:
        for end, sentence in enumerate(sentences, 1):
            size += len(sentence)
            if size >= _BATCH_CHARACTERS or end == len(sentences):
                trees += _pipeline(model).parse(sentences[start:end])
                start, size = end, 0
    return trees


def load(model: str) -> None:
    """Load now what the first parse would wait for."""
    with _lock:
        _pipeline(model)


def model_folder(model: str) -> Path:
    """Where the data of `en_core_web_MODEL` is installed."""
    package = f"en_core_web_{model}"
    spec = find_spec(package)
    if spec and spec.origin:
        for folder in sorted(Path(spec.origin).parent.glob(f"{package}-3.8.*")):
            return folder
    raise MissingComponentError(
        f"spaCy's model {package} 3.8 is not installed; run: python -m spacy download {package}"
    )


def require(*models: str) -> None:
    """Raise now the error that a missing model would otherwise raise in the middle of a job."""
    for model in models:
        try:
            model_folder(model)
            if model == "trf" and not all(map(find_spec, _TRANSFORMER_NEEDS)):
                raise MissingComponentError(
                    "the transformer's libraries are not installed;"
                    " run: python -m pip install 'afazio[transformer]'"
                )
        except MissingComponentError as error:
            if model == "md":
                raise
            raise MissingComponentError(f"{error}, or do without it by --parser md") from None


def set_up() -> None:
    """Convert the models now, which their first use would otherwise wait for."""
    from afazio.parsing.spacy.word_vectors import WordVectors

    exported(model_folder("trf"))
    WordVectors(model_folder("md"))


def claim_process() -> None:
    """Declare that no other code in this process or its workers will use spaCy.

    spaCy can then start without importing PyTorch, which saves a second. A library must not do
    that unasked, since spaCy would go on to refuse its caller's own transformer models. Cycles are
    collected less often too: models and remembered parses make each search long and fruitless.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    os.environ[_OWN_PROCESS] = "1"


def _pipeline(model: str) -> "Pipeline":
    global _vocabulary
    if _vocabulary and len(_vocabulary.vocab) > _MOST_WORDS:
        _vocabulary = None
        _pipelines.clear()
    if model not in _pipelines:
        folder = model_folder(model)
        import_spacy()
        from afazio.parsing.spacy.pipeline import Pipeline
        from afazio.parsing.spacy.vocabulary import Vocabulary

        _vocabulary = _vocabulary or Vocabulary(folder)
        _pipelines[model] = Pipeline(folder, _vocabulary)
    return _pipelines[model]


def import_spacy() -> None:
    """Call this before importing spaCy: in a claimed process, it makes that quicker."""
    if _OWN_PROCESS in os.environ and "spacy" not in sys.modules:
        import_without_extras()
