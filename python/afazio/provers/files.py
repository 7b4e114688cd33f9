"""Whole problem files, from named formulas."""

from collections.abc import Mapping, Sequence

from afazio.provers.interface import Encoding


def guarded_smtlib(encoding: Encoding) -> str:
    """Assert each formula under a switch that bears its name, for `check-sat-assuming`."""
    return encoding.declarations + "".join(
        f"(declare-const {switch(name)} Bool)(assert (=> {switch(name)} {formula}))\n"
        for name, formula in encoding.formulas.items()
    )


def switch(name: str) -> str:
    """The constant that turns a formula on. No encoded symbol has a full stop."""
    return f"use.{name}"


def smtlib_file(
    encoding: Encoding, names: Sequence[str], comments: Mapping[str, str] | None = None
) -> str:
    """An SMT-LIB script that checks the named formulas."""
    assertions = "".join(
        f"{_comment(';', name, comments)}"
        f"(assert (! {encoding.formulas[name]} :named {switch(name)}))\n"
        for name in names
    )
    return f"(set-logic ALL)\n{encoding.declarations}{assertions}(check-sat)\n"


def tptp_file(
    encoding: Encoding,
    names: Sequence[str],
    comments: Mapping[str, str] | None = None,
    refute: str | None = None,
) -> str:
    """A TPTP problem of the named formulas. The negation of `refute` is its conjecture."""
    lines = [encoding.declarations]
    for name in names:
        formula = encoding.formulas[name]
        if name == refute:
            negation = formula[2:] if formula.startswith("~ ") else f"~ {formula}"
            statement = f"tff(goal, conjecture, {negation})."
        else:
            statement = f"tff({name}, axiom, {formula})."
        lines.append(f"{_comment('%', name, comments)}{statement}\n")
    return "".join(lines)


def _comment(mark: str, name: str, comments: Mapping[str, str] | None) -> str:
    """One line of printable ASCII, so that the text can never end its comment."""
    text = (comments or {}).get(name)
    return f"{mark} {ascii(' '.join(text.split()))[1:-1]}\n" if text else ""
