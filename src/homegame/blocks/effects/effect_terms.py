"""The term `effect`: how a dealer says what happens to a player, such as "pays 5 or folds"."""

from homegame.blocks.phrasing import AskError, Entry, alias, reading, term
from homegame.language import tr

term(
    "or_fold",
    "[,] or [else] [must] (fold [out|hand]|out|get out|go out) "
    "| to (stay [in]|keep play|continue|remain in) [or fold] | [,] or [else] [must] drop out",
)
term(
    "or_fold",
    "[,] (or [else]|otherwise) [must] (quit|leave|give up|sit out|go out|get out|out|fold) "
    "[hand|pot|game]",
    "[,] or [else] [must] (drop out|discard in|discard) hand | if (want|like) [to] (stay "
    "[in]|keep play|continue)",
    "to (stay in (hand|pot|game)|keep go|play on|keep hand)",
)
term(
    "pays",
    "[must] [only] (pay|cost|owe|put|put in|put up|kick in|throw in|toss in|chip "
    "in|add|fine|charge|feed|cough up) [anyone|pot]",
)
term(
    "pays",
    "[must] (fork (over|out)|pony up|shell out|contribute|forfeit|pay in|pay up|get (charge|fine))",
)
alias(
    "payment",
    "[must] {price:matching} | [must] {price:antes_again}",
    "<pays> {price} [,] (instead|not) [match] [whole] pot",
)
alias("payment", "<pays> {price} [<to_pot>] [each] | {price} (penalty|fine|<to_pot>)")
alias("amount", "{price}")


@reading("effect", "{payment} [{or_fold}] [[<and>] {cap:at_most}]")
@reading("effect", "{payment} [<and>] {cap:at_most} {or_fold}")
@reading(
    "effect",
    "[must] {or_fold:fold_or} {payment} [[<and>] {cap:at_most}]",
    "{payment:amount} {or_fold:to_stay}",
)
def _pays(payment: Entry, or_fold: bool = False, cap: int = 0) -> Entry | None:
    if cap and "pot" not in payment["price"]:
        return None
    return {"then": "pay-or-fold" if or_fold else "pay", **payment} | ({"cap": cap} if cap else {})


term("to_stay", "to stay [in]")
term("antes_again", "[pay] ante again", means={"price": "ante"})
term("fold_or", "fold or | out unless")


@reading("effect", "everyone (pay|put in) {price} [<to_pot>]")
def _everyone_pays(price: Entry) -> Entry:
    raise AskError(tr("Who is paid?"), f"collects {price.get('fee', 1)} from everyone")


@reading("effect", "<pays> {price} to {to:payee}")
def _pays_neighbor(price: Entry, to: str) -> Entry:
    return {"then": "pay", "to": to, **price}


term("payee", "[anyone|neighbor] [on|to] left [neighbor]", means="left")


@reading(
    "effect",
    "everyone else pay {price} [each] to anyone "
    "| (collect|get) {price} from (everyone [else]|each others|each other anyone)",
    "each other anyone pay {price} to anyone | everyone else (pay|give|owe) [anyone] {price}",
)
def _is_paid(price: Entry) -> Entry:
    return {"then": "pay", "who": "others", "to": "player", **price}


term(
    "effect", "[must] (fold [hand]|out [hand]|go out|drop out|bust|die|lose)", means={"then": "out"}
)
term("effect", "(knock|put|take) [anyone] out [hand] | eliminate | knockout", means={"then": "out"})
term("effect", "kill [anyone|hand] | killer | instant death", means={"then": "out"})
term("effect", "[must] [get] discard [card]", means={"then": "discard"})
term("effect", "[must] show [whole] hand", means={"then": "show"})


@reading("effect", "kill thehand")
def _kills_what() -> Entry:
    raise AskError(tr("Is that player out, or is it a new deal?"), "knocks you out", "redeals")


term("extra", "extra | another | one more | one extra | one | more")
term("extra_card", "[<extra>] [down|hole] card [deal] [down|in hole] | extra", means="down-card")
term("extra_card", "[<extra>] (up card|card [deal] up)", means="up-card")
term("extra_card", "replacement [card] | new card", means="replacement")
term("extra_face", "down | in hole", means="down-card")
term("extra_face", "up", means="up-card")
term("free", "[for] free | at no (cost|charge) | no charge | for nothing")
term("free", "on house | free charge | without pay | gratis")


@reading(
    "effect",
    "(get|give|earn|deal|bring|draw|take) [anyone] [<free>] {extra_card} [[,] <free>]",
    "<free> {extra_card} | buy {extra_card} <free> | buy <free> {extra_card}",
    "(good for|worth) <free> {extra_card} | (good for|worth) {extra_card} <free>",
    "(get|give|earn|deal|bring) [anyone] [<free>] [<extra>] card [<free>] [,] [deal|come] "
    "{extra_card:extra_face} [[,] <free>]",
)
def _gets(extra_card: str) -> Entry:
    return {"then": "get", "get": extra_card}


@reading(
    "effect",
    "[may] (buy|get|take|have) [anyone] {extra_card} (for|at|if pay|by pay) {price} [<to_pot>]",
    "[may] pay {price} [<to_pot>] (for|to get|to buy) {extra_card}",
    "may pay {price} [<to_pot>] and (get|take) {extra_card} "
    "| may buy {extra_card} [,] cost {price}",
    "(for|at) {price} [,] may (buy|get|take) {extra_card}",
    "[may] buy {extra_card} (for|at) {price} [<to_pot>] [,] if (want|like|wish)",
    "may (put|throw|kick) [in] {price} [<to_pot>] (for|to get|and get) {extra_card}",
    "(offer|option) [anyone] {extra_card} (for|at) {price} | may buy {extra_card} [,] {price}",
    "[may] buy [<extra>] card (for|at) {price} [<to_pot>] [,] [deal|come] {extra_card:extra_face}",
    "[may] (replace|trade in) [card] for {price}",
)
def _buys(price: Entry, extra_card: str = "replacement") -> Entry:
    return {"then": "offer", "get": extra_card, **price}


@reading("effect", "[may] buy {extra_card}")
def _buys_for_what(extra_card: str) -> Entry:
    raise AskError(tr("What does it cost?"), "{} for 1", "{} for 2", "{} for 5")


term("effect", "[get] replace", means={"then": "get", "get": "replacement"})
term(
    "effect",
    "[get] (knock|kick|force|bounce) [anyone] out [hand|pot|game] | out (pot|game)",
    "(auto|instant) fold | done [for hand] | toast | fold anyone | lose hand",
    means={"then": "out"},
)
term(
    "effect",
    "(eliminate|bust|kill) anyone [get|have] | (knock|put) out anyone [get|have] | knock anyone"
    " (get|have) out",
    means={"then": "out"},
)


@reading(
    "effect", "<everyone> pass [whole] hand [to] {side} | [all] hand (move|rotate) [to] {side}"
)
def _rotates(side: str) -> Entry:
    return {"then": "rotate", "direction": side, "waits": True}


term("redeal", "redeal | redealt | (deal|start) [all] (again|over) | new (deal|hand) | misdeal")
term("redeal", "(restart|reshuffle) [hand] | hand (start over|restart|redealt) | play again")
term(
    "redeal",
    "(deal|start) (fresh|from scratch|afresh) | fresh (deal|hand) | start hand (over|again)",
    "deal (new|another|fresh) hand | (shuffle|reshuffle) [up] and (deal|redeal) [again] | hand "
    "get redealt",
)
term("redeal_detail", "pot (stay|ride|carry|carries|roll) [over|in]", means={})
term("redeal_detail", "<redeal> | shuffle [up]", means={})
term(
    "redeal_detail", "[<everyone>] (ante again|new ante|another ante|ante)", means={"re_ante": True}
)
term("redeal_detail", "(no|without) (new ante|ante again)", means={"re_ante": False})
term("redeal_detail", "(nobody|not) ante again", means={"re_ante": False})
term(
    "redeal_detail",
    "everyone back in | (folder|fold anyone) [come] back in",
    means={"back_in": True},
)
term(
    "redeal_detail",
    "(throw|toss) [all|card|hand] in | hand (dead|over|void|off) | scrap hand | card go back [in]",
    "pot (stay|remain) [<in_middle>|put] | (leave|keep) pot [in|<in_middle>] | same pot | let "
    "pot ride",
    means={},
)


@reading("redealing", "{first:redeal_detail} [[<and>] {rest:redealing}]")
def _redeal_details(first: Entry, rest: Entry | None = None) -> Entry | None:
    return first | (rest or {}) if (first | (rest or {})).items() >= first.items() else None


@reading(
    "effect",
    "[{before:redealing} [<and>]] [force|trigger|cause|kill thehand <and>] <redeal> "
    "[[<and>] {after:redealing}]",
)
def _redeals(before: Entry | None = None, after: Entry | None = None) -> Entry:
    return {"then": "redeal"} | (before or {}) | (after or {})
