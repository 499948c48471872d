-- Outside servers, which is server 0, a member is erased a year after this.
ALTER TABLE members ADD COLUMN seen_at BIGINT;
CREATE INDEX members_outside_servers ON members (seen_at) WHERE server_id = 0;

-- In a server without the bot, the 30 days count from its last use. A request's id holds its time.
UPDATE servers SET left_at = COALESCE((
    SELECT MAX((request_id >> 22) / 1000 + 1420070400) FROM games AS g JOIN moves ON game_id = g.id
    WHERE g.server_id = servers.server_id AND (request_id >> 22) / 1000 + 1420070400 > servers.left_at
), left_at) WHERE left_at IS NOT NULL;
