"""The Feature class, by which a feature plugs into the bot, and the loading of features."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType
from typing import NamedTuple, TypeVar

from bot.model import Game, Member, Server, Viewer
from bot.play import Request
from bot.play.services import Hooks, Services
from bot.ui.messages import Button
from bot.ui.messages.catalogue import Catalogue, load_catalogues

_T = TypeVar("_T")


class BoardExtras(NamedTuple):
    """The buttons and the line of text that a feature adds to a game's current board."""

    buttons: Sequence[Button]
    line: str | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature(Hooks):
    """Everything that one feature, such as puzzles, plugs into the bot."""

    ui: ModuleType
    """The module or package in which its commands, controls and senders are found."""
    board_extras: Callable[[Services, Catalogue, Viewer, Game], Awaitable[BoardExtras]] | None = (
        None
    )
    help_buttons: Callable[[Catalogue, bool], list[Button]] | None = None
    """Makes buttons for the help panel. The bool is true if the reader has no slash commands."""
    profile_lines: Callable[[Request, Catalogue, Member], Awaitable[list[str]]] | None = None
    settings_line: Callable[[Catalogue, Server], str] | None = None
    settings_buttons: Callable[[Catalogue, Server], list[Button]] | None = None


def load_feature(package: str) -> Feature:
    """Load a feature's translations, and return the FEATURE in its `feature.py`."""
    load_catalogues(package)
    feature: Feature = import_module(f"{package}.feature").FEATURE
    return feature


def declared_in(modules: Iterable[ModuleType], kind: type[_T]) -> list[_T]:
    """Find every top-level object of this type in these modules and their submodules."""
    every = []
    for module in modules:
        below = walk_packages(getattr(module, "__path__", []), f"{module.__name__}.")
        every += [module, *(import_module(each.name) for each in below)]
    # By identity, since one module may import another's control to make a button of it.
    found = {id(each): each for module in every for each in vars(module).values()}
    return [each for each in found.values() if isinstance(each, kind)]
