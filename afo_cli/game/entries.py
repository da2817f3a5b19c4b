"""Lists the forms that an entry can take. Reading, completing and correcting one all go by this table."""

from functools import cache

from afo_cli.game.events import Phase
from afo_cli.game.state import PHASES, PLAYER_COUNTERS
from afo_cli.record import Record

MAX_NUMBER = 10**18

_COUNT = ("N", "+N", "-N", "N N...")
# What may follow each verb. Q is a player; T is a player, `each`, `all` or `creatures`.
FORMS = {
    "draws": ("[N]",),
    "deals": (
        "N combat [infect] to T",
        "N [infect] to T",
        "N noncombat [infect] to T",
        "N commander [infect] to Q [with NAME]",
        "N infect commander to Q [with NAME]",
    ),
    "gains": ("N",),
    "loses": ("N [to Q]",),
    "life": ("N", "+N", "-N [to Q]"),
    "drains": ("N from Q", "N from each"),
    "poison": ("+N [from Q]", "-N", "N"),
    "kills": ("N [of Q]",),
    "wipes": ("[N]",),
    "creatures": _COUNT,
    "lands": _COUNT,
    "land": ("",),
    "casts": ("commander [NAME]", "N", "NAME"),
    "returns": ("commander [NAME]", "NAME"),
    "makes": ("N",),
    "attacks": ("N", "with N"),
    "builds": ("N",),
    "cannot": ("lose",),
    "can": ("lose",),
    "concedes": ("[to Q]",),
    "decks": ("[by Q]",),
    "dies": ("[to Q]",),
    "killed": ("Q",),
    "wins": ("",),
    "monarch": ("",),
    "initiative": ("",),
    "extra": ("turn",),
    **dict.fromkeys(PLAYER_COUNTERS, ("N", "+N", "-N")),
    "completes": ("RELIC",),
    "keeps": ("[RELIC]",),
    "consumes": ("[RELIC]",),
    "next": ("[PHASE]",),
    "turn": ("[Q]",),
    "go": ("[Q]",),
    "deny": ("RELIC",),
    "give": ("RELIC to Q", "RELIC back"),
    "time": ("called",),
}
OF_THE_TABLE = ("next", "turn", "go", "deny", "give", "time")  # these take no P
MOVES = ("next", "turn", "go")
FOR_ALL = ("draws", "gains", "loses")
TARGETS = ("each", "all", "creatures")

VERBS = {
    **{verb.removesuffix("s"): verb for verb in FORMS},
    **{verb: verb for verb in FORMS},
    "creates": "makes",
    "create": "makes",
    "can't": "cannot",
}
SYNONYMS = {"cmd": "commander", "cmdr": "commander", "creature": "creatures", "permanents": "creatures"}
PHASE_NAMES: dict[str, Phase] = {**{phase: phase for phase in PHASES[1:]}, "end": "ending"}

# The short way takes any start of a word, but no less of these: they are rare, grave, or start another word.
SHORTEST = {
    **{word: word for word in ("wins", "dies", "decks", "deny", "killed", "can", "cannot", "time", "give")},
    **{word: word[:3] for word in ("attacks", "returns", "monarch", "noncombat", "infect", *PLAYER_COUNTERS)},
    **{word: word[:4] for word in ("concedes", "completes", "initiative", "combat")},
    **{word: word[:2] for word in ("all", "casts", "creatures", "drains", "extra")},
}

# The nouns that may follow each verb's number, since they say nothing more.
_CARDS, _CREATURES = ("card", "cards"), ("creature", "creatures")
SPARE_NOUNS = {
    "draws": _CARDS,
    "deals": ("damage", "life", "combat"),
    "gains": ("life",),
    **dict.fromkeys(["loses", "life", "drains"], ("life", "damage")),
    **dict.fromkeys(["kills", "wipes", "creatures", "attacks"], _CREATURES),
    "casts": ("spell", "spells", *_CARDS),
    "makes": ("token", "tokens"),
    "builds": ("artifact", "artifacts", *_CREATURES),
    **dict.fromkeys(["poison", *PLAYER_COUNTERS], ("counter", "counters")),
}

# No player may be called by a keyword. These verbs give way to a name, so that `go` can stand for Gordon.
YIELDING_VERBS = ("go", "give", "killed", "monarch", "initiative", "extra", *PLAYER_COUNTERS)
KEYWORDS = {*VERBS, *SYNONYMS, *TARGETS, *_CARDS, *PHASES}.difference(YIELDING_VERBS)
KEYWORDS |= {"damage", "to", "from", "of", "by", "with", "commander", "infect", "called"}


class Entry(Record):
    verb: str
    words: tuple[str, ...] = ()  # those after the verb in their full spelling, less NAME and RELIC
    player: str | None = None  # a name, `all`, or `each` opponent of `other`
    amount: int | None = None
    sign: str = ""
    other: str | None = None  # a name, or one of TARGETS
    name: str = ""  # a relic's id, a phase, or a commander as typed
    counts: tuple[int, ...] = ()

    @property
    def is_combat_damage(self) -> bool:
        return self.verb == "deals" and ("combat" in self.words or "commander" in self.words)

    @property
    def names_commander(self) -> bool:
        if self.verb == "deals":
            return "commander" in self.words
        return self.verb in ("casts", "returns") and self.amount is None

    def said_by(self, speaker: str) -> "Entry":
        """Returns the entry with the speaker wherever it leaves a player to be understood."""
        if self.player == "each" and not self.other:
            return self._replace(other=speaker, words=(*self.words, "to", speaker))
        if self.player or self.counts or self.verb in OF_THE_TABLE:
            return self
        return self._replace(player=speaker)


# Entries that happen at once, as one line of the log. No name holds the sign that joins them.
Together = tuple[Entry, ...]
JOINER = " + "


def usage(verb: str) -> list[str]:
    """Returns a verb's forms as an error shows them."""
    return [
        f"{'' if verb in OF_THE_TABLE or '...' in form else 'P '}{verb} {form}".rstrip()
        for form in FORMS[verb]
        if "infect commander" not in form and "combat" not in form
    ]


@cache
def spellings(verb: str) -> list[list[str]]:
    """Returns the slots of each form of a verb, with and without each of its optional parts."""
    found = []
    for form in FORMS[verb]:
        so_far: list[list[str]] = [[]]
        for place, part in enumerate(form.replace("]", "[").split("[")):
            longer = [slots + part.split() for slots in so_far]
            is_optional = place % 2 == 1
            so_far = so_far + longer if is_optional else longer
        found += so_far
    return found
