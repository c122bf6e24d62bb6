"""A spreadsheet's rows as cards: by the game's schemas, or else by its spreadsheet.yaml."""
