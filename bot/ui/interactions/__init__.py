"""Receives Discord's interactions (commands and button presses), and answers them."""
