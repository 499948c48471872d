-- A member who asked to be forgotten leaves 0 in place of their id in games and challenges.

ALTER TABLE games ADD COLUMN parent_id BIGINT;
ALTER TABLE games ADD COLUMN placed BIGINT;
ALTER TABLE games ADD COLUMN deadline BIGINT;
ALTER TABLE games ADD COLUMN alarm TEXT;
ALTER TABLE games ADD COLUMN alarm_at BIGINT;
CREATE INDEX games_by_parent ON games (parent_id, ended_at);
CREATE INDEX games_by_alarm ON games (alarm_at) WHERE alarm_at IS NOT NULL;

ALTER TABLE posts ADD COLUMN placed BIGINT;
ALTER TABLE challenges ADD COLUMN closed_at BIGINT;
CREATE INDEX challenges_waiting_in_server ON challenges (server_id) WHERE state = 'waiting';
ALTER TABLE members ADD COLUMN hidden BIGINT NOT NULL DEFAULT 0;
CREATE INDEX members_hidden ON members (server_id, user_id) WHERE hidden = 1;
CREATE INDEX members_by_user ON members (user_id);

-- An offer stands while it is open and its revision is the game's.
CREATE TABLE offers (
    game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    kind TEXT NOT NULL,
    side TEXT NOT NULL,
    revision BIGINT NOT NULL,
    is_open BIGINT NOT NULL,
    PRIMARY KEY (game_id, kind, side)
);

CREATE TABLE preferences (
    user_id BIGINT PRIMARY KEY,
    pings BIGINT NOT NULL,
    challenges BIGINT NOT NULL,
    language TEXT,
    text_board BIGINT NOT NULL
);

CREATE TABLE servers (
    server_id BIGINT PRIMARY KEY,
    language TEXT,
    threads BIGINT NOT NULL,
    channels TEXT NOT NULL,
    season BIGINT NOT NULL,
    paused_at BIGINT,
    left_at BIGINT
);
CREATE INDEX servers_paused ON servers (server_id) WHERE paused_at IS NOT NULL;
CREATE INDEX servers_left ON servers (left_at) WHERE left_at IS NOT NULL;

-- When each shard was last known to be serving, so that an outage can be measured.
CREATE TABLE heartbeats (
    shard_count BIGINT NOT NULL,
    shard_id BIGINT NOT NULL,
    seen_at BIGINT NOT NULL,
    PRIMARY KEY (shard_count, shard_id)
);

-- Seasons. SQLite cannot change a primary key, so the standings move to a new table.
ALTER TABLE rating_changes ADD COLUMN season BIGINT NOT NULL DEFAULT 1;
CREATE TABLE season_standings (
    server_id BIGINT NOT NULL,
    season BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    PRIMARY KEY (server_id, season, user_id)
);
INSERT INTO season_standings
SELECT server_id, 1, user_id, mu, sigma, wins, losses, draws, provisional FROM standings;
DROP TABLE standings;
ALTER TABLE season_standings RENAME TO standings;
CREATE INDEX standings_in_order ON standings (server_id, season, provisional, mu DESC, user_id);
