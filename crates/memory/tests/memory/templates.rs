//! What a source repeats in its items is not news, and what only looks like that still is.

use tidings::Status;

use crate::*;

const TITLES: [&str; 4] =
    ["Ferry sinks off Aldery", "Storm on its way", "Chipworks to close plant", "Bakery wins prize"];
const PRIZE: &str = "A bakery on Quay Street has won the national prize for rye bread.";
const TEXTS: [&str; 4] = [SANK, STORM, PLANT, PRIZE];

/// The four items, each with its text put into `frame` at `@`, its title at `%` and its number at `#`.
fn feed(frame: &str) -> Vec<Document> {
    let text = |n: usize| {
        frame.replace('@', TEXTS[n]).replace('%', TITLES[n]).replace('#', &(n * 7 + 3).to_string())
    };
    (0..4).map(|n| item(TITLES[n], &text(n))).collect()
}

fn told(digest: &Digest) -> Vec<String> {
    let mut told: Vec<String> = digest.stories.iter().map(|story| story.summary.text()).collect();
    told.sort_by_key(|text| TEXTS.iter().position(|own| own == text));
    told
}

#[test]
fn no_kind_of_template_is_told_or_joins_stories() {
    for frame in [
        "@\n\n# votes | # replies",
        "@\n\nsent in by /u/reader# [link] [thread]",
        "@\n\n# points by user# # hours ago | # comments",
        "@ Points: # Comments: #",
        "@ sent in by /u/reader# [link]",
        "@\n\nPosted by Ann Lee on March #, 2026",
        "@\n\nThe article % was first published by the Harbour Post.",
        "@\nOur partner Brightdesk makes chairs that last a lifetime: https://shop.example/#\nThanks to all the members who keep this paper going.",
        "@ Members enjoy unlimited analysis from only three pounds monthly.",
        "Brightdesk, maker of comfortable office chairs, presents this edition.\n\n@",
        "preprint:2603.000#v1 Kind Of Entry: new\nSummary: @",
    ] {
        let digest = Reader::new().digest(&Config::default(), &feed(frame), None);
        assert_eq!(told(&digest), TEXTS, "{frame}");
    }
}

#[test]
fn spans_are_those_of_the_text_that_was_given() {
    let items = feed("Brightdesk, maker of comfortable office chairs, présente this edition.\n\n@");
    for story in Reader::new().digest(&Config::default(), &items, None).stories {
        let (told, given) = (
            &story.summary.sentences()[0],
            items.iter().find(|item| item.id == story.documents[0]),
        );
        assert_eq!(&given.unwrap().text[told.spans()[0][0]..told.spans()[0][1]], told.text());
    }
}

#[test]
fn a_template_is_remembered_through_an_export_and_makes_no_item_new() {
    let (first, reader, config) = (Reader::new(), Reader::new(), Config::default());
    first.digest(&config, &feed("@\n\nScore: #"), None);
    reader.memory.import(first.memory.export(None).unwrap().as_bytes()).unwrap();
    assert_eq!(reader.digest(&config, &feed("@\n\nScore: #00"), None).status, Status::NothingNew);
    assert_eq!(reader.memory.list().unwrap()[0].documents, 4);
    let lone = reader.digest(&config, &[item("Lighthouse is sold", "Score: 9")], None);
    assert_eq!((&*lone.stories[0].title, told(&lone)), ("Lighthouse is sold", vec![String::new()]));
}

#[test]
fn a_site_s_pitch_is_learned_from_one_page_a_run() {
    let reader = Reader::new();
    let pitch =
        "Thousands of professionals already rely on our expert insight every single morning.";
    let news = (0..4).map(|n| {
        let page =
            Document::new(TITLES[n], format!("{}\n\n{pitch}", TEXTS[n])).with_title(TITLES[n]);
        let turn = reader.memory.turn("ferry").unwrap();
        let pending = turn
            .follow(&Config::default(), vec![page.with_link(format!("https://post.example/{n}"))])
            .unwrap();
        let has_pitch = pending.documents().next().unwrap().text.contains(pitch);
        pending.record().map(|()| has_pitch).unwrap()
    });
    assert_eq!(news.collect::<Vec<_>>(), [true, true, false, false]);
}

#[test]
fn a_publisher_s_name_is_no_part_of_a_title() {
    let items = TITLES.map(|title| item(&format!("{title} | Courier"), ""));
    let mut titles: Vec<String> = Reader::new()
        .digest(&Config::default(), &items, None)
        .stories
        .into_iter()
        .map(|story| story.title)
        .collect();
    titles.sort_by_key(|title| TITLES.iter().position(|own| own == title));
    assert_eq!(titles, TITLES);
}

#[test]
fn what_reports_on_one_subject_repeat_is_news() {
    let titles = ["Ferry toll may rise", "Ferry captain is held", "Divers search the ferry"];
    let items = titles
        .iter()
        .zip([STORM, ARREST, DIVERS])
        .map(|(title, text)| item(title, &format!("{text}\n\n{SANK}")));
    assert!(
        Reader::new()
            .follow(&Config::default(), &items.collect::<Vec<_>>())
            .text()
            .contains("seven people")
    );
}

#[test]
fn a_price_a_label_and_a_status_are_no_templates() {
    for (frame, kept) in
        [("@\n\nPrice: $#", "$3"), ("Claim: @", "Claim"), ("@\n\nCurrent status: Open#", "Open3")]
    {
        let pending = Reader::new()
            .memory
            .peek("ferry")
            .unwrap()
            .follow(&Config::default(), feed(frame))
            .unwrap();
        assert!(pending.documents().any(|item| item.text.contains(kept)), "{frame}");
    }
}

#[test]
fn stock_words_that_one_item_gains_are_its_news() {
    let (reader, over) =
        (Reader::new(), "Our engineers have now resolved this incident completely.");
    let mut items = feed(&format!("@\n\n{over}"));
    items[0].text = SANK.into();
    reader.digest(&Config::default(), &items, None);
    items[0].text = format!("{SANK}\n\n{over}");
    assert_eq!(told(&reader.digest(&Config::default(), &items, None)), [over]);
}

#[test]
fn a_tail_that_breaks_off_is_not_told() {
    for tail in [
        "Divers are said to have […]",
        "Divers are said to have... Read on »",
        "Divers are said to… Continue reading Ferry sinks →",
        "[…]",
        "Divers at the wreck said that they would",
    ] {
        let summary = Reader::new()
            .follow(&Config::default(), &[item("Ferry sinks", &format!("{SANK} {tail}"))]);
        assert_eq!(summary.text(), SANK, "{tail}");
    }
}

#[test]
fn a_feed_that_cuts_its_texts_at_one_length_is_found_out() {
    let mut items =
        feed("@ Further particulars remained unavailable throughout yesterday afternoon");
    items.iter_mut().for_each(|item| item.text.truncate(110));
    assert_eq!(told(&Reader::new().digest(&Config::default(), &items, None)), TEXTS);
}

#[test]
fn an_item_with_no_text_of_its_own_is_told_by_its_headline_once() {
    let title = "Volcano erupts on a northern island";
    for text in [
        "Comments",
        "Residents said that the mountain had […]",
        "Copyright 2024 Aldery Courier. All rights reserved.",
    ] {
        let reader = Reader::new();
        let summary = reader.follow(&Config::default(), &[item(title, text)]);
        assert!(
            summary.text() == title && summary.sentences()[0].spans().is_empty(),
            "{summary:?}"
        );
        assert_eq!(
            reader.follow(&Config::default(), &[item(title, "Discuss")]).status(),
            Status::NothingNew
        );
    }
}
