-- What is worked out from the source, and can be again. Lists are of little-endian numbers.

-- The sentences that the reader knows.
CREATE TABLE main.facts (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL,
    text TEXT NOT NULL
) STRICT;
CREATE INDEX main.facts_by_document ON facts (document);

CREATE TABLE main.sketches (
    document INTEGER PRIMARY KEY,
    story INTEGER NOT NULL,
    -- The fingerprints of its title and sentences.
    prints BLOB NOT NULL,
    -- For a digest: the key and weight of each of its main terms.
    profile BLOB NOT NULL
) STRICT;

-- An inverted index. Each row is a stretch of one key's list of documents or facts.
CREATE TABLE main.postings (
    name INTEGER NOT NULL,
    of_facts INTEGER NOT NULL,
    key INTEGER NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    ids BLOB NOT NULL,
    PRIMARY KEY (name, of_facts, key, first)
) STRICT, WITHOUT ROWID;
