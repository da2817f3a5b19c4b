"""Passes the monarch and the initiative round the table, and recalls what they and rad counters do."""

from afo_cli.game import events
from afo_cli.game.entries import TARGETS, Entry
from afo_cli.game.events import Phase, Title
from afo_cli.game.state import Game, Player
from afo_cli.light_typing import Literal


def _take(game: Game, name: str, title: Title, how: Literal["entry", "combat", "left"]) -> None:
    game.tell(events.TitleTaken(player=name, title=title, how=how, before=game.titles.get(title)))
    game.titles[title] = name
    if title == "initiative":  # taking it ventures, even for one who had it
        game.tell(events.TitleRecalled(player=name, title="initiative", entries=""))


def takes(game: Game, entry: Entry) -> None:
    title: Title = "monarch" if entry.verb == "monarch" else "initiative"
    _take(game, game.player(entry.player).name, title, "entry")


def follow_damage(game: Game, entry: Entry, hit: list[Player]) -> None:
    """Passes a title on combat damage. In combat, the active player's damage to a player counts as that."""
    name = game.player(entry.player).name
    may_be_attack = name == game.active and entry.other not in TARGETS and "noncombat" not in entry.words
    for title, holder in list(game.titles.items()):
        if holder == name or game.player(holder) not in hit:
            continue
        if entry.is_combat_damage or (may_be_attack and game.phase == "combat"):
            _take(game, name, title, "combat")
        elif may_be_attack and game.phase in ("beginning", "main1"):
            game.tell(events.TitleAtStake(player=name, title=title, holder=holder))


def pass_from_leavers(game: Game) -> None:
    """Passes the titles of those who have left to the active player, or else to the next in turn order."""
    for title, holder in list(game.titles.items()):
        if game.player(holder).left:
            _take(game, game.turn_order()[0].name, title, "left")


def _recall_rads(game: Game) -> None:
    player = game.player(game.active)
    if not player.left and (rads := player.counters.get("rad")):
        game.tell(events.RadsRecalled(player=player.name, counters=rads))


def recall(game: Game) -> None:
    """Reminds the active player of what is due as this phase starts."""
    player = game.player(game.active)
    if game.phase == "beginning" and game.titles.get("initiative") == player.name:
        game.tell(events.TitleRecalled(player=player.name, title="initiative", entries=""))
    if game.phase == "main1":
        _recall_rads(game)
    if game.phase == "ending" and game.titles.get("monarch") == player.name:
        game.tell(events.TitleRecalled(player=player.name, title="monarch", entries=f"{player.name} draws"))


def recall_skipped(game: Game, coming: Phase) -> None:
    """Reminds the active player of what was due in the phases that a move skips."""
    if game.phase == "beginning" and coming != "main1":
        _recall_rads(game)
    if coming == "beginning" and game.phase != "ending" and game.titles.get("monarch") == game.active:
        game.tell(events.TitleRecalled(player=game.active, title="monarch", entries=""))
