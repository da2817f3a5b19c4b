"""Turns a file of each format into an outline of headings and their parts."""
