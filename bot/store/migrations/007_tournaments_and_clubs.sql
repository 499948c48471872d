CREATE TABLE tournaments (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    message_id BIGINT,
    organiser_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    format TEXT NOT NULL,
    terms TEXT NOT NULL,
    rounds BIGINT,
    rounds_asked BIGINT,
    minutes BIGINT,
    weekly BIGINT NOT NULL,
    threads BIGINT NOT NULL,
    phase TEXT NOT NULL,
    cut_short BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    starts_at BIGINT,
    reminded_at BIGINT,
    started_at BIGINT,
    ended_at BIGINT,
    -- When it is next to be looked at.
    due_at BIGINT,
    UNIQUE (server_id, number)
);
CREATE INDEX tournaments_due ON tournaments (due_at) WHERE due_at IS NOT NULL;

-- Pairings name an entrant by their seed, so that results stand when a member is forgotten.
CREATE TABLE entrants (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    seed BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    status TEXT NOT NULL,
    trophy BIGINT,
    PRIMARY KEY (tournament_id, seed)
);
CREATE INDEX entrants_by_user ON entrants (user_id);

CREATE TABLE pairings (
    tournament_id BIGINT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number BIGINT NOT NULL,
    round BIGINT NOT NULL,
    gold BIGINT NOT NULL,
    blue BIGINT,
    game_id BIGINT,
    winner TEXT,
    how TEXT,
    ended_at BIGINT,
    PRIMARY KEY (tournament_id, number)
);
CREATE INDEX pairings_by_game ON pairings (game_id);
ALTER TABLE games ADD COLUMN tournament_id BIGINT;
CREATE INDEX games_by_end ON games (server_id, ended_at) WHERE ended_at IS NOT NULL;

-- Like posts, a row is deleted once Discord has the message.
CREATE TABLE notices (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    topic TEXT NOT NULL,
    numbers TEXT NOT NULL,
    serial BIGINT NOT NULL,
    attempts BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
CREATE INDEX notices_due ON notices (due_at);

ALTER TABLE servers ADD COLUMN clock TEXT;
ALTER TABLE servers ADD COLUMN welcomed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE servers ADD COLUMN club_channel_id BIGINT;
ALTER TABLE servers ADD COLUMN club_since BIGINT;
ALTER TABLE servers ADD COLUMN club_due_at BIGINT;
CREATE INDEX clubs_due ON servers (club_due_at) WHERE club_due_at IS NOT NULL;

ALTER TABLE preferences ADD COLUMN open_games BIGINT NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN called_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE standings ADD COLUMN champion BIGINT NOT NULL DEFAULT 0;

-- So that a game can be voided exactly. Older games have only their rounded ratings.
ALTER TABLE rating_changes ADD COLUMN mu_change DOUBLE PRECISION;
ALTER TABLE rating_changes ADD COLUMN sigma_change DOUBLE PRECISION;
