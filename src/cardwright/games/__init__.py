"""A game together with its rules: loading both, and packing them as plain data."""
