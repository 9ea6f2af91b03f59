"""Validate, playtest and print your own card games from a spreadsheet."""

__version__ = "0.1.0"
