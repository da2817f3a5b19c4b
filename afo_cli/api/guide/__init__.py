"""Guides a table through a game, for the prompt and the phones alike: what to ask, offer and hold back."""
