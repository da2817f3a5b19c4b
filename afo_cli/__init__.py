"""A referee and deck validator for Commander and All For One."""

__version__ = "0.1.0"
