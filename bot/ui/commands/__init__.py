"""What each command and press does. `bot.ui.routes` lists them."""
