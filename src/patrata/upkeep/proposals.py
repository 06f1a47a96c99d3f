"""A draft of a scheme that follows its source's new wording. Only an editor can publish it."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from patrata.audit.statements import statements_in
from patrata.catalogue.pack import Pack
from patrata.errors import InputError
from patrata.evidence.fingerprint import strip_markup, tokens_of
from patrata.evidence.snapshot import Snapshot
from patrata.reader.outline import SOURCE
from patrata.reader.record import read_scheme
from patrata.rules.conditions import OPPOSITE
from patrata.rules.syntax import parse_cites
from patrata.screening.cache import load_catalogue
from patrata.text.figures import Number, find_figures, plain, standardise
from patrata.upkeep.drift import Drift, Gone

Raw = dict[str, Any]

# What the reader takes from fields that a rendered page, or some other capture, may lack.
_READ_FROM = {
    "short_title": ("aliases",),
    "department": ("authority",),
    "categories": ("category", "also_under"),
    "tags": ("keywords",),
    "target_beneficiaries": ("applicants",),
    "benefits": ("benefits",),
    "close_date": ("availability",),
    "documents": ("documents",),
    "application": ("links",),
}
_LARGEST_AMOUNT = 10**15


def propose(
    raw: Raw, source: str, drift: Drift, after: Snapshot, *, pack: Pack | None = None
) -> tuple[Raw, list[str]]:
    """The draft, and sentences on what was done and what is left.

    The reader needs `pack` for a machine-read scheme. The default is India's, where the portal's schemes are.
    """
    if raw.get("tier") == "machine_read" and source == SOURCE:
        return _read_again(raw, drift, after, pack or load_catalogue("india").pack)
    draft, notes = deepcopy(raw), list[str]()
    for gone in drift.gone:
        notes += _follow(draft, gone)
    described = draft["sources"][source]
    if any(drift.covers):
        described["covers"] = [
            list(new) if new else old for old, new in zip(described["covers"], drift.covers, strict=True)
        ]
        notes.append("The stretch of eligibility text now has its ends in the new copy. Check them.")
    if after.copied:
        described["copied"] = after.copied
    if draft.pop("review", None):
        notes.append("The sign-off was for the old wording, so the scheme needs a new one.")
    cited = {clause.cite for gone in drift.gone for clause in gone.now}
    notes += (
        f"New text, which needs a condition, a point to confirm, an amount or setting aside: “{clause.text}”"
        for clause in drift.added
        if clause.cite not in cited
    )
    replaced = {old for old, new in drift.pairs if new}
    notes += (
        f"This is no longer in the source. Check whether the scheme still says it: “{clause.text}”"
        for clause in drift.removed
        if clause.text not in replaced
    )
    return draft, [*notes, "This is a draft. Read the new copy, and check the summary and the cases."]


def _mappings(value: object, cites: tuple[str, ...] = ()) -> Iterator[tuple[Raw, tuple[str, ...]]]:
    """Each mapping, with its own cites or those that it inherits."""
    if isinstance(value, dict):
        cites = parse_cites(value["cite"]) if value.get("cite") else cites
        yield value, cites
        value = [part for key, part in value.items() if key not in ("sources", "typical", "cases")]
    if isinstance(value, list):
        for part in value:
            yield from _mappings(part, cites)


def _follow(draft: Raw, gone: Gone) -> Iterator[str]:
    resting = [node for node, cites in _mappings(draft) if gone.cite in cites]
    if not resting:
        return
    was = f"“{gone.text}”" if gone.text else f"The passage {gone.cite}"
    if not gone.now:
        yield f"{was} is gone, and nothing like it took its place. Remove or cite again what rests on it."
        return
    for node in (node for node in resting if node.get("cite")):
        cites = [
            new
            for cite in parse_cites(node["cite"])
            for new in ([clause.cite for clause in gone.now] if cite == gone.cite else [cite])
        ]
        node["cite"] = cites[0] if len(cites) == 1 and isinstance(node["cite"], str) else cites
    now = " ".join(clause.text for clause in gone.now)
    verb = "now reads" if gone.text else "is gone, and in its place stands"
    yield f"{was} {verb} “{now}”, which is cited instead. Check that what cites it still says the same."
    if change := _changed_figure(gone.text, now):
        old, new = change
        for name in dict.fromkeys(name for node in resting for name in _carry(node, old, new)):
            yield (
                f"The {name} was changed from {plain(old)} to {plain(new)}. "
                "Change the cases, and any wording or translation that gives the old figure."
            )


def _changed_figure(old: str, new: str) -> tuple[Number, Number] | None:
    """The one figure in which two passages differ, if they differ in nothing else."""
    if _around_figures(old) != _around_figures(new):
        return None
    ours, theirs = ([statement.value for statement in statements_in(text)] for text in (old, new))
    changes = [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]]
    # Where the old figure stood twice, nothing says which of the two a rule took.
    return changes[0] if len(changes) == 1 and ours.count(changes[0][0]) == 1 else None


def _around_figures(passage: str) -> list[list[str]]:
    text = standardise(passage)
    edges = [0, *(edge for figure in find_figures(text) for edge in (figure.start, figure.end)), len(text)]
    return [tokens_of(text[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _carry(node: Raw, old: Number, new: Number) -> Iterator[str]:
    for key in OPPOSITE if "fact" in node else ():
        if not isinstance(node.get(key), bool) and node.get(key) == plain(old):
            node[key] = plain(new)
            yield f"limit on {node['fact']}"
    if node.get("value") == old and new.denominator == 1 and 0 < new < _LARGEST_AMOUNT:
        node["value"] = int(new)
        yield "amount"


def _read_again(raw: Raw, drift: Drift, after: Snapshot, pack: Pack) -> tuple[Raw, list[str]]:
    sections = dict(after.sections) | dict(drift.uncaptured)
    if "name" not in sections and isinstance(raw["name"], str):
        sections["name"] = raw["name"]
    if "state" not in sections and raw.get("state") and pack.manifest.place:
        sections["state"] = str(pack.vocabulary.facts[pack.manifest.place].options[raw["state"]].label)
    whole = replace(after, title=after.title or sections.get("name", ""), sections=tuple(sections.items()))
    try:
        draft = read_scheme(whole, pack, raw.get("state"))
    except InputError as error:
        return deepcopy(raw), [f"Nothing is proposed, because the reader cannot use the new copy: {error}"]
    unseen = (key for section, keys in _READ_FROM.items() if section not in sections for key in keys)
    for key in ("id", "family", *unseen):
        draft.pop(key, None)
        if key in raw:
            draft[key] = deepcopy(raw[key])
    changed = [key for key in {**raw, **draft} if key != "sources" and raw.get(key) != draft.get(key)]
    notes = [
        "The reader read the new copy again. "
        + (f"These parts changed: {', '.join(changed)}." if changed else "It came to the same rules.")
    ]
    if not strip_markup(sections.get("exclusions", "")).strip() and f"{SOURCE} exclusions/" in str(raw):
        notes.append("The new copy has no exclusions, so they are left out. Check that they were withdrawn.")
    return draft, [*notes, "This is a draft. Compare it with the new copy before you publish it."]
