"""The tab for printing: its questions, the print with its files, and the printer's offset."""

from cardkit.web.views.printing import files, offset, questions

ROUTES = [*questions.ROUTES, *files.ROUTES, *offset.ROUTES]
