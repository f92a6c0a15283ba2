"""The schema, as the steps that build it. A database's version is the number of steps that it has had.

Append a step to change the schema. Never edit or reorder one that has been released.
"""

SITTINGS = """
CREATE TABLE sittings (
    id TEXT PRIMARY KEY,
    origin TEXT NOT NULL,     -- 'browser' or 'terminal'
    game TEXT NOT NULL,
    rules TEXT NOT NULL,      -- JSON: the house rules
    players TEXT NOT NULL,    -- JSON: the names on the sheet now
    seed TEXT,
    state TEXT NOT NULL,      -- JSON: who holds each place, and the table's settings
    revision INTEGER NOT NULL,
    opened_at TEXT NOT NULL,  -- every time is ISO 8601, in UTC
    played_at TEXT NOT NULL
);
CREATE INDEX sittings_by_opening ON sittings (opened_at);

CREATE TABLE deals (
    sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- from 1
    record TEXT NOT NULL,     -- JSON: one deal of docs/record.md
    ended_at TEXT,            -- null while in play, and for a deal that came finished from a file
    people TEXT,              -- JSON: who held each place when it ended, with null for a robot
    PRIMARY KEY (sitting, number)
);

CREATE TABLE guests (
    person TEXT NOT NULL,
    sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
    PRIMARY KEY (person, sitting)
) WITHOUT ROWID;
"""

MIGRATIONS: list[str] = [
    SITTINGS,
]
