"""Tells what one line or cell is: a card, a heading, a key with its value, or prose."""
