-- Nothing in a private thread is listed elsewhere. Of older threads, only ours are surely public.
ALTER TABLE games ADD COLUMN allows_listing BIGINT NOT NULL DEFAULT 1;
UPDATE games SET allows_listing = 0 WHERE parent_id IS NOT NULL AND channel_id NOT IN (
    SELECT message_id FROM challenges WHERE message_id IS NOT NULL
    UNION SELECT g.channel_id FROM games AS g JOIN tournaments AS t ON t.id = g.tournament_id
    WHERE t.threads = 1
);
ALTER TABLE tournaments ADD COLUMN allows_listing BIGINT NOT NULL DEFAULT 1;
UPDATE tournaments SET allows_listing = 0 WHERE parent_id IS NOT NULL;
ALTER TABLE challenges ADD COLUMN parent_id BIGINT;
ALTER TABLE challenges ADD COLUMN allows_listing BIGINT NOT NULL DEFAULT 1;

-- So that finding one member's challenges never reads anybody else's.
DROP INDEX challenges_waiting_in_server;
CREATE INDEX challenges_by_opponent ON challenges (server_id, opponent_id, state, channel_id);

-- A clock says which state it is in.
ALTER TABLE games ADD COLUMN clock TEXT NOT NULL DEFAULT 'off';
UPDATE games SET deadline = NULL, alarm_at = NULL WHERE awaiting_board = 1;
UPDATE games SET clock = CASE
    WHEN awaiting_board = 1 THEN 'waiting'
    WHEN alarm = 'lose' THEN 'running_live'
    WHEN alarm <> 'close' THEN 'running'
    WHEN deadline = alarm_at THEN 'stopped'
    ELSE 'run_out'
END WHERE awaiting_board = 1 OR alarm IS NOT NULL;
ALTER TABLE games DROP COLUMN alarm;
ALTER TABLE games DROP COLUMN awaiting_board;

-- Games from before format 7 have only their rounded ratings, at 40 points to a unit of mu.
UPDATE rating_changes SET mu_change = (new_rating - old_rating) / 40.0, sigma_change = 0
WHERE mu_change IS NULL;
UPDATE games SET rated_in = server_id WHERE rated_in IS NULL AND unrated IS NULL;
UPDATE servers SET clock = '1 day' WHERE clock IS NULL;
ALTER TABLE standings DROP COLUMN provisional;

-- A game's terms say how it is played, and only its pairing says that it is in a tournament.
UPDATE games SET terms = REPLACE(terms, '}', ', "takebacks": false, "claimable": false, "assigned": true}')
WHERE tournament_id IS NOT NULL;
ALTER TABLE games DROP COLUMN tournament_id;
