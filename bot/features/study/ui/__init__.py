"""The screens for hints, game history, reviews, retrying mistakes and sharing."""
