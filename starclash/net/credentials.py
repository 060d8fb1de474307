"""A hosted game's key, certificate, token and address. They are kept apart from the save, which may be shared."""

import datetime
import secrets
import ssl
from pathlib import Path

import msgspec
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from ..storage import disk, folders
from ..storage.disk import BadFile
from .invitation import DEFAULT_PORT, TOKEN_BYTES, fingerprint


class Credentials(msgspec.Struct):
    game: str  # the id that the save holds
    token: bytes
    fingerprint: bytes
    listen: str = "127.0.0.1"
    port: int = DEFAULT_PORT

    @classmethod
    def of(cls, game: str | None) -> "Credentials":
        """Those that the game had, so that its invitation still works; or new ones."""
        if game and _path(game, ".pem").exists():
            try:
                return msgspec.json.decode(disk.read(_path(game, ".json")), type=cls)
            except (BadFile, msgspec.DecodeError):
                pass
        game = secrets.token_hex(8)
        return cls(game, secrets.token_bytes(TOKEN_BYTES), _new_certificate(_path(game, ".pem")))

    def store(self) -> None:
        disk.write(_path(self.game, ".json"), msgspec.json.encode(self), private=True)

    def context(self) -> ssl.SSLContext:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.minimum_version = ssl.TLSVersion.TLSv1_3
        try:
            context.load_cert_chain(_path(self.game, ".pem"))
        except OSError:
            raise BadFile(
                _path(self.game, ".pem"), "the key is damaged: remove the file to get a new invitation"
            ) from None
        return context


def _path(game: str, ending: str) -> Path:
    return folders.hosting() / f"{game}{ending}"


def _new_certificate(path: Path) -> bytes:
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "starclash")])
    now = datetime.datetime.now(datetime.UTC)
    builder = x509.CertificateBuilder(
        name, name, key.public_key(), x509.random_serial_number(), now, now + datetime.timedelta(days=3650)
    )
    certificate, pem = builder.sign(key, hashes.SHA256()), serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    disk.write(path, secret + certificate.public_bytes(pem), private=True)
    return fingerprint(certificate.public_bytes(serialization.Encoding.DER))
