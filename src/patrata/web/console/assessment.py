"""Whether a draft may be published: the checks of `packs check` and the audit, in an editor's words."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from itertools import islice

from patrata.audit.audit import Audit, audit_packs
from patrata.catalogue.checks import check_scheme
from patrata.catalogue.overlay import Key, Raw, key_in, paths_in
from patrata.catalogue.pack import Pack
from patrata.catalogue.trial import Changes, record_of, touched_by, trial_pack
from patrata.errors import PackError, Problem
from patrata.text.language import FALLBACK
from patrata.text.structured import KeyPath
from patrata.text.translation import fault_in
from patrata.web.console.contents import place_of, texts_in
from patrata.web.console.drafts import DraftSnapshots
from patrata.web.console.outline import OUTLINES

# The parts of a scheme that rest on its sources.
_CITED = (
    "tier",
    "sources",
    "when",
    "prefer",
    "aimed_at",
    "set_aside",
    "benefits",
    "availability",
    "documents",
)
_PLAINER = (
    (
        r"this has no cite; .*|this availability has no cite; .*",
        "select its passage in the source, and cite it",
    ),
    (r"the clause '.*?' is not a condition, a confirm or set aside: (.*)", r"nothing accounts for “\1”"),
    (
        r"say which clauses hold the eligibility rules with .*",
        "select the source's eligibility text, and mark it",
    ),
    (
        r"the passage '.*?' is not in the snapshot of .*",
        "its passage is no longer in the source; cite it again",
    ),
    (r"an encoded scheme needs conditions under .*", "add a condition, or make this a listed resource"),
    (r"it is a .* scheme and no condition tests .*", "add a condition that the person lives in this place"),
    (r"a scheme needs a summary, .*", "write its summary, and say what each benefit is"),
    (r"a cash benefit needs period.*", "choose how often it is paid"),
    (r"unknown \w+ None\b.*", "choose an option"),
    (r"(?:[\w.]+: )?Input should be a valid (?:integer|number).*", "type a plain figure, such as 12000"),
    (r"(?:[\w.]+: )?Input should be a valid (?:string|dictionary).*", "fill this in"),
    (
        r"case '(.*)': expected status (\w+), got (\w+)",
        r"“\1” is now \3, not \2; mend the rules or the example",
    ),
    (r"an encoded scheme needs cases", "try a person, and keep them as an example"),
    (r"an encoded scheme needs (benefits|steps)", r"add its \1"),
    (r"[\w.]+ is missing; add it", "fill this in"),
    (r"a condition is a mapping such as .*", "finish this condition"),
    (r"(?:[\w.]+: )?write text by language, English included.*", "write this in English"),
    (r"\w+: needs a list of one or more conditions", "put a condition in this group, or remove it"),
    (r"\w+: needs a plain number .*", "type the figure"),
)


@dataclass(frozen=True)
class Remark:
    key: Key | None
    path: KeyPath
    # Where in the record's form, and what to do.
    place: str
    text: str


@dataclass
class Assessment:
    # None if the records do not even load.
    trial: Pack | None = None
    audit: Audit = field(default_factory=Audit)
    problems: list[Remark] = field(default_factory=list)
    # What does not stop publishing.
    advice: list[Remark] = field(default_factory=list)


def assess(
    pack: Pack,
    changes: Changes,
    copies: DraftSnapshots,
    today: date,
    *,
    only: Collection[str] | None = None,
    is_restoring: bool = False,
) -> Assessment:
    """Covers every scheme that the changes touch, or `only` some, which is quick enough while typing."""
    names = touched_by(pack, changes, copies.own) if only is None else set(only)
    found = Assessment()

    def remark(key: Key | None, path: KeyPath, reason: str) -> Remark:
        raw = key and changes.get(key, record_of(pack, key))
        return Remark(key, path, place_of(key.kind, raw, path) if key else "", _plainer(reason))

    def located(problem: Problem) -> Remark:
        key = key_in(problem.file)
        raw = key and changes.get(key, record_of(pack, key))
        return remark(key, next(islice(paths_in(raw), problem.line - 1, None), ()), problem.reason)

    for key, raw in changes.items():
        for path, reason, is_fault in _translation_remarks(key, raw, pack):
            (found.problems if is_fault else found.advice).append(remark(key, path, reason))
    try:
        found.trial = trial = trial_pack(pack, changes, names)
    except PackError as error:
        found.problems += map(located, error.problems)
        return found
    found.audit = audit_packs([trial], copies, today)
    faults = [Problem(each.file, each.line, each.reason) for each in found.audit.failures]
    for scheme in trial.schemes.values():
        faults += (trial.schemes.problem(scheme.id, *fault) for fault in check_scheme(scheme, trial, today))
    # A scheme that is only leant on is no business of this draft's.
    remarks = (located(fault) for fault in dict.fromkeys(faults))
    found.problems += (each for each in remarks if not each.key or each.key.name in names)
    for key, raw in changes.items():
        if raw and key.kind == "schemes" and key.name in names and raw.get("tier") != "listed":
            live = record_of(pack, key) or {}
            is_same = is_restoring or all(raw.get(part) == live.get(part) for part in _CITED)
            for name, source in trial.schemes[key.name].sources.items():
                if source.url in found.audit.unchecked:
                    reason = "there is no copy of this source to check the rules against; add its text"
                    (found.advice if is_same else found.problems).append(
                        remark(key, ("sources", name), reason)
                    )
    return found


def _translation_remarks(key: Key, raw: Raw, pack: Pack) -> Iterator[tuple[KeyPath, str, bool]]:
    if raw and key.kind == "phrases" and (fault := fault_in(raw["english"], raw["text"])):
        yield ("text",), fault, True
    lacking = set()
    for path, text in texts_in(key.kind, raw) if raw and raw.get("tier") != "machine_read" else ():
        versions = {code: each for code, each in _versions(text).items() if isinstance(each, str)}
        lacking |= set(pack.manifest.languages) - versions.keys()
        for code, version in versions.items():
            if FALLBACK in versions and (fault := fault_in(versions[FALLBACK], version)):
                yield path, f"in the {pack.language().locale.languages.get(code, code)}, {fault}", True
    for code in sorted(lacking - {FALLBACK}):
        yield (), f"some of it lacks its {pack.language().locale.languages[code]}, so English is shown", False


def _versions(text: object) -> Mapping[str, object]:
    return text if isinstance(text, Mapping) else {FALLBACK: text}


def _plainer(reason: str) -> str:
    if match := re.fullmatch(r"a \w+ fact needs (.*)", reason):
        labels = {part.key: part.label for part in OUTLINES["facts"].whole.parts}
        reason = "fill in " + " and ".join(f"“{labels[key]}”" for key in match[1].split(" and "))
    for pattern, words in _PLAINER:
        if match := re.fullmatch(pattern, reason, re.DOTALL):
            reason = match.expand(words)
            break
    reason = re.sub(r"^\w+(?:\.\w+)+: |`| \([\w-]+/\d+\)$", "", reason)
    reason = re.sub(
        r"\b(not_eligible|to_confirm|needs_info)\b", lambda word: word[1].replace("_", " "), reason
    )
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "”", "?")) else ".")
