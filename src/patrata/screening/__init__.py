"""Verdicts, ranking, the next question and the action plan."""
