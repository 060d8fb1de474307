"""`starclash club`: the operator's commands, and the seating of a member's bot."""

import asyncio
import ipaddress
import json
import logging
import os
import signal
import socket
import sys
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from typing import TYPE_CHECKING

from ..club import DEFAULT_PORT, limits, names
from ..club.clock import in_words
from ..club.referee import club_folder, codes, ladder
from ..club.referee import members as roll
from ..club.referee.database import FILE_NAME, Database
from ..engine.errors import StarclashError
from ..extras import needing
from ..flags import AN_OPPONENT, Flags, RunningFlags, amount, argument, count, flag
from ..net.invitation import Address
from ..plugins.discovery import locate
from ..shell import command
from ..storage import folders
from ..text import plural, printable
from ..ui.club.sentences import rating_of
from .output import check_free, say, warn
from .shared_flags import ForceFlag, JsonFlag

if TYPE_CHECKING:
    from ..club.server.serving import Opened

_NOTIFY = "STARCLASH_CLUB_NOTIFY"  # other users can read a command line, and a destination may hold a password


def run(flags: Flags) -> None:
    raise StarclashError("give an action: serve, invite, members, remove, backup, restore or seat")


class ServeFlags(Flags):
    listen: str = flag("ADDRESS", "this computer's address; 0.0.0.0 for all (default: loopback only)", "127.0.0.1")
    port: int | None = count(f"default {DEFAULT_PORT}; 0 takes any free one", 65535, least=0)
    notify: list[str] | None = flag(
        "URL", f"where apprise sends 'your move' notices; or set {_NOTIFY}", action="append"
    )


def serve(flags: ServeFlags) -> None:
    if os.name != "posix":
        raise StarclashError("a club's server needs Linux, macOS or another POSIX system. Members can use any")
    with needing("club", "A club"):
        from ..club.server import serving
        from ..club.server.notices import Notices
    from .club_visit import main

    address, port_in_address = Address.parse(flags.listen)
    port = next(port for port in (flags.port, port_in_address, DEFAULT_PORT) if port is not None)
    notices = Notices([*(flags.notify or []), *os.environ.pop(_NOTIFY, "").split()])
    logging.basicConfig(format="%(asctime)s %(message)s", level=logging.WARNING)
    front_end = serving.FrontEnd(main, f"{__package__}.club_preload")
    serving.serve(folders.club(), address, port, front_end, notices, partial(_announce, address))
    say("The club is closed.")


def _announce(address: str, opened: "Opened") -> None:
    host, is_local = address, address == "localhost"
    with suppress(ValueError):
        bound = ipaddress.ip_address(address)
        host, is_local = socket.gethostname() if bound.is_unspecified else address, bound.is_loopback
    lines = [
        f"The club is open on {address}, port {opened.port}. Its data is in {folders.club()}",
        f"Its host key's fingerprint is {opened.fingerprint}",
        f"To invite a member, run in another terminal: {command('club', 'invite')}",
        f"Members come in with: ssh -p {opened.port} {host}",
    ]
    if is_local:
        lines.append("Only this computer can connect. To let friends in, add --listen 0.0.0.0")
    print(printable("\n".join(lines)), flush=True)


class InviteFlags(JsonFlag):
    days: float | None = amount("N", f"until it expires (default {limits.INVITATION_LIFE // limits.DAY})")
    member: str | None = flag("NAME", "a new key for this member, who has lost theirs", name="--for")


def invite(flags: InviteFlags) -> None:
    path = folders.club() / FILE_NAME
    life = flags.days * limits.DAY if flags.days else limits.INVITATION_LIFE
    if life > 365 * limits.DAY:
        raise StarclashError("an invitation may last for 365 days at most")
    if not path.exists():
        warn(f"starclash: there was no club in {path.parent}, so this code is for a new one, once it is served")
    with closing(Database(path)) as database, database.transaction():
        member = roll.named(database, flags.member) if flags.member else None
        purpose = codes.Purpose.KEY if member else codes.Purpose.INVITATION
        code = codes.issue(database, purpose, member.id if member else None, life)
    if flags.json:
        say(json.dumps({"code": code, "expires": _moment(time.time() + life)}))
        return
    use = f"gives one more key the account of {member.name}" if member else "admits one member"
    say(f"{code}\n\nThis code {use}, once, within {in_words(life)}. Send it privately.")
    say("They come in with ssh, and are asked for it.")


def members(flags: JsonFlag) -> None:
    with closing(club_folder.existing(folders.club())) as database, database.transaction():
        everyone = roll.everyone(database)
        keys = dict(database.run("SELECT member, count(*) FROM keys GROUP BY member").fetchall())
    names_by_id = {member.id: member.name for member in everyone}
    facts, lines = [], []
    for member in everyone:
        standing, joined = ladder.standing_of(member), _moment(member.joined_at)
        owner = names_by_id.get(member.owner or 0)
        figures = {"rating": standing.rating, "margin": standing.margin, "games": standing.games}
        facts.append({"name": member.name, "kind": member.kind, "owner": owner, "joined": joined, **figures})
        line = f"{member.name:21}joined {joined[:10]}, {plural(keys[member.id], 'key')}, {rating_of(standing)}"
        lines.append(f"{line}, the bot of {owner}" if owner else line)
    if flags.json:
        say(json.dumps({"members": facts}, indent=2))
    else:
        say("\n".join(lines) or f"There are no members yet: {command('club', 'invite')} admits one.")


class RemoveFlags(Flags):
    name: str = argument("NAME")


def remove(flags: RemoveFlags) -> None:
    with closing(club_folder.existing(folders.club())) as database, database.transaction():
        removed = roll.remove(database, roll.named(database, flags.name))
    say(f"Removed {', '.join(member.name for member in removed)}. Any open games are forfeit, and are not rated.")


class FileFlag(Flags):
    file: str = argument("FILE")


class BackupFlags(FileFlag, ForceFlag):
    pass


def backup(flags: BackupFlags) -> None:
    target = folders.typed_path(flags.file)
    check_free([target], flags.force)
    club_folder.back_up(folders.club(), target)
    say(f"Wrote {target}. It holds the host key and every open game's secrets, so keep it private.")


def restore(flags: FileFlag) -> None:
    replaced = club_folder.restore(folders.club(), folders.typed_path(flags.file))
    say(f"The club in {folders.club()} is now as it was in {flags.file}.")
    if replaced:
        say(f"The one that was there is kept in {replaced}")


class SeatFlags(RunningFlags):
    opponent: str = argument("OPPONENT", AN_OPPONENT)
    at: str = flag("HOST[:PORT]", f"the club; the port is {DEFAULT_PORT} unless it is given", required=True)
    code: str | None = flag("CODE", "the first time: from the club's add-bot, or an invitation")
    name: str | None = flag("NAME", f"in the club, before {names.BOT_MARK} (default: the opponent's own)")


def seat(flags: SeatFlags) -> None:
    with needing("club", "Seating a bot"):
        from ..club.dialling import Bot, ClubAddress, keep_seated

    def tell(news: str) -> None:
        print(printable(news), flush=True)

    try:
        host, port = Address.parse(flags.at)
    except StarclashError:
        raise StarclashError(f"{flags.at[:60]!r} is no address: give HOST or HOST:PORT") from None
    entry = locate(flags.opponent, flags.runner)
    try:
        name = names.checked_name(flags.name or entry.name, is_bot=True)
    except StarclashError as error:
        raise StarclashError(f"{error}. Give another with --name") from None
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # so that its processes are stopped
    with closing(Bot(partial(flags.runner.player, entry), tell)) as bot:
        asyncio.run(keep_seated(bot, name, ClubAddress(host, port or DEFAULT_PORT), flags.code, tell))


def _moment(timestamp: float) -> str:
    return datetime.fromtimestamp(timestamp, UTC).isoformat(timespec="seconds")
