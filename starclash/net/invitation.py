"""An invitation: where the host is, how to know it, and the token that claims the seat."""

import base64
import hashlib
import re
from typing import NamedTuple

from ..engine.errors import StarclashError

DEFAULT_PORT = 41983
FINGERPRINT_BYTES, TOKEN_BYTES = 20, 16

_FORM = re.compile(r"(?:\[([0-9A-Za-z:.%]+)\]|([A-Za-z0-9._-]{1,253})):([0-9]{1,5})/([A-Za-z0-9_-]{48})")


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
        """Forgives what copying adds: the command, quotes, spaces and line breaks."""
        bare = "".join(text[:1000].split()).strip("'\"`<>“”").removeprefix("starclashjoin").strip("'\".")
        if not (found := _FORM.fullmatch(bare)) or not 0 < int(found[3]) < 65536:
            raise StarclashError(
                "that is not a whole invitation: copy all of the host's line, which is ADDRESS:PORT/ and 48 characters"
            )
        secret = base64.urlsafe_b64decode(found[4])
        return cls(found[1] or found[2], int(found[3]), secret[:FINGERPRINT_BYTES], secret[FINGERPRINT_BYTES:])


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
