"""A pointer from a rule to its source."""

import re
from dataclasses import dataclass

from patrata.evidence.fingerprint import PATTERN
from patrata.rules.syntax import REPORTED
from patrata.text.names import shown

_PASSAGE = re.compile(rf"([a-z][a-z0-9_-]*) (\S+) ({PATTERN})")
_REPORT = re.compile(rf"{REPORTED} ([a-z][a-z0-9_-]*)")


@dataclass(frozen=True)
class Citation:
    """A passage of one of the scheme's sources or, with no fingerprint, one of its reports."""

    source: str
    locator: str = ""
    fingerprint: str = ""

    @classmethod
    def parse(cls, cite: str) -> "Citation":
        if match := _REPORT.fullmatch(cite) or _PASSAGE.fullmatch(cite):
            return cls(*match.groups())
        raise ValueError(
            f"the cite {shown(cite)} is neither 'SOURCE LOCATOR FINGERPRINT', as `patrata sources cite` "
            f"prints it, nor '{REPORTED} ID'"
        )

    @property
    def is_reported(self) -> bool:
        return not self.fingerprint

    def __str__(self) -> str:
        if self.is_reported:
            return f"{REPORTED} {self.source}"
        return f"{self.source} {self.locator} {self.fingerprint}"
