"""Text files as people's editors really save them."""

import unicodedata

import chardet

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def decoded(data: bytes, legacy: str = "cp1252") -> str:
    """The text, with plain line ends.

    `legacy` is the code page of a file that is not Unicode. Our files hold too little prose to tell one from another.
    """
    found = chardet.detect(data, include_encodings=[*_UNICODE, legacy], max_bytes=len(data) + 1)
    text = data.decode(found["encoding"] or legacy, errors="replace")
    text = text.lstrip("\ufeff").rstrip("\x1a")  # Ctrl-Z ends a DOS file
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
