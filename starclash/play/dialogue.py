"""A Dialogue: something begun that takes the player's input until it is finished, such as a question or a draft."""

from .messages import Reply


class Dialogue:
    help = ""  # what `?` says of it; if it says nothing, `?` is a key like any other
    takes_text = False  # if so, it gets keys just as they are typed
    outlasts_a_cycle = False
    closed = False

    @property
    def pause(self) -> float | None:
        """The seconds after which it wants a `tick`, if it wants one."""
        return None

    @property
    def busy(self) -> bool:
        """Whether it is waiting for something other than the player."""
        return False

    def press(self, key: str) -> bool:
        """Returns whether the key is used up. If it is not and the dialogue has closed, it is obeyed as usual."""
        return False

    def is_weighty(self, key: str) -> bool:
        """Whether that key would cost a cycle, so that it must not count if it is being held down."""
        return False

    def hear(self, line: str) -> bool:
        """Returns whether a typed line answers it. Any other line cancels it, and is obeyed as usual."""
        return False

    def paste(self, text: str) -> None:
        pass

    def tick(self) -> None:
        pass

    def receive(self, reply: Reply) -> None:
        pass

    def close(self) -> None:
        self.closed = True
