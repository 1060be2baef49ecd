-- A room runs on the node that holds its lease, and is stored whole at each change that must last.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    state TEXT NOT NULL,
    expires BIGINT NOT NULL,
    node TEXT,
    -- Drawn anew whenever a node takes the room. A write with another number changes nothing.
    lease BIGINT NOT NULL
);

-- Whom a slow duel waits for.
CREATE TABLE room_waits (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player BIGINT NOT NULL,
    game TEXT NOT NULL,
    rival TEXT NOT NULL,
    PRIMARY KEY (room, player)
);
CREATE INDEX room_waits_by_player ON room_waits (player);

-- On PostgreSQL, the nodes that run rooms. One that is not seen for a while loses its leases.
CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    seen BIGINT NOT NULL,
    -- 1 if it has NATS.
    relays BIGINT NOT NULL
);
