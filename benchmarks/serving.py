"""What the benchmarks that talk to a server share."""

import http.client
import sys
import time
from contextlib import contextmanager
from urllib.parse import urlsplit

import psutil

from tests.servers import ROOT, free_port, running


class Client:
    """One connection, kept alive as a browser's is."""

    def __init__(self, address):
        self.connection = http.client.HTTPConnection(urlsplit(address).netloc, timeout=60)

    def ask(self, path, body=None):
        """The status, the seconds and the compressed size."""
        headers = {"Accept-Encoding": "br, gzip", "Content-Type": "application/json"}
        start = time.perf_counter()
        try:
            self.connection.request("POST" if body else "GET", path, body, headers)
            response = self.connection.getresponse()
        except (http.client.RemoteDisconnected, BrokenPipeError, ConnectionResetError):
            # The server closed an idle connection. A browser, too, would try once more.
            self.connection.close()
            self.connection.request("POST" if body else "GET", path, body, headers)
            response = self.connection.getresponse()
        size = len(response.read())
        return response.status, time.perf_counter() - start, size


@contextmanager
def plain_dash():
    address = f"127.0.0.1:{free_port()}"
    options = ["--bind", address, "--workers", "2", "--no-control-socket", "--log-level", "error"]
    command = [sys.executable, "-m", "gunicorn", *options, "plain_dash:server"]
    with running(command, f"http://{address}/", cwd=ROOT / "benchmarks"):
        yield f"http://{address}"


def workers(process):
    return psutil.Process(process.pid).children()


def megabytes(process):
    """The resident memory of the largest worker."""
    return max(worker.memory_info().rss for worker in workers(process)) / 1e6
