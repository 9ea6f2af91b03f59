"""Plays whole games and turns them into figures. It knows no game."""
