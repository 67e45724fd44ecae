import re
from pathlib import Path

import pytest

from tests import write_edges
from tests.write_commands import PAGES, page

ROOT = Path(__file__).parents[1]
MANUAL = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])


@pytest.mark.parametrize("language", PAGES)
def test_the_command_reference_is_up_to_date(language):
    assert PAGES[language].read_text("utf-8") == page(language)


@pytest.mark.parametrize("language", write_edges.PAGES)
def test_the_tables_of_options_and_edges_are_up_to_date(language):
    assert write_edges.PAGES[language].read_text("utf-8") == write_edges.page(language)


def test_every_link_leads_to_a_file():
    links = [
        (path, link)
        for path in MANUAL
        for link in re.findall(r'(?:\]\(|src=")(?!http|#)([^)#"]+)', path.read_text("utf-8"))
    ]
    assert links
    assert [link for path, link in links if not (path.parent / link).exists()] == []
