"""What an acting host may do: run the night that they took over and later ones, and no more."""

from homegame.group.state import Group
from homegame.table.commands import Command

_ABOUT_THE_WHOLE_GROUP = (
    *("merge_people", "part_people", "save_season", "delete_season", "undo_import", "rename_table"),
    *("replace_link", "save_game", "delete_game"),
    *("set_settling", "save_plan", "delete_plan", "skip_night"),
)
_FOR_STARTING_A_NIGHT = "next_night", "start_plan", "hand_over", "approve_joiners"


def host_for(group: Group, command: Command) -> str | None:
    """Whose word counts as the host's in this command: the acting host's, or the group's own."""
    if group.away_host is None:
        return group.host
    own, first_night = group.away_host.person, group.away_host.first_night
    match vars(command):
        case {"type": kind} if kind in _ABOUT_THE_WHOLE_GROUP:
            allowed = False
        case {"type": kind} if kind in _FOR_STARTING_A_NIGHT:
            allowed = True
        case {"type": "mark_paid", "night": night, "towards": towards}:
            allowed = min(night, towards or night) >= first_night
        case {"type": "back_to_last_night", "night": night}:
            allowed = night >= first_night
        case {"type": "set_zone"}:
            allowed = not group.zone
        case {"type": "rename", "person": person}:
            allowed = group.is_newcomer(person or "")
        case {"type": "admit", "request": request}:
            allowed = request not in group.requests or group.requests[request].person != own
        case {"type": "give_back" | "set_pin", "person": person}:
            allowed = person != own
        case {"type": "remove", "person": person} if person == own:
            allowed = False
        case _:
            allowed = group.session.number >= first_night
    return group.host if allowed else own


def barred(group: Group) -> list[str]:
    """The types of command that the host is not offered now, because they are only acting."""
    if group.away_host is None:
        return []
    first_night, last = group.away_host.first_night, group.last_night
    kinds = [*_ABOUT_THE_WHOLE_GROUP, "rename"]
    if group.zone:
        kinds.append("set_zone")
    if last and last.number < first_night:
        kinds.append("back_to_last_night")
    if group.session.number < first_night:
        kinds += ["correct", "reopen", "remove", "mark_paid"]
    return kinds
