"""Answers to rules questions."""
