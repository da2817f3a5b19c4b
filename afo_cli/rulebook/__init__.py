"""Answers a question from the rulings in rules/: its words become terms, and terms match cues."""
