"""Draws scenes with Pillow."""
