"""Reads a deck file in four steps, each with its folder: formats, lines, choice and commander."""
