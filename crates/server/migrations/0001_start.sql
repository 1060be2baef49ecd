-- A migration is frozen once released: its checksum is kept in every database.
-- One text serves both databases. Times are milliseconds since 1970.

CREATE TABLE players (
    id BIGSERIAL PRIMARY KEY,
    name TEXT NOT NULL,
    created BIGINT NOT NULL
);

-- One for each of a player's devices.
CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE
);
CREATE INDEX tokens_by_player ON tokens (player);

-- What a link to another device holds, until it is used.
CREATE TABLE transfers (
    player BIGINT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE,
    expires BIGINT NOT NULL
);

CREATE TABLE clubs (
    id BIGSERIAL PRIMARY KEY,
    name TEXT NOT NULL,
    owner BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    code TEXT NOT NULL UNIQUE
);
CREATE INDEX clubs_by_owner ON clubs (owner);

-- A row outlives leaving, so that coming back gives no second first attempt.
CREATE TABLE members (
    id BIGSERIAL PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Given by the owner, in place of the player's own.
    name TEXT,
    state TEXT NOT NULL CHECK (state IN ('present', 'left', 'removed')),
    seat_code TEXT UNIQUE,
    seat_code_expires BIGINT,
    UNIQUE (club, player)
);
CREATE INDEX members_by_player ON members (player);

CREATE VIEW seats AS
SELECT members.id, members.club, members.player, COALESCE(members.name, players.name) AS name
FROM members JOIN players ON players.id = members.player
WHERE members.state = 'present';

CREATE TABLE rounds (
    id BIGSERIAL PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    title TEXT,
    variant TEXT NOT NULL,
    seed TEXT NOT NULL,
    opened BIGINT NOT NULL,
    closes BIGINT NOT NULL,
    -- The fragment of a deck's link.
    content TEXT
);
CREATE INDEX rounds_by_club ON rounds (club);

-- Unspent ones only.
CREATE TABLE tickets (
    id TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    round BIGINT REFERENCES rounds ON DELETE CASCADE,
    variant TEXT NOT NULL,
    seed TEXT NOT NULL,
    issued BIGINT NOT NULL,
    expires BIGINT NOT NULL
);
CREATE INDEX tickets_by_player ON tickets (player, issued);
CREATE UNIQUE INDEX tickets_by_round ON tickets (round, player) WHERE round IS NOT NULL;

CREATE TABLE results (
    id BIGSERIAL PRIMARY KEY,
    ticket TEXT NOT NULL UNIQUE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    round BIGINT REFERENCES rounds ON DELETE CASCADE,
    variant TEXT NOT NULL,
    -- Names a daily or a puzzle round, which a player may finish once.
    once TEXT,
    -- The date of a daily, in days since 1970.
    day BIGINT,
    outcome TEXT NOT NULL,
    score BIGINT,
    millis BIGINT NOT NULL,
    -- Score and time in one number, of which less is better.
    merit BIGINT,
    received BIGINT NOT NULL,
    replay TEXT NOT NULL,
    UNIQUE (player, once)
);
CREATE INDEX results_by_round ON results (round, player) WHERE round IS NOT NULL;

-- Each player's best on each board. A board is a hash of a variant and a period.
CREATE TABLE bests (
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    board BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    result BIGINT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX bests_in_order ON bests (board, merit, result);
