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
-- The scheduler now allows for a move's delay, so a live clock's alarm no longer does.
UPDATE games SET alarm_at = alarm_at - 1 WHERE clock = 'running_live';
ALTER TABLE games ADD COLUMN clock_started_at BIGINT;
ALTER TABLE games DROP COLUMN alarm;
ALTER TABLE games DROP COLUMN awaiting_board;

-- Games from before format 7 have only their rounded ratings, at 40 points to a unit of mu.
UPDATE rating_changes SET mu_change = (new_rating - old_rating) / 40.0, sigma_change = 0
WHERE mu_change IS NULL;
UPDATE servers SET clock = '1 day' WHERE clock IS NULL;

-- Nothing reads these.
ALTER TABLE standings DROP COLUMN provisional;
ALTER TABLE games DROP COLUMN rated_in;

-- A game's terms say how it is played, and only its pairing says that it is in a tournament.
UPDATE games SET terms = REPLACE(terms, '}', ', "takebacks": false, "claimable": false, "assigned": true}')
WHERE tournament_id IS NOT NULL;
ALTER TABLE games DROP COLUMN tournament_id;

CREATE TABLE clubs (
    server_id BIGINT PRIMARY KEY,
    since BIGINT NOT NULL,
    due_at BIGINT NOT NULL
);
INSERT INTO clubs SELECT server_id, club_since, club_due_at FROM servers WHERE club_due_at IS NOT NULL;
DROP INDEX clubs_due;
CREATE INDEX clubs_due ON clubs (due_at);
ALTER TABLE servers DROP COLUMN club_since;
ALTER TABLE servers DROP COLUMN club_due_at;
ALTER TABLE servers RENAME COLUMN club_channel_id TO news_channel_id;

-- The open challenge that a member was last pinged about.
ALTER TABLE members ADD COLUMN called_for BIGINT;
CREATE INDEX members_called ON members (called_for) WHERE called_for IS NOT NULL;
CREATE INDEX preferences_for_open_games ON preferences (user_id) WHERE open_games = 1;

-- A random number that changes whenever the tournament's pairings do.
ALTER TABLE tournaments ADD COLUMN pairings_stamp BIGINT NOT NULL DEFAULT 0;

-- Whatever must be done on Discord. A row is deleted once it is done, and its id is never reused.
CREATE TABLE outbox (
    id BIGINT PRIMARY KEY,
    serial BIGINT NOT NULL,
    version BIGINT NOT NULL DEFAULT 0,
    subject_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    fields TEXT NOT NULL,
    server_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    parent_id BIGINT,
    allows_listing BIGINT NOT NULL DEFAULT 1,
    can_wait BIGINT NOT NULL,
    can_be_held BIGINT NOT NULL,
    attempts BIGINT NOT NULL DEFAULT 0,
    due_at BIGINT
);
CREATE INDEX outbox_in_order ON outbox (serial);
CREATE INDEX outbox_by_subject ON outbox (subject_id);
CREATE INDEX outbox_by_channel ON outbox (channel_id);
CREATE INDEX outbox_due ON outbox (due_at);

-- The two REPLACEs look for a tab and for a line break.
INSERT INTO outbox (id, serial, subject_id, kind, fields, server_id, channel_id, parent_id,
    allows_listing, can_wait, can_be_held, attempts, due_at)
SELECT ROW_NUMBER() OVER (ORDER BY game_id, serial), serial,
    CASE news WHEN 'deadline' THEN board_id WHEN 'archive' THEN channel_id ELSE game_id END,
    CASE news
        WHEN 'thread' THEN 'open_thread' WHEN 'deadline' THEN 'new_deadline'
        WHEN 'archive' THEN 'archive_thread' ELSE 'update'
    END,
    '[' || CASE news
        WHEN 'thread' THEN '' || game_id
        WHEN 'deadline' THEN board_id || ',' || game_id
        WHEN 'archive' THEN '' || channel_id
        ELSE game_id || ',"' || news || '",' || COALESCE('"' || side || '"', 'null') || ','
            || p.revision || ',' || p.move_count || ',"' || p.position || '",'
            || COALESCE('' || p.placed, 'null') || ','
            || COALESCE('"' || previous || '|' || move || '"', 'null') || ',['
            || COALESCE('"' || REPLACE(REPLACE(NULLIF(undone, ''), '	', '|'), '
', '","') || '"', '') || '],' || next_game_waits
    END || ']',
    server_id, channel_id, parent_id, allows_listing,
    CASE WHEN news IN ('reminder', 'deadline', 'archive') THEN 1 ELSE 0 END,
    CASE WHEN news IN ('reminder', 'deadline', 'archive') THEN 0 ELSE 1 END,
    attempts, due_at
FROM posts AS p JOIN games AS g ON g.id = game_id WHERE news <> 'deadline' OR board_id IS NOT NULL;

INSERT INTO outbox (id, serial, subject_id, kind, fields, server_id, channel_id, can_wait,
    can_be_held, attempts, due_at)
SELECT id, serial, subject_id, kind, '[' || subject_id || rest || ']', server_id, channel_id,
    CASE topic WHEN 'puzzle' THEN 1 ELSE 0 END, 0, attempts, due_at
FROM (
    SELECT n.*,
        CASE topic
            WHEN 'voided' THEN 'game_voided' WHEN 'season' THEN 'season_ended'
            WHEN 'welcome' THEN 'welcome' WHEN 'puzzle' THEN 'club_puzzle'
            WHEN 'digest' THEN 'club_digest' ELSE 'tournament_' || topic
        END AS kind,
        COALESCE(t.id, g.id, n.server_id) AS subject_id,
        CASE
            WHEN t.id IS NOT NULL THEN REPLACE(SUBSTR(numbers, LENGTH('' || t.id) + 1), ' ', ',')
            WHEN topic IN ('voided', 'welcome') THEN '' ELSE ',' || numbers
        END AS rest
    FROM notices AS n
    LEFT JOIN tournaments AS t ON t.server_id = n.server_id AND numbers || ' ' LIKE t.id || ' %'
    LEFT JOIN games AS g ON topic = 'voided' AND g.server_id = n.server_id AND numbers = '' || g.number
) AS converted;
DROP TABLE posts;
DROP TABLE notices;

-- The exercise that a member's typed move in a channel answers.
CREATE TABLE prompts (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    channel_id BIGINT NOT NULL,
    kind TEXT NOT NULL,
    numbers TEXT NOT NULL,
    open_until BIGINT NOT NULL,
    finished_with BIGINT,
    PRIMARY KEY (server_id, user_id, channel_id)
);
INSERT INTO prompts (server_id, user_id, channel_id, kind, numbers, open_until)
SELECT server_id, user_id, exercise_channel_id, exercise_kind,
    exercise_number || CASE exercise_kind WHEN 'retry' THEN ' ' || exercise_step ELSE '' END,
    exercise_until
FROM members WHERE exercise_kind IS NOT NULL AND COALESCE(exercise_done, 0) = 0;
ALTER TABLE members DROP COLUMN exercise_kind;
ALTER TABLE members DROP COLUMN exercise_number;
ALTER TABLE members DROP COLUMN exercise_step;
ALTER TABLE members DROP COLUMN exercise_done;
ALTER TABLE members DROP COLUMN exercise_channel_id;
ALTER TABLE members DROP COLUMN exercise_until;

-- A day whose puzzle fell wholly within an outage, and so breaks no streak.
ALTER TABLE puzzle_attempts ADD COLUMN excused BIGINT NOT NULL DEFAULT 0;

-- Why the latest daily backup failed, for `deblockle status`.
ALTER TABLE heartbeats ADD COLUMN backup_failure TEXT;
