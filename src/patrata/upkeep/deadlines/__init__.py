"""The dates on a page, what each is for, and whether they leave a resource open."""

from patrata.upkeep.deadlines.decision import Decision, decide
from patrata.upkeep.deadlines.reading import MAX_TEXT, read_page
from patrata.upkeep.deadlines.values import DateOrder, PageDate, Reading, Role

__all__ = ["MAX_TEXT", "DateOrder", "Decision", "PageDate", "Reading", "Role", "decide", "read_page"]
