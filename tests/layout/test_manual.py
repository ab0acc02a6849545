"""Holds the manual's links, and the tests that it names, against the tree."""

import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = sorted([*PROJECT.glob("*.md"), *PROJECT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)# ]*)#?([^) ]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_links_every_page():
    linked = set(re.findall(r"\]\(docs/([^)#]+)", (PROJECT / "README.md").read_text()))
    assert {page.name for page in PROJECT.glob("docs/*.md")} - linked == set()


def test_each_guarantee_names_tests_that_exist():
    sources = [*PROJECT.glob("tests/**/*_test.cc"), *PROJECT.glob("tests/*/test_*.py")]
    text = "".join(source.read_text() for source in sources)
    known = {".".join(name) for name in re.findall(r"TEST(?:_[FP])?\((\w+),\s+(\w+)\)", text)}
    known |= set(re.findall(r"def (test_\w+)", text))
    rows = re.findall(
        r"\| (`[^|]+`) \|$", (PROJECT / "docs/guarantees.md").read_text(), re.MULTILINE
    )
    named = set(re.findall(r"`([^`]+)`", " ".join(rows)))
    assert len(named) > 10
    assert named - known == set()
