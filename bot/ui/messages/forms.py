"""Forms. A form is sent in like a press of its control, with a number added for each answer."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import discord


class Question(NamedTuple):
    """A question with 2 to 10 choices. Its answer is the index of the one that is chosen."""

    label: str
    choices: Sequence[str]
    chosen: int | None = None
    note: str | None = None


class Form(NamedTuple):
    title: str
    id: str
    questions: Sequence[Question]

    def to_modal(self) -> discord.ui.Modal:
        """Build the discord.py modal that shows this form, with radio buttons for each question.

        It is stopped so that discord.py does not keep it. The router finds its handler by its id.
        """
        modal = discord.ui.Modal(title=self.title, custom_id=self.id)
        modal.stop()
        for number, (label, choices, chosen, note) in enumerate(self.questions):
            options = [
                discord.RadioGroupOption(label=choice, value=str(index), default=index == chosen)
                for index, choice in enumerate(choices)
            ]
            buttons: Any = discord.ui.RadioGroup(custom_id=str(number), options=options)
            modal.add_item(discord.ui.Label(text=label, description=note, component=buttons))
        return modal


def id_with_answers(data: Mapping[str, Any]) -> str:
    """Return an interaction's custom id, with `:` and the answer added for each form question."""
    answers = (str(each.get("component", {}).get("value")) for each in data.get("components", ()))
    return ":".join([data["custom_id"], *answers])
