"""The party game: point cards with blanks, answer cards and a judge."""
