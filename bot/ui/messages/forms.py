"""Forms. A form is sent in like a press of its control, with a number added for each choice."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

import discord

from bot.model import Member
from bot.play import Reason, RefusalError

_T = TypeVar("_T")


class Question(NamedTuple):
    """A question with 2 to 10 choices, or 25 as a menu. Its answer is the chosen one's index."""

    label: str
    choices: Sequence[str]
    chosen: int | None = None
    note: str | None = None
    as_menu: bool = False
    """Whether it is a drop-down menu, which takes less room than radio buttons."""

    def to_component(self, number: int) -> Any:
        option: Any = discord.SelectOption if self.as_menu else discord.RadioGroupOption
        options = [
            option(label=choice, value=str(index), default=index == self.chosen)
            for index, choice in enumerate(self.choices)
        ]
        component = discord.ui.Select if self.as_menu else discord.ui.RadioGroup
        return component(custom_id=str(number), options=options)


class Checkboxes(NamedTuple):
    """A question with up to 10 boxes to tick. Its answer has a bit set for each ticked one."""

    label: str
    choices: Sequence[str]
    ticked: int = 0
    note: str | None = None

    def to_component(self, number: int) -> Any:
        options = [
            discord.CheckboxGroupOption(
                label=choice, value=str(1 << index), default=bool(self.ticked >> index & 1)
            )
            for index, choice in enumerate(self.choices)
        ]
        limits = {"min_values": 0, "max_values": len(options)}
        return discord.ui.CheckboxGroup(
            custom_id=str(number), required=False, options=options, **limits
        )


class MemberQuestion(NamedTuple):
    """A question that is answered by picking a member. Its answer is their id, or 0 for nobody."""

    label: str
    note: str | None = None
    picked_id: int | None = None
    required: bool = True

    def to_component(self, number: int) -> Any:
        return discord.ui.UserSelect(
            custom_id=str(number),
            required=self.required,
            min_values=int(self.required),
            default_values=[discord.Object(self.picked_id)] if self.picked_id else [],
        )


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
    questions: Sequence[Question | Checkboxes | MemberQuestion | TextQuestion]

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


class Picked(NamedTuple):
    """A user who was picked in a form."""

    member: Member
    is_bot: bool
    is_in_server: bool


def chosen(options: Sequence[_T], index: int) -> _T:
    """Return the option that an answer stands for. Refuses an index that no form offers."""
    if index >= len(options):
        raise RefusalError(Reason.UNKNOWN_CONTROL)
    return options[index]


def id_with_answers(data: Mapping[str, Any]) -> str:
    """Return an interaction's custom id, with `:` and a number added for each choice in a form."""
    return ":".join([data["custom_id"], *(_number(a) for a in _answers(data) if not _is_text(a))])


def typed_answers(data: Mapping[str, Any]) -> dict[str, str]:
    """Return what was typed into a form, by the name of each TextQuestion."""
    return {each["custom_id"]: each["value"] or "" for each in _answers(data) if _is_text(each)}


def picked_member(data: Mapping[str, Any], user_id: int) -> Picked | None:
    """Return the user with this id who was picked in a form, or None if none was."""
    resolved = data.get("resolved", {})
    user, in_server = (resolved.get(key, {}).get(str(user_id)) for key in ("users", "members"))
    if not user:
        return None
    name = (in_server or {}).get("nick") or user.get("global_name") or user["username"]
    return Picked(Member(user_id, name, user["username"]), bool(user.get("bot")), bool(in_server))


def _number(answer: Mapping[str, Any]) -> str:
    """Encode a form's answer as one number for a control's id: the sum of its chosen values.

    Returns "" if any value is not a number.
    """
    values = [str(value) for value in answer.get("values", [answer.get("value")]) or ()]
    return str(sum(map(int, values))) if all(map(str.isdecimal, values)) else ""


def _answers(data: Mapping[str, Any]) -> Iterator[Mapping[str, Any]]:
    return (each.get("component", {}) for each in data.get("components", ()))


def _is_text(answer: Mapping[str, Any]) -> bool:
    return answer.get("type") == discord.ComponentType.text_input.value
