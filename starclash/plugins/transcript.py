"""What an opponent prints."""

import codecs
import io
import os
import tempfile
from typing import IO, Any

MAX_PRINTED = 4000  # characters kept from the start of one cycle's
MAX_LAST_WORDS = 2000  # and from its end, where a crash is told


class Transcript(io.RawIOBase):
    """Keeps the start and the end of what is written to it, and counts the rest. Closing it has no effect."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._file: IO[bytes] | None = None  # for writers that need a descriptor
        self._start = self._end = ""
        self._length = 0

    def as_text_stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", newline="\n", write_through=True)

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        text = self._decoder.decode(bytes(data))
        room = MAX_PRINTED - len(self._start)
        self._start += text[:room]
        self._end = (self._end + text[room:])[-MAX_LAST_WORDS:]
        self._length += len(text)
        return len(data)

    def fileno(self) -> int:
        self._file = self._file or tempfile.TemporaryFile(buffering=0)  # noqa: SIM115 (it lasts as long as we do)
        return self._file.fileno()

    def close(self) -> None:
        pass

    def take(self) -> str:
        """All that has been written since the last call."""
        self._drain_file()
        dropped = self._length - len(self._start) - len(self._end)
        gap = f"\n[{dropped:,} more characters were dropped]\n" if dropped else ""
        text = self._start + gap + self._end
        self._start, self._end, self._length = "", "", 0
        return text

    def _drain_file(self) -> None:
        if self._file and os.fstat(self._file.fileno()).st_size:
            self._file.seek(0)
            while data := self._file.read(2**16):
                self.write(data)
            self._file.seek(0)
            self._file.truncate()

    @property
    def name(self) -> str:
        return "<transcript>"
