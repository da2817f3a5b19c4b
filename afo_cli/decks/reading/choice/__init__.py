"""Labels each part of an outline as in the deck or out of it, and lists the fair readings."""
