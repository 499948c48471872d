"""A file or a folder for each feature, with its commands, controls and messages."""

from importlib import import_module
from pkgutil import walk_packages

from bot import features
from bot.model.notice import Topic
from bot.ui.delivery.notices import Wording
from bot.ui.interactions.commands import Command
from bot.ui.messages.controls import Control


def discover() -> tuple[list[Command], dict[str, Control], dict[Topic, Wording]]:
    """Every command, control and wording of a notice that a module here declares."""
    found = [
        *walk_packages(__path__, f"{__name__}."),
        *walk_packages(features.__path__, "bot.features."),
    ]
    modules = (import_module(each.name) for each in found)
    # By identity, since one feature may import another's control to make a button of it.
    declared = {id(each): each for module in modules for each in vars(module).values()}.values()
    controls = [each for each in declared if isinstance(each, Control)]
    by_name = {control.name: control for control in controls}
    assert len(by_name) == len(controls), "two controls have one name"
    wordings = {each.topic: each for each in declared if isinstance(each, Wording)}
    return [each for each in declared if isinstance(each, Command)], by_name, wordings
