CREATE TABLE lessons (
    id BIGSERIAL PRIMARY KEY,
    club BIGINT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    title TEXT,
    began BIGINT NOT NULL,
    teams BIGINT NOT NULL,
    played BIGINT NOT NULL,
    -- Both are JSON: the variants that were played, and every plan with its deck or puzzle.
    outline TEXT NOT NULL,
    games TEXT NOT NULL
);
CREATE INDEX lessons_by_club ON lessons (club);

-- How each pupil did in each game of a lesson.
CREATE TABLE marks (
    lesson BIGINT NOT NULL REFERENCES lessons ON DELETE CASCADE,
    game BIGINT NOT NULL,
    player BIGINT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    team BIGINT,
    points BIGINT NOT NULL,
    outcome TEXT NOT NULL,
    score BIGINT,
    -- JSON.
    misses TEXT NOT NULL,
    PRIMARY KEY (lesson, game, player)
);
CREATE INDEX marks_by_player ON marks (player);

ALTER TABLE rounds ADD COLUMN sealed BIGINT NOT NULL DEFAULT 0;

-- A club's room holds a lesson, or one member's attempt at a sealed round, and goes with that.
ALTER TABLE rooms ADD COLUMN lesson BIGINT REFERENCES lessons ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN round BIGINT REFERENCES rounds ON DELETE CASCADE;
ALTER TABLE rooms ADD COLUMN member BIGINT REFERENCES members ON DELETE CASCADE;
CREATE UNIQUE INDEX rooms_by_lesson ON rooms (lesson) WHERE lesson IS NOT NULL;
CREATE UNIQUE INDEX rooms_by_member ON rooms (member, round) WHERE member IS NOT NULL;
