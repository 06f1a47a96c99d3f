"""The editors' console: drafts of a pack's records, their review, and publishing."""
