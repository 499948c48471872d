"""The tournaments' commands, buttons, messages and pictures."""
