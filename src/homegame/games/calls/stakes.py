"""Phrases for the options that every game has."""

from homegame.blocks.phrasing import AskError, Call, Stage, phrase, term
from homegame.blocks.shares.phrases import settle_goal
from homegame.language import tr

term("structure", "no limit | table stakes", means="no-limit")
term("structure", "pot limit", means="pot-limit")
term("structure", "limit | fixed [limit] | structured", means="fixed")
term("structure", "spread [limit]", means="spread")
term(
    "structure",
    "no (bet limit|max bet|limit on bet) | sky limit",
    "[may] bet (whatever|anything|as much as) (want|like)",
    means="no-limit",
)
term(
    "structure",
    "[may] bet (up to|max) [size] pot | pot size bet | (max bet|bet limit) [size] pot",
    means="pot-limit",
)
term("ace_is", "[always|only] high [only]", means="high")
term("ace_is", "[always|only] low [only]", means="low")
term("ace_is", "[both] high (or|and|/) low | low or high | both ways | swing", means="either")
term("dictated", "=to | =tu", means=2)
term("dictated", "=for", means=4)


@phrase(
    "ante 2",
    "[<everyone>] [must] ante [go|bump|raise] [up] [to|at] {n:NUMBER} [each] [<to_pot>]",
    "[for|at] {n:NUMBER} [each] [for|as] ante [each|from everyone]",
    "(raise|bump|up) ante [up] to {n:NUMBER}",
    "[cost] {n:NUMBER} [each] to (play|get in)",
    "<everyone> (put|throw|kick|chip) (in|up) {n:NUMBER} [to start|to play|for ante|as ante]",
    "ante (only|now|stay|stay at|cost|set at|double to) {n:NUMBER} [each]",
    "[cost] {n:NUMBER} [each] to (deal in|get deal in|sit [in]|start|buy in|see card)",
    "<everyone> (pay|put|chip|kick) [in] {n:NUMBER} [in|<to_pot>] (to start|to "
    "play|up front|first|(for|as) ante)",
    "<everyone> (put|throw|toss) [in] ({n:NUMBER} <to_pot>|{n:MONEY} [in])",
)
@phrase("", "ante {n:dictated}")
def _ante(call: Call, n: int) -> None:
    call.set(ante=n)


@phrase("", "(double|twice) ante | ante double")
def _double_ante(call: Call) -> None:
    raise AskError(tr("How much is the ante?"), "ante 2", "ante 4")


@phrase("", "<everyone> ante (first|<then>)", unlikely=True)
def _usual_ante(call: Call) -> None:
    call.later(Stage.LAST, _needs_an_ante)


def _needs_an_ante(call: Call) -> None:
    if call.find("blinds") or call.options.get("ante") == 0:
        _double_ante(call)


@phrase("", "minimum bet {small:NUMBER} [<and>] max [bet] {big:NUMBER}")
def _least_and_most(call: Call, small: int, big: int) -> None:
    _least_bet(call, small)
    _most_bet(call, big)


@phrase("no ante", "(no|without|skip) ante | nobody ante")
def _no_ante(call: Call) -> None:
    call.set(ante=0)


@phrase("no limit", "[bet|for|at|as] {structure} [bet|stakes]")
def _structure(call: Call, structure: str) -> None:
    call.set(betting=structure)


@phrase(
    "bets from 1 to 10",
    "[may] (bet|stakes|spread [limit] [bet]) [and raise] [may] [go|run|range] [anywhere|anything] "
    "[from] {small:NUMBER} (to|up to|through|-) {big:NUMBER}",
    "[may] bet [anything|anywhere] between {small:NUMBER} and {big:NUMBER}",
    "{small:NUMBER} (to|-) {big:NUMBER} (spread [limit] [bet]|bet)",
    "spread [limit] [,] {small:NUMBER} (/|to|-) {big:NUMBER}",
    "{small:NUMBER} / {big:NUMBER} spread [limit]",
    "{small:NUMBER} (to|-) {big:NUMBER} (stakes|bet limit|bet range)",
    "bet (limit|range) [from] {small:NUMBER} (to|-) {big:NUMBER}",
)
def _spread(call: Call, small: int, big: int) -> None:
    call.note("bets", (small, big))
    call.set(small_bet=small, big_bet=big)
    call.later(Stage.LAST, _spread_unless_fixed)


def _spread_unless_fixed(call: Call) -> None:
    call.set(betting="fixed" if call.said("betting") == "fixed" else "spread")


@phrase(
    "bets are 2 and 4",
    "bet {small:NUMBER} (and|/) {big:NUMBER}",
    "{small:NUMBER} (and|/) {big:NUMBER} bet",
    "[bet] {small:NUMBER} early [<and>] {big:NUMBER} late",
    "[bet] {small:NUMBER} (on|in|for) early (street|round) [<and>] {big:NUMBER} "
    "(late|later|after|(on|in|for) (late|later) (street|round|one))",
    "small bet {small:NUMBER} [<and>] big bet {big:NUMBER}",
)
def _fixed_bets(call: Call, small: int, big: int) -> None:
    call.set(betting="fixed", small_bet=small, big_bet=big)


@phrase(
    "1/2",
    "[stakes|at] {small:NUMBER} (/|-) {big:NUMBER} [stakes] "
    "| stakes {small:NUMBER} [and] {big:NUMBER}",
    unlikely=True,
)
def _stakes(call: Call, small: int, big: int) -> None:
    def settle(call: Call) -> None:
        if call.find("blinds"):
            call.require(small <= big <= 3 * small)
            call.set(blinds=[small, big])
        elif call.said("betting", call.options.get("betting")) in ("fixed", "spread"):
            call.set(small_bet=small, big_bet=big)
        else:
            ways = f"bets are {small} and {big}", f"bets from {small} to {big}"
            raise AskError(tr("This game has no blinds. What are those amounts?"), *ways)

    call.later(Stage.LAST, settle)


@phrase("", "{small:COUNT} {big:COUNT}", unlikely=True)
def _dictated_blinds(call: Call, small: int, big: int) -> None:
    call.require(call.find("blinds"))
    _stakes(call, small, big)


@phrase(
    "2/4 limit",
    "{two_amounts} {structure} [bet] | {structure} [bet] [,] [at] {two_amounts}",
)
def _stakes_and_structure(call: Call, two_amounts: tuple[int, int], structure: str) -> None:
    call.set(betting=structure)
    _stakes(call, *two_amounts)


@phrase(
    "max bet 10",
    "(max|high) bet [or raise] {n:NUMBER} | {n:NUMBER} (max|high) bet | bet {n:at_most}",
    "bet limit {n:NUMBER} | no bet (over|above) {n:NUMBER} | may bet {n:at_most}",
    "(may not|nobody [may]) bet (more than|over) {n:NUMBER} | {n:NUMBER} bet (max|limit|cap)",
    "(cap|limit) bet (at|to) {n:NUMBER} | most [anyone] may bet {n:NUMBER}",
)
def _most_bet(call: Call, n: int) -> None:
    if call.find("bet-between"):
        call.change("many-deals", cap=n)
        return
    call.set(big_bet=n)
    call.later(Stage.LAST, _needs_a_limit)


@phrase("", "{n:MONEY} (limit|max) | (limit|max) {n:MONEY}", unlikely=True)
def _limit_in_chips(call: Call, n: int) -> None:
    def settle(call: Call) -> None:
        if call.find("blinds", "many-deals") or any(
            "price" in it for it in call.rules + call.steps
        ):
            raise AskError(tr("At most that many of what?"), f"max bet {n}", f"cap it at {n}")
        _most_bet(call, n)

    call.later(Stage.LAST, settle)


def _needs_a_limit(call: Call) -> None:
    call.require(call.options.get("betting", "spread") in ("spread", "fixed"))


@phrase(
    "minimum bet 2",
    "(minimum|small|smallest) bet {n:NUMBER} | {n:NUMBER} (minimum|small) bet",
    "bet minimum {n:NUMBER}",
)
def _least_bet(call: Call, n: int) -> None:
    call.set(small_bet=n)


term("a_round", "(per|each|in) [bet] round | round")


@phrase(
    "two raises at most",
    "[only|max|up to|limit|cap [at]] {n:COUNT} raise [<a_round>] [max|cap|limit|only] [<a_round>]",
    "raise [<a_round>] {n:at_most} [<a_round>]",
    "cap [bet] at {n:COUNT} raise [<a_round>] | bet cap at {n:COUNT} raise [<a_round>]",
    "cap raise at {n:COUNT} [<a_round>]",
    "(may not|nobody [may]) raise more than {n:how_often} [<a_round>]",
    "[only] bet and {n:COUNT} raise [<a_round>] [max] | raise (limit|cap) {n:COUNT}",
    "[may] only raise {n:how_often} [<a_round>] | limit raise to {n:COUNT} [<a_round>]",
)
def _raise_cap(call: Call, n: int) -> None:
    call.set(raise_cap=n)
    call.later(Stage.LAST, _needs_a_limit)


@phrase("no raising", "no raise | nobody [may] raise")
def _no_raising(call: Call) -> None:
    _raise_cap(call, 0)


@phrase("aces are low", "ace [may] [only|always] [play|count|go] [as] {ace_is}")
def _aces(call: Call, ace_is: str) -> None:
    call.note("aces said", ace_is)
    call.later(Stage.LAST, _settle_aces)


@phrase(
    "A-2-3-4-5 is a straight",
    "(wheel|ace [-] 2 [-] 3 [-] 4 [-] 5) [count] [as] straight",
    "ace [may] [play|count|go] [as] (low|high or low|both ways) (in|for) straight",
)
def _wheel_is_a_straight(call: Call) -> None:
    _aces(call, "either")


def _settle_aces(call: Call) -> None:
    settle_goal(call)
    aces, goal = call.said("aces said"), call.options.get("goal", "high")
    if goal == "eight-or-better" and aces == "either":
        return
    if (goal, aces) not in (("deuce-to-seven", "high"), ("ace-to-five", "low"), ("badugi", "low")):
        call.require(goal in ("high", "low"))
        call.require(aces == call.options.get("aces") or "aces" not in call.refuses)
        call.options["aces"] = aces


@phrase(
    "two decks",
    "[shuffle] {n:COUNT} (deck|pack) [card] [shuffle] [together] | (double|second) deck",
)
def _decks(call: Call, n: int = 2) -> None:
    call.set(decks=n)


@phrase(
    "the dealer sits out",
    "(dealer|i|im) (sit|stay) [this] out | dealer (out|not play|only deal) | deal (me|myself) out",
)
def _dealer_out(call: Call) -> None:
    call.set(dealer_out=True)


@phrase("", "(instead|not) [usual|normal] NUMBER [card]", stage=Stage.WITHOUT)
def _the_old_number(call: Call) -> None:
    """Ignore "instead of seven": the clause before it has already given the new number."""


@phrase("", "instead", stage=Stage.WITHOUT, unlikely=True)
def _instead(call: Call) -> None:
    """Ask what "instead" replaces, if the call adds rules or wild cards to a game with some."""
    rules, wild = len(call.rules), call.options.get("wild")

    def check(call: Call) -> None:
        if (rules or wild) and (len(call.rules) > rules or call.options.get("wild") != wild):
            raise AskError(tr("Instead of what?"))

    call.later(Stage.LAST, check)
