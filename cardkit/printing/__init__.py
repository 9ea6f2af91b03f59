"""From cards to paper: text fitting, imposition, PDF, colour and pictures. Knows no game."""
