"""Renders each result as text, JSON or HTML, by pure functions."""
