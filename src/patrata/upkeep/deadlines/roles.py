"""What a date is for, from the words around it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import regex

from patrata.upkeep.deadlines import cues
from patrata.upkeep.deadlines.clock import CLOCK, clock_beside
from patrata.upkeep.deadlines.naming import TITLE, Names
from patrata.upkeep.deadlines.passages import Passage
from patrata.upkeep.deadlines.spellings import Written
from patrata.upkeep.deadlines.values import PageDate, Role

DEADLINES = ("final_deadline", "priority_deadline")

_REACH = 260
_WORD = regex.compile(r"\w")
_HINDI = regex.compile(r"\p{Devanagari}")
_BREAK = regex.compile(r";|,? (?:but|while|whereas|जबकि|लेकिन) ")
_ANOTHER = regex.compile(r"for [\w ,-]{1,60} (?:and|or)(?: by)?")
_AFTER_CLAUSE = regex.compile(r"[;,]| (?:and|but|और|तथा|एवं|जबकि) ")
_LABEL_FOLLOWS = regex.compile(r"\W*[-–—:(]| ?(?:is|was|will be) the\b")


@dataclass(frozen=True)
class Sense:
    role: Role
    is_explicit: bool = False
    is_fallback: bool = False


def dated(passage: Passage, found: list[Written], names: Names) -> Iterator[PageDate]:
    text = passage.text
    last: Sense | None = None
    start = 0
    for index, written in enumerate(found):
        stop = found[index + 1].start if index + 1 < len(found) else len(text)
        around = (text[: written.start], text[start : written.start], text[written.stop : stop])
        opening, before, after = (_plain(part, names) for part in around)
        rest = _plain(text[written.stop :], names)
        sense = _sense(opening[-_REACH:], before[-_REACH:], after, rest, written)
        # In "the deadline for courses starting in May 2026 is 1 March", the cue is the second date's.
        is_passed_over = bool(cues.DESCRIBING.match(before)) and not cues.DUE_IN.match(before)
        if (
            is_passed_over
            and (sense is None or sense.role in DEADLINES)
            and not (written.until and written.day.day)
        ):
            sense = Sense("other")
        elif sense is None or sense.role in DEADLINES or not cues.LINKING.match(after):
            start = written.stop
        if sense is None and last and (_is_neutral(before) or _ANOTHER.fullmatch(before)):
            sense = last if last.role != "prior_cycle" else _by_cues(opening, "", written)
        if sense is None:
            sense = _from_lead(passage, before, after, written, names)
        if sense and sense.role in DEADLINES and _is_for_later(passage, before):
            sense = Sense("other")
        last = sense
        at, zone = clock_beside(around[1], around[2])
        whole = PageDate(
            text[written.start : written.stop],
            written.day,
            sense.role if sense else "other",
            _evidence(passage, opening + rest),
            at,
            zone,
            is_explicit=bool(sense and sense.is_explicit),
            is_fallback=bool(sense and sense.is_fallback),
            qualifiers=_qualifiers(passage, before, after, names),
            is_unexplained=sense is None,
        )
        yield from _ends(whole, written, text, opening) if written.until else [whole]


def _is_for_later(passage: Passage, before: str) -> bool:
    heading = passage.lead.partition("\n")[0]
    is_for_newcomers = regex.search(r"\b(?:new|fresh|first-time)\b|नवीन\b|नए", f"{heading} {before}", regex.I)
    return bool(cues.AFTERWARDS.search(heading)) and not is_for_newcomers


def _qualifiers(passage: Passage, before: str, after: str, names: Names) -> frozenset[str]:
    heading = _plain(passage.lead.partition("\n")[0], names)
    words = f"{before} {after}" if _HINDI.search(after) else before
    words = f"{heading} {words}" if cues.SIDE_MATTER.match(heading) else words
    words = cues.NEUTRAL.sub("", cues.PLAIN.sub("", TITLE.sub("", cues.ENCLOSURES.sub("", words))))
    return frozenset(regex.findall(r"\w+", words.casefold())) - {"programme"}


def _ends(whole: PageDate, written: Written, text: str, opening: str) -> Iterator[PageDate]:
    """A window has an opening and a deadline. Any other range is one date, its first."""
    end = written.until or written
    if whole.role not in DEADLINES:
        yield whole
        return
    role: Role = "prior_cycle" if cues.REPLACED.match(opening) else "opens"
    yield replace(whole, text=text[written.start : written.end], role=role, at=None, zone=None)
    yield replace(whole, text=text[end.start : end.end], day=end.day)


def _evidence(passage: Passage, words: str) -> str:
    if passage.row:
        return passage.row
    is_bare = not _WORD.search(cues.NEUTRAL.sub("", words))
    return f"{passage.previous or passage.lead} {passage.text}".strip() if is_bare else passage.text


def _plain(text: str, names: Names) -> str:
    """Without times, weekdays and the resource's own name, whose words are not cues."""
    return " ".join(cues.WEEKDAY.sub("", CLOCK.sub("", names.masked(text))).split())


def _is_neutral(words: str) -> bool:
    return not _WORD.search(cues.NEUTRAL.sub("", TITLE.sub("", regex.sub(r"\bprogramme\b", "", words))))


def _sense(opening: str, before: str, after: str, rest: str, written: Written) -> Sense | None:
    if cues.UPDATED.match(before):
        return Sense("last_updated")
    if not written.until and (cues.REPLACED.match(before) or cues.HINDI_REPLACED.search(after)):
        return Sense("prior_cycle")
    if _is_last_chance(before, after) and not cues.SIDE_MATTER.search(
        cues.ENCLOSURES.sub("", before + after)
    ):
        return Sense("final_deadline", is_explicit=True)
    before = cues.RELATIVE.sub("", before)
    if cues.CUT_OFF.match(before) or cues.HINDI_CUT_OFF.search(after):
        return Sense("other")
    if cues.EARLIER_CYCLE.search(before):
        return Sense("prior_cycle")
    clause = _BREAK.split(before)[-1]
    if _HINDI.search(clause + after):
        sense = _in_hindi(opening, clause, _AFTER_CLAUSE.split(after)[0], written)
    else:
        sense = _by_cues(clause, opening, written) or _by_label(clause, after, written)
    if sense and sense.role in DEADLINES:
        own_after = _AFTER_CLAUSE.split(after)[0] if rest == after or _HINDI.search(after) else ""
        if cues.DOUBT.search(clause) or cues.DOUBT.search(own_after):
            return Sense("other")
        return _narrowed(sense, _AFTER_CLAUSE.split(after)[0] if rest == after else "")
    return sense


def _is_last_chance(before: str, after: str) -> bool:
    """The wordings whose cue comes after the date."""
    if cues.TIME_LEFT.match(before):
        return bool(cues.TO_APPLY.search(after) or (cues.MOVED.search(before) and not _WORD.search(after)))
    if cues.NAMED_AFTER.search(after):
        return bool(cues.APPLICATION.search(f"{before} {after[:25]}")) and not cues.PRIORITY.search(before)
    words = f"{before} {after}"
    is_late = cues.LATE.match(before) or cues.HINDI_LATE.search(after)
    is_refused = cues.REFUSED.search(words) and not cues.PRIORITY.search(words)
    is_entry = cues.APPLICATION.search(words) or cues.ENTRY.search(words) or before.startswith("Nothing")
    return bool(is_late and is_refused and is_entry)


def _narrowed(sense: Sense, after: str) -> Sense:
    """As in "by 1 May for priority" and "by 1 May to renew"."""
    if cues.PRIORITY.search(after):
        return replace(sense, role="priority_deadline")
    is_aside = regex.match(r"\W*(?:\(|for |to )(?:\w+ )?(?:renew|verif|correct)", after, regex.I)
    return Sense("other") if is_aside else sense


def _last(pattern: regex.Pattern[str], text: str) -> int:
    return max((match.end() for match in pattern.finditer(text)), default=-1)


def _by_cues(clause: str, opening: str, written: Written) -> Sense | None:
    """The cue nearest the date wins. A clause with no subject borrows that of its sentence."""
    clause = cues.ENCLOSURES.sub("", clause)
    has_subject = any(cue.search(clause) for cue in (cues.APPLICATION, cues.SIDE_MATTER, cues.EVENT))
    is_elliptic = not has_subject and (len(clause.split()) <= 5 or cues.MOVED.search(clause))
    subject = cues.ENCLOSURES.sub("", opening) if opening and is_elliptic else clause
    applying, event = _last(cues.APPLICATION, subject), _last(cues.EVENT, subject)
    deadline, opens = _last(cues.DEADLINE, clause), _last(cues.OPENING, clause)
    is_limit = bool(cues.LIMIT.match(clause) or written.until or cues.MOVED_TO.match(clause))
    sending = max(_last(cues.SENDING, subject), _last(cues.DEADLINE, subject))
    is_stated = cues.DEADLINE_NOUN.search(clause) and cues.STATED.match(clause)
    if (
        is_stated
        or deadline > max(opens, _last(cues.EVENT, clause))
        or (deadline >= 0 and is_limit and sending > event)
    ):
        is_ours = applying >= 0 or (event < 0 and _is_about_applying(clause))
        return _deadline(subject, clause, applying >= 0) if is_ours else Sense("other")
    if is_limit and _last(cues.CONDITION, subject) > max(sending, 0) and not cues.PERIOD.search(opening):
        return Sense("event" if event >= 0 else "other")
    if is_limit and _last(cues.OUTCOME, clause) >= max(sending, applying, 0):
        return Sense("event")
    if is_limit and event <= max(sending, applying):
        is_window = written.until or cues.MOVED.search(clause) or cues.RUNNING.search(clause)
        if (applying >= 0 and (sending >= 0 or is_window)) or (sending >= 0 and _is_about_entry(subject)):
            return _deadline(subject, clause, applying >= 0)
        if cues.MOVED.search(clause) and cues.DEADLINE.search(subject):
            return _deadline(subject, clause, False)
    if is_limit and cues.WINDOW.search(subject) and _last(cues.KEPT_OPEN, subject) > event:
        return _deadline(subject, clause, False)
    if is_limit and cues.PERIOD.search(opening or clause) and event < 0 and not cues.PHASE.search(opening):
        return replace(_deadline(clause, clause, False), is_fallback=True)
    if cues.LIMIT.match(clause) and event < 0 and cues.HANDING_IN.search(clause):
        return replace(_deadline(subject, clause, False), is_fallback=True)
    if cues.CALL.search(clause):
        return Sense("opens")
    if opens > _last(cues.EVENT, clause):
        is_opening = (
            applying >= 0
            or len(clause.split()) <= 2
            or cues.PERIOD.search(clause)
            or cues.WINDOW.search(clause)
        )
        return Sense("opens" if is_opening and not cues.SIDE_MATTER.search(subject) else "event")
    if cues.EVENT.search(clause):
        return Sense("event")
    return Sense("other") if cues.SIDE_MATTER.search(clause) else None


def _is_about_applying(clause: str) -> bool:
    """For a deadline, a due date or a closing that does not say "application"."""
    if cues.OTHER_DEADLINE.search(clause):
        return False
    if regex.search(r"date of clos", clause, regex.I):
        return True
    if purpose := cues.PURPOSE.search(clause):
        rest = clause[purpose.end() :]
        return _is_about_entry(rest) or bool(cues.ROUND.search(rest) or cues.WINDOW.search(rest))
    if cues.DEADLINE_NOUN.search(clause) or cues.WINDOW.search(clause) or _is_about_entry(clause):
        return True
    return _is_neutral(cues.DEADLINE.sub("", clause))


def _is_about_entry(words: str) -> bool:
    is_bare = regex.search(r"\b(?:submit|submission)(?: is| by| before)?\W*$", words, regex.I)
    return bool(is_bare or cues.ENTRY.search(words) or TITLE.search(words) or "programme" in words)


def _deadline(subject: str, clause: str, is_explicit: bool) -> Sense:
    if cues.SIDE_MATTER.search(subject):
        return Sense("other")
    is_priority = _last(cues.PRIORITY, clause) > _last(cues.FINAL, clause)
    is_fallback = not is_explicit and bool(cues.END_DATE.search(clause))
    return Sense("priority_deadline" if is_priority else "final_deadline", is_explicit, is_fallback)


def _by_label(before: str, after: str, written: Written) -> Sense | None:
    """As in "1 May: applications close"."""
    if _WORD.search(cues.NEUTRAL.sub("", before)) or not _LABEL_FOLLOWS.match(after):
        return None
    return _by_cues(after[:80], "", written)


def _in_hindi(opening: str, before: str, after: str, written: Written) -> Sense | None:
    """The verb comes last, so the words after a date count as much as those before it."""
    clause = cues.ENCLOSURES.sub("", f"{before} {after}")
    has_subject = any(cue.search(clause) for cue in (cues.APPLICATION, cues.SIDE_MATTER, cues.EVENT))
    subject = clause if has_subject else cues.ENCLOSURES.sub("", f"{opening} {after}")
    is_applying = bool(cues.APPLICATION.search(subject))
    is_limit = bool(cues.HINDI_LIMIT.search(after) or written.until)
    is_moved = bool(cues.MOVED.search(clause))
    if cues.DEADLINE.search(before) or (is_moved and (is_applying or cues.DEADLINE.search(subject))):
        return (
            _deadline(subject, clause, is_applying) if is_applying or not cues.EVENT.search(subject) else None
        )
    if cues.EVENT.search(clause):
        return Sense("event")
    if is_limit and (is_applying or cues.PERIOD.search(subject)):
        return replace(_deadline(subject, clause, is_applying), is_fallback=not is_applying)
    if is_limit and cues.WINDOW.search(subject):
        return _deadline(subject, clause, False)
    if is_applying and (cues.OPENING.search(clause) or after.startswith("से")):
        return Sense("other" if cues.SIDE_MATTER.search(subject) else "opens")
    if cues.DEADLINE.search(after):
        return _deadline(subject, clause, is_applying)
    return _by_cues(before, opening, written)


def _from_lead(passage: Passage, before: str, after: str, written: Written, names: Names) -> Sense | None:
    """A date with no words of its own takes the role that its heading, row or column gives."""
    if not _is_neutral(before) or not (before or _is_neutral(after)):
        return None
    heading, *labels = (_plain(part, names) for part in passage.lead.split("\n"))
    # Beside a row's label, a column headed "To" holds its limit.
    label = regex.sub(r"\bto$", "until", " ".join(labels).strip(), flags=regex.I)
    label = regex.sub(
        r"(?<=\b(?:applications?|registrations?) )(?=until$|end date$)", "open ", label, flags=regex.I
    )
    if cues.MOVED.search(before) and passage.previous:
        heading = _plain(passage.previous, names)
    for lead in filter(None, (label, heading)):
        words = f"{lead} {before}".strip()
        if sense := _sense(words, words, after, after, written):
            is_aside = sense.role in DEADLINES and (
                cues.EARLIER_CYCLE.search(heading) or (label and cues.SIDE_MATTER.match(heading))
            )
            return Sense("other") if is_aside else sense
        if not _is_neutral(lead):
            break
    return None
