"""Finds who may lead a list: by a mark, or else by place, by name and by colours."""
