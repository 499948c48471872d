-- A game has an id of its own, and need not come from a challenge.
ALTER TABLE games ADD COLUMN challenge_id BIGINT;
UPDATE games SET challenge_id = id;
CREATE INDEX games_by_challenge ON games (challenge_id);

-- No clock runs while the board that starts it is still on its way.
ALTER TABLE games ADD COLUMN awaiting_board BIGINT NOT NULL DEFAULT 0;
UPDATE games SET awaiting_board = 1 WHERE id IN (
    SELECT game_id FROM posts JOIN games AS g ON g.id = game_id AND g.revision = posts.revision
    WHERE ended_at IS NULL AND due_at IS NOT NULL
    AND news IN ('start', 'move', 'placed', 'set_up', 'taken_back', 'moved')
);

-- The server whose ratings a game counts for. Older games count for the one that they are in.
ALTER TABLE games ADD COLUMN rated_in BIGINT;
