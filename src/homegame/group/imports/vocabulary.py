"""The words that groups use as headings and as labels of rows."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from homegame.group.imports.amounts import is_currency
from homegame.group.imports.choices import Role
from homegame.group.imports.files import Value

# Each is in lower case, with only its letters and no accents. Of two, the earlier is the surer.
_HEADINGS: dict[Role, str] = {
    "date": "sessionstartat date gamedate nightdate sessiondate dateplayed playedon playedat "
    "eventdate tournamentdate datum data fecha dato pvm tarih дата 日付 日期 날짜 day when dia "
    "timestamp",
    "year": "year jahr annee anno ano rok",
    "month": "month monat mois mes mese",
    "night": "night session game event gamenight tournament week round match sessionid gameid "
    "gamenumber gameno club season spieltag abend partie partida partita jornada serata "
    "noite noche",
    "kind": "kind type format gametype action transaction tipo art",
    "player": "playernickname player playername name nickname who person players names "
    "firstname lastname surname "
    "participant member spieler joueur nom prenom giocatore nome jugador nombre jogador speler "
    "naam spelare namn spiller navn pelaaja gracz imie hrac jmeno oyuncu "
    "игрок имя 名前 玩家 姓名 이름",
    "id": "playerid",
    "left-at": "sessionendat",
    "currency": "currency moeda moneda wahrung",
    "net": "net profit profitloss pl pnl pandl winloss wonlost winlose netprofit netresult "
    "netwinnings netgain netprofitloss netwinloss netpl profitorloss updown gainloss plusminus "
    "result netto neto profitto resultat resultado risultato ergebnis bilanz lucro winst wynik "
    "zysk результат 収支 盈亏 손익",
    "buy-in": "buyin buyins bought boughtin in invested cashin moneyin paidin entry entryfee "
    "startstack startingstack "
    "spent lost loss cost cashpaid initialbuyin einsatz cave entrada inleg wpisowe 买入",
    "rebuys": "rebuy rebuys addon addons reentry reentries topup topups recave recaves recompra",
    "cash-out": "cashout cashouts cashedout buyout out payout payouts paidout moneyout prize "
    "prizemoney prizes winnings won cashed endingstack "
    "endstack finalstack stack auszahlung sortie salida "
    "premio wyplata",
    "place": "place position finish finishposition finishingposition finishplace placement "
    "placing pos rank ranking platz platzierung rang posicion puesto posizione posicao miejsce "
    "plaats место 順位 名次 순위",
    "points": "points pts punkte puntos punti pontos punten punkty",
    "skip": "notes note comment comments remarks host hostedby location venue where stakes blinds "
    "no nr num id index check checksum error discrepancy pot prizepool pool entries entrants "
    "attendance numplayers numberofplayers noofplayers playercount games gamesplayed played "
    "sessions nights wins losses hands hours duration time weekday roi best worst "
    "knockouts kos ko paid settled freechips unnamed pergame pernight lastseason lastyear "
    "fichasgratis spielchips",
}
_VAGUE = (
    "balance amount total saldo gain gewinn ganancia earnings money change delta difference "
    "diff score"
)
"""These head a player's result in some files, and a sum or a check in others."""
_FILLER = re.compile(r"^(total|final|amount|numberof|noof|num)|(amount|amt|total|count|value|s)$")
_TOTAL = re.compile(
    r"((grand|sub|running|season|night|year|net|pot|zero|overall|\d{4})[- ]?)?"
    r"(totals?|sums?|average|avg|check|checksum|balance|difference|diff|discrepancy|net|ytd|"
    r"all.time|overall|summe|gesamt|totale|totaal|totalt|somme|suma|razem|celkem|итого|合計|合计|합계)"
    r"(?!\w)",
    re.IGNORECASE,
)
_HOUSE = "rake house thehouse bank kitty tip tips pizza food expenses jackpot"
_SUMMARY = re.compile(r"total|summary|standings|leaderboard|overall|all.time|as of|stats", re.I)
_RUNNING = re.compile(r"running|cumul|so far", re.IGNORECASE)


class Meaning(NamedTuple):
    role: Role
    doubt: int = 0
    """Of two columns with one role, that with less is taken."""
    whole: bool = False
    """It is a total of the columns like it, as "Total buy-in" is."""
    vague: bool = False


_MEANINGS = {
    word: Meaning(role, at)
    for role, words in _HEADINGS.items()
    for at, word in enumerate(words.split())
} | {word: Meaning("net", 100 + at, vague=True) for at, word in enumerate(_VAGUE.split())}


_AFTER_A_TOTAL = {*_MEANINGS, *(f"{word}s" for word in _MEANINGS), "sum", "todate", "sofar"}


def _letters(text: str) -> str:
    text = re.sub(r"\+ ?/? ?[-−]|±", "plusminus", text)
    words = [it for it in re.split(r"[\W\d_]+", text) if it]
    words = [it for it in words if not (it.isupper() and len(it) == 3 and is_currency(it))] or words
    plain = unicodedata.normalize("NFD", "".join(words).casefold().replace("ł", "l"))
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u0305\u0307-\u036f]", "", plain))


@lru_cache(2**14)
def meaning_of(heading: Value) -> Meaning | None:
    """What a column with this heading usually holds."""
    if not isinstance(heading, str) or not heading:
        return None
    if heading == "#" or "%" in heading or _RUNNING.search(heading):
        return Meaning("skip")
    word = _letters(re.sub(r"(?<=.)[(\[].*[)\]]", "", heading))
    if known := _MEANINGS.get(word):
        return known
    if (known := _MEANINGS.get(_FILLER.sub("", word))) and len(word) > 6:
        return known._replace(whole="total" in word)
    figure = is_only_a_total(heading) or (is_total(heading) and word.startswith("total"))
    return Meaning("skip") if figure else None


def is_total(label: Value) -> bool:
    return isinstance(label, str) and bool(_TOTAL.match(label.lstrip("*_=|> ")))


def is_only_a_total(name: Value) -> bool:
    """Whether a name is no more than a word for a total. "Average Joe" is more."""
    found = _TOTAL.match(str(name).lstrip("*_=|> "))
    rest = found.string[found.end() :].strip(" :*_|") if found else ""
    return bool(found) and (not _letters(rest) or _letters(rest) in _AFTER_A_TOTAL)


def is_part_of_a_name(heading: Value) -> bool:
    return _letters(str(heading)) in ("firstname", "lastname", "surname")


@lru_cache(1024)
def payment_in(kind: Value) -> Role | None:
    """Whether a word such as "Rebuy" or "Win" marks money as a "buy-in" or as a "cash-out"."""
    meaning = meaning_of(kind)
    if _letters(str(kind)) in ("w", "win") or (meaning and meaning.role == "cash-out"):
        return "cash-out"
    paid = _letters(str(kind)) in ("l", "lose") or (
        meaning and meaning.role in ("buy-in", "rebuys")
    )
    return "buy-in" if paid else None


def is_the_house(name: str) -> bool:
    """Whether a name stands for money that went to no player."""
    return _letters(name) in _HOUSE.split()


def names_a_summary(title: str) -> bool:
    return bool(_SUMMARY.search(title))


def dates_the_file(title: str) -> bool:
    """Whether a date in a title is when the file was made, and not when a night was played."""
    return bool(re.search("export|updat|print|generat|download|creat|as of", title, re.IGNORECASE))


def names_debts(heading: str) -> bool:
    return bool(
        re.search(r"\b(owe[sd]?|owing|debts?|due|pays?|schuldet|debe|deve)\b", heading, re.I)
    )


def names_running_totals(title: str) -> bool:
    return bool(_RUNNING.search(title))


def names_a_tournament(kind: str) -> bool:
    return bool(re.search(r"tourn|torne|turni|\b(mtt|sng|sit.{1,5}go)\b", kind, re.IGNORECASE))
