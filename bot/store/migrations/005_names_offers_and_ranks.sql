-- Both are filled in by the member's next interaction.
ALTER TABLE members ADD COLUMN username TEXT;
ALTER TABLE members ADD COLUMN language TEXT;
UPDATE members SET language = (SELECT language FROM preferences WHERE user_id = members.user_id)
WHERE user_id IN (SELECT user_id FROM preferences WHERE language IS NOT NULL);

ALTER TABLE members ADD COLUMN has_left BIGINT NOT NULL DEFAULT 0;
CREATE INDEX members_unlisted ON members (server_id, user_id) WHERE hidden = 1 OR has_left = 1;
DROP INDEX members_hidden;

-- The lesson or puzzle that a typed move answers.
ALTER TABLE members ADD COLUMN exercise_kind TEXT;
ALTER TABLE members ADD COLUMN exercise_number BIGINT;
ALTER TABLE members ADD COLUMN exercise_channel_id BIGINT;
ALTER TABLE members ADD COLUMN exercise_until BIGINT;

-- An offer now stands for as long as it is open. Its revision is the one that it was made at.
ALTER TABLE offers ADD COLUMN message_id BIGINT;
ALTER TABLE games ADD COLUMN has_offer BIGINT NOT NULL DEFAULT 0;
UPDATE offers SET is_open = 0 WHERE revision <> (SELECT revision FROM games WHERE id = game_id);
UPDATE games SET has_offer = 1 WHERE id IN (SELECT game_id FROM offers WHERE is_open = 1);

-- The moves that a take-back undoes, a line each: the position before, a tab and the move.
ALTER TABLE posts ADD COLUMN undone TEXT;

-- A hint or a take-back against the computer. Of older games, only take-backs left a trace.
ALTER TABLE games ADD COLUMN helped BIGINT NOT NULL DEFAULT 0;
UPDATE games SET helped = 1 WHERE blue_id = 1
AND revision - move_count >= CASE WHEN terms LIKE '%rulebook%' THEN 4 ELSE 2 END;

-- The threads of older games are left to Discord, which archives them after a week.
ALTER TABLE games ADD COLUMN archive_at BIGINT;
CREATE INDEX games_to_archive ON games (archive_at) WHERE archive_at IS NOT NULL;

-- What the leaderboard sorts by.
ALTER TABLE standings ADD COLUMN listed_rating BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET listed_rating = 1500 + CAST(ROUND((mu - 25) * 40) AS BIGINT)
    - provisional * 50 * (5 - wins - losses - draws);
DROP INDEX standings_in_order;
CREATE INDEX standings_in_order ON standings (server_id, season, listed_rating DESC, user_id);

-- Those who asked to be forgotten were promised this.
DELETE FROM rating_changes WHERE (game_id, side) IN (
    SELECT id, 'gold' FROM games WHERE gold_id = 0
    UNION ALL SELECT id, 'blue' FROM games WHERE blue_id = 0
);
