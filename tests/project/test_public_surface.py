"""Everything that docs/public-surface.md promises is there."""

import re

import pytest

from tests.support.needs import ROOT
from tests.support.surface import SECTIONS

# FastAPI warns when it lists a route that answers both GET and HEAD.
pytestmark = pytest.mark.filterwarnings("ignore:Duplicate Operation ID")
PAGE = (ROOT / "docs" / "public-surface.md").read_text(encoding="utf-8")
each_section = pytest.mark.parametrize("title", SECTIONS)


def promised(title):
    """Each row's names, with the members listed beside them."""
    section = PAGE.split(f"\n## {title}\n")[1].split("\n## ")[0]
    rows = [line.split("|")[1:3] for line in section.splitlines() if line.startswith("| `")]
    assert rows
    return {
        name: re.findall("`(.+?)`", members)
        for names, members in rows
        for name in re.findall("`(.+?)`", names)
    }


@each_section
def test_nothing_on_the_list_has_gone_missing(title):
    offered = SECTIONS[title]()
    missing = [
        (name, member)
        for name, members in promised(title).items()
        for member in members or [None]
        if name not in offered or (member and member not in offered[name])
    ]
    assert missing == []


@each_section
def test_whatever_is_offered_has_been_put_on_the_list(title):
    assert SECTIONS[title]().keys() - promised(title).keys() == set()
