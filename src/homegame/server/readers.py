"""The language of whoever a request or a socket is for."""

import asyncio
from contextvars import ContextVar

from homegame.language import ENGLISH, Language, language_for

READER: ContextVar[Language] = ContextVar("reader", default=ENGLISH)
"""What the present request's answer is written in."""
_LONGEST_TAG = 35


async def language_of(tag: str | None) -> Language:
    """The language for a tag such as "pt_BR", or English if the server has none for it."""
    if not tag or tag == ENGLISH.code:
        return ENGLISH
    return await asyncio.to_thread(_loaded, tag[:_LONGEST_TAG])


def _loaded(tag: str) -> Language:
    """Reads a catalog, and all else that writing in its language would load on first use."""
    language = language_for(tag)
    language.number(2)
    language.figure("1,000.5")
    language.list_of(["", ""], "and")
    return language
