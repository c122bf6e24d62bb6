"""Is a card too strong for its cost?"""
