"""A bot that dials in to a club from its owner's computer, which is where its code runs."""

import asyncio
import json
import re
import shlex
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple

import asyncssh
from msgspec import structs

from ..engine.errors import StarclashError
from ..match.answer import consult
from ..plugins.faults import Fault
from ..plugins.player import Player
from ..storage import disk, folders
from ..text import cause_in_a_network, folded
from ..wire.view_messages import PROTOCOL, Message
from ..wire.views import decode_view

_PAUSES = (0.5, 1, 2, 5, 10, 30)  # seconds between calls; the last repeats
_PATIENCE = 20  # for a connection
_KEEPALIVE = 15
_MOST_PLAYERS = 8  # each game has a process of its own, and beyond so many the idlest is stopped
_REFUSALS = (1, 2)  # the exit statuses after which it is no use to call again


class ClubAddress(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


class Bot:
    """Its answers to a club's messages. What it prints, and why it has failed, stay at home."""

    def __init__(self, new_player: Callable[[], Player], tell: Callable[[str], object]) -> None:
        self._new_player, self._tell = new_player, tell
        self._players: dict[int, Player] = {}  # by game, the idlest first

    def answer(self, message: Message) -> Message:
        if message["type"] == "hello":
            return {"type": "hello", "protocol": PROTOCOL}
        game, view = int(message["game"]), decode_view(message, None)
        memory = None if message["memory"] is None else json.dumps(message["memory"])
        try:
            answer = consult(self._player_in(game), view, memory)
        except Fault as fault:
            self._tell(f"Game {game} is forfeit: the bot {fault}\n{fault.detail}".rstrip())
            return {"type": "error", "message": "it has failed"}
        if text := structs.replace(answer, notes=[]).text():  # the notes go to the replay
            self._tell(f"Game {game}, cycle {view.cycle}: {text}")
        kept = json.loads(answer.memory or "null")
        return {"type": "orders", "cycle": view.cycle, "orders": answer.orders, "memory": kept, "notes": answer.notes}

    def close(self) -> None:
        for player in self._players.values():
            player.close()

    def _player_in(self, game: int) -> Player:
        self._players[game] = self._players.pop(game) if game in self._players else self._new_player()
        if len(self._players) > _MOST_PLAYERS:
            self._players.pop(next(iter(self._players))).close()
        return self._players[game]


class _KnownClub(asyncssh.SSHClient):
    """As ssh does, it takes the first host key that it meets at an address, and no other after that."""

    def __init__(self, club: ClubAddress, tell: Callable[[str], object]) -> None:
        self.path = folders.club_seats() / (re.sub(r"[^\w.-]", "_", f"{club.host}_{club.port}") + ".host")
        self._tell = tell

    def validate_host_public_key(self, host: str, addr: str, port: int, key: asyncssh.SSHKey) -> bool:
        if not self.path.exists():
            disk.write(self.path, key.get_fingerprint().encode())
            self._tell(f"The club's host key is {key.get_fingerprint()}, and is now remembered.")
        return disk.read(self.path).strip() == key.get_fingerprint().encode()


async def keep_seated(bot: Bot, name: str, club: ClubAddress, code: str | None, tell: Callable[[str], object]) -> None:
    """Until the club refuses it. A club that has never answered is not waited for."""
    key, known = _key_of(name), _KnownClub(club, tell)
    command = shlex.join(["seat", name, *([f"--code={code}"] if code else [])])
    failures = 0
    while True:
        try:
            async with _connect(club, key, known) as connection:
                failures = 0
                trouble = await _sit(connection, command, bot, tell)
        except asyncssh.HostKeyNotVerifiable:
            raise StarclashError(
                f"whoever answers at {club} is not the club that was there before. "
                f"If its operator says that it has a new host key, remove {known.path}"
            ) from None
        except (OSError, UnicodeError, asyncssh.Error) as error:
            trouble = _in_words(error)
            if not known.path.exists():
                raise StarclashError(f"cannot reach a club at {club}: {trouble}") from None
        if not failures:
            tell(f"Calling {club} again until it answers: {trouble}.")
        await asyncio.sleep(_PAUSES[min(failures, len(_PAUSES) - 1)])
        failures += 1


def _connect(
    club: ClubAddress, key: asyncssh.SSHKey, known: _KnownClub
) -> AbstractAsyncContextManager[asyncssh.SSHClientConnection]:
    """With nothing of the owner's own ssh: not their keys, their agent or their configuration."""
    return asyncssh.connect(
        *club,
        config=None,
        username="bot",
        client_keys=[key],
        agent_path=None,
        gss_host=None,
        known_hosts=([], [], []),
        x509_trusted_certs=None,
        client_factory=lambda: known,
        connect_timeout=_PATIENCE,
        keepalive_interval=_KEEPALIVE,
    )


async def _sit(connection: asyncssh.SSHClientConnection, command: str, bot: Bot, tell: Callable[[str], object]) -> str:
    """Returns why it has ended."""

    async def pass_on_news() -> None:
        async for line in process.stderr:
            if line:
                tell(line.rstrip())

    process = await connection.create_process(command, encoding="utf-8", errors="replace")
    news = asyncio.create_task(pass_on_news())
    try:
        while (line := await process.stdout.readline()).endswith("\n"):
            try:
                answer = await asyncio.to_thread(bot.answer, json.loads(line))
            except (ValueError, LookupError, TypeError):
                raise StarclashError("what answers there does not speak the opponent protocol") from None
            process.stdin.write(json.dumps(answer, ensure_ascii=False, separators=(",", ":")) + "\n")
        await process.wait_closed()
    finally:
        process.close()
        await asyncio.gather(news, return_exceptions=True)
    if process.exit_status in _REFUSALS:
        raise StarclashError("the club has refused the seat")
    return "the connection was closed"


def _key_of(name: str) -> asyncssh.SSHKey:
    """A bot has a key of its own, so that it can never act as its owner."""
    path = folders.club_seats() / f"{folded(name)}.key"
    if not path.exists():
        disk.write(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), private=True)
    try:
        return asyncssh.import_private_key(disk.read(path))
    except asyncssh.KeyImportError:
        raise disk.BadFile(path, "the bot's key is damaged: remove the file, and enrol it afresh") from None


def _in_words(error: Exception) -> str:
    if isinstance(error, TimeoutError):
        return "it does not answer"
    if isinstance(error, OSError):
        return cause_in_a_network(error)
    return "that is no address" if isinstance(error, UnicodeError) else str(error).lower()
