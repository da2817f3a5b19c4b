"""Decks flow one way: bytes, listed lines, a resolved deck, its problems, a report."""
