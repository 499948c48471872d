"""A file or a folder for each feature, with its commands, controls and messages."""

from importlib import import_module
from pkgutil import walk_packages

from bot.model.notice import Topic
from bot.ui.core.commands import Command
from bot.ui.core.controls import Control
from bot.ui.delivery.notices import Wording


def discover() -> tuple[list[Command], dict[str, Control], dict[Topic, Wording]]:
    """Every command, control and wording of a notice that a module here declares."""
    modules = (import_module(found.name) for found in walk_packages(__path__, f"{__name__}."))
    # By identity, since one feature may import another's control to make a button of it.
    declared = {id(each): each for module in modules for each in vars(module).values()}.values()
    controls = [each for each in declared if isinstance(each, Control)]
    by_name = {control.name: control for control in controls}
    assert len(by_name) == len(controls), "two controls have one name"
    wordings = {each.topic: each for each in declared if isinstance(each, Wording)}
    return [each for each in declared if isinstance(each, Command)], by_name, wordings
