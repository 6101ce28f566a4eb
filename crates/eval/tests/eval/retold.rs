use tidings_eval::{Document, Known, Language};

const OLD: &str = "A cargo ferry ran aground near Skarne harbour on Sunday.";

fn knowing(texts: &[&str]) -> Known {
    let mut known = Known::new(Language::ENGLISH);
    texts.iter().for_each(|&text| known.add([&Document::new("old", text)]));
    known
}

#[test]
fn a_copy_is_retold_more_than_a_rewording_and_that_more_than_news() {
    let known = knowing(&["Storms closed the airport.", OLD, "Schools stayed open."]);
    let share = |summary| known.retold_share(summary).unwrap();
    assert_eq!(share(OLD), 1.0);
    assert!((0.5..1.0).contains(&share("On Sunday, near Skarne harbour, a ferry ran aground.")));
    assert!(share("Two tugs towed the cargo ferry to a repair dock.") < 0.2);
    assert_eq!(share("Its owner promised refunds."), 0.0);
}

#[test]
fn phrases_from_different_sentences_do_not_add_up() {
    let summary = "Mayor Lind visited Skarne harbour.";
    let share = |texts| knowing(texts).retold_share(summary);
    assert_eq!(share(&["Mayor Lind spoke.", OLD]), share(&[OLD]));
}

#[test]
fn reprints_change_nothing() {
    let summary = "The cargo ferry sank.";
    assert_eq!(knowing(&[OLD; 3]).retold_share(summary), knowing(&[OLD]).retold_share(summary));
}

#[test]
fn each_sentence_of_a_paragraph_finds_its_own_source() {
    let known = knowing(&[OLD, "Schools stayed open."]);
    assert_eq!(known.retold_share(&format!("Schools stayed open. {OLD}")), Some(1.0));
}

#[test]
fn a_summary_without_content_words_has_no_share() {
    assert_eq!(knowing(&[OLD]).retold_share("It is. \n"), None);
    assert_eq!(knowing(&[]).retold_share(OLD), Some(0.0));
}

#[test]
fn retelling_is_seen_in_scripts_without_spaces() {
    let mut known = Known::new("zh".parse().unwrap());
    known.add([&Document::new("old", "渡轮星期天在港口附近搁浅。学校照常上课。")]);
    assert_eq!(known.retold_share("学校照常上课。"), Some(1.0));
    assert_eq!(known.retold_share("船主承诺退款。"), Some(0.0));
}

#[test]
fn a_whole_stream_gets_the_shares_of_its_batches_one_by_one() {
    let texts =
        ["The old dam failed at dawn. Evacuate!", "Engineers blame a blocked spillway.", ""];
    let summaries = [
        "The old dam failed.",
        "The old dam failed, engineers said.",
        "Evacuate!\nA blocked spillway flooded the old dam.",
    ];
    let documents = texts.map(|text| [Document::new("report", text)]);
    let batches: Vec<_> = documents.iter().map(|batch| &batch[..]).zip(summaries).collect();
    let (mut known, mut expected) = (Known::new(Language::ENGLISH), vec![None]);
    for index in 1..batches.len() {
        known.add(&documents[index - 1]);
        expected.push(known.retold_share(summaries[index]));
    }
    assert!(expected[1..].iter().all(|share| share.is_some_and(|s| s > 0.0 && s < 1.0)));
    assert_eq!(Known::retold_shares(Language::ENGLISH, &batches), expected);
}
