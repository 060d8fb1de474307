"""An invitation: where the host is, how to know it, and the token that claims the seat."""

import base64
import hashlib
import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from ..engine.errors import StarclashError

DEFAULT_PORT = 41983
FINGERPRINT_BYTES, TOKEN_BYTES = 20, 16

_FORM = re.compile(r"(?:\[([0-9A-Za-z:.%]+)\]|([A-Za-z0-9][A-Za-z0-9._-]{0,252})):([0-9]{1,5})/([A-Za-z0-9_-]{48})")


class Invitation(NamedTuple):
    host: str
    port: int
    fingerprint: bytes
    token: bytes

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def __str__(self) -> str:
        return f"{self.address}/{base64.urlsafe_b64encode(self.fingerprint + self.token).decode()}"

    @classmethod
    def parse(cls, text: str) -> "Invitation":
        """Forgives what copying and chat programs add: words around it, punctuation, line breaks, invisible marks."""
        visible = "".join(character for character in text[:1000] if unicodedata.category(character) != "Cf")
        visible = visible.replace("—", "--").replace("\\_", "_").replace("\\-", "-")
        after_command = re.split(r"starclash\s+join", visible)[-1]
        unbroken = "".join(after_command.split())
        is_wrapped_early = len(after_command.split()) > 1 and re.match(r"\W*[0-9.]+\s", after_command)
        found = (not is_wrapped_early and _FORM.search(after_command)) or _FORM.search(unbroken)
        if not found or not 0 < int(found[3]) < 65536:
            raise StarclashError(
                "that is not a whole invitation: copy all of the host's line, which is ADDRESS:PORT/ and 48 characters"
            )
        secret = base64.urlsafe_b64decode(found[4])
        return cls(found[1] or found[2], int(found[3]), secret[:FINGERPRINT_BYTES], secret[FINGERPRINT_BYTES:])


class Address(NamedTuple):
    host: str
    port: int | None

    @classmethod
    def parse(cls, text: str) -> "Address":
        """As other programs show one: perhaps with a port, brackets, a scheme, or a network's /24 after it."""
        bare = "".join(character for character in text if unicodedata.category(character) != "Cf")
        bare = bare.strip().strip("'\"`.,").rpartition("://")[2].partition("/")[0]
        if bare.count(":") > 1 and not bare.startswith("["):
            return cls(bare, None)
        with suppress(ValueError):
            parts = urlsplit(f"//{bare}")
            if parts.hostname:
                return cls(parts.hostname, parts.port)
        raise StarclashError(f"cannot listen on {text[:60]!r}: that is no address")


def fingerprint(certificate: bytes) -> bytes:
    """Of the DER form. 160 bits are out of any forger's reach, and keep the invitation on one line."""
    return hashlib.sha256(certificate).digest()[:FINGERPRINT_BYTES]


def directions(port: int, local_only: bool) -> str:
    tunnel = f"`Through ssh:` the guest first runs\nssh -L {port}:127.0.0.1:{port} USER@THIS-COMPUTER"
    if local_only:
        return (
            "As it stands, only this computer can connect.\n\n"
            "`On a home network:` quit, and run  starclash host --resume --listen ADDRESS\n"
            "with this computer's address there, "
            f"such as 192.168.1.20.\n\n{tunnel}\nand then joins with this same invitation."
        )
    return (
        f"`On a home network:` let port {port} through any firewall. "
        "If the guest cannot find this computer by the name "
        "or address in the invitation, they may put another in its place."
    )
