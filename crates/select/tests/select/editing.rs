use tidings_select::{Cues, Excerpt, order};
use tidings_text::{Corpus, Document, SentenceId};

use crate::corpus;

fn variants(text: &str) -> Vec<String> {
    let corpus = corpus(text);
    let shortened = Cues::new(&corpus).shorten(corpus.sentence(SentenceId(0)));
    shortened.iter().map(|excerpt| excerpt.render(&corpus).text).collect()
}

/// The shortest variant is the text without what stands between `<` and `>`.
#[track_caller]
fn cuts(marked: &str) {
    let kept: String = marked.split(['<', '>']).step_by(2).collect();
    let shortest =
        variants(&marked.replace(['<', '>'], "")).into_iter().min_by_key(String::len).unwrap();
    assert_eq!(shortest, kept[..1].to_uppercase() + &kept[1..]);
}

#[test]
fn connectives_and_days_that_have_passed_go() {
    cuts("<However, >the ferry sank< on Monday night> off the coast.");
    cuts("The mayor< also> said< Friday> that the school was safe.");
    cuts("The driver was arrested< Tuesday> in a hotel.");
    cuts("The plan<, however,> failed.");
    cuts("<Meanwhile , >the rain went on in the north .");
    cuts("In the north<, however>, the rain went on.");
    cuts("The governor may, however, grant a delay.");
}

#[test]
fn a_connective_that_the_sentence_needs_stays() {
    cuts("But for the dam, the town would have flooded.");
    cuts("Yet another storm has hit the coast.");
    cuts("Also killed was the driver of the bus.");
    cuts("For example, she said, the school will open.");
    cuts("But, the mayor said, the school will open.");
}

#[test]
fn a_day_that_is_to_come_or_that_the_sentence_needs_stays() {
    cuts("Little rain has fallen in Los Angeles since Monday.");
    cuts("The council will vote on Thursday.");
    cuts("Two million islanders go to the polls on Sunday for the regional elections.");
    cuts("The union called a strike on Sunday.");
    cuts("Police want the road closed on Sunday.");
    cuts("In her comments, posted on Saturday, she blamed the press.");
    cuts("The vote was scheduled on Sunday.");
    cuts("The ferry did not sail on Sunday.");
    cuts("Shares rose on Monday by the most in a decade.");
    cuts("Twelve drivers were fined on Monday.");
    cuts("The minister said Monday was the worst day of her career.");
    cuts("The minister said on Monday that talks had ended a day earlier.");
    cuts("Officials confirmed Friday prayers were held outdoors.");
    cuts("Voters liked Monday's debate.");
    cuts("The strike ran Monday through Friday.");
    cuts("The mayor said \"the ferry sank on Monday in a storm.\"");
}

#[test]
fn no_clause_or_aside_is_cut() {
    cuts("The tap water in the northern districts is safe to drink after boiling for a minute.");
    cuts(
        "The mayor's threat to close the library – made in jest – upset many parents in the town.",
    );
    cuts(
        "All the passengers on the morning ferry were rescued by boats, leaving aside the children.",
    );
    cuts("The harbour master, who was later cleared, was charged with fraud by the police.");
    cuts("The installer deletes the old folder (Windows) before it copies the new one.");
}

#[test]
fn code_keeps_its_case() {
    cuts("For example, 'blit size=64KiB' now copies 64 KiB of data.");
    cuts("However, kubectl now reads the file twice.");
    cuts("But os.exit no longer flushes the buffers.");
}

/// A sentence of a report of `date`, mended beside a later report.
fn dated(text: &str, date: &str, other: &str) -> String {
    let document = |id, text, date: &str| Document::new(id, text).with_date(date.parse().unwrap());
    let documents = vec![document("a", text, date), document("b", "The river rose.", other)];
    let corpus = Corpus::new(documents, tidings_text::Language::ENGLISH).unwrap();
    Cues::new(&corpus).mend(corpus.sentence(SentenceId(0))).render(&corpus).text
}

#[test]
fn relative_days_give_way_to_the_date_when_documents_differ_in_date() {
    for (text, expected) in [
        ("Yesterday, crowds marched.", "On 1 June, crowds marched."),
        ("The leader resigned today.", "The leader resigned on 2 June."),
        ("But the vote will be held tomorrow.", "The vote will be held on 3 June."),
        ("The road has been shut since yesterday.", "The road has been shut since 1 June."),
        ("A fire broke out last night.", "A fire broke out on the night of 1 June."),
        ("Today is the deadline, and it passed unmarked.", ""),
        ("Today, most people are online.", ""),
        ("Atrazine, a herbicide widely used today, harms frogs.", ""),
        ("Today, thanks to certified doctors, patients sleep well.", ""),
        ("The firm expected its users to grow from a million today to two million.", ""),
        ("She remembered that last night with horror.", ""),
        ("While the start was calm, yesterday saw a dramatic finish.", ""),
        ("The leader was yesterday charged.", "The leader was on 1 June charged."),
        ("The state chose yesterday as its holiday.", ""),
        (
            "Today, judges ruled that the law is void.",
            "On 2 June, judges ruled that the law is void.",
        ),
        ("Today, voters show a taste that war shaped.", ""),
        ("It feels as though the dam burst yesterday.", ""),
        ("They talk like it all began yesterday.", ""),
        ("Cars sold today are safer.", ""),
        ("The bridge is still used today.", ""),
        ("The firm told USA Today that it lost money.", ""),
        ("The ship left the day before yesterday.", ""),
        ("They spent their last night in a tent.", ""),
        ("Pupils met the leaders of tomorrow.", ""),
        ("\"We left yesterday,\" she said.", ""),
    ] {
        let expected = if expected.is_empty() { text } else { expected };
        assert_eq!(dated(text, "2026-06-02", "2026-06-09"), expected);
    }
    assert_eq!(
        dated("It sank yesterday.", "2026-01-01", "2027-01-01"),
        "It sank on 31 December 2025."
    );
    assert_eq!(dated("It sank yesterday.", "2026-06-02", "2026-06-02"), "It sank yesterday.");
    // It may still have been 1 June where this was written.
    assert_eq!(
        dated("It sank yesterday.", "2026-06-02T03:00:00Z", "2026-06-09"),
        "It sank yesterday."
    );
}

#[test]
fn spans_cite_exactly_what_is_kept() {
    let text = "But the  bridge\nsank on Monday.";
    let corpus = corpus(text);
    let rendering = Cues::new(&corpus).shorten(corpus.sentence(SentenceId(0)))[0].render(&corpus);
    assert_eq!(rendering.text, "The bridge sank.");
    assert_eq!(
        rendering.spans.into_iter().map(|span| &text[span]).collect::<Vec<_>>(),
        ["the  bridge\nsank", "."]
    );
}

#[test]
fn a_lead_opens_and_its_topic_follows() {
    let documents = [
        (
            "a",
            "Markets were calm all over the country. Schools in the valley will stay shut all week.",
        ),
        ("b", "Markets were calm. Divers searched the sunken ferry near the harbour all night."),
        ("c", "A ferry has sunk near the harbour of Halbrenn in a storm."),
    ];
    let corpus =
        Corpus::new(documents.map(|(id, text)| Document::new(id, text)).into(), None).unwrap();
    let mut excerpts = [1, 3, 4].map(|id| Excerpt::whole(SentenceId(id))).into();
    order(&mut excerpts, &corpus, &Cues::new(&corpus));
    assert_eq!(excerpts.iter().map(|excerpt| excerpt.sentence().0).collect::<Vec<_>>(), [4, 3, 1]);
}
