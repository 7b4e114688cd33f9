"""The README and the manual point only at what exists."""

import re

import pytest

from afazio.support import paths

README = paths.ROOT / "README.md"
CHANGELOG = paths.ROOT / "CHANGELOG.md"
MANUAL = sorted((paths.ROOT / "docs").glob("*.md"))
each_page = pytest.mark.parametrize(
    "page", [README, CHANGELOG, *MANUAL], ids=lambda page: page.stem
)


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.DOTALL | re.MULTILINE)


def links(page):
    for target in re.findall(r"\]\((?!https?:)([^)\s]+)\)", re.sub(r"`[^`\n]*`", "", prose(page))):
        file, _, anchor = target.partition("#")
        yield (page.parent / file if file else page).resolve(), anchor


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file), file.name


@each_page
def test_files_that_are_named_exist(page):
    folders = "benchmarks|bin|lexicons|prolog|python|rules|tests"
    named = re.findall(rf"(?<![\w/.-])(?:{folders})/[\w/]+(?:\.\w+)?", page.read_text("utf-8"))
    missing = [name for name in named if not (paths.ROOT / name).exists()]
    assert [name for name in missing if not name.endswith("NAME.py")] == []


def test_the_readme_leads_to_every_page():
    assert {page.resolve() for page in MANUAL} <= {file for file, _ in links(README)}
