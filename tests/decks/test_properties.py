"""What holds for any deck in any format. Each test draws its decks from a seed."""

import csv
import io
import json
import random
from html import escape

import pytest
import yaml
from spreadsheets import ods, xlsx

pytestmark = pytest.mark.usefixtures("starter_cards")

KRENKO = "Krenko, Mob Boss"
RED = [
    "Abrade",
    "Arcane Signet",
    "Blasphemous Act",
    "Chaos Warp",
    "Command Tower",
    "Gamble",
    "Goblin King",
    "Goblin Matron",
]
RED += [
    "Kiki-Jiki, Mirror Breaker",
    "Lightning Bolt",
    "Mind Stone",
    "Shock",
    "Skullclamp",
    "Sol Ring",
    "Solemn Simulacrum",
]
OTHERS = ["Mana Crypt", "Counterspell", "Talrand, Sky Summoner", "Goblin Lackey", "Mana Vault", "Cultivate"]
CATEGORIES = ["Creatures", "Ramp", "Removal", "Sac outlets", "Token makers", "Spice", "Theme"]
ANYWHERE = [
    *CATEGORIES,
    "Lands",
    "New additions",
    "Strategy",
    "Notes",
    "Backup plan",
    "Combos",
    "Budget",
    "Description",
]
OUT = ["Sideboard", "Maybeboard", "Tokens", "Cuts", "Upgrade ideas", "Changelog", "Maybe", "Considering"]
SEEDS = range(12)


# A deck is a map from each heading to its lines, and a line is a count, a name and a note.
def line(count, name, note):
    return f"{count} {name}" + (f" - {note}" if note else "") if count else name


def as_text(deck, heading="{}", bullet=""):
    blocks = [
        [heading.format(title), *[bullet + line(*card) for card in cards]] for title, cards in deck.items()
    ]
    return "\n\n".join(map("\n".join, blocks))


def as_rows(deck):
    """Each heading has a row of its own."""
    rows = [["Qty", "Name", "Note"]]
    for title, cards in deck.items():
        rows += [["", title, ""], *[[count or "", name, note] for count, name, note in cards]]
    return rows


def as_csv(deck):
    out = io.StringIO()
    csv.writer(out).writerows(as_rows(deck))
    return out.getvalue()


def as_tables(deck):
    rows = {
        title: [f"| {count or ''} | {name} | {note} |" for count, name, note in cards]
        for title, cards in deck.items()
    }
    return "\n".join(
        f"## {title}\n\n| Qty | Card | Why |\n|---|---|---|\n" + "\n".join(rows[title]) + "\n"
        for title in rows
    )


def as_lines(deck):
    return {title: [line(*card) for card in cards] for title, cards in deck.items()}


def as_records(deck):
    def record(count, name, note):
        return {"name": name} | ({"quantity": count} if count else {}) | ({"note": note} if note else {})

    return {title: [record(*card) for card in cards] for title, cards in deck.items()}


def as_html(deck):
    items = {
        title: "".join(f"<li>{escape(line(*card))}</li>\n" for card in cards) for title, cards in deck.items()
    }
    return (
        "<html><body>\n"
        + "".join(f"<h2>{title}</h2>\n<ul>\n{items[title]}</ul>\n" for title in items)
        + "</body></html>"
    )


def as_xml(deck):
    def cards(lines):
        return "".join(f'<card qty="{count or 1}">{escape(name)}</card>\n' for count, name, _ in lines)

    return (
        "<deck>"
        + "".join(f'<section name="{title}">{cards(deck[title])}</section>' for title in deck)
        + "</deck>"
    )


FORMATS = {
    "text": as_text,
    "text with colons": lambda deck: as_text(deck, "{}:"),
    "text with comments": lambda deck: as_text(deck, "// {}"),
    "forge": lambda deck: as_text(deck, "[{}]"),
    "markdown": lambda deck: "# Goblins\n\n" + as_text(deck, "## {}", "- "),
    "markdown tables": as_tables,
    "csv": as_csv,
    "xlsx": lambda deck: xlsx({"Sheet1": as_rows(deck)}),
    "ods": lambda deck: ods(
        {title: as_rows({"": cards})[:1] + as_rows({"": cards})[2:] for title, cards in deck.items()}
    ),
    "json": lambda deck: json.dumps(as_lines(deck)),
    "json records": lambda deck: json.dumps(as_records(deck)),
    "yaml": lambda deck: yaml.safe_dump(as_lines(deck), sort_keys=False),
    "yaml records": lambda deck: yaml.safe_dump(as_records(deck), sort_keys=False),
    "toml": lambda deck: "".join(
        f'"{title}" = {json.dumps(lines)}\n' for title, lines in as_lines(deck).items()
    ),
    "html": as_html,
    "xml": as_xml,
}
every_format = pytest.mark.parametrize("write", FORMATS.values(), ids=FORMATS)


def legal_deck(draw):
    names = draw.sample(RED, 12)
    if draw.random() < 0.5:
        return {
            "Commander": [(1, KRENKO, "")],
            "Deck": [*[(1, name, "") for name in names], (87, "Mountain", "")],
        }
    deck = {"Commander": [(1, KRENKO, "")]}
    for place, title in enumerate(draw.sample(CATEGORIES, 3)):
        deck[title] = [(1, name, "") for name in names[place::3]]
    return deck | {"Lands": [(87, "Mountain", "")]}


def with_section(deck, title, cards, draw):
    sections = list(deck.items())
    if title in deck:
        return deck | {title: draw.sample(deck[title] + cards, len(deck[title]) + len(cards))}
    sections.insert(draw.randint(1, len(sections)), (title, cards))
    return dict(sections)


def spells(deck):
    return [
        (title, card)
        for title, cards in deck.items()
        for card in cards
        if card[0] == 1 and title != "Commander"
    ]


def without(deck, title, card):
    return deck | {title: [other for other in deck[title] if other != card]}


@every_format
def test_a_plain_deck_is_legal_beside_any_cards_that_are_out(write, check):
    for draw in map(random.Random, SEEDS):
        deck = legal_deck(draw) | {draw.choice(OUT): [(1, name, "") for name in draw.sample(OTHERS, 2)]}
        assert check(write(deck))["verdict"] == "legal", write(deck)


@every_format
def test_one_more_counted_card_never_leaves_a_deck_legal(write, check):
    for draw in map(random.Random, SEEDS):
        deck = legal_deck(draw)
        for title in draw.sample([*ANYWHERE, *deck], 4):
            name = draw.choice([*OTHERS, *RED, "Mountain"])
            longer = with_section(deck, title, [(1, name, "")], draw)
            assert check(write(longer))["verdict"] in ("illegal", "unverified"), write(longer)


@every_format
def test_nor_does_moving_a_card_out(write, check):
    for draw in map(random.Random, SEEDS):
        deck = legal_deck(draw)
        for out in draw.sample(OUT, 3):
            title, card = draw.choice(spells(deck))
            shorter = with_section(without(deck, title, card), out, [card], draw)
            assert check(write(shorter))["verdict"] in ("illegal", "unverified"), write(shorter)


def annotated(deck, draw):
    """Yields the deck with prose, with each kind of summary, with a note, and with a sideboard."""
    listed = [card for _, card in spells(deck)]
    yield with_section(
        deck, "Strategy", [(0, f"Play {draw.choice(OTHERS)} if you can, and then attack.", "")], draw
    )
    yield with_section(deck, "Key cards", draw.sample(listed, draw.randint(5, 9)), draw)
    yield with_section(
        deck, "Favourites", [(0, name, "") for _, name, _ in draw.sample(listed, draw.randint(1, 4))], draw
    )
    title, card = draw.choice(spells(deck))
    note = draw.choice(["so good", "better than Mana Crypt", "proxy", "from my brother", "cut?"])
    yield with_section(without(deck, title, card), title, [(1, card[1], note)], draw)
    yield deck | {"Sideboard": [(1, name, "") for name in draw.sample(OTHERS, draw.randint(1, 4))]}


@every_format
def test_annotations_never_turn_a_verdict_round(write, check):
    for draw in map(random.Random, SEEDS):
        legal = legal_deck(draw)
        short = without(legal, *draw.choice(spells(legal)))
        long = with_section(legal, list(legal)[-1], [(1, "Goblin Lackey", "")], draw)
        for deck, opposite in [(legal, "illegal"), (draw.choice([short, long]), "legal")]:
            for changed in annotated(deck, draw):
                assert check(write(changed))["verdict"] not in (opposite, "unreadable"), write(changed)


@every_format
def test_every_card_name_is_in_the_deck_or_explained(write, check):
    for draw in map(random.Random, SEEDS):
        deck = draw.choice(list(annotated(legal_deck(draw), draw)))
        deck = with_section(
            deck, draw.choice(ANYWHERE + OUT), [(draw.randint(0, 1), draw.choice(OTHERS), "")], draw
        )
        explained = " ".join(line["text"] for line in check(write(deck), "--explain")["lines"])
        assert [name for cards in deck.values() for _, name, _ in cards if name not in explained] == [], (
            write(deck)
        )
