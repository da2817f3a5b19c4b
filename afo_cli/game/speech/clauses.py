"""Cuts the phrases of a line into clauses, each of which fits a frame.

A line is cut where its typist cut it, at each link. Where that leaves something that fits no frame, the cuts
with the fewest departures from it are taken, and all of those are tried.
"""

from afo_cli.game.speech.frames import NO_VERB, Fit, fits
from afo_cli.game.speech.phrases import Phrase
from afo_cli.game.speech.vocabulary import Vocabulary
from afo_cli.game.speech.words import Unclear, Word, does_not_fit
from afo_cli.record import Record

_LONGEST_CLAUSE = 12  # phrases
_MOST_CUTTINGS = 8
_MAIN_SLOTS = ("who", "target", "amount", "thing", "aside")


class Clause(Record):
    fit: Fit
    verb: Word | None  # its own, or that of the clause which it goes on from
    subject: Phrase | None
    link: str  # before it: `edge`, `,`, `and`, `then`, or nothing

    @property
    def tense(self) -> str:
        return self.verb.form if self.verb else ""

    @property
    def number(self) -> int | None:
        """Returns how many of its thing there are: one if no number is given, and None for `that much`."""
        thing = self.fit.slots.get("thing")
        if thing and thing.number is not None:
            return thing.number
        return None if self.fit.has("as-much") else 1


class _Cutting(Record):
    departures: int
    clauses: tuple[Clause, ...]


def cut_clauses(phrases: list[Phrase], vocabulary: Vocabulary) -> list[tuple[Clause, ...]]:
    """Returns each of the best ways to read the phrases, which begin and end with a link, as clauses."""
    best = _best_cuttings(phrases, vocabulary)
    if len(phrases) not in best:
        raise does_not_fit(_words_of(phrases[max(best) :]))
    cuttings = [cutting.clauses for cutting in best[len(phrases)]]
    for clauses in cuttings:
        for clause in clauses:
            _must_stand_clear(clause, is_alone=len(clauses) == 1)
    return cuttings


def _best_cuttings(phrases: list[Phrase], vocabulary: Vocabulary) -> dict[int, list[_Cutting]]:
    """Returns, for each place that clauses can reach, the best cuttings of all that comes before it."""
    starts = [at for at, phrase in enumerate(phrases) if not _is_link(phrase)]
    if not starts:
        raise Unclear("that says nothing that is tracked, so nothing changes")
    following = dict(zip(starts, [*starts[1:], len(phrases)], strict=True))
    best = {starts[0]: [_Cutting(0, ())]}
    for place, start in enumerate(starts):
        for last in starts[place : place + _LONGEST_CLAUSE] if start in best else []:
            if longer := _extended(best[start], phrases, start, last + 1, vocabulary):
                best[following[last]] = _fewest_departures([*best.get(following[last], []), *longer])
    return best


def _is_link(phrase: Phrase) -> bool:
    return phrase.head.kind == "link"


def _words_of(phrases: list[Phrase]) -> str:
    """Returns the verb among the phrases up to a link, or else their first word."""
    end = next(at for at, phrase in enumerate([*phrases, Phrase(Word("link"))]) if _is_link(phrase))
    word = next((phrase.head for phrase in phrases[:end] if phrase.head.kind == "verb"), phrases[0].head)
    return word.text or word.key


def _fewest_departures(cuttings: list[_Cutting]) -> list[_Cutting]:
    fewest = min([cutting.departures for cutting in cuttings])
    kept = [cutting for cutting in cuttings if cutting.departures == fewest]
    if len(kept) > _MOST_CUTTINGS:
        raise Unclear("that can be read in too many ways: say one thing at a time")
    return kept


def _extended(
    cuttings: list[_Cutting], phrases: list[Phrase], start: int, end: int, vocabulary: Vocabulary
) -> list[_Cutting]:
    """Returns each cutting with these phrases as one more clause, in each way that they fit."""
    span = _with_player_lists(phrases[start:end])
    link, is_closed = _link_before(phrases, start), _is_link(phrases[end])
    if not _may_be_one_clause(span) or not (link or _may_open_a_clause(span[0])):
        return []
    inner = [phrase for phrase in span if not _is_link(phrase)]
    departures = len(span) - len(inner) + (not link)
    own = _allowed(_own_clauses(inner, link, vocabulary), is_apart=bool(link) and is_closed)
    return [
        _Cutting(cutting.departures + departures, (*cutting.clauses, clause))
        for cutting in cuttings
        for clause in _readings(own, _going_on(cutting.clauses, inner, link, vocabulary), link)
        if not cutting.clauses or _may_follow(cutting.clauses[-1], clause)
    ]


def _allowed(clauses: list[Clause], *, is_apart: bool) -> list[Clause]:
    """Returns the clauses, less the strict ones unless links stand on both sides."""
    return [clause for clause in clauses if is_apart or not clause.fit.strict]


def _readings(own: list[Clause], going_on: list[Clause], link: str) -> list[Clause]:
    """Returns the clauses to try. After `and`, what can go on from the last verb does."""
    if going_on and (link == "and" or all(clause.fit.has("doubtful") for clause in own)):
        return going_on
    return [*own, *going_on]


def _may_follow(last: Clause, clause: Clause) -> bool:
    """Tells whether two clauses are more than a list of sources, like `krenko and a goblin hit bob`."""
    pairs = [(last, clause), (clause, last)] if clause.link == "and" else []
    return not any(one.fit.strict and not one.verb and _has_a_thing_at_work(other) for one, other in pairs)


def _has_a_thing_at_work(clause: Clause) -> bool:
    return "source" in clause.fit.slots or (clause.subject is not None and clause.subject.noun != "player")


def _link_before(phrases: list[Phrase], start: int) -> str:
    """Returns the most telling of the links that stand just before this phrase."""
    links: list[str] = []
    while start > len(links) and _is_link(phrases[start - len(links) - 1]):
        links.append(phrases[start - len(links) - 1].head.value)
    return next((link for link in ("edge", "then", "and", ",") if link in links), "")


def _with_player_lists(span: list[Phrase]) -> list[Phrase]:
    """Returns the phrases with `bob, cam and dee` as one."""
    joined: list[Phrase] = []
    for phrase in span:
        last = max(
            [at for at, each in enumerate(joined) if not each.head.is_a("link", ",", "and")], default=-1
        )
        is_listed = last >= 0 and last < len(joined) - 1 and joined[last].noun == phrase.noun == "player"
        starts_a_clause = phrase.head.value == "he" and phrase.head.form != "seated"
        if is_listed and not starts_a_clause and phrase.joint in ("", joined[last].joint):
            joined[last:] = [joined[last]._replace(others=(*joined[last].others, phrase.head))]
        else:
            joined.append(phrase)
    return joined


def _may_be_one_clause(span: list[Phrase]) -> bool:
    """Tells whether the phrases hold at most one verb, and no link but commas that come after it."""
    verbs = [at for at, phrase in enumerate(span) if phrase.head.kind == "verb"]
    links = [at for at, phrase in enumerate(span) if _is_link(phrase)]
    if len(verbs) > 1 or any(span[at].head.value != "," for at in links):
        return False
    return not verbs or all(at > verbs[0] or span[at - 1].head.kind == "mark" for at in links)


def _may_open_a_clause(phrase: Phrase) -> bool:
    """Tells whether a clause can begin with this phrase where no link stands before it."""
    return not phrase.joint and (phrase.head.kind in ("verb", "player") or bool(phrase.count or phrase.owner))


def _must_stand_clear(clause: Clause, *, is_alone: bool) -> None:
    """Refuses a strict clause beside padding, and a thing that is only mentioned, like `bob's land`."""
    if not clause.fit.strict or clause.fit.has("routine", "ordinal"):
        return
    phrases = clause.fit.slots.values()
    is_padded = any(phrase.head.padded for phrase in phrases)
    if clause.verb:
        is_remark = is_padded or clause.verb.padded
    elif is_alone:
        is_remark = is_padded or any(phrase.owner for phrase in phrases)
    else:
        is_remark = any(phrase.owner and not phrase.card for phrase in phrases)
    if is_remark:
        raise Unclear("that may be only a remark: if it happened, say it plainly")


def _own_clauses(phrases: list[Phrase], link: str, vocabulary: Vocabulary) -> list[Clause]:
    """Returns the clauses that the phrases make by their own verb, or with none."""
    verb, parts = _verb_and_parts(phrases)
    subject = next((part for part in parts if part.joint == "subject"), None)
    return [
        Clause(fit, verb, subject, link) for fit in fits(verb.value if verb else NO_VERB, parts, vocabulary)
    ]


def _verb_and_parts(phrases: list[Phrase]) -> tuple[Word | None, list[Phrase]]:
    """Returns the verb, and the other phrases as they would stand in the active voice."""
    at = next((at for at, phrase in enumerate(phrases) if phrase.head.kind == "verb"), None)
    if at is None:
        return None, _with_subject(phrases, 1 if phrases[0].noun == "player" else 0)
    verb, parts = phrases[at].head, _with_subject([*phrases[:at], *phrases[at + 1 :]], at)
    is_passive = verb.form == "passive" or any(part.shape == "by player" for part in parts)
    return verb, list(map(_as_active, parts)) if is_passive else parts


def _with_subject(phrases: list[Phrase], before: int) -> list[Phrase]:
    """Returns the phrases, with those of the first few that have no joint as the subject."""
    return [
        phrase._replace(joint="subject")
        if at < before and not phrase.joint and phrase.head.kind != "mark"
        else phrase
        for at, phrase in enumerate(phrases)
    ]


def _as_active(phrase: Phrase) -> Phrase:
    """Returns the part that a phrase of `bob was hit by cam` has in `cam hit bob`."""
    is_doer = phrase.joint == "by" and not phrase.count
    return phrase._replace(joint="subject" if is_doer else "" if phrase.joint == "subject" else phrase.joint)


def _going_on(
    earlier: tuple[Clause, ...], phrases: list[Phrase], link: str, vocabulary: Vocabulary
) -> list[Clause]:
    """Returns the clauses that the last verb makes of these phrases: `hit bob for 3 and cam for 4`."""
    last = earlier[-1] if earlier else None
    if not (last and last.verb and _may_go_on(last, phrases, link)):
        return []
    return [
        Clause(fit, last.verb, subject, link)
        for subject, rest in _subjects_to_try(last, phrases)
        for fit in fits(last.verb.value, [subject, *rest] if subject else rest, vocabulary)
        if _is_parallel(fit, last.fit) and any(fit.slots.get(slot) in rest for slot in _MAIN_SLOTS)
    ]


def _subjects_to_try(last: Clause, phrases: list[Phrase]) -> list[tuple[Phrase | None, list[Phrase]]]:
    """Returns the last subject, and any player who may be a new one, each with the other phrases."""
    if last.subject and phrases[0].shape == "player":
        return [(last.subject, phrases), (phrases[0]._replace(joint="subject"), phrases[1:])]
    return [(last.subject, phrases)]


def _may_go_on(last: Clause, phrases: list[Phrase], link: str) -> bool:
    """Tells whether the phrases have no verb and more than a number. Untracked deeds go on only by `and`."""
    kinds = {phrase.head.kind for phrase in phrases}
    return (
        "verb" not in kinds
        and kinds - {"mark"} != {"number"}
        and (last.fit.deed != "nothing" or link == "and")
    )


def _is_parallel(fit: Fit, model: Fit) -> bool:
    """Tells whether both fill the same main slots, with a count in the same ones. Any card can be played."""
    if fit.deed == model.deed == "play" and fit.slots["thing"].card:
        return True
    counted = [
        {slot: bool(each.slots[slot].count) for slot in _MAIN_SLOTS[:-1] if slot in each.slots}
        for each in (fit, model)
    ]
    return counted[0] == counted[1] or (fit.deed == "play" and counted[0].keys() == counted[1].keys())
