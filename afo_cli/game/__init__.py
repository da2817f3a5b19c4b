"""Referees All For One: reads entries, judges them, and keeps them in a game file."""
