"""A replay as one HTML file that needs no server: the page's own modules, its styles and the hand.

Each module goes in as it is written, as a `data:` address in an import map. Such an address has
no folder, so the only change is that modules name each other by their paths from `web`.
"""

import json
import posixpath
import re
from base64 import b64encode
from functools import cache
from html import escape
from string import Template

from pydantic_core import to_json

from homegame.group.views.replays import Replay
from homegame.language import ENGLISH, Language, in_language, tr
from homegame.server.pages import WEB, page_words

_ENTRY = "relive/saved.js"
_STYLES = [
    *("base/tokens.css", "base/base.css", "base/overlays.css", "base/controls.css"),
    *("table/table.css", "calling/calling.css"),
]
_COMMENT = re.compile(r"/\*\*.*?\*/", re.S)
_MODULE = re.compile(r'(\bfrom |\bimport[ (])"(\.[^"]+)"')
_OWN_STYLES = re.compile(r'loadStyles\(new URL\("([^"]+)", import\.meta\.url\)\)')
_MORE_STYLES = re.compile(r'@import url\("([^"]+)"\);')


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _styles(name: str) -> str:
    text = (WEB / name).read_text("utf-8")
    return _MORE_STYLES.sub(lambda found: _styles(_beside(name, found[1])), text)


@cache
def _player() -> tuple[str, str]:
    """The import map and the styles."""
    imports: dict[str, str] = {}
    styles = dict.fromkeys(_STYLES)

    def add(name: str) -> str:
        if name not in imports:
            imports[name] = ""
            source = _COMMENT.sub("", (WEB / name).read_text("utf-8"))
            styles.update(dict.fromkeys(_beside(name, it) for it in _OWN_STYLES.findall(source)))
            source = _OWN_STYLES.sub("null", source)
            source = _MODULE.sub(lambda it: f'{it[1]}"{add(_beside(name, it[2]))}"', source)
            imports[name] = f"data:text/javascript;base64,{b64encode(source.encode()).decode()}"
        return name

    add(_ENTRY)
    return json.dumps({"imports": imports}), "\n".join(map(_styles, styles))


def replay_file(replay: Replay, language: Language) -> str:
    catalog = None if language is ENGLISH else json.loads(bytes(page_words(language.code).body))
    start = {"entry": _ENTRY, "language": language.code, "catalog": catalog}
    modules, styles = _player()
    no_script = tr("Open this file in a browser to play the hand.")
    return Template((WEB / "relive" / "saved.html").read_text("utf-8")).substitute(
        language=language.code.replace("_", "-"),
        title=escape(in_language(replay["name"], language)),
        no_script=escape(no_script.render(language)),
        # No name can then close the element that holds it.
        start=to_json({**start, "replay": in_language(replay, language)})
        .decode()
        .replace("<", r"\u003c"),
        modules=modules,
        styles=f"<style>{styles}</style>",
    )
