"""Ask a masked language model which nouns each verb and adjective takes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from afazio.compilers.codes import Coder, Vectors
from afazio.compilers.output import Compound, term
from afazio.compilers.wordnet import Reader, Synset
from afazio.errors import MissingComponentError

MODEL = "google-bert/bert-base-uncased"
DECLARATIONS = {
    "selects(key(word), key(one_of([agent, subject, object, bearer])), list(term), integer)": (
        "the fields of the nouns in this place, as Field-Percent, and the code of those nouns"
    ),
    "usual_fields(list(term))": "the fields of nouns in any place, as Field-PerThousand",
}

# A subject has no object, and an agent has one. A bearer is what an adjective describes.
GAPS = {
    "object": (
        "they will {} the [MASK] and go .",
        "it is not easy to {} a [MASK] .",
        "why did you {} that [MASK] ?",
    ),
    "agent": ("the [MASK] will {} it tomorrow .", "why did the [MASK] {} the thing ?"),
    "subject": ("the [MASK] did not {} .", "a [MASK] can {} ."),
    "bearer": ("the [MASK] was quite {} .", "the {} [MASK] is over there ."),
}
EMPTY_NOUNS = frozenset(
    {"bit", "few", "first", "last", "little", "lot", "much", "one", "rest", "same", "thing", "way"}
)
TOP_FIELDS = {
    "animal.n.01": "animal",
    "artifact.n.01": "artifact",
    "food.n.01": "food",
    "group.n.01": "group",
    "location.n.01": "location",
    "person.n.01": "person",
    "plant.n.02": "plant",
}
MOST_FILLERS = 300
# Below 1, so that one obvious filler does not drown the others.
FLATTENING = 0.6
_GAPS_AT_ONCE = 128

Shares = NDArray[np.float64]


def field(synset: Synset) -> str:
    """The lexicographer's file of a noun's sense: animal, artifact, act and so on."""
    return TOP_FIELDS.get(synset.name()) or str(synset.lexname()).partition(".")[2].lower()


def facts(wordnet: Reader, vectors: Mapping[str, Vectors], coder: Coder) -> Iterator[Compound]:
    """`selects/4` for each place of each word that the model knows, and `usual_fields/1`."""
    model = _Model()
    nouns = _Nouns(wordnet, model.pieces, vectors)
    places = [
        (word, place)
        for place in GAPS
        for word in _known(wordnet, "a" if place == "bearer" else "v", set(model.pieces))
    ]
    gaps = model.fillers([gap.format(word) for word, place in places for gap in GAPS[place]])
    found = [nouns.summary([next(gaps) for _ in GAPS[place]]) for _, place in places]
    shares, means = (np.stack(column) for column in zip(*found, strict=True))
    codes = coder.codes(means - means.mean(axis=0))
    for (word, place), row, code in sorted(zip(places, shares, codes, strict=True), key=_first):
        yield term("selects", word, place, nouns.listed(row, 100), code)
    yield term("usual_fields", nouns.listed(shares.mean(axis=0), 1000))


def _first(row: tuple[Any, ...]) -> Any:
    return row[0]


def _known(wordnet: Reader, tag: str, pieces: set[str]) -> Iterator[str]:
    """A word that is mostly of another class would be read as that in the gaps."""
    for word in sorted(wordnet.all_lemma_names(tag)):
        endings = ("", "d", "ed", "ing") if tag == "v" else ("",)
        if word.isalpha() and any(word + ending in pieces for ending in endings):
            counted = any(lemma.count() for lemma in wordnet.lemmas(word, tag))
            if counted or not wordnet.lemmas(word, "n"):
                yield word


class _Model:
    def __init__(self) -> None:
        try:
            import torch
            import transformers
        except ImportError as error:
            raise MissingComponentError(
                "the sense_contexts compiler needs PyTorch: pip install 'afazio[neural]'"
            ) from error
        self._torch = torch
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(MODEL)
        self._network: Any = transformers.AutoModelForMaskedLM.from_pretrained(
            MODEL, dtype=torch.bfloat16
        )
        numbers: dict[str, int] = self._tokenizer.get_vocab()
        self.pieces = sorted(numbers, key=numbers.__getitem__)

    def fillers(self, gaps: Sequence[str]) -> Iterator[tuple[NDArray[np.int64], Shares]]:
        """The likeliest word pieces for each gap, and their probabilities."""
        for start in range(0, len(gaps), _GAPS_AT_ONCE):
            some = gaps[start : start + _GAPS_AT_ONCE]
            batch = self._tokenizer(some, return_tensors="pt", padding=True)
            with self._torch.inference_mode():
                states = self._network.bert(**batch).last_hidden_state
                masked = states[batch["input_ids"] == self._tokenizer.mask_token_id]
                best = self._network.cls(masked).float().softmax(-1).topk(MOST_FILLERS)
            yield from zip(best.indices.numpy(), best.values.numpy(), strict=True)


class _Nouns:
    """The fields and the vector of each word piece that is a noun."""

    def __init__(self, wordnet: Reader, pieces: list[str], vectors: Mapping[str, Vectors]) -> None:
        self._names = sorted({field(synset) for synset in wordnet.all_synsets("n")})
        self._fields = np.zeros((len(pieces), len(self._names)))
        self._vectors = np.zeros((len(pieces), len(next(iter(vectors.values())))))
        for number, piece in enumerate(pieces):
            noun = wordnet.morphy(piece, "n")
            if noun in vectors and noun not in EMPTY_NOUNS:
                self._vectors[number] = vectors[noun]
                common = [one for one in wordnet.lemmas(noun, "n") if one.name() == noun]
                for rank, lemma in enumerate(common, 1):
                    column = self._names.index(field(lemma.synset()))
                    self._fields[number, column] += lemma.count() + 0.5 / rank

    def summary(self, gaps: Sequence[tuple[NDArray[np.int64], Shares]]) -> tuple[Shares, Shares]:
        """The share of each field among the fillers of some gaps, and their mean vector."""
        numbers, weights = [], []
        for pieces, probabilities in gaps:
            is_noun = self._fields[pieces].any(axis=1)
            flat = probabilities[is_noun] ** FLATTENING
            numbers.append(pieces[is_noun])
            weights.append(flat / flat.sum() / len(gaps))
        nouns, weight = np.concatenate(numbers), np.concatenate(weights)
        # An ambiguous filler is taken in the field that the other fillers favour.
        shares = np.ones(len(self._names))
        for _ in range(3):
            odds = self._fields[nouns] * (shares + 0.01)
            shares = weight @ (odds / odds.sum(axis=1, keepdims=True))
        return shares, weight @ self._vectors[nouns]

    def listed(self, shares: Shares, whole: int) -> list[Compound]:
        """Field-Share for each field that has a share of `whole`, the largest first."""
        counts = [(round(whole * shares[i]), self._names[i]) for i in np.argsort(-shares)]
        return [term("-", name, count) for count, name in counts if count]
