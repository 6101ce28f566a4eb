-- What is worked out from the source, and can be again.

-- The sentences that the reader knows, each quoting its document.
CREATE TABLE main.facts (
    id INTEGER PRIMARY KEY,
    document INTEGER NOT NULL,
    text ANY NOT NULL
) STRICT;

CREATE TABLE main.sketches (
    document INTEGER PRIMARY KEY,
    story INTEGER NOT NULL,
    -- The fingerprints of its title and sentences.
    prints BLOB NOT NULL,
    -- For a digest: the key and weight of each of its main terms.
    profile BLOB NOT NULL
) STRICT;

-- An inverted index of documents and one of facts: pairs of a key and an id, in rising order. Each
-- row is a stretch of them, known by its first pair.
CREATE TABLE main.postings (
    name INTEGER NOT NULL,
    of_facts INTEGER NOT NULL,
    key INTEGER NOT NULL,
    id INTEGER NOT NULL,
    highest_id INTEGER NOT NULL,
    rest BLOB NOT NULL,
    PRIMARY KEY (name, of_facts, key, id)
) STRICT, WITHOUT ROWID;
