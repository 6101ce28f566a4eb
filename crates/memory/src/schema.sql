-- The source: all that a reader was given and shown. An export holds exactly this.
--
-- A column of type ANY quotes a document. It holds the words, or if they stand in a short text or
-- title as they are, a number that says where.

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
    -- Each is null unless this run changed it. All but the query are JSON.
    query TEXT,
    budget TEXT,
    mute TEXT,
    boost TEXT,
    -- The hashes of the templates that this run learned, as JSON.
    templates TEXT
) STRICT;
CREATE INDEX runs_by_name ON runs (name);

-- What one run added to one story. Stories count from 1 within a name; `follow` has only story 0.
CREATE TABLE parts (
    id INTEGER PRIMARY KEY,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    name INTEGER NOT NULL,
    story INTEGER NOT NULL,
    -- The day's headline, quoting the first document. That of a story's first part is its title.
    title ANY,
    -- Whether it was in the output.
    listed INTEGER NOT NULL
) STRICT;
CREATE INDEX parts_by_run ON parts (run);
CREATE INDEX parts_by_story ON parts (name, story);

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY,
    name INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    feed TEXT NOT NULL,
    UNIQUE (name, feed)
) STRICT;

-- As they were given, with their templates.
CREATE TABLE documents (
    id INTEGER PRIMARY KEY,
    part INTEGER NOT NULL REFERENCES parts ON DELETE CASCADE,
    source TEXT NOT NULL,
    title TEXT,
    date TEXT,
    -- Null where the link is the source, and empty where there is none.
    link TEXT,
    language TEXT NOT NULL,
    presplit INTEGER NOT NULL,
    author TEXT,
    feed INTEGER,
    -- The text of the feed's item, if `text` is that of the article behind it.
    teaser TEXT,
    -- As JSON.
    structure TEXT,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX documents_by_part ON documents (part);

CREATE TABLE shown (
    part INTEGER NOT NULL REFERENCES parts ON DELETE CASCADE,
    place INTEGER NOT NULL,
    -- The place of its document among those of the part, from 0.
    document INTEGER NOT NULL,
    text ANY NOT NULL,
    -- The sentence before it was edited, if it was.
    original ANY,
    PRIMARY KEY (part, place)
) STRICT, WITHOUT ROWID;

CREATE TABLE validators (
    name INTEGER NOT NULL,
    url TEXT NOT NULL,
    -- By this run, every item of that version of the page had been recorded.
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    etag TEXT,
    last_modified TEXT,
    PRIMARY KEY (name, url)
) STRICT;

-- What else is known of a URL, as JSON.
CREATE TABLE visits (
    name INTEGER NOT NULL,
    url TEXT NOT NULL,
    run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    visit TEXT NOT NULL,
    PRIMARY KEY (name, url)
) STRICT;

-- Not exported: the articles behind teasers that are not recorded yet, so that none is fetched twice.
CREATE TABLE articles (
    name INTEGER NOT NULL REFERENCES names ON DELETE CASCADE,
    source TEXT NOT NULL,
    -- The document as JSON, or null if there was none to be had.
    article TEXT,
    PRIMARY KEY (name, source)
) STRICT;
