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
fn connectives_and_stale_weekdays_go() {
    cuts("<However, >the council closed the bridge< on Monday night>.");
    cuts("<On Tuesday, >police said the road had flooded.");
    cuts("The mayor< also> said< Friday> that the school was safe.");
}

#[test]
fn a_weekday_that_the_sentence_needs_stays() {
    cuts("Little rain has fallen in Los Angeles since Monday.");
    cuts("The council will vote on Thursday.");
    cuts("The ferry did not sail on Sunday.");
    cuts("The minister said Monday was the worst day of her career.");
    cuts("Officials confirmed Friday prayers were held outdoors.");
    cuts("Voters liked Monday's debate.");
    cuts("The quake struck at 4.15 a.m. Tuesday near the coast.");
    cuts("The strike ran Monday through Friday.");
    cuts("The judge spoke to the Sunday Herald about it.");
}

#[test]
fn asides_and_trailing_clauses_go_and_the_attribution_stays() {
    cuts("The old mill< (a listed building)> burned to the ground in the night.");
    cuts(
        "The swing bridge<, which was built by the army,> collapsed into the river during the storm.",
    );
    cuts("Rolf Tennary<, a farmer from the valley,> was elected mayor of the town of Selbrook.");
    cuts(
        "The river burst its banks in the centre of town<, flooding shops and homes>, officials said.",
    );
}

#[test]
fn no_cut_changes_a_claim_or_breaks_the_grammar() {
    cuts("The river burst its banks in the centre of town, killing 12 people.");
    cuts("The firm dumped waste in the river for many years, which it denies.");
    cuts("The old mill (not the new one) burned to the ground in the night.");
    cuts("The drivers were not allowed to use their phones while crossing the old bridge.");
    cuts(
        "Prosecutors portrayed the farmer Rolf Tennary, the accused, as a calm and careful thief.",
    );
    cuts(
        "Salmon have been suffering for decades from dams, roads, overfishing, runoff and other problems.",
    );
    cuts("The fine is a heavy one (per day) for any business in the town.");
    cuts("Students, who fail the exam, must leave the course at the end of term.");
    cuts("When the river burst its banks in the night, the whole town fled.");
    cuts("The mayor said \"we closed the old bridge on Monday, leaving the island alone.\"");
    cuts("The mayor of the town resigned from office two days after the vote was counted.");
}

#[test]
fn spans_cite_exactly_what_is_kept() {
    let text = "But the  bridge\nclosed on Monday.";
    let corpus = corpus(text);
    let rendering = Cues::new(&corpus).shorten(corpus.sentence(SentenceId(0)))[0].render(&corpus);
    assert_eq!(rendering.text, "The bridge closed.");
    assert_eq!(
        rendering.spans.into_iter().map(|span| &text[span]).collect::<Vec<_>>(),
        ["the  bridge\nclosed", "."]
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
