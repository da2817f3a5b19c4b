"""Offers Python's sqlite3 without its adapters for dates, whose import is a twentieth of a short call."""

from _sqlite3 import SQLITE_BUSY, connect

from afo_cli.light_typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sqlite3 import Connection, DatabaseError, Error, OperationalError
else:
    from _sqlite3 import Connection, DatabaseError, Error, OperationalError

__all__ = ["SQLITE_BUSY", "Connection", "DatabaseError", "Error", "OperationalError", "connect"]
