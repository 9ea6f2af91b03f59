"""A deck as typed cards: deck.toml, its tables, and the checks that every game shares."""
