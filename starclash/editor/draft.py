"""A Draft: one file in the editor, with every state that it has been in. Unsaved work is kept at each change."""

import os
import stat
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import Timeout

from ..storage import disk, drafts
from ..storage.decoding import decoded
from ..storage.disk import BadFile
from ..storage.drafts import KeptDraft, digest
from ..storage.toml_fields import Mistakes, values_in
from .document import Document
from .toml_edits import are_same

_MAX_SOURCE = 2**20

Check = Callable[[Document, object], None]


def read_source(path: Path, called: object) -> Document:
    """To look at or to copy, where no draft is wanted."""
    return Document.parse(decoded(disk.read(path, _MAX_SOURCE)), called)


def to_bytes(document: Document, path: Path, line_end: str = "\n") -> bytes:
    """In UTF-8. Raises BadFile unless they read back as the values that the editor is showing."""
    data = document.text.replace("\n", line_end).encode(errors="replace")
    if len(data) > _MAX_SOURCE:
        raise BadFile(path, "not saved, since it would be too large to open again: shorten its texts")
    with suppress(Mistakes):
        if are_same(values_in(decoded(data), path), document.values):
            return data
    raise BadFile(path, "not saved, since it would not read back as it is shown: undo the last change")


def _anything(document: Document, source: object) -> None:
    """Any TOML will do."""


class Draft:
    """`is_named` is false while its path is only a suggestion."""

    def __init__(self, path: Path, document: Document, is_named: bool = True) -> None:
        self.path, self.document, self.is_named = path.resolve(), document, is_named
        self.is_recovered = False
        self.trouble = ""  # why unsaved work cannot be kept
        self._past: list[Document] = []
        self._future: list[Document] = []
        self._gesture: object = None
        self._saved: Document | None = None
        self._based_on: str | None = None  # the digest of the file, as we read or wrote it
        self._line_end = "\n"
        self._lock = drafts.lock_for(self.path)
        self._is_claimed = False  # as it is from the first change until the work is saved

    @classmethod
    def open(cls, path: Path, if_missing: Document | None = None) -> "Draft":
        """With any work that was left unsaved, unless another editor is still doing it."""
        draft = cls(path, if_missing or Document.parse(""))
        kept = drafts.kept_for(draft.path)
        if path.exists() or not (kept or if_missing):
            draft.document = draft._read()
        if kept and draft._claim():
            draft._past = [draft.document] if draft._saved else []
            draft.document = Document.parse(decoded(kept.text.encode()), path)
            draft._based_on, draft.is_named = kept.based_on, kept.is_named
            draft.is_recovered = True
        return draft

    @property
    def is_saved(self) -> bool:
        return self._saved is not None and self._saved.text == self.document.text

    @property
    def has_unsaved_work(self) -> bool:
        """A start that nobody has touched is no work."""
        return self._is_claimed and not self.is_saved

    @property
    def on_disk(self) -> str | None:
        """The digest of the file as it is now, if somebody else has written it."""
        with suppress(BadFile):
            now = digest(disk.read(self.path))
            return None if now == self._based_on else now
        return None

    def change(self, document: Document, gesture: object = None) -> None:
        """Changes of one `gesture` that follow each other are undone together."""
        if document.text == self.document.text:
            return
        self._require_claim()
        if gesture is None or gesture != self._gesture:
            self._past.append(self.document)
        self._future.clear()
        self._become(document, gesture)

    def undo(self) -> bool:
        return self._step(self._past, self._future)

    def redo(self) -> bool:
        return self._step(self._future, self._past)

    def reload(self, check: Check = _anything) -> None:
        """Takes up what is on disk, as a change that can be undone, unless `check` refuses it."""
        document = self._read(check)
        self._past.append(self.document)
        self._future.clear()
        self._become(document)

    def notice_any_loss(self) -> bool:
        """If its file has gone, this may be the only copy, and so counts as unsaved work."""
        is_lost = self._saved is not None and not os.path.lexists(self.path) and self._claim()
        if is_lost:
            self._saved = self._based_on = None
            self.keep()
        return is_lost

    def save(self, path: Path | None = None) -> None:
        """Whether anything may be overwritten is for the caller to ask."""
        target = path.resolve() if path else self.path
        if target != self.path and drafts.kept_for(target):
            raise BadFile(target, "it has unsaved work of its own: open it first, or choose another name")
        if target.is_file() and not target.stat().st_mode & stat.S_IWUSR:
            raise BadFile(target, "it is read-only: save it under another name, or change that")
        data = to_bytes(self.document, target, self._line_end)
        disk.write(target, data)
        self.discard()
        self.path, self.is_named, self._lock = target, True, drafts.lock_for(target)
        self._saved, self._based_on, self._gesture = self.document, digest(data), None

    def keep(self) -> None:
        self._require_claim()
        try:
            drafts.keep(KeptDraft(str(self.path), self.document.text, self._based_on, self.is_named))
        except BadFile as error:
            self.trouble = f"Save soon: the spare copy {error.reason}"
        else:
            self.trouble = ""

    def discard(self) -> None:
        """Gives up the spare copy."""
        if self._is_claimed:
            drafts.forget(self.path)
        self.trouble = ""
        self.close()

    def close(self) -> None:
        self._lock.release(force=True)
        self._is_claimed = False

    def _read(self, check: Check = _anything) -> Document:
        data = disk.read(self.path, _MAX_SOURCE)
        document = Document.parse(decoded(data), self.path)
        check(document, self.path.name)
        self._saved = document
        self._based_on = digest(data)
        self._line_end = "\r\n" if b"\r\n" in data.replace(b"\0", b"") else "\n"  # UTF-16 has a zero between them
        return self._saved

    def _step(self, source: list[Document], destination: list[Document]) -> bool:
        if not source:
            return False
        self._require_claim()
        destination.append(self.document)
        self._become(source.pop())
        return True

    def _become(self, document: Document, gesture: object = None) -> None:
        self.document, self._gesture = document, gesture
        if self.is_saved:
            self.discard()
        else:
            self.keep()

    def _claim(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except OSError:
            pass  # where no lock can be made no spare copy can be either, and keeping one will say so
        self._is_claimed = True
        return True

    def _require_claim(self) -> None:
        if not self._claim():
            raise BadFile(self.path.name, "another editor has unsaved work on it")
