"""The file that takes a group to another server.

It is gzip, with a line of JSON for the group and then one for each record. The log stays behind,
since a checkpoint and the records are all that is ever read of a group between hands.
"""

import gzip
import io
import json
import secrets
import zlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, Field, TypeAdapter

from homegame.group import Group, RefusedError, from_checkpoint, to_checkpoint
from homegame.group.imports.hands.nights import stands
from homegame.group.people.door import ID_LENGTH
from homegame.group.people.renaming import renamed_hand, renamed_ledger
from homegame.group.state import Link, digest
from homegame.language import tr
from homegame.records.past import public_copy
from homegame.server.group_log import HAND, LEDGER
from homegame.server.house import new_id
from homegame.server.marks import STAR
from homegame.server.past_nights import IMPORT
from homegame.store import Record, Store
from homegame.store.schema import FORMAT
from homegame.table.figures import stored_figures
from homegame.time_limit import check_time

SUFFIX = ".homegame"
MOST_BYTES = 100_000_000
_MOST_IN_A_LINE, _MOST_UNPACKED = 32_000_000, 2_000_000_000
HOST_LINK_SECONDS = 7 * 24 * 3600
"""The new server may not be running yet when the group is put into its database."""
_RECORD = TypeAdapter(Record)


class _Head(BaseModel):
    homegame: Literal["group"]
    format: int
    id: str | None = Field(pattern=f"^[a-z2-9]{{{ID_LENGTH}}}$")
    """Only a file with the group's secrets has it, so that the group keeps its link."""
    group: dict[str, Any]


class Arrival(NamedTuple):
    name: str
    path: str
    """The group's link on this server."""
    claim: str
    """What follows that link to take the host's seat; empty for a group that has no host yet."""


def write(store: Store, table: str, group: Group, *, with_secrets: bool) -> bytes:
    """Without its secrets, the file holds no card, link or code that a spectator does not have."""
    checkpoint = to_checkpoint(_leaving(group, with_secrets=with_secrets))
    id = table if with_secrets else None
    head = _Head(homegame="group", format=FORMAT, id=id, group=checkpoint)
    out = io.BytesIO()
    with gzip.GzipFile(fileobj=out, mode="wb", compresslevel=6, mtime=0) as file:
        file.write(f"{head.model_dump_json()}\n".encode())
        for record in store.all_records(table):
            check_time()
            if _is_later(record, group):
                raise RefusedError(tr("Play went on while the group was being packed. Try again."))
            if record.kind == HAND and record.night < 0 and not stands(group, record.number):
                continue  # Its import was undone, and its people may be gone.
            if kept := record if with_secrets else _without_secrets(record):
                file.write(f"{json.dumps(kept, separators=(',', ':'))}\n".encode())
    return out.getvalue()


def _is_later(record: Record, group: Group) -> bool:
    return record.kind == HAND and record.night > 0 and record.number > group.session.serial


def _without_secrets(record: Record) -> Record | None:
    """A kind of record that is not named here stays behind."""
    if record.kind == HAND:
        figures = record.summary.get("figures") or stored_figures(record.body)
        summary = {**record.summary, "figures": figures}
        return record._replace(
            summary=summary, body=public_copy({**record.body, "summary": summary})
        )
    return record if record.kind in (LEDGER, IMPORT) or record.kind.startswith(STAR) else None


def read(store: Store, data: bytes, now: float) -> Arrival:
    """Adds the group in a file to a server's own. It never changes one that is there."""
    code = secrets.token_urlsafe(24)
    try:
        lines = _lines(data)
        head = _Head.model_validate_json(next(lines, b""))
        if head.format > FORMAT:
            raise RefusedError(tr("That file is from a newer release. Upgrade this server first."))
        if head.id and store.checkpoint(head.id):
            raise RefusedError(tr("That group is already on this server, and is left as it is."))
        group, id = _arrived(from_checkpoint(head.group), code, now), head.id or new_id()
        store.create(id, group.name, to_checkpoint(group), _records(lines, group))
    except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError):
        raise RefusedError(
            tr("That is not a whole file of a group. It should end in {suffix}.", suffix=SUFFIX)
        ) from None
    return Arrival(group.name, f"/t/{id}{group.link_ending}", f"#claim={code}" * bool(group.host))


def _lines(data: bytes) -> Iterator[bytes]:
    with gzip.GzipFile(fileobj=io.BytesIO(data)) as file:
        while line := file.readline(_MOST_IN_A_LINE):
            if file.tell() > _MOST_UNPACKED or len(line) == _MOST_IN_A_LINE:
                raise RefusedError(tr("That file is larger than any group."), "too-large")
            check_time()
            yield line


def _records(lines: Iterator[bytes], group: Group) -> Iterator[Record]:
    """Hands and ledgers are tried as they will be read, so each names only the group's people."""
    for line in lines:
        record = _RECORD.validate_python(json.loads(line), strict=False)
        if max(abs(record.number), abs(record.night)) >= 2**63:
            raise ValueError("a number that no database holds")
        if record.kind == HAND:
            renamed_hand(group, record.body)
        elif record.kind == LEDGER:
            renamed_ledger(group, record.body)
        yield record


def _leaving(group: Group, *, with_secrets: bool) -> Group:
    """The group with nobody online. Without secrets, it has no device, PIN or payment details."""
    if any(table.hand or table.play for table in group.session.tables.values()):
        raise RefusedError(tr("A hand is on the table. End the night, and then move the group."))
    group = group.copy()
    group.requests, group.links = {}, {}
    people = {id: replace(it, online=False) for id, it in group.people.items()}
    if not with_secrets:
        group.founder, group.link_ending, group.screens = None, "", {}
        group.wallets = {}
        group.merges = {id: replace(it, token=None) for id, it in group.merges.items()}
        group.members = {
            id: replace(it, token=None, pin=None, pin_from_host=False)
            for id, it in group.members.items()
        }
        people = {id: replace(it, has_device=False) for id, it in people.items()}
    group.set_people(people)
    return group


def _arrived(group: Group, code: str, now: float) -> Group:
    """The group with its own host in charge, whose seat `#claim=CODE` gives."""
    group = _leaving(group, with_secrets=True)
    group.host, group.away_host = group.own_host, None
    if group.host:
        group.links = {digest(code): Link(group.host, now + HOST_LINK_SECONDS, given_back=False)}
    return group
