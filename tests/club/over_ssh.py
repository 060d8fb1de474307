"""A real club on the loopback, and OpenSSH's own client. The benchmark and the kill test use it too."""

import json
import os
import re
import select
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager, suppress

import asyncssh

from starclash.club.referee import codes
from starclash.club.referee.database import FILE_NAME, Database
from tests.terminals import Pty

SSH = shutil.which("ssh")
NO_SSH = "the club's door is tested with OpenSSH's client, and there is no ssh here: install openssh-client"
_WITH_LIMITS = "from starclash.club import limits; vars(limits).update({}); from starclash.cli.main import main; main()"


class Server:
    """`starclash club serve`, on a free port that it keeps when it is started again."""

    def __init__(self, folder, **limits):
        self.folder, self.limits, self.port = folder, limits, 0
        self.environment = {**os.environ, "STARCLASH_HOME": str(folder / "home")}
        self.path = folder / "home" / "club" / FILE_NAME
        folder.mkdir(exist_ok=True)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self.command("serve", "--port", self.port),
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        self.greeting = Reader(self.process.stdout).until("Members come in")
        self.port = int(re.search(r"port (\d+)", self.greeting)[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def command(self, *words):
        program = ["-c", _WITH_LIMITS.format(self.limits)] if self.limits else ["-m", "starclash"]
        return [sys.executable, *program, "club", *map(str, words)]

    @contextmanager
    def database(self):
        with closing(Database(self.path)) as database, database.transaction():
            yield database

    def invite(self):
        with self.database() as database:
            return codes.issue(database, codes.Purpose.INVITATION)

    def member(self, name):
        client = Client(self, name)
        assert "Welcome" in client.run(f"enrol {self.invite()} {name}")
        return client


class Client:
    """With a key of its own, and nothing of the user's ssh."""

    def __init__(self, server, name):
        self.server, self.name, self.key = server, name, server.folder / f"{name}.key"
        if not self.key.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            self.key.touch(mode=0o600)
            key.write_private_key(self.key)
            key.write_public_key(f"{self.key}.pub")

    def words(self, *options, keys=None):
        settings = {
            "BatchMode": "yes",
            "IdentitiesOnly": "yes",
            "IdentityAgent": "none",
            "EscapeChar": "none",
            "StrictHostKeyChecking": "accept-new",
            "GlobalKnownHostsFile": os.devnull,
            "UserKnownHostsFile": self.server.folder / "known_hosts",
        }
        words = [SSH, "-F", os.devnull, "-p", str(self.server.port), *map(str, options)]
        words += [f"-o{name}={value}" for name, value in settings.items()]
        words += [f"-oIdentityFile={key}" for key in ([self.key] if keys is None else keys)]
        return [*words, "127.0.0.1"]

    def call(self, command, *lines, options=(), keys=None):
        words = [*self.words(*options, keys=keys), *filter(None, [command])]
        given = "".join(f"{line}\n" for line in lines).encode()
        return subprocess.run(words, input=given, capture_output=True, timeout=120)

    def run(self, command, *lines, **how):
        result = self.call(command, *lines, **how)
        return (result.stdout + result.stderr).decode()

    def facts(self, command):
        return json.loads(self.call(f"{command} --json").stdout)

    def terminal(self, *command, size=(80, 24)):
        return Pty(*command, command=self.words("-tt", "-q"), size=size)

    @contextmanager
    def conversation(self, command):
        """On a pipe that stays open."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "bufsize": 0}
        with running([*self.words(), command], **pipes) as process:
            yield Conversation(process)


@contextmanager
def running(words, **how):
    with subprocess.Popen(words, **how) as process:
        try:
            yield process
        finally:
            process.terminate()


class Reader:
    def __init__(self, stream):
        self._stream, self._unread = stream, ""

    def until(self, pattern, seconds=100):
        """Reads to the end of the first match, and returns all that. Raises EOFError if there is none."""
        while not (found := re.search(pattern, self._unread)):
            if not select.select([self._stream], [], [], seconds)[0]:
                raise TimeoutError(f"never saw {pattern!r} after {self._unread!r}")
            if not (more := os.read(self._stream.fileno(), 65536)):
                raise EOFError(f"never saw {pattern!r} after {self._unread!r}")
            self._unread += more.decode(errors="replace")
        read, self._unread = self._unread[: found.end()], self._unread[found.end() :]
        return read


class Conversation(Reader):
    def __init__(self, process):
        super().__init__(process.stdout)
        self.process = process

    def type(self, line):
        with suppress(BrokenPipeError):  # and then nothing more is read either
            self.process.stdin.write(f"{line}\n".encode())
        return self
