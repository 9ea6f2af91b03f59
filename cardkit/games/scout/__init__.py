"""Scout: shed a hand that may never be reordered."""
