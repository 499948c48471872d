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
        """Build a stopped modal, which discord.py does not keep. It is routed by its id."""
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
    """Return the id of a pressed button, or that of a form followed by its answers."""
    answers = (str(each.get("component", {}).get("value")) for each in data.get("components", ()))
    return ":".join([data["custom_id"], *answers])
