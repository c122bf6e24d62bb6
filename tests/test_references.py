"""The pages of the manual that are made from the code."""

import re
import runpy
from pathlib import Path

import pytest

from cardwright.export.targets import TARGETS

DOCS = Path(__file__).parents[1] / "docs"
PAGES = runpy.run_path(str(DOCS / "references.py"))["PAGES"]


@pytest.mark.parametrize("page", PAGES)
def test_the_page_is_up_to_date(page):
    advice = f"docs/{page} is out of date. Make it again with: python docs/references.py"
    assert (DOCS / page).read_text(encoding="utf-8") == PAGES[page](), advice


@pytest.mark.parametrize("page", ["commands.md", "exporting.md"])
def test_every_export_is_described(page):
    words = re.findall(r"\w+", (DOCS / page).read_text(encoding="utf-8"))
    assert set(TARGETS) <= set(words)
