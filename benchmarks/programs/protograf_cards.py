"""The same cards with protograf, which reads its own options from the command line."""

import os

from protograf import Card, Create, Data, Deck, Save, T, text

Create(filename="protograf.pdf", paper="A4", margin=1.0)
Data(filename=os.environ["CARDS_CSV"])
Deck(width=6.3, height=8.8)
Card(
    "all", text(text=T("{{ text }}"), x=0.5, y=0.5, width=5.3, height=7.8, wrap=True, font_size=14)
)
Save()
