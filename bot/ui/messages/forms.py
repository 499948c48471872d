"""Forms. A form is sent in like a press of its control, with a number added for each choice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import discord

from bot.model import Member


class Question(NamedTuple):
    """A question with 2 to 10 choices. Its answer is the index of the one that is chosen."""

    label: str
    choices: Sequence[str]
    chosen: int | None = None
    note: str | None = None

    def to_component(self, number: int) -> Any:
        options = [
            discord.RadioGroupOption(label=choice, value=str(index), default=index == self.chosen)
            for index, choice in enumerate(self.choices)
        ]
        return discord.ui.RadioGroup(custom_id=str(number), options=options)


class MemberQuestion(NamedTuple):
    """A question that is answered by picking a member. Its answer is their id."""

    label: str
    note: str | None = None

    def to_component(self, number: int) -> Any:
        return discord.ui.UserSelect(custom_id=str(number), required=True)


class TextQuestion(NamedTuple):
    """A question that is answered by typing. The handler finds the text under `name`."""

    name: str
    label: str
    text: str = ""
    note: str | None = None
    required: bool = True
    longest: int = 80

    def to_component(self, _number: int) -> Any:
        return discord.ui.TextInput(
            custom_id=self.name,
            default=self.text or None,
            required=self.required,
            max_length=self.longest,
        )


class Form(NamedTuple):
    title: str
    id: str
    questions: Sequence[Question | MemberQuestion | TextQuestion]

    def to_modal(self) -> discord.ui.Modal:
        """Build the discord.py modal that shows this form.

        It is stopped so that discord.py does not keep it. The router finds its handler by its id.
        """
        modal = discord.ui.Modal(title=self.title, custom_id=self.id)
        modal.stop()
        for number, question in enumerate(self.questions):
            label, note, component = question.label, question.note, question.to_component(number)
            modal.add_item(discord.ui.Label(text=label, description=note, component=component))
        return modal


def id_with_answers(data: Mapping[str, Any]) -> str:
    """Return an interaction's custom id, with `:` and a number added for each choice in a form."""
    choices = (each for each in _answers(data) if not _is_text(each))
    numbers = (number for each in choices for number in each.get("values", [each.get("value")]))
    return ":".join([data["custom_id"], *map(str, numbers)])


def typed_answers(data: Mapping[str, Any]) -> dict[str, str]:
    """Return what was typed into a form, by the name of each TextQuestion."""
    return {each["custom_id"]: each["value"] or "" for each in _answers(data) if _is_text(each)}


def picked_member(data: Mapping[str, Any], user_id: int) -> tuple[Member, bool] | None:
    """Return the member with this id who was picked in a form, and whether they are a bot."""
    resolved = data.get("resolved", {})
    user, in_server = (resolved.get(key, {}).get(str(user_id)) for key in ("users", "members"))
    if not (user and in_server):
        return None
    name = in_server.get("nick") or user.get("global_name") or user["username"]
    return Member(user_id, name, user["username"]), bool(user.get("bot"))


def _answers(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    return (each.get("component", {}) for each in data.get("components", ()))


def _is_text(answer: Mapping[str, Any]) -> bool:
    return answer.get("type") == discord.ComponentType.text_input.value
