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
from patrata.catalogue.records import ROSTER
from patrata.catalogue.trial import Changes, record_of, touched_by, trial_pack
from patrata.errors import PackError, Problem
from patrata.text.language import FALLBACK
from patrata.text.structured import KeyPath
from patrata.text.translation import fault_in
from patrata.web.console.contents import english, listed, mapping, place_of, texts_in
from patrata.web.console.drafts import DraftSnapshots
from patrata.web.console.plain_words import plainer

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
        return Remark(key, path, place_of(key.kind, raw, path) if key else "", plainer(reason))

    def located(problem: Problem) -> Remark:
        key = key_in(problem.file)
        if not key:
            return remark(None, (), unmendable(problem))
        raw = changes.get(key, record_of(pack, key))
        path = next(islice(paths_in(raw), problem.line - 1, None), ())
        # What is missing has no line of its own.
        if missing := re.fullmatch(r"([\w.]+) is missing; add it", problem.reason):
            path = tuple(int(step) if step.isdecimal() else step for step in missing[1].split("."))
        return remark(key, path, problem.reason)

    for key, raw in changes.items():
        found.problems += (remark(key, *slip) for slip in _slips(key, raw or {}, pack))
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


def unmendable(problem: Problem) -> str:
    """A fault that a draft causes in a part of the pack that has no form."""
    part = "reading rosters" if problem.file.endswith(ROSTER) else "the pack's own set-up"
    return f"{part} depends on what this removes, so keep it. {problem.reason}"


def _slips(key: Key, raw: Mapping[str, object], pack: Pack) -> Iterator[tuple[KeyPath, str]]:
    """What a form makes easy, and what would load all the same."""
    if key.kind == "facts" and raw.get("options") and raw.get("type") in ("yes_no", "number"):
        yield ("options",), "this kind of answer has no options; remove them"
    # With neither, answers are taken to run to a million, and a low limit is thought not worth asking about.
    is_unbounded = raw.get("type") == "number" and not raw.get("spread") and raw.get("max") is None
    if key.kind == "facts" and is_unbounded and not record_of(pack, key):
        yield ("spread",), "type a figure"
    if key.kind == "schemes":
        named: list[tuple[KeyPath, object]] = [(("family",), raw.get("family"))]
        named += ((("excludes",), name) for name in listed(raw.get("excludes")))
        for index, spell in enumerate(listed(raw.get("availability"))):
            named.append((("availability", index, "by"), mapping(spell).get("by")))
        yield from (
            (path, "this is the scheme itself; name another") for path, name in named if name == key.name
        )


def _translation_remarks(key: Key, raw: Raw, pack: Pack) -> Iterator[tuple[KeyPath, str, bool]]:
    if raw and key.kind == "phrases":
        typed = raw.get("text")
        if not isinstance(typed, str) or not typed.strip():
            yield ("text",), "type the translation", True
        elif fault := fault_in(raw["english"], typed):
            yield ("text",), fault, True
    names, lacking = pack.language().locale.languages, set()
    # The English that each published translation was made from.
    made_from = {
        (path, code, str(version)): _versions(text).get(FALLBACK)
        for path, text in texts_in(key.kind, record_of(pack, key))
        for code, version in _versions(text).items()
    }
    for path, text in texts_in(key.kind, raw) if raw and raw.get("tier") != "machine_read" else ():
        versions = {code: each for code, each in _versions(text).items() if isinstance(each, str)}
        lacking |= set(pack.manifest.languages) - versions.keys()
        for code, version in versions.items():
            if FALLBACK in versions and (fault := fault_in(versions[FALLBACK], version)):
                yield path, f"in the {names.get(code, code)}, {fault}", True
            elif made_from.get((path, code, version)) not in (None, versions.get(FALLBACK)):
                yield path, f"the English has changed and the {names.get(code, code)} has not", False
    # The other languages are filed by their English, so new English has none.
    wordings = (raw, record_of(pack, key))
    now, before = ({english(text) for _, text in texts_in(key.kind, each)} for each in wordings)
    has_others = set(pack.manifest.all_languages) - {FALLBACK, *pack.manifest.languages}
    if key.kind != "schemes" and has_others and now - before:
        reason = (
            "other languages will show its new wording in English; once it is published, use Translations"
        )
        yield (), reason, False
    for code in sorted(lacking - {FALLBACK}):
        yield (), f"some of it lacks its {names[code]}, so English is shown", False


def _versions(text: object) -> Mapping[str, object]:
    return text if isinstance(text, Mapping) else {FALLBACK: text}
