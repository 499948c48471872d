"""The core's commands, controls and messages."""
