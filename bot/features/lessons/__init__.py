"""The rules on one screen, and the lessons that teach them."""
