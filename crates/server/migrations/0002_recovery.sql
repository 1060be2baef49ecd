-- When a device last called, to the day. Past a player's limit, the longest unused is signed out.
ALTER TABLE tokens ADD COLUMN used BIGINT NOT NULL DEFAULT 0;

-- The code that a player has written down, against losing every device.
CREATE TABLE recoveries (
    player BIGINT NOT NULL UNIQUE REFERENCES players ON DELETE CASCADE,
    hash TEXT NOT NULL UNIQUE
);

-- The player whom `oraksil class` signs in. It has one row at most.
CREATE TABLE teacher (
    one BIGINT PRIMARY KEY CHECK (one = 1),
    -- Null once they have been deleted.
    player BIGINT REFERENCES players ON DELETE SET NULL
);

-- With these, standings find each member's best without reading the rows that hold the replays.
DROP INDEX results_by_round;
CREATE INDEX results_by_round ON results (round, player, merit, id) WHERE round IS NOT NULL;
