"""What asking for an address came to."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal[
    "ok",
    # 304, to a conditional request.
    "unchanged",
    # 404 or 410.
    "gone",
    # Not asked for: a private address, another protocol, or robots.txt.
    "refused",
    # No answer, a timeout, a loop, or any other status.
    "failed",
    # Past the size limit, or neither HTML, text nor PDF.
    "unreadable",
    # The page is drawn by scripts, and no browser is configured.
    "needs_browser",
]
Kind = Literal["html", "pdf", "text"]


@dataclass(frozen=True)
class Fetched:
    url: str
    outcome: Outcome
    # For an editor: the cause, and the fix if there is one. Empty when it is ok.
    reason: str = ""
    status: int | None = None
    # Where the redirects ended.
    final_url: str = ""
    kind: Kind = "html"
    # HTML and text are in UTF-8, whatever they were sent in.
    body: bytes = b""
    # For the next conditional request.
    etag: str = ""
    modified: str = ""
