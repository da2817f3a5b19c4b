"""Makes the keys under which all spellings of a name are one."""

_COMBINING_MARKS = range(0x300, 0x370)
_INVISIBLE = [0xAD, 0x200B, 0x200C, 0x200D, 0x200E, 0x200F, 0x2060, 0xFEFF]
_PLAIN = str.maketrans("‘’‚ʼ`“”„‐–—−꞉", "'''''\"\"\"----:") | {ord("æ"): "ae", ord("œ"): "oe"}
_SIGNS = dict.fromkeys([*_COMBINING_MARKS, *_INVISIBLE, ord("®")]) | _PLAIN
_PUNCTUATION = bytes(code for code in range(128) if not chr(code).isalnum() and chr(code) != "_")
_WORD_BREAKS = bytes.maketrans(b"-/_", b"   ")
_UNSPOKEN = _PUNCTUATION.translate(None, b" ,-/\n")
LOOSE = "~"  # starts a key that has only the name's letters
SPOKEN_ONLY = "~~"  # starts such a key if it serves for guesses alone


def name_key(name: str) -> str:
    """Returns a key that ignores case, accents, curly quotes, spacing, Æ, and repeated slashes or blanks."""
    key = "".join((name.lower() if name.isascii() else folded(name)).split())
    if key.isalpha():
        return key
    while "//" in key or "__" in key:
        key = key.replace("//", "/").replace("__", "_")
    # A reversible printing, like an art card, is named `Sol Ring // Sol Ring`.
    return "/".join(dict.fromkeys(key.split("/"))) if "/" in key else key


def folded(name: str) -> str:
    """Returns the name in small letters, without accents, and with straight quotes and dashes."""
    if name.isascii():
        return name.lower()
    from unicodedata import normalize

    plain = normalize("NFKD", name.replace("´", "'")).casefold().translate(_SIGNS)
    return plain.encode(errors="replace").decode()  # SQLite takes no lone surrogates


def spoken(names: list[str]) -> str:
    """Returns a line for each name, of its words in small letters between spaces. Only commas are kept."""
    text = " \n ".join(map(folded, names)).replace(",", " ,")
    return f" {text} ".encode("ascii", "ignore").translate(_WORD_BREAKS, _UNSPOKEN).decode().lower()


def spoken_words(text: str) -> list[str]:
    return spoken(text.split()).replace(",", "").split()


def run_together(spoken_names: str) -> list[str]:
    """Returns the lines that `spoken` gave, each without its spaces and commas."""
    return spoken_names.encode().translate(None, b" ,").decode().split("\n")


def front_name(name: str) -> str:
    return name.partition(" // ")[0]


def letters(text: str) -> str:
    """Returns only the ASCII letters and digits, in lower case."""
    return text.encode("ascii", "ignore").translate(None, _PUNCTUATION).decode().lower()


def loose_keys(name: str) -> list[str]:
    """Returns keys that ignore punctuation too and, for exports that mangle them, accented letters."""
    keys = [letters(name_key(name))] if name.isascii() else [letters(name_key(name)), letters(name)]
    return [key for key in keys if key]
