from collections.abc import Sequence
from typing import Annotated

from afo_cli.api.rules import ask_rule
from afo_cli.cli.call import NO, YES, Call, Reply
from afo_cli.cli.command import Argument, Flag, Option, command, files
from afo_cli.render.rule import answer_json, answer_lines, no_answer_lines


@command("Rules and relics", example="afo rule does Blasphemous Act count for red")
def rule(
    call: Call,
    *,
    words: Annotated[
        Sequence[str],
        Argument("WORDS...", "A question in your own words, or a rule's number or name.", many=True),
    ],
    more: Annotated[bool, Flag("--more", "Add the cards' text and the closest rules, in full.")] = False,
    game: Annotated[
        str | None, Option("--game", "FILE", "Know this game's players and relics.", complete=files)
    ] = None,
) -> Reply:
    """Answer a rules question, with its source."""
    question = " ".join(words)
    answer = ask_rule(call.home, question, game=call.game_file(game), rules=more or call.as_json)
    return Reply(
        lambda page: answer_lines(answer, page, more=more),
        lambda: answer_json(question, answer),
        status=YES if answer.best else NO,
        aside=lambda page: no_answer_lines(answer, page),
    )
