//! From schema 1 to schema 2.

use rusqlite::{Connection, params};
use tidings::Document;

use crate::{error::Result, tables::json_unless_empty};

/// The derived tables are dropped, and filled again at each name's next run.
const SET_ASIDE: &str = "
    DROP TABLE facts; DROP TABLE sketches; DROP TABLE postings;
    DROP INDEX runs_by_name; DROP INDEX parts_by_run; DROP INDEX parts_by_story;
    DROP INDEX documents_by_part;
    ALTER TABLE names RENAME TO names_1; ALTER TABLE runs RENAME TO runs_1;
    ALTER TABLE parts RENAME TO parts_1; ALTER TABLE documents RENAME TO documents_1;
    ALTER TABLE shown RENAME TO shown_1; ALTER TABLE validators RENAME TO validators_1;";

const COPY: &str = "
    INSERT INTO names SELECT id, name, digest, 0 FROM names_1;
    INSERT INTO runs (id, name, time, read, query, budget) SELECT * FROM runs_1;
    INSERT INTO parts SELECT * FROM parts_1;
    INSERT INTO documents (id, part, source, title, date, link, language, presplit, text)
        SELECT id, part, source, title, date, nullif(coalesce(link, ''), source), language,
               presplit, text
        FROM documents_1;
    INSERT INTO shown SELECT part, id, document, text, nullif(original, text) FROM shown_1;
    INSERT INTO validators SELECT * FROM validators_1;
    DROP TABLE validators_1; DROP TABLE shown_1; DROP TABLE documents_1; DROP TABLE parts_1;
    DROP TABLE runs_1; DROP TABLE names_1;";

/// Call it within a transaction.
pub(crate) fn from_schema_1(
    db: &Connection,
    create_tables: fn(&Connection) -> Result<()>,
) -> Result<()> {
    db.execute_batch(SET_ASIDE)?;
    create_tables(db)?;
    db.execute_batch(COPY)?;
    // Documents get the structure that their text would get if it were read today.
    let mut texts = db.prepare("SELECT id, text FROM documents WHERE NOT presplit")?;
    let structures = texts.query_map([], |row| {
        let document = Document::new("", row.get::<_, String>(1)?).with_layout();
        Ok((row.get::<_, i64>(0)?, json_unless_empty(&document.structure)))
    })?;
    let mut update = db.prepare("UPDATE documents SET structure = ? WHERE id = ?")?;
    for (id, structure) in structures.collect::<Result<Vec<_>, _>>()? {
        if structure.is_some() {
            update.execute(params![structure, id])?;
        }
    }
    Ok(())
}
