-- The source: all that a reader was given and shown. An export holds exactly this.

CREATE TABLE names (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    digest INTEGER NOT NULL,
    -- The version of the code that filled this name's derived tables.
    derivation INTEGER NOT NULL
) STRICT;

CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    name INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    time TEXT NOT NULL,
    -- Whether its documents were marked as read in full.
    read INTEGER NOT NULL,
    -- Each is null unless this run changed it. The budget is JSON.
    query TEXT,
    budget TEXT
) STRICT;
CREATE INDEX runs_by_name ON runs (name);
CREATE INDEX runs_with_query ON runs (name) WHERE query IS NOT NULL;
CREATE INDEX runs_with_budget ON runs (name) WHERE budget IS NOT NULL;

-- What one run added to one story. Stories count from 1 within a name; `follow` has only story 0.
CREATE TABLE parts (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name INTEGER NOT NULL,
    story INTEGER NOT NULL,
    -- The day's headline. That of a story's first part is the story's title.
    title TEXT,
    -- Whether it was in the output.
    listed INTEGER NOT NULL
) STRICT;
CREATE INDEX parts_by_run ON parts (run);
CREATE INDEX parts_by_story ON parts (name, story);

CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    part INTEGER NOT NULL REFERENCES parts ON DELETE CASCADE,
    source TEXT NOT NULL,
    title TEXT,
    date TEXT,
    link TEXT,
    language TEXT NOT NULL,
    presplit INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX documents_by_part ON documents (part);

CREATE TABLE shown (
    id INTEGER PRIMARY KEY,
    part INTEGER NOT NULL REFERENCES parts ON DELETE CASCADE,
    -- The place of its document among those of the part, from 0.
    document INTEGER NOT NULL,
    text TEXT NOT NULL,
    -- The sentence before it was shortened.
    original TEXT NOT NULL
) STRICT;
CREATE INDEX shown_by_part ON shown (part);

CREATE TABLE validators (
    name INTEGER NOT NULL,
    url TEXT NOT NULL,
    -- By this run, every item of that version of the page had been recorded.
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    etag TEXT,
    last_modified TEXT,
    PRIMARY KEY (name, url)
) STRICT;
