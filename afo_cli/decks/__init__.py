"""Takes a deck file to its fair readings, each reading to its problems, and those to one report."""
