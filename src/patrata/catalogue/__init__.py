"""Schemes and packs: their schema, loading and checks."""
