"""Reads the rows of an .xlsx or .ods file.

The library makes room for every cell up to the farthest, copies a text for each cell that shows it, and
aborts the process when memory runs out. So it is given only XML that has been measured first.
"""

import io
import re
import sys
from collections import Counter
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

from afo_cli.errors import BadInput
from afo_cli.user_files import MAX_NESTING

LIMITS = {
    "bytes when unpacked": 20_000_000,
    "XML tags": 500_000,
    "sheets": 50,
    "cells up to the last one filled": 500_000,
    "rows up to the last one filled": 40_000,
    "bytes of text in its cells": 20_000_000,
}
_UNPACKED, _TAGS, _SHEETS, _CELLS, _ROWS, _TEXT = LIMITS
_LONGEST_CELL = 1001  # one more than a line may have, so that it is still too long
_MOST_ATTRIBUTES = 200
_SHEET, _ROW, _CELL = 1, 2, 3
_XLSX = {"sheet": _SHEET, "row": _ROW, "c": _CELL, "si": _CELL}
_ODS = {"table:table": _SHEET, "table:table-row": _ROW, "table-cell": _CELL, "covered-table-cell": _CELL}
_ANY_ZIP = "a zip file. Unpack it, and give afo the folder or the files in it"
_AS_TEXT = "Save it as plain text, or copy the list into a .txt file, or paste it into `afo validate -`"
_OTHER_KINDS = {
    "word/document.xml": f"a Word document. {_AS_TEXT}",
    "content.xml": f"an OpenDocument text. {_AS_TEXT}",
    "Index/Document.iwa": "a Numbers or Pages file. Choose File, Export To, and CSV or plain text",
}


class Sheet(NamedTuple):
    name: str
    hidden: bool
    rows: list[tuple[int, list[str]]]  # those with a filled cell, each with its number


def sheets_in(data: bytes) -> list[Sheet]:
    """Returns a workbook's sheets in order, or raises BadInput that says why the archive cannot be read."""
    try:
        return _sheets(CalamineWorkbook.from_filelike(_measured_copy(ZipFile(io.BytesIO(data)))))
    except (BadInput, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic of the library is no Exception, and cannot be imported
        raise BadInput(f"a broken or locked spreadsheet or zip file ({str(error)[:100]})") from None


def _sheets(book: CalamineWorkbook) -> list[Sheet]:
    sheets, spent = [], Counter[str]()
    for about in book.sheets_metadata:
        grid = book.get_sheet_by_name(about.name, load_merged_cells=False).to_python(skip_empty_area=False)
        # Several sheets may name the same XML, which was measured only once.
        _spend(spent, _CELLS, sum(map(len, grid)))
        _spend(spent, _ROWS, len(grid))
        rows = [(number, list(map(_as_text, row))) for number, row in enumerate(grid, 1)]
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append(Sheet(about.name[:_LONGEST_CELL], hidden, [row for row in rows if any(row[1])]))
    return sheets


def _as_text(cell: object) -> str:
    text = str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)
    return sys.intern(text[:_LONGEST_CELL])


def _spend(spent: Counter[str], what: str, amount: int) -> None:
    spent[what] += amount
    if spent[what] > LIMITS[what]:
        raise BadInput(f"a spreadsheet with more than the limit of {LIMITS[what]:,} {what}")


def _measured_copy(archive: ZipFile) -> io.BytesIO:
    """Returns an archive of only the parts that the library needs, if they are within the limits."""
    names, spent, copy = dict.fromkeys(archive.namelist()), Counter[str](), io.BytesIO()

    def unpack(name: str) -> bytes:
        member = archive.getinfo(name)
        _spend(spent, _UNPACKED, member.file_size)
        if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without a bound
            raise ValueError("unusual compression")
        return archive.open(member).read(member.file_size)

    if "xl/workbook.xml" in names:
        size, needed = _SizeMeter(spent, _XLSX), r"(xl|_rels)/.*\.(xml|rels)"
    elif "mimetype" in names and b"spreadsheet" in unpack("mimetype"):
        size, needed = _SizeMeter(spent, _ODS), r"mimetype|content\.xml|META-INF/manifest\.xml"
    else:
        raise BadInput(next((kind for name, kind in _OTHER_KINDS.items() if name in names), _ANY_ZIP))
    with ZipFile(copy, "w") as packed:
        for name in filter(re.compile(needed).fullmatch, names):
            packed.writestr(name, content := unpack(name))
            if name != "mimetype":
                size.add(content)
    # A cell copies a shared string, and a style a number format: each is taken to copy the longest.
    _spend(spent, _TEXT, size.sharers * size.longest_shared)
    return io.BytesIO(copy.getvalue())


class _SizeMeter:
    """Counts at least as much as the library would make room for."""

    def __init__(self, spent: Counter[str], levels: dict[str, int]) -> None:
        self.spent, self.levels = spent, levels
        self.open = [0]  # for each open tag, the level that it is or lies in
        self.row = self.column = self.height = self.width = self.row_repeats = 0
        self.cell_row = self.cell_repeats = self.text = self.sharers = self.longest_shared = 0

    def add(self, xml: bytes) -> None:
        _spend(self.spent, _TAGS, xml.count(b"<") - xml.count(b"</"))
        # UTF-16 and entities would show the library other tags than expat, which holds a whole tag at once.
        if b"\0" in xml or b"<!DOCTYPE" in xml or re.search(rb"<[^<]{500000}", xml):
            raise ValueError("unusual XML")
        parser = expat.ParserCreate("utf-8", intern=None)
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._count_text
        parser.Parse(xml, True)
        self._end_sheet()

    def _level(self, tag: str) -> int:
        return self.levels.get(tag) or self.levels.get(tag.rpartition(":")[2], 0)

    def _count_text(self, text: str) -> None:
        self.text += len(text.encode())

    def _start(self, tag: str, fields: dict[str, str]) -> None:
        level = self._level(tag)
        if 0 < level <= self.open[-1] or len(self.open) > MAX_NESTING or len(fields) > _MOST_ATTRIBUTES:
            raise ValueError("unusual XML")
        self.open.append(level or self.open[-1])
        if level == _SHEET:
            _spend(self.spent, _SHEETS, 1)
        elif level == _ROW:
            self.row_repeats = _count(fields, "table:number-rows-repeated")
            self.row = max(self.row + self.row_repeats, _count(fields, "r"))
        elif level == _CELL:
            column, self.cell_row = _place(fields.get("r", "A1"))
            self.cell_repeats = _count(fields, "table:number-columns-repeated")
            self.column = max(self.column + self.cell_repeats, column)
            values = [value for key, value in fields.items() if "value" in key or "formula" in key]
            self.text = sum([len(value.encode()) + 1 for value in values])
            self.sharers += fields.get("t") == "s"
        else:
            self.text += _count(fields, "text:c")  # a run of spaces, or 1 for any other tag
            self.sharers += "numFmtId" in fields
            self.longest_shared = max(self.longest_shared, len(fields.get("formatCode", "").encode()))
            _spend(self.spent, _TAGS, _count(fields, "uniqueCount") - 1)  # room is kept for so many strings

    def _end(self, tag: str) -> None:
        self.open.pop()
        if tag == "table:table" and self.levels is _ODS:
            self._end_sheet()
        elif (level := self._level(tag)) == _ROW:
            self.column = 0
        elif level == _CELL and tag.endswith("si"):
            self.longest_shared = max(self.longest_shared, self.text)
        elif level == _CELL and self.text:
            self.height, self.width = max(self.height, self.row, self.cell_row), max(self.width, self.column)
            _spend(self.spent, _TEXT, self.text * self.cell_repeats * max(self.row_repeats, 1))

    def _end_sheet(self) -> None:
        _spend(self.spent, _CELLS, self.height * self.width)
        self.row = self.column = self.height = self.width = 0


def _count(fields: dict[str, str], key: str) -> int:
    return max(int(fields.get(key, 1)), 1)


def _place(name: str) -> tuple[int, int]:
    """Returns the column and the row of a cell such as B7."""
    letters, column = name.rstrip("0123456789"), 0
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise ValueError(f"no cell is called {name}")
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return column, int(name[len(letters) :])
