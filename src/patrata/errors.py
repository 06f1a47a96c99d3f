"""The errors that bad input raises. Each message names the cause and the fix."""

from dataclasses import dataclass


class InputError(ValueError):
    """Something a user supplied cannot be used."""


class ProfileError(InputError):
    """A profile names an unknown fact, holds an impossible value or contradicts itself."""

    def __init__(self, message: str, field: str | None = None) -> None:
        super().__init__(message)
        self.field = field
        # In a household, the position of the member whose answer it is.
        self.member: int | None = None


class UnknownSchemeError(InputError, KeyError):
    """No scheme has this id."""

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Problem:
    """One fault in a file."""

    file: str
    line: int
    reason: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.reason}"


class FileError(InputError):
    """A file is malformed or past a limit."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


class PackError(FileError):
    """A pack cannot be loaded. `problems` holds every fault found."""


class NestedError(ValueError):
    """A fault inside a larger value. `path` leads to it, so that the loader can name its line."""

    def __init__(self, reason: str, *path: str | int) -> None:
        super().__init__(reason)
        self.path = path
