-- On a whole-game clock, each side's seconds when the present turn began, and before each move.
ALTER TABLE games ADD COLUMN gold_time BIGINT;
ALTER TABLE games ADD COLUMN blue_time BIGINT;
ALTER TABLE moves ADD COLUMN gold_time BIGINT;
ALTER TABLE moves ADD COLUMN blue_time BIGINT;

-- Whoever has just acted in a game needs no ping.
ALTER TABLE games ADD COLUMN gold_acted_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN blue_acted_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_running ON games (server_id, number) WHERE ended_at IS NULL;
ALTER TABLE posts ADD COLUMN next_game_waits BIGINT NOT NULL DEFAULT 0;

ALTER TABLE challenges ADD COLUMN expires_at BIGINT NOT NULL DEFAULT 0;
UPDATE challenges SET expires_at = created_at + 86400;
DROP INDEX challenges_waiting;
CREATE INDEX challenges_waiting ON challenges (expires_at) WHERE state = 'waiting';

-- The engine's verdicts on a finished game, as JSON.
CREATE TABLE reviews (
    game_id BIGINT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    verdicts TEXT NOT NULL
);
ALTER TABLE members ADD COLUMN exercise_step BIGINT;
ALTER TABLE members ADD COLUMN exercise_done BIGINT;

-- An earlier day's puzzle that is set for practice counts for no streak.
ALTER TABLE puzzle_attempts ADD COLUMN practice BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzle_attempts ADD COLUMN missed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN puzzle_level BIGINT;
