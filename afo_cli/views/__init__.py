"""A function for each command: it shows the result as text or JSON and returns the exit status."""
