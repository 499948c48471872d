-- Times are seconds since 1970. Ids of games and challenges are random; all others are Discord's.

CREATE TABLE members (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

CREATE TABLE challenges (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    message_id BIGINT,
    challenger_id BIGINT NOT NULL,
    opponent_id BIGINT,
    terms TEXT NOT NULL,
    state TEXT NOT NULL,
    created_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_challenger ON challenges (server_id, challenger_id, created_at);
CREATE INDEX challenges_waiting ON challenges (created_at) WHERE state = 'waiting';

-- A game has the id of the challenge that began it.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    number BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    gold_id BIGINT NOT NULL,
    blue_id BIGINT NOT NULL,
    terms TEXT NOT NULL,
    start TEXT NOT NULL,
    position TEXT NOT NULL,
    move_count BIGINT NOT NULL,
    revision BIGINT NOT NULL,
    board_id BIGINT,
    unrated TEXT,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    ending TEXT,
    winner TEXT,
    UNIQUE (server_id, number)
);
CREATE INDEX games_by_gold ON games (server_id, gold_id, ended_at);
CREATE INDEX games_by_blue ON games (server_id, blue_id, ended_at);
CREATE INDEX games_by_channel ON games (channel_id, ended_at);

CREATE TABLE moves (
    game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    number BIGINT NOT NULL,
    side TEXT NOT NULL,
    move TEXT NOT NULL,
    position TEXT NOT NULL,
    quiet_moves BIGINT NOT NULL,
    request_id BIGINT,
    PRIMARY KEY (game_id, number)
);

-- What the bot owes a game's channel. A row is deleted once Discord has the message.
CREATE TABLE posts (
    game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    serial BIGINT NOT NULL,
    news TEXT NOT NULL,
    side TEXT,
    revision BIGINT NOT NULL,
    move_count BIGINT NOT NULL,
    position TEXT NOT NULL,
    previous TEXT,
    move TEXT,
    nonce TEXT NOT NULL,
    attempts BIGINT NOT NULL,
    due_at BIGINT,
    PRIMARY KEY (game_id, serial)
);
CREATE INDEX posts_due ON posts (due_at);

CREATE TABLE standings (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    mu DOUBLE PRECISION NOT NULL,
    sigma DOUBLE PRECISION NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    draws BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);
CREATE INDEX standings_in_order ON standings (server_id, provisional, mu DESC, user_id);

CREATE TABLE rating_changes (
    game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT NOT NULL,
    old_rating BIGINT NOT NULL,
    new_rating BIGINT NOT NULL,
    PRIMARY KEY (game_id, side)
);
