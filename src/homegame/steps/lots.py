"""Cards that lie face up in the middle for players to take."""

from homegame.engine import Move, State, Table

LOT = "On offer"


def pick_from_lot(state: State, id: str, label: str, target: int | None = None) -> Move:
    cards = tuple(held.card for held in state.group(LOT))
    return Move(id, label, "pick", cards=cards, counts=(1,), target=target)


def hand_over(table: Table, at: int, seat: int, text: str, giver: int | None = None) -> None:
    """Move the lot's card at `at` into a hand, face up."""
    state = table.state
    held, hand = state.group(LOT)[at], state.hands[seat]
    table.set(middle=tuple(other for other in state.middle if other is not held))
    table.set_hand(seat, (*hand, held._replace(label="", place=len(hand))))
    table.set(ups=(*state.ups, held.card))
    table.say("take", text, seat, cards=[held], to=giver, group=LOT, reveals=False)


def clear_lot(table: Table) -> None:
    table.discard(table.state.group(LOT))
    table.set(middle=tuple(held for held in table.state.middle if held.label != LOT))
