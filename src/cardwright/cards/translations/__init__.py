"""A game in another language, from its sheets' columns and its gettext files."""
