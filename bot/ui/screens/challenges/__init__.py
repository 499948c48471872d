"""Challenges: to a member, to anyone or to the computer, and rematches."""
