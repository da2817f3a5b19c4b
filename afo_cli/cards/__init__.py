"""Keeps the cards: their names, the facts that the checks read, and the index that holds them."""
