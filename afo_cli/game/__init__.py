"""All For One: the entries, the referee, the relics and the game file."""
