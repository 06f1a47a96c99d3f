"""Comparing a new copy of a source with a scheme, and with the copy that the scheme was written from."""

from functools import cached_property

from patrata.catalogue.scheme import Scheme
from patrata.evidence.citation import Citation
from patrata.evidence.myscheme import RULE_SECTIONS
from patrata.evidence.snapshot import Passage, Snapshot, is_earlier
from patrata.reader.outline import says_nothing
from patrata.upkeep.drift.accounting import cited_in, is_captured, section_of, unaccounted
from patrata.upkeep.drift.pairing import clipped, counterpart, differing, paired
from patrata.upkeep.drift.report import Clause, Drift, Gone
from patrata.upkeep.drift.stretches import at_edges, clauses_in, followed, fresh, stretch_in
from patrata.upkeep.drift.wording import Wording, same_words

WATCHED = (*RULE_SECTIONS, "benefits")


def drift_of(scheme: Scheme, source: str, before: Snapshot | None, after: Snapshot) -> Drift | None:
    """None if nothing that the scheme rests on has changed. `source` is its name in the scheme."""
    return _Comparison(scheme, source, before, after).drift()


class _Comparison:
    def __init__(self, scheme: Scheme, source: str, before: Snapshot | None, after: Snapshot) -> None:
        self._scheme, self._source, self._after = scheme, source, after
        self._before = before or Snapshot(after.url, "", ())
        self._removed, self._added = list[Passage](), list[Passage]()
        self._laid_out_anew = set[str]()

    def drift(self) -> Drift | None:
        before, after = self._before, self._after
        for section in WATCHED:
            self._compare_section(section)
        covers = tuple(map(self._compare_stretch, self._scheme.sources[self._source].covers))
        self._added += self._never_read()
        lost = [cite for cite in cited_in(self._scheme, self._source) if self._is_lost(cite)]
        if not (lost or self._added or self._removed):
            return None
        added = sorted(set(self._added), key=lambda clause: clause.start)
        passages = {cite: before.find(cite) for cite in lost}
        cited = list(filter(None, passages.values()))
        pairs = self._pairs(cited, added)
        removed = [c for c in dict.fromkeys(self._removed) if not any(each.holds(c) for each in cited)]
        return Drift(
            self._scheme.id,
            self._source,
            tuple(self._gone(cite, passage, pairs, added) for cite, passage in passages.items()),
            tuple(map(self._clause, added)),
            tuple(map(self._clause, removed)),
            tuple(
                (old.text, pairs[old].text if old in pairs else "")
                for old in sorted({*pairs, *removed}, key=lambda clause: clause.start)
            ),
            covers,
            tuple(section for section in before.sections if not is_captured(section[0], after)),
        )

    def _clause(self, passage: Passage) -> Clause:
        return Clause(str(Citation(self._source, passage.locator, passage.fingerprint)), passage.text)

    @cached_property
    def _wordings(self) -> tuple[Wording, Wording]:
        return Wording(self._before), Wording(self._after)

    def _compare_section(self, name: str) -> None:
        before, after = self._before.part(name), self._after.part(name)
        if not before.sections or not is_captured(name, after) or before.sections == after.sections:
            return
        if Wording(before).matches(Wording(after)):
            self._laid_out_anew.add(name)
            return
        old, new = ([c for c in whole.clauses if c.section == name] for whole in (self._before, self._after))
        # A section that was blank and now reads "NA" has no more rules than before.
        if (old and new) or not all(map(says_nothing, (*old, *new))):
            removed, added = differing(old, new)
            self._removed += removed
            self._added += added

    def _compare_stretch(self, ends: tuple[Citation, ...]) -> tuple[str, str] | None:
        before, after = self._before, self._after
        old, new = stretch_in(before, ends), stretch_in(after, ends)
        if not old or not is_captured(section_of(ends[0]), after):
            return None
        was = self._wordings[0].of(old)
        if not new and self._wordings[1].holds(was):
            return None
        moved, clauses = not new, clauses_in(before, old)
        if not (new := new or followed(clauses, before, after)):
            self._removed += clauses
            return None
        if edges := at_edges(new, before, after):
            new = clipped(after, min(new.start, edges[0].start), max(new.end, edges[-1].end))
        elif not moved and same_words(was, self._wordings[1].of(new)):
            return None
        now = clauses_in(after, new)
        removed, added = differing(clauses, now)
        self._removed += removed
        self._added += added
        return self._clause(now[0]).cite, self._clause(now[-1]).cite

    def _never_read(self) -> list[Passage]:
        """Unaccounted clauses stand in for a comparison where the earlier copy cannot give one."""
        scheme, source, before, after = self._scheme, self._source, self._before, self._after
        written_from = scheme.sources[source]
        # A copy taken since the scheme was written may already hold the change.
        is_later = is_earlier(written_from.copied or "", before.copied)
        if not before.sections or (is_later and unaccounted(scheme, source, before)):
            return unaccounted(scheme, source, after)
        unseen = {name for name in RULE_SECTIONS if is_captured(name, after)} - dict(before.sections).keys()
        return [c for c in unaccounted(scheme, source, after) if c.section in unseen] if unseen else []

    def _is_lost(self, cite: Citation) -> bool:
        section, before, after = section_of(cite), self._before, self._after
        if not is_captured(section, after) or after.part(section).find(cite):
            return False
        if section in self._laid_out_anew and before.part(section).find(cite):
            return False
        # The same words among the details or the exclusions are not the same rule.
        if (found := after.find(cite)) and (section not in WATCHED or found.section == section):
            return False
        if section in WATCHED:
            before, after = before.part(section), after.part(section)
        wordings = (Wording(before), Wording(after)) if section in WATCHED else self._wordings
        if old := before.find(cite):
            return not wordings[1].holds(wordings[0].of(old))
        return not wordings[1].has(cite.fingerprint)

    def _pairs(self, cited: list[Passage], added: list[Passage]) -> dict[Passage, Passage]:
        """A lost passage outside the parts that matter may be reworded anywhere in the new copy."""
        pairs = paired(list(dict.fromkeys(self._removed)), added)
        kept = {clause.fingerprint for clause in self._after.clauses}
        others = [
            clause
            for clause in dict.fromkeys(c for passage in cited for c in self._before.touching(passage))
            if clause.fingerprint not in kept and not any(clause.holds(each) for each in self._removed)
        ]
        free = [clause for clause in fresh(self._before, self._after) if clause not in pairs.values()]
        return pairs | paired(others, free)

    def _gone(
        self, cite: Citation, old: Passage | None, pairs: dict[Passage, Passage], added: list[Passage]
    ) -> Gone:
        if not old:
            # With no old text, only its place and its length are left to go by.
            length = int(cite.fingerprint.partition("-")[2])
            there = (c for c in added if c.locator == cite.locator and abs(c.end - c.start - length) <= 2)
            return Gone(str(cite), now=tuple(map(self._clause, there)))
        spans: list[list[int]] = []
        for clause in clauses_in(self._before, old):
            if new := self._successor(clause, pairs):
                # A new clause between two of the old ones must stay outside the cite.
                if spans and spans[-1][1] == new.start:
                    spans[-1][1] = new.end
                else:
                    spans.append([new.start, new.end])
        return Gone(str(cite), old.text, tuple(self._clause(clipped(self._after, *span)) for span in spans))

    def _successor(self, part: Passage, pairs: dict[Passage, Passage]) -> Passage | None:
        for old, new in pairs.items():
            if old.holds(part):
                moved = old.section != new.section and old.section in WATCHED
                return None if moved else counterpart(part, old, new)
        same = self._after.occurrences(part.text)
        return next((new for new in same if part.section not in WATCHED or new.section == part.section), None)
