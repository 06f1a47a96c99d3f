"""The status of a resource from a saved page, where there is no address or history to go by."""

from datetime import datetime

from patrata.upkeep.deadlines.decision import Decision, decide
from patrata.upkeep.deadlines.naming import is_named
from patrata.upkeep.deadlines.reading import read_page
from patrata.upkeep.deadlines.values import DateOrder, Reading
from patrata.upkeep.pages import obstacle_in


def judge_saved(
    text: str, name: str, order: DateOrder, now: datetime, *, has_window: bool = True
) -> tuple[Reading, Decision]:
    if obstacle := obstacle_in(text):
        return Reading(), Decision("unverifiable", obstacle)
    reading = read_page(text, [name], order)
    # With no window, the name is all that shows this to be the resource's page.
    if not has_window and name and not is_named([name], text):
        return reading, Decision("unverifiable", "The page does not name it.")
    return reading, decide(reading, now, has_window=has_window)
