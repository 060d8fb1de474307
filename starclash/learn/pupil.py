"""The folder of an opponent in training: a small plugin, its net, and the checkpoint to go on from."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import resources

from filelock import FileLock, Timeout

from ..engine.errors import StarclashError
from ..plugins import new_names
from ..storage import disk, folders, nets
from ..storage.disk import BadFile
from ..storage.nets import Checkpoint


class Pupil:
    def __init__(self, name: str) -> None:
        new_names.check_spelling(name)
        self.name = name
        self.folder = folders.opponents() / name
        self.checkpoint_file = self.folder / "training.clashtrain"
        self._net_file = self.folder / "net.clashnet"
        self._plugin_file = self.folder / "__init__.py"
        if not self.checkpoint_file.exists():
            new_names.check_unclaimed(name)

    @contextmanager
    def reserved(self) -> Iterator[None]:
        """Keeps a second trainer out."""
        try:
            lock = FileLock(self.folder / ".lock", timeout=0).acquire()
        except Timeout:
            raise StarclashError(f"{self.name} is being trained already, by another starclash") from None
        with lock:
            yield

    def last_checkpoint(self) -> Checkpoint | None:
        return nets.read_checkpoint(self.checkpoint_file) if self.checkpoint_file.exists() else None

    def keep(self, checkpoint: Checkpoint) -> None:
        """The checkpoint goes first, so that the other files can be made again after a kill."""
        ours = self._holds_our_net(checkpoint)
        nets.write_checkpoint(checkpoint, self.checkpoint_file)
        if not ours:
            raise BadFile(
                self._net_file, f"this is not the net that {self.name}'s training wrote: move it away to go on"
            )
        nets.write_net(checkpoint.net, self._net_file)
        if not self._plugin_file.exists():
            template = resources.files(__package__).joinpath("pupil.txt").read_text("utf-8")
            disk.write(self._plugin_file, template.replace("NAME", self.name).encode())

    def _holds_our_net(self, checkpoint: Checkpoint) -> bool:
        try:
            return nets.read_net(self._net_file) in (checkpoint.net, checkpoint.earlier_net)
        except BadFile:
            return not self._net_file.exists()
