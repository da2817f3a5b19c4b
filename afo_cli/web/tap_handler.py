"""Obeys the taps of one game, each at most once, and holds a move until its questions are answered."""

from afo_cli.api.guide.dry_run import try_line
from afo_cli.api.guide.offers import Offer
from afo_cli.api.guide.snapshot import Snapshot, take_snapshot
from afo_cli.api.guide.stages import next_stage, with_pass_as_go
from afo_cli.api.guide.table_talk import Alert, HeldMove, Moment, TableTalk
from afo_cli.api.guide.typing_aid import script_lines
from afo_cli.api.table import Change, Position, Stale, Step, Table, Terms
from afo_cli.errors import AfoError, Refused
from afo_cli.render.screens import Json
from afo_cli.render.screens.doubts import awards_doubt, hit_doubt, question_doubt, retry_buttons, turn_doubt
from afo_cli.render.screens.mending import players_touched
from afo_cli.render.screens.wording import for_a_page, in_words
from afo_cli.user_files import Pasted
from afo_cli.web.taps import (
    Amend,
    Enter,
    Redo,
    Skip,
    Stay,
    Tap,
    Undo,
    Withdraw,
    is_for_a_page,
    refusal,
    step_meant,
)

_MOST_ALERTS = 8
_GRACE_SECONDS = 3  # a tap this soon after a pass was on its way before it


def _must_be_in_time(moment: Moment, position: Position, entries: list[str]) -> None:
    """Refuses a move that was meant for another turn, or that would end another phase than was meant."""
    now = Moment.of(position)
    if (moment.turn, moment.active) != (now.turn, now.active):
        raise Stale("that was meant for another turn")
    if moment.phase != now.phase and any(entry.split()[0] == "next" for entry in entries):
        raise Stale("that phase had already ended")


def _entered(change: Change) -> Json:
    added = [step.entry for step in change.entered]
    return {"added": added, "said": in_words(change.position.game, "; ".join(added)) if added else ""}


class TapHandler:
    """Obeys the taps of one game. Its calls are made one at a time, and only `talk` is read meanwhile."""

    def __init__(self, snapshot: Snapshot, table: Table) -> None:
        self.table, self.talk, self._last = table, TableTalk(), snapshot
        self._tapped: set[tuple[int, int]] = set()  # each a seat, and the number of an entry made there

    def _snapshot(self) -> Snapshot:
        self._last = take_snapshot(self.table, self._last)
        return self._last._replace(talk=self.talk)

    def answer(self, tap: Tap, name: str) -> Json:
        """Obeys a player's tap, and then any move that waited for it. Returns what to tell the page."""
        try:
            position = self.table.look()
            self.talk = self.talk.as_of(position)
            if self.table.has_obeyed(tap.receipt):
                return {"added": []}
            answer = self._obey(tap, name, position)
            self.go_on()
        except (AfoError, OSError) as error:
            return self._refusal(tap, name, error)
        return answer

    def _refusal(self, tap: Tap, name: str, error: AfoError | OSError) -> Json:
        home = self.table.home
        if not isinstance(tap, Enter | Amend) or not is_for_a_page(error):
            return refusal(home, error)
        is_a_deed = isinstance(tap, Enter) and not (tap.move or tap.answers)
        buttons = retry_buttons(self.table, error, tap.text, name, is_a_deed=is_a_deed)
        return refusal(home, error, tap.text) | {"buttons": buttons}

    def _obey(self, tap: Tap, name: str, position: Position) -> Json:
        match tap:
            case Enter():
                return self._enter(tap, name, position)
            case Amend():
                return self._amend(tap, name, position)
            case Undo() | Redo():
                return self._undo_or_redo(tap, name)
            case Skip():
                self.talk = self.talk.skipping(tap.topic, position)
            case Stay():
                self.talk = self.talk._replace(held=None)
            case Withdraw() if self.table.has_obeyed(tap.of):
                raise Refused("it had already reached the table. To drop it, tap it in the log")
        return {"added": []}

    def _alert(self, position: Position, players: list[str], title: str, text: str) -> None:
        key = f"{position.mark} {len(self.talk.alerts)} {title}"
        alert = Alert(key, position.game.turn, frozenset(players), title, text)
        self.talk = self.talk._replace(alerts=(*self.talk.alerts, alert)[-_MOST_ALERTS:])

    def _alert_to_change(self, change: Change, steps: list[Step], by: str, deed: str, text: str) -> None:
        """Tells the players whom these steps touch, and anyone whose life, relics or place changed."""
        game = change.position.game
        touched = players_touched(game, *steps) + [
            now.name
            for was, now in zip(change.before.players, game.players, strict=True)
            if (was.life, was.held, was.left) != (now.life, now.held, now.left)
        ]
        touched += [choice.player for choice in [*change.before.pending, *game.pending]]
        self._alert(change.position, [name for name in touched if name != by], f"{by} {deed}", text)

    def _amend(self, tap: Amend, name: str, position: Position) -> Json:
        old, game = step_meant(self.table, tap.mends), position.game
        terms = Terms(tap.receipt, mark=position.mark)
        change = self.table.amend(old.number, tap.text or None, speaker=name, terms=terms)
        new, was = change.in_its_place, in_words(game, old.entry)
        now = in_words(game, "; ".join([step.entry for step in new])) if new else ""
        deed = f"{'mended' if new else 'dropped'} an entry of turn {old.turn}"
        self._alert_to_change(
            change, [old, *new], name, deed, f"Was: {was}. Now: {now}." if new else f"{was}."
        )
        self._give_up("the log was mended first")
        return {"added": [step.entry for step in new], "said": now}

    def _undo_or_redo(self, tap: Undo | Redo, name: str) -> Json:
        terms = Terms(tap.receipt, mark=tap.mark)
        change = self.table.undo(terms=terms) if isinstance(tap, Undo) else self.table.redo(terms=terms)
        steps = [*change.removed[:1], *change.added[:1]]
        said = [in_words(change.position.game, step.entry) for step in steps]
        text = f"Was: {said[0]}. Now: {said[1]}." if len(said) > 1 else f"{said[0]}."
        deed = "took something back" if isinstance(tap, Undo) else "put something back"
        self._alert_to_change(change, steps, name, deed, text)
        self._give_up("an entry was taken back first")
        self.talk = self.talk.as_of(change.position)
        return {"added": [step.entry for step in change.added]}

    def _enter(self, tap: Enter, name: str, position: Position) -> Json:
        if not script_lines(Pasted(tap.text)):
            raise Refused("there is no entry in that")
        if tap.answers and tap.answers not in [offer.key for offer in self._snapshot().asked]:
            raise Stale("that question was no longer open")
        if tap.skips:
            self.talk = self.talk.skipping(tap.skips, position)
        if (
            tap.seen is not None
            and tap.seen < position.entries
            and (doubt := self._doubt_of_same_hit(tap, name))
        ):
            return doubt
        if tap.turn < position.game.turn and not tap.move:
            return self._enter_late(tap, name, position)
        return self._enter_now(tap, name, position)

    def _enter_now(self, tap: Enter, name: str, position: Position) -> Json:
        home, now = self.table.home, Moment.of(position)
        line = with_pass_as_go(home, position, tap.text, name)
        tried = try_line(home, position, line, name)
        entries = [each.written for each in tried]
        meant = Moment(tap.turn, tap.active or now.active, tap.phase or now.phase)
        _must_be_in_time(meant, position, entries)
        if any(each.ends_a_phase for each in tried):
            if tap.move or any(each.is_a_move for each in tried):
                return self._hold(HeldMove(name, line, entries, now, position.entries, tap.receipt))
            # A hit that begins combat is never held here, where a restart would lose it. Its page asks.
            if offer := self._question_before(line, name):
                return question_doubt(position.game, offer, name, line)
        change = self.table.enter(line, speaker=name, terms=Terms(tap.receipt, turn=tap.turn))
        self._tapped |= {(tap.seat, step.number) for step in change.entered}
        return _entered(change)

    def _question_before(self, line: str, name: str) -> Offer | None:
        snapshot = self._snapshot()
        stage = next_stage(self.table.home, snapshot.position, line, self.talk.declined, name)
        return next((offer for offer in snapshot.asked if offer.why == "final blow"), stage.question)

    def _doubt_of_same_hit(self, tap: Enter, name: str) -> Json | None:
        """Returns the question to ask if the same hit was entered elsewhere since this one was tapped."""
        snapshot = self._snapshot()
        since = [
            s
            for s in snapshot.steps
            if s.number > (tap.seen or 0) and (tap.seat, s.number) not in self._tapped
        ]
        tried = try_line(self.table.home, snapshot.position, tap.text, name) if since else []
        outcome = [event for each in tried for event in each.outcome]
        return hit_doubt(snapshot.position.game, outcome, since, tap.text, tap.turn)

    def _turn_ago(self, seconds: float) -> int:
        """Returns the turn that was being played that long ago."""
        for each in reversed(self.table.clock()):
            if each.seconds is None or seconds < each.seconds:
                return each.turn
            seconds -= each.seconds
        return 1

    def _enter_late(self, tap: Enter, name: str, position: Position) -> Json:
        """Adds a deed to the turn in which it was tapped, unless an award would change."""
        if tap.active not in (None, self.table.player_of(tap.turn)):
            raise Stale("that was meant for a turn that was taken back")
        # A button that names its turn sends no player, and leaves no doubt.
        if tap.active and (made_in := self._turn_ago(tap.age + _GRACE_SECONDS)) > tap.turn:
            return turn_doubt(tap.text, tap.turn, made_in)
        if not tap.confirmed and (
            awards := self.table.awards_changed_by(tap.text, turn=tap.turn, speaker=name)
        ):
            return awards_doubt(awards, tap.text, tap.turn)
        terms = Terms(tap.receipt, mark=position.mark)
        change = self.table.enter(tap.text, speaker=name, turn=tap.turn, terms=terms)
        first, shift = change.added[0].number, len(change.entered)  # the later entries are renumbered
        self._tapped = {(seat, n + shift if n >= first else n) for seat, n in self._tapped}
        self._tapped |= {(tap.seat, step.number) for step in change.entered}
        answer = _entered(change)
        self._alert_to_change(change, change.entered, name, f"added to turn {tap.turn}", f"{answer['said']}.")
        return answer | {"late": tap.turn}

    def _hold(self, move: HeldMove) -> Json:
        """Makes the move as far as it can go. It takes the place of one that waits."""
        if (held := self.talk.held) and held.entries != move.entries:
            self._give_up("another move took its place")
        self.talk = self.talk._replace(held=move)
        return {"added": self.go_on()}

    def _give_up(self, why: str) -> None:
        """Drops any move that waits, and tells whoever made it why."""
        if not (held := self.talk.held):
            return
        position = self._last.position
        self.talk = self.talk._replace(held=None)
        title = f"Not entered: {in_words(position.game, '; '.join(held.entries))}"
        self._alert(position, [held.speaker], title, f"{why[0].upper()}{why[1:]}.")

    def go_on(self) -> list[str]:
        """Enters the move that waits, stage by stage, up to a question. Returns the entries made."""
        added: list[str] = []
        while held := self.talk.held:
            try:
                if not (steps := self._next_stage(held)):
                    break
                added += [step.entry for step in steps]
            except AfoError as error:
                self._give_up(for_a_page(error.message))
        return added

    def _next_stage(self, held: HeldMove) -> list[Step]:
        """Returns the steps of the stage that it entered, or none if the move must wait."""
        home, snapshot = self.table.home, self._snapshot()
        position = snapshot.position
        _must_be_in_time(held.moment, position, held.entries)
        if position.entries < held.after:
            raise Stale("an entry before it was taken back")
        if position.game.pending and not try_line(home, position, held.line, held.speaker):
            return []
        stage = next_stage(home, position, held.line, self.talk.declined, held.speaker)
        if stage.question != held.question:
            self.talk = self.talk._replace(held=held._replace(question=stage.question))
        if snapshot._replace(talk=self.talk).awaited:
            return []
        change = self.table.enter(stage.now, speaker=held.speaker, terms=Terms(held.receipt, position.mark))
        self.talk = self.talk._replace(held=held.rest(home, change.position, stage.later))
        return change.added
