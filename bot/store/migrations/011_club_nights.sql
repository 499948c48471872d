ALTER TABLE servers ADD COLUMN time_zone TEXT;

-- The weeks of a weekly tournament share the id of the first as their series.
ALTER TABLE tournaments ADD COLUMN series_id BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET series_id = CASE weekly WHEN 0 THEN id ELSE (
    SELECT earliest.id FROM tournaments AS earliest
    WHERE earliest.server_id = tournaments.server_id AND earliest.weekly = 1
        AND earliest.channel_id = tournaments.channel_id AND earliest.name = tournaments.name
        AND earliest.organiser_id = tournaments.organiser_id AND earliest.format = tournaments.format
    ORDER BY earliest.number LIMIT 1
) END;
ALTER TABLE tournaments ADD COLUMN time_zone TEXT;
ALTER TABLE tournaments ADD COLUMN usual_at BIGINT;
ALTER TABLE tournaments ADD COLUMN week BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN skipped BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN invite_at BIGINT;
ALTER TABLE tournaments ADD COLUMN remind_at BIGINT;
ALTER TABLE tournaments ADD COLUMN needs_check_in BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN held_until BIGINT;
UPDATE tournaments SET usual_at = starts_at;
UPDATE tournaments SET invite_at = starts_at - 10800 WHERE phase = 'open' AND reminded_at IS NULL;
UPDATE tournaments SET remind_at = starts_at - 300 WHERE phase = 'open' AND reminded_at IS NULL;
UPDATE tournaments SET starts_at = reminded_at + 240 WHERE phase = 'open' AND starts_at < reminded_at + 240;
ALTER TABLE tournaments DROP COLUMN reminded_at;

-- Those that are over keep the standings that they ended with.
ALTER TABLE tournaments ADD COLUMN old_ranking BIGINT NOT NULL DEFAULT 0;
UPDATE tournaments SET old_ranking = 1 WHERE phase IN ('finished', 'cancelled');

CREATE INDEX pairings_waiting ON pairings (tournament_id) WHERE game_id IS NULL AND winner IS NULL;

ALTER TABLE entrants ADD COLUMN is_here BIGINT NOT NULL DEFAULT 0;
-- The points that an entrant finished with, for the table of a series.
ALTER TABLE entrants ADD COLUMN points DOUBLE PRECISION;
UPDATE entrants SET points = (
    SELECT COALESCE(SUM(CASE
        WHEN winner = 'draw' THEN 0.5
        WHEN winner = CASE gold WHEN seed THEN 'gold' ELSE 'blue' END THEN 1.0 ELSE 0.0
    END), 0.0) FROM pairings WHERE tournament_id = entrants.tournament_id AND seed IN (gold, blue)
) WHERE tournament_id IN (SELECT id FROM tournaments WHERE phase = 'finished');

-- A member's part in a series, other than playing. `of_id` is the series' id, but for the role
-- 'removed', which holds for one tournament, it is that tournament's.
CREATE TABLE tournament_roles (
    server_id BIGINT NOT NULL,
    of_id BIGINT NOT NULL,
    role TEXT NOT NULL,
    user_id BIGINT NOT NULL,
    PRIMARY KEY (server_id, of_id, role, user_id)
);

-- What an organiser has entered, as JSON, while the bot asks them about its start.
CREATE TABLE tournament_drafts (
    server_id BIGINT NOT NULL,
    user_id BIGINT NOT NULL,
    id BIGINT NOT NULL,
    fields TEXT NOT NULL,
    PRIMARY KEY (server_id, user_id)
);

-- The channel that was last posted to, which outlasts turning the club off.
ALTER TABLE clubs ADD COLUMN channel_id BIGINT;
UPDATE clubs SET channel_id = (SELECT news_channel_id FROM servers WHERE server_id = clubs.server_id);

-- A member is idle once a rated game is played 90 days after their last. Past seasons stay as they ended.
ALTER TABLE standings ADD COLUMN played_at BIGINT;
ALTER TABLE standings ADD COLUMN is_idle BIGINT NOT NULL DEFAULT 0;
UPDATE standings SET played_at = latest.at FROM (
    SELECT server_id, season, CASE side WHEN 'gold' THEN gold_id ELSE blue_id END AS user_id,
        MAX(ended_at) AS at
    FROM games JOIN rating_changes ON game_id = games.id GROUP BY 1, 2, 3
) AS latest
WHERE latest.server_id = standings.server_id AND latest.season = standings.season
    AND latest.user_id = standings.user_id;
UPDATE standings SET is_idle = 1, listed_rating = listed_rating - 1000000 FROM (
    SELECT server_id, MAX(played_at) AS at FROM standings GROUP BY 1
) AS latest
WHERE latest.server_id = standings.server_id AND played_at < latest.at - 90 * 86400
    AND standings.season = COALESCE((SELECT season FROM servers WHERE server_id = latest.server_id), 1);
CREATE INDEX standings_active ON standings (server_id, season, played_at) WHERE is_idle = 0;
