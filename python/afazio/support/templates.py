"""Jinja, as every page uses it."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from afazio import __version__


def template_environment(package: str, folder: str) -> Environment:
    """The templates in a package's folder. They escape all text, and refuse an unknown name."""
    environment = Environment(
        loader=PackageLoader(package, folder),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["version"] = __version__
    return environment
