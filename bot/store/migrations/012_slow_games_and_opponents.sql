-- The channel of the bot's DM with a member, while they ask for reminders there.
ALTER TABLE preferences ADD COLUMN dm_id BIGINT;
CREATE INDEX preferences_by_dm ON preferences (dm_id) WHERE dm_id IS NOT NULL;

-- A member's latest absence, the year that it counts for, and that year's days used.
ALTER TABLE preferences ADD COLUMN away_since BIGINT NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN away_until BIGINT NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN away_year BIGINT NOT NULL DEFAULT 0;
ALTER TABLE preferences ADD COLUMN away_days BIGINT NOT NULL DEFAULT 0;

-- How many slow games at once a member is always up for.
ALTER TABLE members ADD COLUMN slow_games BIGINT NOT NULL DEFAULT 0;
CREATE INDEX members_up_for_a_game ON members (server_id) WHERE slow_games > 0;

-- Whether a challenge was made to anyone, and whether the Find an opponent button made it.
ALTER TABLE challenges ADD COLUMN is_to_anyone BIGINT NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN is_search BIGINT NOT NULL DEFAULT 0;
UPDATE challenges SET is_to_anyone = 1 WHERE opponent_id IS NULL;
CREATE INDEX challenges_searching ON challenges (server_id) WHERE is_search = 1 AND state = 'waiting';

CREATE TABLE blocked_members (
    user_id BIGINT NOT NULL REFERENCES preferences ON DELETE CASCADE,
    blocked_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (user_id, blocked_id)
);
CREATE INDEX blocked_members_by_blocked ON blocked_members (blocked_id);

-- Provisional members were listed 50 points lower for each missing game. Now they are listed apart.
UPDATE standings SET listed_rating =
    listed_rating + 50 * (5 - wins - losses - draws) - 100000 * (1 - is_idle)
WHERE wins + losses + draws < 5;
