"""The sizes past which cardkit refuses at once, with `limit-exceeded`."""

FILE_BYTES = 20_000_000
UNPACKED_BYTES = 100_000_000
CARDS = 50_000
CELL_CHARACTERS = 2_000
COLUMNS = 200
PICTURE_PIXELS = 100_000_000
