import re
from collections import Counter

from tools import page_files


def test_the_list_of_each_screens_files_is_current():
    assert page_files.LIST.read_text("utf-8") == page_files.listing(), "run tools/page_files.py"


def test_no_two_style_sheets_define_one_class():
    """They load in the order that screens are opened, so the later would restyle the earlier."""
    sheets = (path.read_text("utf-8") for path in page_files.WEB.rglob("*.css"))
    defined = (set(re.findall(r"^\.[\w-]+(?= \{)", text, re.M)) for text in sheets)
    counts = Counter(name for names in defined for name in names)
    assert [name for name, sheets in counts.items() if sheets > 1] == []
