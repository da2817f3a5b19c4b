"""Serves the table to everyone's phone, for `afo serve`."""
