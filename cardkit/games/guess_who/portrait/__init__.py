"""Portraits drawn from a Look, and the cards, boards and leaflet that carry them."""
