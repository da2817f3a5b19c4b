"""The keys under which all spellings of a name are one."""

_COMBINING_MARKS = range(0x300, 0x370)
_INVISIBLE = [0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF]
_PLAIN = str.maketrans("‘’‚ʼ`“”„‐–—−꞉", "'''''\"\"\"----:") | {ord("æ"): "ae", ord("œ"): "oe"}
_SIGNS = dict.fromkeys([*_COMBINING_MARKS, *_INVISIBLE, ord("®")]) | _PLAIN
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum() and chr(code) != "_")
LOOSE = "~"


def name_key(name: str) -> str:
    """Blind to letter case, accents, curly quotes, spacing, Æ, and the number of slashes or blanks."""
    if name.isascii():
        key = name.lower()
    else:
        from unicodedata import normalize

        key = normalize("NFKD", name.replace("´", "'")).casefold().translate(_SIGNS)
        key = key.encode(errors="replace").decode()  # SQLite takes no lone surrogates
    key = "".join(key.split())
    while "//" in key or "__" in key:
        key = key.replace("//", "/").replace("__", "_")
    # A reversible printing, like an art card, is named `Sol Ring // Sol Ring`.
    return "/".join(dict.fromkeys(key.split("/"))) if "/" in key else key


def front_name(name: str) -> str:
    return name.partition(" // ")[0]


def letters(text: str) -> str:
    """Only the ASCII letters and digits."""
    return text.encode("ascii", "ignore").translate(None, _PUNCTUATION).decode().lower()


def loose_keys(name: str) -> list[str]:
    """Blind to punctuation too; and, for exports that mangle them, to accented letters."""
    keys = [letters(name_key(name))] if name.isascii() else [letters(name_key(name)), letters(name)]
    return [key for key in keys if key]
