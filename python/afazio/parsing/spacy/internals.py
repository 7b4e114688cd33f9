"""All that Afazio changes inside spaCy and Thinc, beyond their documented interfaces.

It is known to work with spaCy 3.8 and Thinc 8.3. Try a new version here first.
"""

import sys
from collections.abc import Callable
from importlib import import_module
from types import SimpleNamespace
from typing import Any


def import_without_extras() -> None:
    """Import spaCy without PyTorch, its command line, or a search for plug-ins."""
    # spaCy imports its whole command line, and a web client with it, to offer `spacy.info`.
    unwanted: dict[str, Any] = {"torch": None, "spacy.cli.info": SimpleNamespace(info=None)}
    hidden = unwanted.keys() - sys.modules.keys()
    sys.modules.update({name: unwanted[name] for name in hidden})
    try:
        import_module("spacy")
    finally:
        for name in hidden:
            del sys.modules[name]
    # Or every installed package would be searched for plug-ins, for each layer that is read.
    import_module("srsly.msgpack").msgpack_decoders.entry_points = False


def wrap_forward(layer: Any, wrapper: Callable[[Any], Any]) -> None:
    """Give a layer the forward function that `wrapper` makes from its own."""
    layer._func = wrapper(layer._func)


def mimic_transformer_listener(listener: Any) -> None:
    """Give a plain listener the layers and attributes that a transformer's was saved with."""
    from thinc.api import Model, deserialize_attr

    # Saved weights are matched to layers by position, so the two pooling layers, whose work
    # `Transformer` does, must still be there.
    listener.layers.append(Model("pooling", _unused, layers=[Model("mean", _unused)]))
    listener.attrs["_state"] = _TrainingState()
    deserialize_attr.register(_TrainingState, lambda state, *_: state)


def index_lemmas(lemmatiser: Any) -> None:
    """Make sets of the lists of known lemmas, which are searched for each new word."""
    known = lemmatiser.lookups.get_table("lemma_index")
    for part_of_speech, words in list(known.items()):
        known[part_of_speech] = frozenset(words)


class _TrainingState:
    """Stands for an attribute of the transformer's listeners that only training uses."""


def _unused(*_: object) -> None:
    raise AssertionError("a placeholder layer was called")
