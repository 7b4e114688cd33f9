"""Units of measurement, with their exact sizes and their symbols, from Pint."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from afazio.compilers.output import Compound, Lexicon, term
from afazio.errors import MissingComponentError

_CREDIT = """Source: the unit definitions of Pint (Hernan E. Grecco and contributors), which follow
NIST and the SI. Terms: BSD 3-Clause licence."""

_SMALL = "nano micro milli"
_LARGE = "kilo mega giga tera"

# For each base unit, the units that prose uses. Most of Pint's other names are common words:
# point, hand, drop, case.
_UNITS = {
    "meter": "meter inch foot yard mile fathom nautical_mile light_year",
    "gram": "gram tonne pound ounce stone carat",
    "second": "second minute hour day week fortnight",
    "liter": "liter cup tablespoon teaspoon fluid_ounce cubic_centimeter",
    "hectare": "hectare acre",
    "byte": "byte bit",
    "hertz": "hertz",
    "watt": "watt horsepower",
    "joule": "joule watt_hour",
    "pascal": "pascal bar mmHg psi",
    "volt": "volt",
    "ampere": "ampere",
    "mole": "mole",
}
_PREFIXES = {
    "meter": f"{_SMALL} centi kilo",
    "gram": f"{_SMALL} kilo",
    "second": _SMALL,
    "liter": "micro milli centi deci",
    "byte": f"{_LARGE} peta kibi mebi gibi",
    "bit": _LARGE,
    "hertz": _LARGE,
    "watt": f"milli {_LARGE}",
    "joule": "kilo mega",
    "watt_hour": _LARGE,
    "pascal": "hecto kilo mega",
    "bar": "milli",
    "volt": "milli kilo",
    "ampere": "milli",
    "mole": _SMALL,
}
# Symbols that are more often words, initials or endings.
_NOT_SYMBOLS = frozenset({"in", "s", "d", "t", "A", "B", "cp", "ct", "ns"})


def compile_lexicons() -> Iterator[Lexicon]:
    try:
        import pint
    except ImportError as error:
        raise MissingComponentError("the units compiler needs Pint: pip install pint") from error

    yield Lexicon(
        name="units",
        summary="Units of measurement, from Pint.",
        credits=[_CREDIT],
        declarations={},
        facts=list(_facts(pint.UnitRegistry(non_int_type=Fraction))),
    )


def _facts(registry: Any) -> Iterator[Compound]:
    for base, units in _UNITS.items():
        for unit in units.split():
            for name in (prefix + unit for prefix in ["", *_PREFIXES.get(unit, "").split()]):
                size = Fraction(registry.Quantity(Fraction(1), name).to(base).magnitude)
                for spelling in dict.fromkeys([_british(name), name.lower()]):
                    yield term("unit", spelling, size, _british(base))
                symbol = registry.get_symbol(name)
                if symbol.isalpha() and symbol not in _NOT_SYMBOLS and symbol != name:
                    yield term("unit_symbol", symbol, _british(name))


def _british(name: str) -> str:
    return name.lower().replace("meter", "metre").replace("liter", "litre")
