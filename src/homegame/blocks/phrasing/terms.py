"""Terms that many blocks' phrases share."""

from homegame.blocks.phrasing import alias, reading, term
from homegame.cards import rank_plural

term("and", ", | [,] (and|but|so|with|plus) [then] | [,] then")
term("then", ", | [,] and [then] | [,] then")
term("everyone", "everyone [each] | all | each")
term("or_better", "or (better|higher|above|up) | and (up|better|higher) | plus | minimum")
term("or_better", "or (stronger|more) | at minimum")
term("a_bet", "bet [round] | round bet | (another|one|one more|last) (bet [round] | round [bet])")
term(
    "a_bet",
    "bet (once more|one (more|last) time) | (first|second|third) (bet [round]|round bet)",
)
term("to_pot", "(to|into|in) (pot|kitty|middle)")
term("in_middle", "(in|into|to|on) (middle|table|board|middle table)")
term("each_time", "after each [one|card|pair|time|round|turn|flip|draw|pass] | each time")
term("each_time", "after each (street|one come|card come|reveal|deal) | as go")
term("singly", "one (at time|by one|card at time) | singly")
term("side", "left | clockwise", means="left")
term("side", "right | counterclockwise | counter clockwise", means="right")
term("face", "up", means="up")
term("face", "down | in hole | hole", means="down")

term("how_often", "once", means=1)
term("how_often", "twice | double", means=2)
term("how_often", "thrice | triple", means=3)
alias("at_most", "(cap|limit) [at|to] {n:NUMBER} | {n:NUMBER} cap | up to max {n:NUMBER}")
alias("at_most", "max [at|to] {n:NUMBER} | up to {n:NUMBER} | {n:NUMBER} max")
alias("how_often", "{n:COUNT} time")


@reading("two_amounts", "{small:NUMBER} [/|-|,|and|to] {big:NUMBER}")
def _two_amounts(small: int, big: int) -> tuple[int, int]:
    return small, big


for _pattern, _hand in {
    "[one|any] pair": "pair",
    "two pair": "two-pair",
    "trips | three kind | set": "trips",
    "straight": "straight",
    "flush": "flush",
    "full house | boat": "full-house",
    "quads | four kind": "quads",
}.items():
    term("hand", _pattern, means=f"{_hand}-or-better")


@reading("hand", "[pair] {rank:RANKS}")
def _pair_of(rank: int) -> str:
    return f"{rank_plural(rank)}-or-better"


alias("least_hand", "[minimum] {hand} [<or_better>]")
term("without", "no | without | drop | skip | forget [about] | lose | minus | remove | scrap")
term("without", "(take|leave) (out|off|away) | get rid | not (have|play|use)")
term("without", "cut out | cancel | omit | never mind | no more")
