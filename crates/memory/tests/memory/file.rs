use tidings_memory::ErrorKind;

use crate::*;

/// Checks that every call fails with `is_right`, and that no file changes.
#[track_caller]
fn assert_refused(reader: &Reader, is_right: impl Fn(&ErrorKind) -> bool) {
    let (memory, before) = (&reader.memory, reader.files());
    let errors = [
        memory.turn("ferry").err(),
        memory.peek("ferry").err(),
        memory.list().err(),
        memory.undo("ferry").err(),
        memory.forget("ferry").err(),
        memory.export(None).err(),
        memory.import(&b"{\"tidings_memory\":1,\"runs\":0}"[..]).err(),
    ];
    for error in errors.map(Option::unwrap) {
        assert!(is_right(error.kind()) && error.to_string().contains("memory.db"), "{error}");
    }
    assert!(reader.files() == before);
}

#[test]
fn a_file_from_a_newer_version_is_refused_and_left_alone() {
    let reader = Reader::new();
    reader.news("wire", &[SANK]);
    reader.sql().pragma_update(None, "user_version", 3).unwrap();
    assert_refused(&reader, |kind| matches!(kind, ErrorKind::Newer(3)));
}

#[test]
fn other_files_and_databases_are_refused_and_left_alone() {
    for text in ["x", "Shopping list", &"A long letter. ".repeat(500)] {
        let reader = Reader::new();
        fs::write(reader.memory.path(), text).unwrap();
        assert_refused(&reader, |kind| matches!(kind, ErrorKind::Foreign));
    }
    for mode in ["DELETE", "WAL"] {
        let reader = Reader::new();
        let sql = format!("PRAGMA journal_mode = {mode}; CREATE TABLE recipes (name)");
        reader.sql().execute_batch(&sql).unwrap();
        assert_refused(&reader, |kind| matches!(kind, ErrorKind::Foreign));
    }
}

#[test]
fn a_cut_or_overwritten_file_is_refused_and_left_alone() {
    let reader = Reader::new();
    reader.mark_read(&filler(2));
    let sound = fs::read(reader.memory.path()).unwrap();
    let (mut overwritten, middle) = (sound.clone(), sound.len() / 2);
    overwritten[middle..middle + 8192].fill(0x55);
    for bytes in [&sound[..middle], &sound[..sound.len() - 10], &overwritten] {
        fs::write(reader.memory.path(), bytes).unwrap();
        assert_refused(&reader, |kind| matches!(kind, ErrorKind::Damaged(_)));
    }
}

#[test]
fn peeking_and_reading_create_and_change_nothing() {
    let reader = Reader::new();
    for expected in [SANK, ""] {
        let before = reader.files();
        let turn = reader.memory.peek("ferry").unwrap();
        let pending = turn.follow(&Config::default(), vec![document("wire", &[SANK])]).unwrap();
        assert_eq!(pending.output().text(), expected);
        assert!(matches!(pending.record().unwrap_err().kind(), ErrorKind::Peeking));
        reader.memory.export(None).unwrap();
        assert!(matches!(reader.memory.undo("x").unwrap_err().kind(), ErrorKind::UnknownName(_)));
        assert!(reader.files() == before);
        reader.news("wire", &[SANK]);
    }
}

#[test]
fn forgetting_leaves_no_trace_and_spares_other_names() {
    let reader = Reader::new();
    reader.digest(&Config::default(), &[document("ledger", &[PLANT])], None);
    let spared = reader.memory.export(None).unwrap();
    let postings =
        || reader.sql().query_row("SELECT count(*) FROM postings", [], |row| row.get::<_, i64>(0));
    let before = postings().unwrap();
    reader.follow(&about("Marigold"), &[document("secret-source", &[SANK]).with_title("Aldery")]);
    filler(6).chunks(2).for_each(|batch| assert_eq!(reader.mark_read(batch), 2));

    reader.memory.forget("ferry").unwrap();
    let [(_, bytes)] = &reader.files()[..] else { panic!("a file was left beside the memory") };
    for word in ["ferry", "Marigold", "Aldery", "secret-source", "filler"] {
        assert!(!bytes.windows(word.len()).any(|window| window == word.as_bytes()), "{word}");
    }
    assert_eq!((reader.memory.export(None).unwrap(), postings().unwrap()), (spared, before));
    assert_eq!(reader.news("secret-source", &[SANK]), SANK);
}

#[cfg(unix)]
#[test]
fn the_file_its_folder_and_its_lock_are_for_their_owner_only() {
    use std::os::unix::fs::PermissionsExt;
    let reader = Reader::new();
    let folder = reader.folder.path().join("new");
    let _turn = Memory::new(folder.join("memory.db")).turn("ferry").unwrap();
    let mode = |path: &std::path::Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    let modes: Vec<u32> =
        fs::read_dir(&folder).unwrap().map(|f| mode(&f.unwrap().path())).collect();
    assert_eq!((mode(&folder), modes), (0o700, vec![0o600; 2]));

    fs::write(reader.memory.path(), "").unwrap();
    assert_eq!(reader.news("wire", &[SANK]), SANK);
    assert_eq!(mode(reader.memory.path()), 0o600);
}
