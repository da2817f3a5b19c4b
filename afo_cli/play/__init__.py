"""Runs `afo play`, which takes entries at a prompt with the table in view."""
