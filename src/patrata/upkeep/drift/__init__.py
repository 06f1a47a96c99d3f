"""Noticing that a source no longer says what a scheme was written from."""

from patrata.upkeep.drift.comparison import drift_of
from patrata.upkeep.drift.report import Clause, Drift, Gone

__all__ = ["Clause", "Drift", "Gone", "drift_of"]
