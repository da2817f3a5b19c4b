"""Cuts a line into stages, so that no move goes by a trigger or judges a goal on a doubtful count.

A front end asks `next_stage` about each line. It enters `now` or asks `question`, lets the table answer the
offers and choices that follow, and then asks about `later`, until nothing is left.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from afo_cli.api.guide.dry_run import TriedEntry, game_after, try_line, without_choices, written_out
from afo_cli.api.guide.offers import Offer, count_offer, offers_for, unknown_counts
from afo_cli.api.table import Position
from afo_cli.game import events, goals
from afo_cli.game.entries import JOINER, MOVES, Entry
from afo_cli.game.grammar import Grammar
from afo_cli.game.outlook import outlook
from afo_cli.game.referee import is_a_play
from afo_cli.game.state import PHASES, Game, Player
from afo_cli.game.stored import copy_of
from afo_cli.home import Home


class Stage(NamedTuple):
    """A stage says what to do first about a line: make some entries, or ask for a count."""

    now: str = ""
    later: str = ""  # the rest of the line
    question: Offer | None = None


def _as_line(tried: Sequence[TriedEntry], cut_part: int | None) -> str:
    """Joins the entries as they were typed. Those of a part that is cut in two are written out."""
    parts = []
    for part, entries in groupby(tried, key=lambda each: each.part):
        written = [each.written if part == cut_part else each.typed for each in entries]
        parts += written if part == cut_part else written[:1]
    return "; ".join(parts)


def _old_counts(game: Game, winner: Player, prize: goals.Prize) -> list[Offer]:
    """Asks for the old counts without which the winner could not be said to meet the goal."""
    doubted = copy_of(game)
    for player in doubted.players:
        player.counts = {
            name: count for name, count in player.counts.items() if not game.is_over_a_round_old(count)
        }
    relic = prize.relic
    return [
        count_offer(game, name, part.condition.measure, relic.id, f"{relic.id} is won in turn {game.turn}")
        for part in goals.counts_needed(doubted, doubted.player(winner.name), relic) or []
        for name in part.unknown
        if relic.id not in winner.completed
    ]


def counts_to_settle(game: Game) -> Iterator[Offer]:
    """Yields the counts, old or unknown, that could change what is awarded if the phase ends now."""
    standings = outlook(game)
    for prize in goals.in_play(game):
        for player in prize.rivals:
            standing = standings.get((player.name, prize.relic.id))
            if isinstance(standing, dict):
                yield from unknown_counts(game, prize.relic.id, standing)
            elif standing == "met":
                yield from _old_counts(game, player, prize)
                break  # nobody later in turn order can win it


def _question(game: Game, declined: Collection[str]) -> Offer | None:
    return next((offer for offer in counts_to_settle(game) if offer.topic not in declined), None)


def _with_its_draw(game: Game) -> Game:
    """Returns the game as it stands when a `go` ends the beginning phase."""
    if game.draw_step_entered or game.player(game.active).left:
        return game
    return game_after(game, Entry("draws", player=game.active))


def _phase_with_a_trigger(move: TriedEntry) -> str | None:
    """Returns the first phase that the move goes by and in which an emblem or the monarch triggers."""
    game = move.before
    arrival = next(event for event in move.outcome if event.kind in ("turn", "phase"))
    end = PHASES.index(arrival.phase) if isinstance(arrival, events.PhaseBegan) else len(PHASES)
    for phase in PHASES[PHASES.index(game.phase) + 1 : end]:
        outcome = game_after(game, Entry("next", name=phase)).events
        if any(isinstance(event, events.Triggered | events.TitleRecalled) for event in outcome):
            return phase
    return None


def _stop_in_the_upkeep(go: TriedEntry, declined: Collection[str]) -> Stage | None:
    """Spells a `go` out if the new turn's beginning phase has a trigger to record or a count to settle."""
    player = go.together[0].other
    begun = game_after(go.before, Entry("turn", other=player))
    triggers = [offer for offer in offers_for([begun.events], begun, begun) if offer.why == "trigger"]
    if triggers or (not begun.pending and _question(_with_its_draw(begun), declined)):
        return Stage(f"turn {player or ''}".rstrip(), f"{begun.active} draws; next main1")
    return None


def _plays_first(attack: TriedEntry) -> Stage | None:
    """Splits a line such as `land + attacks 3`, since the land is played before the phase ends."""
    written = attack.written.split(JOINER)
    blow = next(
        at for at, entry in enumerate(attack.together) if entry.verb == "attacks" or entry.is_combat_damage
    )
    plays = [at for at in range(blow) if is_a_play(attack.together[at])]
    rest = [entry for at, entry in enumerate(written) if at not in plays]
    return Stage(JOINER.join([written[at] for at in plays]), JOINER.join(rest)) if plays else None


def _stop_before(move: TriedEntry, declined: Collection[str]) -> Stage | None:
    """Returns what must come before this entry can be made whole."""
    game, verb = move.before, move.together[0].verb
    if game.pending:  # the last choice finishes a `go`
        player, _, relic = move.written.partition(f" {verb} ")
        question = _question(
            _with_its_draw(game_after(game, Entry(verb, player=player, name=relic))), declined
        )
        return Stage(later=move.written, question=question) if question else None
    plays = None if verb in MOVES else _plays_first(move)
    if plays:
        game = game_after(game, *Grammar(game).read_together(plays.now))
    if question := _question(game, declined):
        return plays or Stage(later=move.written, question=question)
    if phase := _phase_with_a_trigger(move):
        return Stage(f"next {phase}", move.written)
    return _stop_in_the_upkeep(move, declined) if verb == "go" else None


def next_stage(
    home: Home, position: Position, line: str, declined: Collection[str] = (), speaker: str | None = None
) -> Stage:
    """Returns the first stage of a line. One that needs no stop, or would be refused, is all `now`.

    `declined` holds the `topic` of each question that the table has declined.
    """
    tried = try_line(home, position, line, speaker)
    for place, move in enumerate(tried):
        if not move.ends_a_phase:
            continue
        stop = _stop_before(move, declined)
        offers = offers_for([each.outcome for each in tried[:place]], position.game, move.before, declined)
        if place and (stop or any(offer.why != "count" for offer in offers)):
            cut = None if move.starts_its_part else move.part
            return Stage(_as_line(tried[:place], cut), _as_line(tried[place:], cut))
        if stop:
            return stop._replace(later="; ".join(filter(None, [stop.later, _as_line(tried[1:], move.part)])))
    return Stage(line)


def with_pass_as_go(home: Home, position: Position, line: str, speaker: str | None = None) -> str:
    """Returns the line with `go` for a last word such as `pass`, so that the next card is drawn too."""
    tried = try_line(home, position, line, speaker)
    if not tried or (last := tried[-1]).together[0].verb != "turn":
        return line
    if "turn".startswith(last.typed.split()[0].lower()):
        return line
    return _as_line([*tried[:-1], last._replace(written=last.written.replace("turn", "go", 1))], last.part)


def readings_around(home: Home, position: Position, held: str, line: str) -> list[str]:
    """Returns the readings of a line that is typed while a pass is held, or none if they agree.

    With no subject it may be the active player's, or the next one's, by a table that takes the pass as made.
    """
    outcome = [event for each in try_line(home, without_choices(position), held) for event in each.outcome]
    next_player = next((event.player for event in outcome if isinstance(event, events.TurnBegan)), None)
    if next_player is None:
        return []
    before, later = written_out(home, position, line), written_out(home, position, line, next_player)
    return ["; ".join(before), f"{held}; {line}"] if before and before != later else []
