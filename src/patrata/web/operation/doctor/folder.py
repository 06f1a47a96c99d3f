"""The doctor's look at the data folder."""

import os
import shutil
import tempfile
import time

from patrata.home import DATABASE, KEY, LAST_BACKUP, data_folder
from patrata.web.operation import LEAST_FREE_BYTES
from patrata.web.operation.doctor.findings import Finding

_AMPLE_BYTES = 1024**3
_SHORTEST_KEY = 50
_BACKUP_DAYS = 7


def is_new() -> bool:
    """No server has run on it."""
    return not any(os.access(data_folder() / name, os.F_OK) for name in (DATABASE, "static"))


def data() -> Finding:
    home = data_folder()
    nearest = next(folder for folder in (home, *home.absolute().parents) if os.access(folder, os.F_OK))
    try:
        with tempfile.TemporaryFile(dir=nearest, buffering=0) as trial:
            trial.write(b"?")
    except OSError as error:
        fix = "Give this user the folder and room in it, or set PATRATA_HOME to another."
        return Finding("data_folder", "failure", f"Cannot write in {home}: {error.strerror}.", fix)
    if is_new():
        fix = "Run `patrata serve` or `patrata restore`. If you expected data here, check PATRATA_HOME."
        return Finding("data_folder", "warning", f"No server has run on {home} yet.", fix)
    if os.name != "nt" and home.stat().st_mode & 0o007:
        return Finding("data_folder", "warning", f"Other users can open {home}.", f"Run chmod o-rwx {home}")
    return Finding("data_folder", "ok", str(home))


def space() -> Finding:
    home = data_folder().absolute()
    free = shutil.disk_usage(next(each for each in (home, *home.parents) if os.access(each, os.F_OK))).free
    message = f"{free // 1024**2:,} MB are free."
    if free >= _AMPLE_BYTES:
        return Finding("free_space", "ok", message)
    fix = "Free 1 GB or more on the data folder's disk. Old backups and logs are the usual cause."
    return Finding("free_space", "failure" if free < LEAST_FREE_BYTES else "warning", message, fix)


def secret_key() -> Finding:
    file = data_folder() / KEY
    restore = (
        "Copy it back from a backup before starting. With a new key everyone is signed out, and WhatsApp "
        "conversations and the model's saved key cannot be read."
    )
    try:
        key, mode = file.read_bytes().strip(), file.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        key, mode = b"", 0
    except OSError as error:
        fix = "Run Patrata as the user who owns the data folder."
        return Finding("secret_key", "failure", f"Cannot read {file}: {error.strerror}.", fix)
    if not key and is_new():
        return Finding("secret_key", "off", "It is made at the first start.")
    if len(key) < _SHORTEST_KEY:
        return Finding("secret_key", "failure", f"{file} is {'too short' if key else 'missing'}.", restore)
    if os.name != "nt" and mode & 0o077:
        return Finding("secret_key", "failure", f"Other users can read {file}.", f"Run chmod 600 {file}")
    return Finding("secret_key", "ok", "Only its owner can read it.")


def backup() -> Finding:
    fix = "Run `patrata backup FILE` each day, and keep the file on another machine."
    try:
        days = int((time.time() - (data_folder() / LAST_BACKUP).stat().st_mtime) // 86400)
    except OSError:
        if is_new():
            return Finding("backup", "off", "There is nothing to back up yet.")
        return Finding("backup", "warning", "No backup has been made of this data folder.", fix)
    message = "The last is " + ("under two days old." if days < 2 else f"{days} days old.")
    return (
        Finding("backup", "warning", message, fix)
        if days >= _BACKUP_DAYS
        else Finding("backup", "ok", message)
    )
