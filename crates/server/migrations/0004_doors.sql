ALTER TABLE clubs ADD COLUMN door TEXT NOT NULL DEFAULT 'open'
    CHECK (door IN ('open', 'approval', 'locked'));
-- The members' own, or the language in which names are dealt.
ALTER TABLE clubs ADD COLUMN names TEXT NOT NULL DEFAULT 'own';
-- These count changes, so that a live page knows when to read the door or the decks again.
ALTER TABLE clubs ADD COLUMN door_revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE clubs ADD COLUMN decks_revision BIGINT NOT NULL DEFAULT 0;

-- Set only while the club deals names. It hides the other two.
ALTER TABLE members ADD COLUMN dealt_name TEXT;

DROP VIEW seats;
CREATE VIEW seats AS
SELECT members.id, members.club, members.player,
       COALESCE(members.dealt_name, members.name, players.name) AS name
FROM members JOIN players ON players.id = members.player
WHERE members.state = 'present';

-- Those who wait for the owner's approval. A row goes with the answer, whichever it is.
CREATE TABLE newcomers (
    id BIGSERIAL PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    since BIGINT NOT NULL,
    UNIQUE (club, player)
);
CREATE INDEX newcomers_by_player ON newcomers (player);

-- Who came and went while a round was open.
CREATE TABLE passages (
    id BIGSERIAL PRIMARY KEY,
    round BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    -- Null once their player is deleted, of whom no name is kept.
    member BIGINT REFERENCES members ON DELETE SET NULL,
    way TEXT NOT NULL,
    -- 1 if they had a ticket or a result in the round by then.
    begun BIGINT NOT NULL,
    passed BIGINT NOT NULL
);
CREATE INDEX passages_by_round ON passages (round);
CREATE INDEX passages_by_member ON passages (member);

CREATE TABLE decks (
    id BIGSERIAL PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    title TEXT NOT NULL,
    -- The one that the deck's link opens.
    variant TEXT NOT NULL,
    -- The fragment of that link.
    content TEXT NOT NULL,
    changed BIGINT NOT NULL
);
CREATE INDEX decks_by_club ON decks (club);
