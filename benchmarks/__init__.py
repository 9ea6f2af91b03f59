"""Ratios measured side by side, against peers and against cardkit itself."""
