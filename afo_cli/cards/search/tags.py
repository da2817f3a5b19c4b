"""Works out the jobs that cards do, for `otag:`, when they are first asked for."""

from afo_cli.cards.derived import DerivedTables
from afo_cli.cards.index import CardIndex
from afo_cli.cards.likeness.traits import ROLES_FILE, roles_in, rules_text
from afo_cli.cards.names import letters
from afo_cli.cards.search.query import Term
from afo_cli.errors import BadInput
from afo_cli.home import Home
from afo_cli.resources import load_rules, stamp

_VERSION = 1  # raise it with any change to the table
TAGS_FILE = "search-tags.yaml"


def known_tags() -> dict[str, list[str]]:
    """Returns the jobs of each tag: Scryfall's common tags, and then each job under its own name."""
    jobs = {job.lower().replace(" ", "-"): [job] for job in load_rules(ROLES_FILE)}
    tags: dict[str, list[str]] = load_rules(TAGS_FILE)
    return tags | jobs


def jobs_asked_for(term: Term) -> list[str]:
    tags = {letters(tag): jobs for tag, jobs in known_tags().items()}
    if letters(term.value) not in tags:
        common = ", ".join(load_rules(TAGS_FILE))
        raise BadInput(f"'{term.typed}': afo knows the tags {common}, and the jobs of rules/{ROLES_FILE}")
    return tags[letters(term.value)]


class Jobs(DerivedTables):
    def __init__(self, home: Home, index: CardIndex) -> None:
        super().__init__(home, index, "jobs", f"{_VERSION} {stamp(ROLES_FILE)}")

    def fill(self) -> None:
        self.db.execute("CREATE TABLE jobs (job, number, PRIMARY KEY (job, number)) WITHOUT ROWID")
        cards = [pair for pair in self.index.cards_with_records() if not pair[0].extra]
        for card, record in self.counting(cards, "Reading what the cards do"):
            jobs = roles_in(rules_text(record), card.is_a("Land"))
            self.db.executemany("INSERT INTO jobs VALUES (?, ?)", [(job, card.number) for job in jobs])

    def doing(self, jobs: list[str]) -> list[int]:
        """Returns the record number of each card that does one of these jobs."""
        rows = self.rows(f"SELECT number FROM jobs WHERE job IN ({','.join('?' * len(jobs))})", jobs)
        return [number for (number,) in rows]
