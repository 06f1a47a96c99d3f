"""What a scheme cites in a source, and which of the source's rules it leaves unaccounted for."""

import re
from collections.abc import Iterator
from dataclasses import replace

from patrata.catalogue.references import other_citations
from patrata.catalogue.scheme import Scheme, citations_of
from patrata.evidence.citation import Citation
from patrata.evidence.fingerprint import tokens_of
from patrata.evidence.myscheme import RULE_SECTIONS
from patrata.evidence.snapshot import Passage, Snapshot
from patrata.reader.eligibility import read_eligibility
from patrata.reader.outline import cite_of, says_nothing
from patrata.rules.conditions import leaves
from patrata.upkeep.drift.stretches import stretch_in

# A whole document's sections. Any other name is a field of a record, which a capture may leave out.
_WHOLE = re.compile(r"text|p\d+")
_MARKER = re.compile(r"\d{1,2}|[a-z]|[ivx]{1,5}|>")


def section_of(citation: Citation) -> str:
    return citation.locator.partition("/")[0]


def is_captured(section: str, snapshot: Snapshot) -> bool:
    """Whether the copy can say anything about this section."""
    return bool(_WHOLE.fullmatch(section) or dict(snapshot.sections).get(section, "").strip())


def cited_in(scheme: Scheme, source: str, *, covers: bool = True) -> list[Citation]:
    """Each cite into the source once. The ends of `covers` only mark a stretch, and account for nothing."""

    def every() -> Iterator[Citation]:
        for _, tree, _ in scheme.stated_conditions():
            for leaf in leaves(tree):
                yield from citations_of(leaf)
        for path, citations in other_citations(scheme):
            if covers or path[0] != "sources":
                yield from citations

    return [cite for cite in dict.fromkeys(every()) if cite.source == source and not cite.is_reported]


def unaccounted(scheme: Scheme, source: str, snapshot: Snapshot) -> list[Passage]:
    """The clauses of the rules that have words outside every cited passage."""
    if scheme.tier == "listed" or scheme.sources[source].supporting:
        return []
    stretches = list(filter(None, (stretch_in(snapshot, ends) for ends in scheme.sources[source].covers)))
    cited = filter(None, map(snapshot.find, cited_in(scheme, source, covers=False)))
    places = {place for passage in cited for place in range(passage.start, passage.end)}
    left = [
        clause
        for clause in snapshot.clauses
        if clause.section in RULE_SECTIONS or any(stretch.holds(clause) for stretch in stretches)
        if not _is_within(clause, places) and not says_nothing(clause)
    ]
    if left and scheme.tier == "machine_read" and scheme.state:
        places |= {
            place for passage in _of_the_place(snapshot) for place in range(passage.start, passage.end)
        }
        left = [clause for clause in left if not _is_within(clause, places)]
    return left


def _is_within(clause: Passage, places: set[int]) -> bool:
    rest = [token for place, token in enumerate(tokens_of(clause.text), clause.start) if place not in places]
    # Another layout can leave a list marker between two cited sentences.
    return all(map(_MARKER.fullmatch, rest)) and len(rest) < clause.end - clause.start


def _of_the_place(snapshot: Snapshot) -> Iterator[Passage]:
    """The reader settles "a resident of the state" by citing the record's state, and not the clause."""
    # A line break may have cut that clause in two.
    for clauses in (snapshot.clauses, replace(snapshot, wrapped=True).clauses):
        eligibility, exclusions = ([c for c in clauses if c.section == name] for name in RULE_SECTIONS)
        title = next((c for c in clauses if c.section == "name"), Passage("name", "", "", "", 0, 0))
        settled = read_eligibility(title, eligibility, exclusions).of_the_place
        for clause in (*eligibility, *exclusions):
            if cite_of(clause) in settled:
                yield from (s for s in snapshot.occurrences(clause.text) if s.section == clause.section)
