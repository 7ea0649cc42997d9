"""Players' words for ranks, suits and well-known cards."""

import re
import unicodedata

from homegame.cards.card import ACE, JACK, KING, QUEEN, RANK_LETTERS, RANKS, SUIT_NAMES
from homegame.cards.names import rank_name, rank_plural

RANK_SIGNS = {"10": 10} | dict(zip(RANK_LETTERS.lower(), RANKS, strict=True))
ONE_RANK = {str(rank_name(rank)): rank for rank in RANKS} | {"deuce": 2, "trey": 3, "knave": JACK}
PLURAL_RANK = {str(rank_plural(rank)): rank for rank in RANKS} | {
    **{"deuces": 2, "ducks": 2, "treys": 3, "knaves": JACK},
    **{"ladies": QUEEN, "cowboys": KING, "bullets": ACE},
}
ONE_SUIT = {name[:-1]: suit for suit, name in enumerate(SUIT_NAMES)}
PLURAL_SUIT = {name: suit for suit, name in enumerate(SUIT_NAMES)}

# Named for their faces in the English pattern. Longer names come first.
NICKNAMES = {
    r"(?:one|1) ?eyed? jacks?": "jh js",
    r"(?:two|2) ?eyed? jacks?": "jc jd",
    r"(?:one|1) ?eyed? kings?|(?:man|king) with (?:the|an) axe?": "kd",
    r"(?:one|1) ?eyed?(?: cards| faces| face cards| royals)?|one ?eyes": "jh js kd",
    r"suicide kings?": "kh",
    r"mo?ustached? kings": "kc kd ks",
    r"black (?:mariah?|lady)|bedpost queen": "qs",
}

# Phones follow a suit symbol with a variation selector, which is dropped.
_PLAIN = str.maketrans("♧♢♡♤❤’‘`–—", "♣♦♥♠♥'''--", "\ufe0e\ufe0f\u200b")
_CARD_PICTURE = re.compile("[\U0001f0a1-\U0001f0df]")


def plain(text: str) -> str:
    """`text` in lower case, with one spelling for each symbol, and 🂡 as "ace of spades"."""
    named = _CARD_PICTURE.sub(_picture_name, text)
    return unicodedata.normalize("NFKC", named).translate(_PLAIN).lower().strip()


def _picture_name(match: re.Match[str]) -> str:
    name = unicodedata.name(match[0], "?").removeprefix("PLAYING CARD ")
    return " joker " if name.endswith("JOKER") else f" {name} "
