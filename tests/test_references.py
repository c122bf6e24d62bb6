"""The pages of the manual that are made from the code."""

import runpy
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[1] / "docs"
PAGES = runpy.run_path(str(DOCS / "references.py"))["PAGES"]


@pytest.mark.parametrize("page", PAGES)
def test_the_page_is_up_to_date(page):
    advice = f"docs/{page} is out of date. Make it again with: python docs/references.py"
    assert (DOCS / page).read_text(encoding="utf-8") == PAGES[page](), advice
