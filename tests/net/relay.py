"""A loopback relay between a guest and a host, whose connections a test can cut or silence."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target = port
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]
        self.silent = self._cut = self._closed = False
        self.carried = b""
        self._peers = {}
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def cut(self):
        self._cut = True

    def close(self):
        self._closed = self._cut = True
        self._thread.join()
        self._door.close()

    def _run(self):
        while not self._closed or self._peers:
            ready, _, _ = select.select([self._door, *self._peers], [], [], 0.01)
            if self._cut or self._closed:
                self._cut = False
                while self._peers:
                    self._drop(next(iter(self._peers)))
                continue
            for end in ready:
                if end is self._door:
                    self._accept()
                elif end in self._peers and not self._pass_on(end):
                    self._drop(end)

    def _accept(self):
        guest, _ = self._door.accept()
        try:
            host = socket.create_connection(("127.0.0.1", self._target))
            self._peers |= {guest: host, host: guest}
        except OSError:
            guest.close()

    def _pass_on(self, end):
        with suppress(OSError):
            if (data := end.recv(65536)) and not self.silent:
                self.carried += data
                self._peers[end].sendall(data)
            return bool(data)
        return False

    def _drop(self, end):
        other = self._peers.pop(end)
        del self._peers[other]
        end.close()
        other.close()
