"""The faults that `packs check` and the audit report to a pack's author, put for someone at a form."""

import re

from patrata.web.console.choices import STATUSES
from patrata.web.console.outline import OUTLINES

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
    (r"Unknown \w+ (?:None|\'\')\..*", "choose an option"),
    (r"(?:[\w.]+: )?Input should be a valid (?:integer|number).*", "type a plain figure, such as 12000"),
    (r"(?:[\w.]+: )?Input should be a valid (?:string|dictionary).*", "fill this in"),
    (r"an encoded scheme needs cases", "try a person, and keep them as an example"),
    (r"an encoded scheme needs (benefits|steps)", r"add its \1"),
    (r"[\w.]+ is missing; add it", "fill this in"),
    (r"a condition is a mapping such as .*", "finish this condition"),
    (r"(?:[\w.]+: )?write text by language, English included.*", "write this in English"),
    (r"\w+: needs a list of one or more conditions", "put a condition in this group, or remove it"),
    (r"\w+: needs a plain number .*", "type the figure"),
    (
        r".*`status: replaced` and `by: SCHEME` go together",
        "name what replaces it, if and only if it is replaced",
    ),
    (r".*String should match pattern .*", "type its id, as the lists in the console show it"),
    (r".*`how` and `needs` need a source.*", "fill in “Where this comes from”"),
    (r".*a source needs a url or.*", "give its web address or, if it has none, its title"),
    (r"(?:.*: )?since is later than until", "its first day is later than its last"),
    (r".*max must be above min", "make “Highest” more than “Lowest”"),
    (
        r".*only a yes_no fact can have .*",
        "only a yes-or-no question can follow from others or share a screen",
    ),
    (r".*an any_member fact has household scope", "a question about any member is about the household"),
    (r".*a fact that grows is counted .*", "what rises with time is counted in years or months"),
    (r".*(?:list|Tuple) should have at least 1 item.*", "choose at least one"),
    (r".*Input should be (greater|less) than (.*)", r"it must be \1 than \2"),
    (r".*String should have at least .*", "write a few words"),
    (r"a report cannot decide alone.*", "a report cannot decide alone; make this a reported condition"),
    (r"a remedy is .*", "say how a person can change this"),
    (r"a cite is text.*", "select its passage in the source, and cite it"),
    (
        r"a listed resource has no conditions.*",
        "a listed resource has no conditions; remove them, or change its kind",
    ),
    (r"the followed source is not of a weightier kind.*", "say why this source is followed"),
    (r"covers gives the last clause before the first.*", "mark the eligibility text again"),
    (r"amount: (.*)", r"\1"),
    (r"case '(.*?)': (.*)", r"“\1”: \2"),
)
_CODES = r"\b(?:not_eligible|to_confirm|needs_info|at_least|at_most)\b"
_EXPECTED = {
    "amounts": "What they get",
    "missing": "They would still be asked",
    "confirm_points": "How many points they must confirm",
    "preferences_met": "How many priorities they meet",
    "availability": "On that day it is",
}


def figures_text(figures: str) -> str:
    """An example's amounts, from how Python prints them to how its form takes them."""
    joined = re.sub(r"[(\[](\d+), (\d+)[)\]]", r"\1 to \2", figures[1:-1])
    return joined.replace(",", ";").replace("None", "none").replace("'", "") or "none"


def plainer(reason: str) -> str:
    if match := re.fullmatch(r"a \w+ fact needs (.*)", reason):
        labels = {part.key: part.label for part in OUTLINES["facts"].whole.parts}
        reason = "fill in " + " and ".join(f"“{labels[key]}”" for key in match[1].split(" and "))
    if match := re.fullmatch(rf".*?case .(.*).: expected ({'|'.join(_EXPECTED)}) (.*), got (.*)", reason):
        was, now = (figures_text(each) if each[0] == "[" else each for each in match.group(3, 4))
        reason = f"for “{match[1]}”, “{_EXPECTED[match[2]]}” is now {now}, not {was}"
        reason += "; mend the rules or the example"
    if match := re.fullmatch(r"case '(.*)': expected status (\w+), got (\w+)", reason, re.DOTALL):
        was, now = (STATUSES[status] for status in match.group(2, 3))
        reason = f"“{match[1]}” now gives “{now}”, not “{was}”; mend the rules or the example"
    for pattern, words in _PLAINER:
        if match := re.fullmatch(pattern, reason, re.DOTALL):
            reason = match.expand(words)
            break
    reason = re.sub(r"^\w+(?:\.\w+)+: |`| \([\w-]+/\d+\)$", "", reason)
    reason = re.sub(_CODES, lambda word: word[0].replace("_", " "), reason)
    reason = re.sub(r"^Unknown fact\b", "Unknown question", reason)
    return reason[:1].upper() + reason[1:] + ("" if reason.endswith((".", "”", "?")) else ".")
