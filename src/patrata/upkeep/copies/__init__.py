"""Copies of sources, fetched from their addresses."""

from patrata.upkeep.copies.reading import snapshot_from

__all__ = ["snapshot_from"]
