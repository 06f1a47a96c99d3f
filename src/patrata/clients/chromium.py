"""A page as local Chromium draws it."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

from patrata.clients import pages
from patrata.clients.addresses import Guard
from patrata.clients.failures import FetchError, too_large
from patrata.clients.fetched import Kind
from patrata.clients.limits import Limits
from patrata.clients.proxy import guarded_proxy
from patrata.clients.wire import USER_AGENT
from patrata.errors import InputError

_PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# Each takes a few hundred megabytes.
_AT_ONCE = 2
# The browser runs strangers' code, so it is not handed the server's keys.
_PASSED_ON = ("PATH", "LANG", "LD_LIBRARY_PATH", "SYSTEMROOT")
_FLAGS = (
    "--headless",
    "--dump-dom",
    # The page's clock runs fast while nothing is loading, so this is not ten seconds of ours.
    "--virtual-time-budget=10000",
    f"--user-agent={USER_AGENT}",
    "--blink-settings=imagesEnabled=false",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    "--no-first-run",
    "--password-store=basic",
    # No way round the proxy: not to loopback, by looking up a name, or over UDP.
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    # Nothing but what the page asks for.
    "--disable-background-networking",
    "--disable-breakpad",
    "--disable-component-update",
    "--disable-default-apps",
    "--disable-domain-reliability",
    "--disable-sync",
    "--no-pings",
    "--disable-features=AutofillServerCommunication,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,Translate,WebRtcHideLocalIpsWithMdns",
)


class Chromium:
    name = "Chromium"
    kind: Kind = "html"

    def __init__(self, program: str) -> None:
        self._program = program
        self._places = threading.Semaphore(_AT_ONCE)

    @classmethod
    def from_environment(cls) -> Self | None:
        setting = os.environ.get("PATRATA_CHROMIUM", "").strip()
        if setting in ("", "0"):
            return None
        program = next(filter(None, map(shutil.which, _PROGRAMS if setting == "1" else [setting])), None)
        if program is None:
            raise InputError("Chromium was not found. Install it, or set PATRATA_CHROMIUM to its full path.")
        return cls(program)

    def render(self, url: str, guard: Guard, limits: Limits) -> str:
        with (
            self._places,
            guarded_proxy(guard, limits) as port,
            tempfile.TemporaryDirectory(prefix="patrata-", ignore_cleanup_errors=True) as folder,
            Path(folder, "page").open("w+b") as output,
        ):
            flags = [*_FLAGS, f"--proxy-server=http://127.0.0.1:{port}", f"--user-data-dir={folder}/profile"]
            if sys.platform != "win32" and os.geteuid() == 0:
                # Chromium will not start its sandbox as root.
                flags.append("--no-sandbox")
            _run([self._program, *flags, url], folder, output, limits.chromium_seconds)
            output.seek(0)
            data = output.read(limits.page_bytes + 1)
        if len(data) > limits.page_bytes:
            raise too_large(limits.page_bytes)
        html = data.decode(errors="replace")
        # The id marks Chromium's own "cannot be reached" page.
        if 'id="main-frame-error"' in html or pages.is_blank(html):
            raise FetchError("failed", "Chromium found nothing to read on the page. Check it by hand.")
        return html


def _run(command: list[str], folder: str, output: IO[bytes], seconds: float) -> None:
    environment = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    try:
        process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.DEVNULL,
            env={**environment, "HOME": folder, "TMPDIR": folder},
            start_new_session=True,
        )
    except OSError:
        raise FetchError("failed", "Chromium could not be started. Check PATRATA_CHROMIUM.") from None
    try:
        code = process.wait(seconds)
    except subprocess.TimeoutExpired:
        raise FetchError("failed", "The page took too long to draw in Chromium. Try again later.") from None
    finally:
        with suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    if code:
        raise FetchError("failed", f"Chromium stopped with code {code}. Check that it runs on this server.")
