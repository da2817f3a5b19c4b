"""Reads a line that is not a plain entry. `short` reads the short way, and `readings` the table's own words.

The stages of `readings`, in order: tokenize, tags (with card_names), rewrite, phrases, clauses (with frames),
deeds, cards (with effects), repeats, gaps and entries. Their rules are data, in rules/speech*.yaml.
"""
