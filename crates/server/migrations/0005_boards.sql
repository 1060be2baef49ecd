-- Ranks are counted from milestones, which boards/milestones.rs explains and keeps.

-- A best that came to a board (1) or left it (-1), and that no milestone has counted yet.
CREATE TABLE moves (
    board BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    result BIGINT NOT NULL,
    change INTEGER NOT NULL
);
CREATE INDEX moves_in_order ON moves (board, merit, result);

-- Triggers see what a cascade deletes too. On PostgreSQL they also keep writers out from here on.
--postgres CREATE FUNCTION best_came() RETURNS trigger LANGUAGE plpgsql AS $$
--sqlite CREATE TRIGGER best_came AFTER INSERT ON bests
BEGIN
    INSERT INTO moves VALUES (NEW.board, NEW.merit, NEW.result, 1);
--sqlite END;
--postgres RETURN NULL; END $$;
--postgres CREATE TRIGGER best_came AFTER INSERT ON bests FOR EACH ROW EXECUTE FUNCTION best_came();

--postgres CREATE FUNCTION best_moved() RETURNS trigger LANGUAGE plpgsql AS $$
--sqlite CREATE TRIGGER best_moved AFTER UPDATE ON bests
BEGIN
    INSERT INTO moves
    VALUES (OLD.board, OLD.merit, OLD.result, -1), (NEW.board, NEW.merit, NEW.result, 1);
--sqlite END;
--postgres RETURN NULL; END $$;
--postgres CREATE TRIGGER best_moved AFTER UPDATE ON bests FOR EACH ROW EXECUTE FUNCTION best_moved();

--postgres CREATE FUNCTION best_left() RETURNS trigger LANGUAGE plpgsql AS $$
--sqlite CREATE TRIGGER best_left AFTER DELETE ON bests
BEGIN
    INSERT INTO moves VALUES (OLD.board, OLD.merit, OLD.result, -1);
--sqlite END;
--postgres RETURN NULL; END $$;
--postgres CREATE TRIGGER best_left AFTER DELETE ON bests FOR EACH ROW EXECUTE FUNCTION best_left();

-- A place in a board's order, and how many bests are before it, leaving out the moves.
CREATE TABLE milestones (
    board BIGINT NOT NULL,
    merit BIGINT NOT NULL,
    result BIGINT NOT NULL,
    ahead BIGINT NOT NULL,
    PRIMARY KEY (board, merit, result)
);

INSERT INTO milestones
SELECT board, merit, result, ahead
FROM (SELECT board, merit, result,
             ROW_NUMBER() OVER (PARTITION BY board ORDER BY merit, result) - 1 AS ahead
      FROM bests) AS numbered
WHERE ahead > 0 AND ahead % 2000 = 0;

-- Each board ends with one that is past every best.
INSERT INTO milestones SELECT board, 9223372036854775807, 0, COUNT(*) FROM bests GROUP BY board;

-- For a club's table of the week's dailies.
CREATE INDEX dailies_by_player ON results (player, day) WHERE day IS NOT NULL;
