"""Real server processes on loopback, for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def running(command, address, cwd=ROOT, **environment):
    """Runs `command` for as long as the block lasts, which starts once `address` answers."""
    with subprocess.Popen(command, cwd=cwd, env=os.environ | environment) as process:
        try:
            _wait_for(address, process)
            yield process
        finally:
            process.terminate()


@contextmanager
def long_game(port=None, **environment):
    port = port or free_port()
    address = f"http://127.0.0.1:{port}"
    command = [sys.executable, "app.py", "--port", str(port), "--workers", "2"]
    with running(command, f"{address}/healthz", **environment) as process:
        yield address, process


def _wait_for(address, process):
    for _ in range(600):
        assert process.poll() is None, "the server stopped"
        try:
            return urllib.request.urlopen(address, timeout=30).close()
        except OSError:
            time.sleep(0.1)
    raise TimeoutError(address)
