"""A group while one command works on it."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from homegame.games import Catalog
from homegame.group.games.catalog import agreed_catalog, catalog_of
from homegame.group.state import Actor, Group, Line, Member, who
from homegame.language import tr
from homegame.session.change import SessionChange
from homegame.session.ledger_types import Ledger
from homegame.table import limits
from homegame.table.change import Chance
from homegame.table.errors import RefusedError


class Change(SessionChange):
    """A copy of the group to work on. `catalog` is the server's, without the house games."""

    def __init__(
        self, group: Group, actor: Actor, now: float, chance: Chance, catalog: Catalog
    ) -> None:
        self.group = group.copy()
        super().__init__(self.group.session, who(group, actor), now, chance)
        self.actor = actor
        self.catalog = catalog
        self.host = group.host
        self.closed: Ledger | None = None
        """The ledger of a night that this command closes for good."""
        self.pins: dict[str, str | None] = {}
        """The hashes of the PINs that this command sets, or `None` where it clears one."""

    def check_host(self) -> None:
        if self.me() == self.group.host != self.host and self.host:
            own = self.name(self.host)
            raise RefusedError(
                tr("That is up to {own}. You are hosting only while they are away.", own=own)
            )
        super().check_host()

    def is_newcomer(self, id: str) -> bool:
        return id != self.host and self.group.is_newcomer(id)

    @property
    def games(self) -> Catalog:
        return catalog_of(self.group, self.catalog)

    @property
    def agreed_games(self) -> Catalog:
        return agreed_catalog(self.group, self.catalog)

    def check_host_or_owner(self) -> None:
        if not self.actor.owner:
            self.check_host()

    def say(self, text: str, person: str | None = None) -> None:
        self._add_line(Line(self.now, text, person))

    def say_at(self, tables: Collection[str], text: str) -> None:
        everywhere = self.session.tables.keys() <= set(tables)
        self._add_line(Line(self.now, text, tables=() if everywhere else tuple(tables)))

    def _add_line(self, new: Line) -> None:
        """The table's lines and people's are each kept to a limit, so neither buries the other."""
        chat, person = self.group.chat, new.person
        number = int(next(reversed(chat), 0)) + 1
        alike = [key for key, line in chat.items() if (line.person is None) == (person is None)]
        dropped = alike[: 1 - limits.CHAT_KEPT]
        kept = {key: line for key, line in chat.items() if key not in dropped}
        self.group.chat = {**kept, str(number): new}

    def set_pin(self, id: str, hashed: str | None, from_host: bool = False) -> None:
        if hashed or self.group.members[id].pin:
            self.update_member(id, pin=hashed and self.new_id("n"), pin_from_host=from_host)
            self.pins[id] = hashed

    def update_member(self, id: str, **values: Any) -> None:
        """Replaces some of a member's fields."""
        member = replace(self.group.members.get(id, Member()), **values)
        self.group.members = {**self.group.members, id: member}
        self.update_person(id, has_device=member.token is not None)

    def update_person(self, id: str, **values: Any) -> None:
        """Replaces some of a person's fields."""
        if (person := replace(self.person(id), **values)) != self.person(id):
            self.group.set_people({**self.group.people, id: person})

    def set_online(self, id: str, online: bool, since: float | None = None) -> None:
        if self.person(id).online == online:
            return
        if not online:
            self.update_person(id, online=False, gone_at=min(since or self.now, self.now))
            return
        if self.session.empty:
            self.restart_all_clocks()
            self.session.woke = self.now
        self.update_person(id, online=True)
        self.update(id, away=False, sit_out_asks=())
