use std::{thread, time::Duration};

use tidings_memory::ErrorKind;

use crate::*;

#[test]
fn a_run_that_is_not_recorded_changes_nothing() {
    let reader = Reader::new();
    let turn = reader.memory.turn("ferry").unwrap();
    drop(turn.follow(&about("ferry"), vec![document("wire", &[SANK])]).unwrap());
    assert_eq!(reader.memory.list().unwrap(), []);
    assert_eq!(reader.news("wire", &[SANK]), SANK);
}

#[test]
fn a_slow_reader_holds_up_only_runs_on_the_same_name() {
    let reader = Reader::new();
    reader.news("first", &[STORM]);
    let turn = reader.memory.turn("ferry").unwrap();
    let slow = turn.follow(&Config::default(), vec![document("wire", &[SANK])]).unwrap();

    let impatient = reader.memory.clone().with_wait(Duration::ZERO);
    for error in [impatient.turn("ferry").err(), impatient.undo("ferry").err()] {
        assert!(matches!(error.unwrap().kind(), ErrorKind::Busy { .. }));
    }
    impatient.peek("ferry").unwrap();
    let other = reader.digest(&Config::default(), &[document("ledger", &[PLANT])], None);
    assert_eq!(other.stories.len(), 1);
    impatient.forget("morning").unwrap();

    slow.record().unwrap();
    assert_eq!(reader.news("radio", &[SANK, ARREST]), ARREST);
}

#[test]
fn runs_that_start_together_tell_the_news_once() {
    let reader = Reader::new();
    let told: String = thread::scope(|scope| {
        let runs: Vec<_> = (0..6).map(|_| scope.spawn(|| reader.news("wire", &[SANK]))).collect();
        runs.into_iter().map(|run| run.join().unwrap()).collect()
    });
    assert_eq!(told, SANK);
}
