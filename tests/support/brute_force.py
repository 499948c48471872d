"""Answers from the engine alone, with no tables and no short cuts, to hold the computer to."""

from dataclasses import replace


def wins_within(position, side, moves):
    if position.winner:
        return position.winner is side
    if len(position.blocks(side)) > moves:
        return False
    legal = position.legal_moves()
    if position.turn is side:
        return any(wins_within(position.play(move), side, moves - 1) for move in legal)
    return bool(legal) and all(wins_within(position.play(move), side, moves) for move in legal)


def moves_to_score(position, square):
    """Breadth first, with the other blocks standing still. None if there is no way."""
    side = position.side_on(square)
    frontier, seen = [(replace(position, turn=side), square, 1)], set()
    for now, at, count in frontier:
        for move in now.moves_of(side, (now.block_on(at),)):
            if move.scores:
                return count
            if (after := replace(now.play(move), turn=side)) not in seen:
                seen.add(after)
                frontier.append((after, move.end, count + 1))
    return None
