"""A proxy on loopback that can go silent, as a dead network does: it closes nothing."""

import socket
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Event, Thread

import sqlalchemy as sa


@contextmanager
def relay(url, silent_from=None):
    """Yields `url` as reached through the proxy, and the event that silences it.

    It also goes silent when a client sends the bytes `silent_from`.
    """
    target, silent, ended = sa.make_url(url), Event(), Event()

    def carry(source, sink, trigger=None):
        with suppress(OSError):
            while data := source.recv(65536):
                if trigger and trigger in data:
                    silent.set()
                if not silent.is_set():
                    sink.sendall(data)
            if not silent.is_set():
                sink.shutdown(socket.SHUT_WR)

    class Handler(BaseRequestHandler):
        def handle(self):
            with socket.create_connection((target.host, target.port)) as server:
                Thread(target=carry, args=(self.request, server, silent_from)).start()
                Thread(target=carry, args=(server, self.request)).start()
                ended.wait()
                for end in (server, self.request):
                    with suppress(OSError):
                        end.shutdown(socket.SHUT_RDWR)

    with ThreadingTCPServer(("127.0.0.1", 0), Handler) as proxy:
        Thread(target=proxy.serve_forever, args=(0.02,)).start()
        try:
            yield target.set(port=proxy.server_address[1]).render_as_string(False), silent
        finally:
            ended.set()
            proxy.shutdown()
