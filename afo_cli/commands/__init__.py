"""A function for each command: it calls the domain and returns a result, and never prints."""
