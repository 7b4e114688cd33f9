"""Import a package's names when they are first used, which keeps start-up short."""

import importlib
import sys
from collections.abc import Callable, Mapping


def lazy_exports(
    package: str, modules: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """The package's `__getattr__` and `__dir__`. `modules` tells which module has each name."""
    loaded = vars(sys.modules[package])

    def get(name: str) -> object:
        if name not in modules:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        loaded[name] = getattr(importlib.import_module(f"{package}.{modules[name]}"), name)
        return loaded[name]

    return get, lambda: sorted({*loaded, *modules})
