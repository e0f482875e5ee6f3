"""A way to the host that a test can hold up, cut and watch."""

import contextlib
import socket
import threading

from programs import wait_until


class Cable:
    """Holding and cutting affect only WebSockets, so that the page can always be loaded."""

    def __init__(self, test, port):
        self.server = socket.create_server(("127.0.0.1", 0))
        self.port = self.server.getsockname()[1]
        self.target = port
        self.paths = []  # that were asked for
        self.downloaded = 0  # bytes, not counting WebSockets
        self.sockets = []
        self.flowing = {"up": threading.Event(), "down": threading.Event()}
        self.held = set()
        self.plugged = True
        self.release("up", "down")
        test.addCleanup(self._close)
        threading.Thread(target=self._accept, daemon=True).start()

    def hold(self, way):
        """Keeps back what goes "up" to the host, or "down" to the page."""
        self.held.discard(way)
        self.flowing[way].clear()

    def await_held(self, way):
        wait_until(lambda: way in self.held)

    def release(self, *ways):
        for way in ways:
            self.flowing[way].set()

    def unplug(self):
        """Loses whatever is held, and lets no WebSocket through until plug()."""
        self.plugged = False
        while self.sockets:
            self._shut(self.sockets.pop())
        self.release("up", "down")

    def plug(self):
        self.plugged = True

    def _close(self):
        self.unplug()
        self._shut(self.server)
        self.server.close()

    @staticmethod
    def _shut(end):
        with contextlib.suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self._carry, args=self.server.accept()[:1],
                                 daemon=True).start()

    def _carry(self, page):
        with contextlib.suppress(OSError, IndexError), page, socket.socket() as host:
            path = page.recv(4096, socket.MSG_PEEK).split()[1].decode(errors="replace")
            self.paths.append(path)
            game = path == "/socket"
            if game:
                self.sockets += [page, host]
            if game and not self.plugged:
                return
            host.connect(("127.0.0.1", self.target))
            up = threading.Thread(target=self._copy, args=(page, host, game and "up"), daemon=True)
            up.start()
            self._copy(host, page, game and "down", counted=not game)
            up.join()

    def _copy(self, source, sink, way, counted=False):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                self.downloaded += len(data) * counted
                if way and not self.flowing[way].is_set():
                    self.held.add(way)
                    self.flowing[way].wait()
                sink.sendall(data)
        self._shut(sink)
