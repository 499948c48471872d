"""The parts of a Discord message: translated text, markup, buttons and attachments."""

from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, Control, Page, control
from bot.ui.messages.markup import escape, lines, mention
from bot.ui.messages.message import Attachment, Message
