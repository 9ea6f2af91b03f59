"""deck.toml: its text, its values, and the default style that it is laid over."""
