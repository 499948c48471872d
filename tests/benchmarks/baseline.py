"""The yardstick: plain fixed-depth alpha-beta on each block's distance to scoring alone."""

from operator import itemgetter

from bot.ai.distances import alone, in_all
from bot.ai.tables import HOME, army, moved, pieces_of

WON = 1000


def baseline_move(position, depth, rng):
    """Every move is searched to the full depth. Equal moves are chosen between by lot."""
    distance = alone()
    known = {}

    def search(mine, theirs, me, them, occupied, lead, depth, alpha, beta):
        """`lead` is their sum of distances less mine."""
        if not theirs:
            return -WON - depth
        if not depth:
            return lead
        key = mine, theirs, depth
        low, high = known.get(key, (-2 * WON, 2 * WON))
        if low >= beta or high <= alpha or low == high:
            return high if high <= alpha else low
        barred = them.bars(theirs) if position.no_touch else 0
        moves = [
            (distance[piece] - distance[option.after], piece, option)
            for piece in mine
            for option in me.options[piece]
            if (occupied & option.watched == option.needed and not option.end & barred)
            or (option.detours and option.is_open(occupied, barred))
        ]
        if not moves:
            return -search(theirs, mine, them, me, occupied, -lead, depth - 1, -beta, -alpha)
        moves.sort(key=itemgetter(0), reverse=True)
        if depth == 1:
            wins = len(mine) == 1 and moves[0][2].after == HOME
            return WON if wins else lead + moves[0][0]
        best = -2 * WON
        for gain, piece, option in moves:
            child = theirs, moved(mine, piece, option.after), them, me
            after = occupied ^ me.square[piece] ^ option.end
            best = max(
                best, -search(*child, after, -lead - gain, depth - 1, -beta, -max(alpha, best))
            )
            if best >= beta:
                break
        known[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    side = position.turn

    def child(move):
        after = position.play(move)
        mine, theirs = pieces_of(after, side), pieces_of(after, side.other)
        lead = in_all(after, side.other) - in_all(after, side)
        return lead, move, (theirs, mine, army(side.other), army(side), after.occupied, -lead)

    moves = list(position.legal_moves())
    rng.shuffle(moves)
    best, choice = -2 * WON, None
    for _, move, after in sorted(map(child, moves), key=itemgetter(0), reverse=True):
        if (score := -search(*after, depth - 1, -2 * WON, -best)) > best:
            best, choice = score, move
    return choice
