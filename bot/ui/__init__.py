"""The Discord side of the bot: commands, buttons, messages, pictures and their delivery."""
