"""What a message is made of, and how sending one can fail."""

from bot.ui.messages.catalogue import Catalogue
from bot.ui.messages.controls import Button, Control, control
from bot.ui.messages.markup import escape, lines, mention
from bot.ui.messages.message import Attachment, Message
from bot.ui.messages.pages import Page
