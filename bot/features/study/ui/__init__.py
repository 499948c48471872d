"""The screens for hints, lines, analysis boards, game history, reviews and sharing."""
