-- A review is of one revision of its game. Those without one are worked out again when next opened.
ALTER TABLE reviews ADD COLUMN revision BIGINT;

-- The moves that the engine has recommended in a game, which its review must not reproach.
CREATE TABLE hints (
    game_id BIGINT NOT NULL REFERENCES games ON DELETE CASCADE,
    position TEXT NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (game_id, position, move)
);

-- A member's analysis board, or a line that they are shown. Its steps and its way back are JSON.
CREATE TABLE study_boards (
    id BIGINT PRIMARY KEY,
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    steps TEXT NOT NULL,
    game_id BIGINT,
    way_back TEXT,
    used_at BIGINT NOT NULL
);
CREATE INDEX study_boards_of_member ON study_boards (server_id, user_id, used_at);
CREATE INDEX study_boards_unused ON study_boards (used_at);
