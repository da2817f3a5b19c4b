"""The game: entries, the table, the referee and the game file."""
