"""Seats and the chips that people bring to them."""

from homegame.night import commands, limits
from homegame.night.change import Change
from homegame.night.limits import RefusedError
from homegame.night.state import Night, Person


def can_buy(night: Night, person: Person) -> int:
    return max(0, (night.rules.max_buy_in or limits.CHIPS) - person.bought)


def check_buy_in(night: Night, person: Person, amount: int) -> None:
    if amount > (room := can_buy(night, person)):
        most = f"The most that one player may buy tonight is {can_buy(night, Person('')):,}"
        raise RefusedError(f"{most}, which leaves {room:,}." if person.bought else f"{most}.")


def _check_ledger_room(night: Night, person: Person) -> None:
    players = sum(1 for other in night.people.values() if other.bought)
    if not person.bought and players >= limits.PLAYERS_A_NIGHT:
        raise RefusedError(f"At most {limits.PLAYERS_A_NIGHT} people can play in one night.")


def buy(change: Change, id: str, amount: int) -> None:
    night, person = change.night, change.person(id)
    check_buy_in(night, person, amount)
    _check_ledger_room(night, person)
    take_seat(change, id)
    change.update(id, bought=person.bought + amount, stack=person.stack + amount)
    change.say(f"{person.name} bought {amount:,}{' more' * bool(person.bought)}.")


def take_seat(change: Change, id: str) -> None:
    change.in_progress()
    night = change.night
    if id not in night.seats:
        if len(night.seats) >= limits.SEATS:
            raise RefusedError(f"All {limits.SEATS} seats are taken.")
        night.seats = (*night.seats, id)
    change.update(id, leaving=False)


def buy_in(change: Change, command: commands.BuyIn) -> None:
    buy(change, change.me(), command.amount)


def sit(change: Change, command: commands.Sit) -> None:
    me = change.me()
    person = change.person(me)
    if not person.stack:
        raise RefusedError("Buy in to take a seat.")
    if me not in change.night.seats or person.leaving:
        take_seat(change, me)
        change.say(f"{person.name} sat down again.")


def correct(change: Change, command: commands.Correct) -> None:
    change.as_host()
    night, id, person = change.night, command.person, change.person(command.person)
    more = command.bought - person.bought
    if not more:
        return
    if not person.bought:
        raise RefusedError(f"{person.name} has not bought in tonight.")
    if more > 0:
        check_buy_in(night, person, more)
    seat = night.seat_in_hand(id)
    playing = night.hand if night.phase == "playing" else None
    if playing and seat is not None and person.stack + more < playing.stacks[seat]:
        raise RefusedError(f"{person.name} is playing those chips. Correct it after this hand.")
    if person.stack + more < 0:
        lost = person.bought - person.stack
        raise RefusedError(f"{person.name} has lost {lost:,}, so the buy-in cannot be less.")
    if not command.bought and person.stack + more:
        raise RefusedError(f"{person.name} has won chips, so the buy-in must be at least 1.")
    change.update(id, bought=command.bought, stack=person.stack + more)
    was = f"from {person.bought:,} to {command.bought:,}"
    change.say(f"The host corrected {person.name}'s buy-in {was}.")


def sit_out(change: Change, command: commands.SitOut) -> None:
    id = command.person or change.me()
    person = change.person(id)
    if id != change.me():
        change.as_host()
        if not (command.out or person.bot):
            raise RefusedError(f"Only {person.name} can choose to play again.")
    if id not in change.night.seats:
        raise RefusedError(f"{person.name} has no seat.")
    if person.sitting_out != command.out:
        change.update(id, sitting_out=command.out)
        change.say(f"{person.name} is {'sitting out' if command.out else 'back'}.")


def leave(change: Change, command: commands.Leave) -> None:
    give_up(change, change.seated())


def give_up(change: Change, id: str) -> None:
    if change.night.phase == "playing" and change.night.seat_in_hand(id) is not None:
        change.update(id, leaving=True)
    else:
        unseat(change, id)


def unseat(change: Change, id: str) -> None:
    night, person = change.night, change.person(id)
    if night.dealer == id:
        # Between hands the deal passes on. In one, it must still pass to their left afterwards.
        step = -1 if night.hand else 1
        others = len(night.seats) > 1
        night.dealer = beside(night, id, step) if others else None
        if night.hand is None and night.phase != "ended":
            night.called, night.dealt_out = None, ()
            change.enter("waiting")
    night.seats = tuple(other for other in night.seats if other != id)
    change.update(id, leaving=False, sitting_out=False)
    if person.bot and not night.hands:
        change.update(id, bought=0, stack=0)  # The night may still become one for money.
    else:
        change.say(f"{person.name} left with {person.stack:,}.")


def beside(night: Night, id: str, step: int = 1) -> str:
    """Who sits `step` places to their left."""
    return night.seats[(night.seats.index(id) + step) % len(night.seats)]


def order_seats(change: Change, command: commands.OrderSeats) -> None:
    change.as_host()
    night = change.night
    if sorted(command.seats) != sorted(night.seats):
        raise RefusedError("Someone has come or gone. List everyone seated, once each.", "stale")
    if tuple(command.seats) != night.seats:
        night.seats = tuple(command.seats)
        change.say(f"The seats now go {', '.join(map(change.name, night.seats))}.")
