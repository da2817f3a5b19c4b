"""Lists the library's public names, which `afo_cli` itself hands out."""

from afo_cli.api.bans import banned_list
from afo_cli.api.cards import UnknownCard, look_up_card
from afo_cli.api.commanders import find_commanders
from afo_cli.api.decks import DeckRules, check_deck, check_decks
from afo_cli.api.dice import flip_coins, roll_dice
from afo_cli.api.diff import diff_decks
from afo_cli.api.export import export_deck
from afo_cli.api.games import Started, deal_piles, list_games, rematch, resume_game, start_game
from afo_cli.api.identity import color_identity
from afo_cli.api.relics import relic_set
from afo_cli.api.rules import ask_rule
from afo_cli.api.search import search_cards
from afo_cli.api.season import CommanderStats, PlayerStats, RelicStats, Stats, seated_standings, stats
from afo_cli.api.seats import Seat
from afo_cli.api.table import Change, Position, Stale, Table, Terms, open_game
from afo_cli.api.update import update_data
from afo_cli.decks.house_rules import Member
from afo_cli.decks.league import League, Points, read_league
from afo_cli.errors import AfoError, BadInput, CannotTell, Refused, SeveralReadings
from afo_cli.game import events
from afo_cli.game.history import Step, TurnTime
from afo_cli.game.state import Game, Player
from afo_cli.home import Home, Watcher
from afo_cli.render.events import sentence
from afo_cli.user_files import Pasted

__all__ = [
    "AfoError",
    "BadInput",
    "CannotTell",
    "Change",
    "CommanderStats",
    "DeckRules",
    "Game",
    "Home",
    "League",
    "Member",
    "Pasted",
    "Player",
    "PlayerStats",
    "Points",
    "Position",
    "Refused",
    "RelicStats",
    "Seat",
    "SeveralReadings",
    "Stale",
    "Started",
    "Stats",
    "Step",
    "Table",
    "Terms",
    "TurnTime",
    "UnknownCard",
    "Watcher",
    "ask_rule",
    "banned_list",
    "check_deck",
    "check_decks",
    "color_identity",
    "deal_piles",
    "diff_decks",
    "events",
    "export_deck",
    "find_commanders",
    "flip_coins",
    "list_games",
    "look_up_card",
    "open_game",
    "read_league",
    "relic_set",
    "rematch",
    "resume_game",
    "roll_dice",
    "search_cards",
    "seated_standings",
    "sentence",
    "start_game",
    "stats",
    "update_data",
]
