"""The well-known cards: the shape of their file, and its agreement with each card's Oracle text."""

import gzip
import json
import re
from collections import Counter

import pytest
import yaml
from support import ROOT

SOURCE = (ROOT / "rules" / "speech-cards.yaml").read_text(encoding="utf-8")
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
CARDS = yaml.load(SOURCE, Loader=LOADER)

FLAGS = {"legend", "fetchland", "shockland"}
LISTS = {"keywords", "also", "cast", "ability"}
KEYWORDS = ["lifelink", "infect", "toxic"]
# The first pattern that a type line holds tells what the card is.
TYPES = {
    "spell": "Instant|Sorcery",
    "land": "Land",
    "artifact creature": "Artifact Creature",
    "creature": "Creature",
    "planeswalker": "Planeswalker",
    "artifact": "Artifact",
    "enchantment": "Enchantment",
}

COUNT = r"(?:[1-9]\d*|X)"
WHO = "(?:me|target|opponents|all)"
EFFECT = re.compile(
    rf"(?:maybe )?(?:damage {COUNT} (?:{WHO}|any|creature|each-creature)"
    rf"|(?:lose|gain|drain|draw|poison|sacrifice|turns) {COUNT} {WHO}|(?:lands -?|tokens |trinkets ){COUNT}"
    r"|kill (?:creature|permanent|land)|(?:remove|bounce) (?:creature|permanent)|wipe|monarch"
    rf"|clear (?:creatures|lands) {WHO}"
    r"|victim (?:gains [4X]|lands 1|tokens 1))|unlisted"
)

# What Oracle text says for each kind of effect. `#` stands for the number, and `@` for whom it reaches.
WORDING = {
    "damage": r"deals? # damage[^.]*@|and # damage@",
    "lose": r"@[^.]*(?:loses?|pays?) # life",
    "gain": r"@[^.]*gains? # life",
    "drain": r"@[^.]*loses? # life.*you gain (?:# life|life equal|that much)",
    "draw": r"@[^.]*draws? # (?:additional )?cards?",
    "poison": r"@ gets # poison",
    "sacrifice": r"@[^.]*sacrifices? (?:#|another|this) ",
    "turns": r"@ ?takes? # extra turns?",
    "tokens": r"creates? # [^.]*(?:creature tokens?|cop(?:y|ies))",
    "trinkets": r"creates? # (?:treasure|food|clue)",
    "kill creature": r"destroy target [^.]*creature|target creature gets -",
    "kill permanent": r"destroy (?:up to one )?target [^.]*(?:permanent|artifact|enchantment)",
    "kill land": r"destroy target (?:nonbasic )?land",
    "bounce creature": r"return target creature",
    "bounce permanent": r"return [^.]*target [^.]*(?:permanent|artifact)",
    "remove creature": r"exile target creature",
    "remove permanent": r"(?:exile|owner of) [^.]*target [^.]*(?:permanent|artifact)",
    "wipe": r"destroy all (?:artifacts, )?creatures(?:[.,]| and)",
    "clear lands all": r"destroy all lands",
    "clear creatures all": r"return all creatures",
    "monarch": r"you become the monarch",
    "victim gains X": r"its controller gains life equal to its power",
    "victim gains 4": r"its controller gains 4",
    "victim lands 1": r"(?:its controller|that player) may search [^.]*land",
    "victim tokens 1": r"controller creates an? [^.]*creature token",
}
REACH = {
    "me": r"(?:\byou\b|^|[.:,—•] )",
    "target": r"(?:target (?:player|opponent)|that player|they|its controller|land's controller|the player)",
    "opponents": r"each (?:opponent|other player)",
    "all": r"each player",
    "any": r"any target|among any number of targets",
    "creature": r"target [^.]*creature",
    "each-creature": r"each creature",
}
NUMBER_WORDS = {1: "an?|one", 2: "two", 3: "three", 4: "four", 7: "seven", 13: "thirteen"}
# A text that gives no number, or that can repeat itself, leaves X to the line.
VARIES = r"\bx\b|equal to|that (?:much|many)|for each|storm|instead|/p\}|all land|pay 1 life:"
# Abilities whose short wording stands for a longer one, or for one that the patterns above expect.
SPELLED_OUT = {
    r"\{./p\}": "you pay 2 life",
    r"\bevoke\b": "you sacrifice this creature",
    r"\binvestigate\b": "create a clue",
    r"\b(?:amass orcs|fabricate) 1|living weapon": "create a creature token",
    r"deathtouch and a 3/3": "create two creature tokens",
}

# A later draw, a condition and a ban have the words of an effect, but are none.
NOT_DONE_NOW = r"[^.]*next turn's upkeep|whenever an opponent draws a card|can't gain life"
# The wording by which a text does something tracked, and the effects that may record it.
MUST_RECORD = {
    r"\bdraws? (?:\w+ ){0,2}cards?": {"draw"},
    r"\bdeals? (?:\w+ )?damage (?:to|equal|divided)": {"damage"},
    r"\b(?:loses?|pay) (?:\w+ ){0,2}life": {"lose", "drain"},
    r"\bgains? (?:\w+ ){0,2}life\b": {"gain", "drain", "victim gains"},
    r"\bcreates? [^.]*tokens?": {"tokens", "trinkets", "victim tokens"},
    r"\b(?:land|forest|plains|mountain) cards?\b[^.]*(?:onto|to) the battlefield": {"lands", "victim lands"},
    r"\bdestroy\b": {"kill", "wipe", "clear"},
    r"become the monarch": {"monarch"},
    r"takes? \w+ extra turn": {"turns"},
}


@pytest.fixture(scope="module")
def oracle(test_data):
    """The front face of each listed card, by the card's name."""
    with gzip.open(test_data / "cards" / "cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        return {
            card["name"]: card.get("card_faces", [card])[0]
            for card in map(json.loads, lines)
            if card["name"] in CARDS and card["legalities"]["commander"] != "not_legal"
        }


def plain(name):
    return re.sub(r"[',.]", "", name.lower()).replace("-", " ")


def without_reminders(face):
    return re.sub(r" ?\([^)]*\)", "", face["oracle_text"]).lower()


def full_text(face):
    """Return a face's cost and text, followed by what its short wordings stand for."""
    text = f"{face['mana_cost']}. {face['oracle_text']}".lower().replace("\n", ". ").replace("(", ". ")
    return ". ".join([text, *(long for short, long in SPELLED_OUT.items() if re.search(short, text))])


def text_on_arrival(card, face):
    """Return the part of a face's text that applies when it is cast or enters."""
    lines = without_reminders(face).splitlines()
    if card["is"] != "spell":
        own_name = re.escape(re.split(r",| of | the ", face["name"].lower())[0])
        itself = rf"(?:this \w+|{own_name}[^,]*?)"
        arrives = rf"(?:when|whenever|as) (?:{itself}(?: or another [^,]*)? enters|you cast this spell)"
        lines = [line for line in lines if re.match(arrives, line)]
    return re.sub(NOT_DONE_NOW, "", " ".join(lines))


def land_changes(text):
    """Return each change in its controller's lands that a text could bring about, and their sum."""
    text = re.sub(r"its controller may search[^.]*", "", text)
    gained = 0
    if re.search(r"(?:land|forest|plains|mountain) card.*(?:onto|to) the battlefield", text):
        two = re.search(r"up to two|card and a \w+ card", text) and "put one onto" not in text
        gained = 2 if two else 1
    lost = (
        2
        if "sacrifice two mountains" in text
        else bool(re.search(r"(?:sacrifice (?:a|this)|return a) land", text))
    )
    return gained, -lost, gained - lost


def is_borne_out(effect, text):
    """Tell whether a text has the wording of an effect, with its number and whom it reaches."""
    effect = effect.removeprefix("maybe ")
    if effect in WORDING:
        return bool(re.search(WORDING[effect], text))
    kind, count, *who = effect.split()
    if count == "X" and not re.search(VARIES, text):
        return False
    if kind == "lands":
        return any(land_changes(text)) if count == "X" else int(count) in land_changes(text)
    if count == "X":
        wording = WORDING[kind].replace("# ", r"(?:\w+ ){0,3}")
    else:
        wording = WORDING[kind].replace("#", f"(?:{count}|{NUMBER_WORDS.get(int(count), count)})")
    reach = REACH[who[0]] if who else ""
    if kind == "damage" and who == ["me"]:
        reach = " to you"
    return bool(re.search(wording.replace("@", f"(?:{reach})"), text))


def unrecorded(effects, text):
    """Return the tracked things that a text does and that its effects leave out."""
    if "unlisted" in effects:
        return []
    listed = [effect.removeprefix("maybe ") for effect in effects]
    if "sacrifice a land" in text and land_changes(text)[-1] == 0:
        listed.append("lands 0")
    return [
        found[0]
        for wording, kinds in MUST_RECORD.items()
        if (found := re.search(wording, text))
        and not any(effect.startswith(tuple(kinds)) for effect in listed)
    ]


def test_no_card_is_listed_twice():
    names = Counter(key.value for key, _ in yaml.compose(SOURCE, Loader=LOADER).value)
    assert [name for name, times in names.items() if times > 1] == []


def test_each_record_has_only_known_keys_and_values():
    for name, card in CARDS.items():
        assert card["is"] in TYPES, name
        assert set(card) <= {"is"} | FLAGS | LISTS, name
        assert all(card[key] is True for key in FLAGS & set(card)), name
        assert all(isinstance(card[key], list) and card[key] for key in LISTS & set(card)), name
        assert set(card.get("keywords", [])) <= set(KEYWORDS), name


def test_each_effect_is_in_the_notation():
    effects = {
        effect for card in CARDS.values() for key in ("cast", "ability") for effect in card.get(key, [])
    }
    assert {effect for effect in effects if not EFFECT.fullmatch(effect)} == set()


def test_each_nickname_is_plain_and_means_one_card():
    nicknames = Counter(nickname for card in CARDS.values() for nickname in card.get("also", []))
    own_names = {plain(face) for name in CARDS for face in name.split(" // ")}
    assert [nickname for nickname, times in nicknames.items() if times > 1] == []
    assert [nickname for nickname in nicknames if not re.fullmatch("[a-z]+(?: [a-z]+)*", nickname)] == []
    assert own_names & set(nicknames) == set()


def test_each_name_is_a_real_card(oracle):
    assert set(CARDS) - set(oracle) == set()


def test_each_card_is_what_its_record_says(oracle):
    for name, face in oracle.items():
        card, types, text = CARDS[name], face["type_line"], without_reminders(face)
        leads = bool(re.search("Legendary.*Creature", types)) or "can be your commander" in text
        keyword_lines = [line for line in text.splitlines() if "." not in line]
        keywords = [word for word in KEYWORDS if any(word in line for line in keyword_lines)]
        fetches = bool(re.match(r"\{t\}, (?:pay 1 life, )?sacrifice this land: search", text))
        assert card["is"] == next(kind for kind, words in TYPES.items() if re.search(words, types)), name
        assert card.get("legend", False) == leads, name
        assert card.get("keywords", []) == keywords, name
        assert card.get("fetchland", False) == fetches, name
        assert card.get("shockland", False) == ("as this land enters, you may pay 2 life" in text), name


def test_each_effect_is_borne_out_by_the_oracle_text(oracle):
    doubtful = [
        (name, effect)
        for name, face in oracle.items()
        for effect in CARDS[name].get("cast", []) + CARDS[name].get("ability", [])
        if effect != "unlisted" and not is_borne_out(effect, full_text(face))
    ]
    assert doubtful == []


def test_nothing_tracked_is_left_out_when_a_card_is_cast(oracle):
    left_out = {
        name: unrecorded(CARDS[name].get("cast", []), text_on_arrival(CARDS[name], face))
        for name, face in oracle.items()
    }
    assert {name: deeds for name, deeds in left_out.items() if deeds} == {}


@pytest.mark.parametrize(
    ("name", "effect"),
    [
        ("Lightning Bolt", "damage 2 any"),
        ("Lightning Bolt", "damage X any"),
        ("Lava Spike", "damage 3 any"),
        ("Cultivate", "lands 2"),
        ("Harrow", "lands 3"),
        ("Divination", "draw 2 all"),
        ("Zulaport Cutthroat", "lose 1 target"),
        ("Swords to Plowshares", "kill creature"),
        ("Plague Wind", "wipe"),
    ],
)
def test_a_wrong_effect_is_not_borne_out(oracle, name, effect):
    assert not is_borne_out(effect, full_text(oracle[name]))


@pytest.mark.parametrize("name", ["Swords to Plowshares", "Lightning Helix", "Bastion of Remembrance"])
def test_a_record_without_its_last_effect_is_caught(oracle, name):
    card = CARDS[name]
    assert unrecorded(card["cast"][:-1], text_on_arrival(card, oracle[name]))
