"""An answer from the rulebook, each part beside its source."""

from afo_cli.commands import rule as command
from afo_cli.errors import NO, YES
from afo_cli.rulebook.ruling import Part, Ruling
from afo_cli.rulebook.search import Answer
from afo_cli.views.terminal import note, paint, say, say_json, wrap

SOURCES = {
    "variant": ("Variant text", "green"),
    "ruling": ("Project ruling", "yellow"),
    "official": ("Official", "cyan"),
    "classic": ("Classic rules", "blue"),
    "referee": ("In afo", "dim"),
}
LABEL_WIDTH = 16


def _labelled(label: str, style: str, text: str) -> str:
    return wrap(text, paint(label.ljust(LABEL_WIDTH), style))


def _part(part: Part) -> str:
    label, style = SOURCES[part.source]
    return _labelled(f"Rule {part.rule}" if part.rule else label, style, part.text)


def _listed(label: str, texts: list[str]) -> list[str]:
    return [_labelled("" if place else label, "dim", text) for place, text in enumerate(texts)]


def _lines(best: Ruling, answer: Answer) -> list[str]:
    return [
        paint(best.question, "bold"),
        *map(_part, best.parts),
        *_listed("Assuming", answer.readings),
        *_listed("Enter", best.enter),
        *_listed("See also", [ruling.question for ruling in answer.related]),
    ]


def _record(ruling: Ruling) -> dict[str, object]:
    return ruling._asdict() | {"parts": [part._asdict() for part in ruling.parts]}


def rule(word: str, *words: str, json: bool = False) -> int:
    question = " ".join([word, *words])
    answer = command.rule(question)
    if json:
        best = _record(answer.best) if answer.best else None
        related = [_record(ruling) for ruling in answer.related]
        say_json({"question": question, "answer": best, "related": related, "assuming": answer.readings})
    elif answer.best:
        say(*_lines(answer.best, answer))
    else:
        note(
            "No ruling answers that. Try a few key words, such as: afo rule commander tax",
            *_listed("Nearest", [ruling.question for ruling in answer.related]),
        )
    return YES if answer.best else NO
