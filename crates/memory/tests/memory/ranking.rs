//! Which stories of a digest come first, and what they stand under.

use crate::*;

fn headings(digest: &Digest) -> Vec<&str> {
    digest.stories.iter().map(|story| story.headline.as_deref().unwrap_or(&story.title)).collect()
}

fn dated(title: &str, text: &str, day: &str) -> Document {
    item(title, text).with_date(day.parse().unwrap())
}

/// One feed has four items on a sale, and two feeds have one each on the ferry.
fn morning() -> Vec<Document> {
    let sale = |n| {
        let mut sale = dated(
            "Winter deals on laptops",
            &format!("Winter deals cut the prices of laptops in {n} shops."),
            "2024-03-10",
        );
        sale.id = format!("sale{n}");
        sale
    };
    let ferry = |feed: &str| {
        let mut ferry = dated("Ferry sinks", SANK, "2024-03-09").with_feed(feed);
        ferry.id = feed.into();
        ferry
    };
    (2..6)
        .map(sale)
        .chain(["a.rss", "b.rss"].map(ferry))
        .chain([dated("Plant to close", PLANT, "2024-03-08")])
        .collect()
}

#[test]
fn stories_rank_by_their_sources_and_not_by_their_items() {
    let digest = Reader::new().digest(&Config::default(), &morning(), None);
    assert_eq!(headings(&digest), ["Ferry sinks", "Winter deals on laptops", "Plant to close"]);
}

#[test]
fn a_busy_feed_takes_turns_with_a_quiet_one() {
    let quiet = dated("Plant to close", PLANT, "2024-03-01").with_feed("quiet.rss");
    let items = [
        dated("Storm ahead", STORM, "2024-03-09"),
        dated("Ferry sinks", SANK, "2024-03-10"),
        quiet,
    ];
    let digest = Reader::new().digest(&Config::default(), &items, None);
    assert_eq!(headings(&digest), ["Ferry sinks", "Plant to close", "Storm ahead"]);
}

#[test]
fn muted_and_boosted_words_are_kept_until_others_are_given() {
    let (reader, config) = (Reader::new(), Config::default());
    let turn = || reader.memory.turn("morning").unwrap();
    turn()
        .with_mute(["winter deal", "sink hole"])
        .with_boost(["JOB"])
        .digest(&config, vec![], None)
        .unwrap()
        .record()
        .unwrap();
    let pending = turn().digest(&config, morning(), None).unwrap();
    assert_eq!(headings(pending.output()), ["Plant to close", "Ferry sinks"]);
    assert_eq!([pending.items().read, pending.items().not_shown, pending.items().muted], [7, 4, 4]);
    pending.record().unwrap();
    let unmuted = turn().with_mute([""]).digest(&config, morning(), None).unwrap();
    assert_eq!(
        (headings(unmuted.output()), unmuted.items().seen),
        (vec!["Winter deals on laptops"], 3)
    );
}

#[test]
fn only_a_near_and_recent_report_is_followed() {
    let first = dated("Ferry Marigold sinks", &format!("{SANK} {DIVERS}"), "2024-03-09");
    let text = "The wreck of the ferry Marigold, which sank near Aldery, will be raised by navy divers in May.";
    for (day, follows) in [("2024-03-11", Some("Ferry Marigold sinks")), ("2026-03-11", None)] {
        let reader = Reader::new();
        reader.digest(&Config::default(), std::slice::from_ref(&first), None);
        let digest = reader.digest(
            &Config::default(),
            &[dated("Ferry Marigold to be raised", text, day)],
            None,
        );
        assert_eq!(digest.stories[0].follows.as_deref(), follows);
    }
}

#[test]
fn an_update_never_stands_under_the_fact_that_it_outdates() {
    let reader = Reader::new();
    let report = |text| item("Seven dead as ferry sinks", &format!("{text} {ARREST} {DIVERS}"));
    reader.digest(&Config::default(), &[report(SANK)], None);
    let digest = reader.digest(&Config::default(), &[report(TOLL)], None);
    assert_eq!((headings(&digest), &digest.stories[0].follows), (vec![TOLL], &None));

    let toll =
        |count, day| dated(&format!("{count} dead as ferry Marigold sinks off Aldery"), SANK, day);
    let day = [toll(7, "2024-03-09"), toll(12, "2024-03-10")];
    assert!(
        headings(&Reader::new().digest(&Config::default(), &day, None))[0].starts_with("12 dead")
    );
}
