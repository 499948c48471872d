-- The computer plays Blue, with id 1. Its level is in the game's terms.
ALTER TABLE games ADD COLUMN computer_to_act BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_awaiting_computer ON games (id) WHERE computer_to_act = 1;

-- How far a member has come with a day's puzzle. Days count from 1 January of the year 1.
CREATE TABLE puzzle_attempts (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    position TEXT NOT NULL,
    moves_left BIGINT NOT NULL,
    solved_at BIGINT,
    PRIMARY KEY (server_id, user_id, day)
);
CREATE INDEX puzzle_solvers ON puzzle_attempts (server_id, day, solved_at);
