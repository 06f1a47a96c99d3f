"""What ages and incomes share: several figures in one sentence, each perhaps for some people only."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from patrata.audit.statements import Statement
from patrata.reader.logic import Atom, both, is_
from patrata.reader.terms import Term, words

_GUARDS = (
    (words(r"rural|villages?"), is_("residence", "rural")),
    (words(r"urban|towns?|cit(?:y|ies)"), is_("residence", "urban")),
    (words(r"wom[ae]n|females?|girls?"), is_("gender", "female")),
    (words(r"m[ae]n|males?|boys?"), is_("gender", "male")),
)
_FOR_WHOM = re.compile(
    r"(?:\b(?:for|in|if|of|both) (?:an? |the )?|[(,:] ?|^|(?:rural|urban|male|men)(?: areas?)?(?: and "
    r"| or | & |/))$"
)
_OTHER_GROUPS = words(r"sc|st|obc|scheduled|pwds?|disab\w+|widows?|transgenders?|special|minorit\w+")
_TO_THE_END = re.compile(r"(?: (?:areas?|applicants?|candidates?|beneficiaries))?\)?")

_NEAR = 12

Limit = tuple[Statement, Atom]


def limit_term(text: str, group: str, limits: Sequence[Limit]) -> Iterator[Term]:
    """One term over all the figures, so that the words between them are not read as something else."""
    if not limits:
        return
    start, end = limits[0][0].start, limits[-1][0].end
    # "The income of the girl's parents" is no limit for girls only.
    usable = [(pattern, guard) for pattern, guard in _GUARDS if group == "age" or guard.fact != "gender"]
    # "For women and disabled people" cannot be put as one guard.
    usable = [] if _OTHER_GROUPS.search(text) else usable
    named = [(*match.span(), guard) for pattern, guard in usable for match in pattern.finditer(text)]
    between = {guard.fact for at, _, guard in named if start < at < end}
    guards = sorted(
        (found for found in named if found[2].fact in between or _FOR_WHOM.search(text, 0, found[0])),
        key=lambda found: found[0],
    )
    if any(at >= end and re.search(r"\d", text[end : after + _NEAR]) for at, after, _ in guards):
        # The guard belongs to a figure that was not read, and that figure may be the looser limit.
        yield Term(start, guards[-1][1], group, "verb", None, None)
        return
    runs = _runs(limits, [at for at, _, _ in guards])
    claims = [atom for _, atom in limits]
    if any(len({atom.side for atom in run}) < len(run) for run in runs):
        # "60 years (55 for women)": only the figure in brackets is theirs.
        if len(limits) == 2 and len(guards) == 1 and "(" in text[start:end] and guards[0][0] >= end:
            claims[1] = replace(claims[1], only_for=guards[0][2])
        start, end = min([start, *(g[0] for g in guards)]), max([end, *(g[1] for g in guards)])
    elif guards and len(runs) == len(guards) == len({guard for _, _, guard in guards}):
        claims = [
            replace(atom, only_for=guard)
            for run, (_, _, guard) in zip(runs, guards, strict=True)
            for atom in run
        ]
        start = min(start, guards[0][0])
        end = max(end, _TO_THE_END.match(text, guards[-1][1]).end())  # type: ignore[union-attr]
    elif len(guards) > 1 and len(runs) == 1:
        # "in both rural and urban areas" says nothing about where the person lives.
        start, end = min(start, guards[0][0]), max(end, guards[-1][1])
    yield Term(start, end, group, "verb", both(*claims), both(*claims))


def _runs(limits: Sequence[Limit], breaks: list[int]) -> list[list[Atom]]:
    runs: dict[int, list[Atom]] = {}
    for statement, atom in limits:
        runs.setdefault(sum(at < statement.start for at in breaks), []).append(atom)
    return list(runs.values())
