use tidings_select::{Budget, Cues, Excerpt, rewrite_names};
use tidings_text::{Corpus, Document, Language, SentenceId};

/// The sentences with these numbers, rewritten with room for `spare` more words.
fn rewritten(texts: &[&str], told: &[u32], spare: isize) -> Vec<String> {
    let documents = texts.iter().enumerate().map(|(id, text)| Document::new(id.to_string(), *text));
    let corpus = Corpus::new(documents.collect(), Language::ENGLISH).unwrap();
    let mut excerpts: Vec<_> = told.iter().map(|&id| Excerpt::whole(SentenceId(id))).collect();
    rewrite_names(&mut excerpts, &corpus, &Budget::Words(100).allowance(&corpus), spare);
    excerpts.iter().map(|excerpt| excerpt.render(&corpus).text).collect()
}

const HOLM: &str =
    "Mayor Ida Holm opened the bridge. Holm said work was done. Ida Holm thanked the crowd.";

#[test]
fn a_person_is_named_in_full_first_and_by_surname_after() {
    let expected = ["Ida Holm said work was done.", "Holm thanked the crowd."];
    assert_eq!(rewritten(&[HOLM], &[1, 2], 0), expected);
}

#[test]
fn a_full_name_waits_for_room() {
    assert_eq!(rewritten(&[HOLM], &[1], 0), ["Holm said work was done."]);
    assert_eq!(rewritten(&[HOLM], &[1], 1), ["Ida Holm said work was done."]);
}

#[test]
fn a_surname_with_any_sign_of_a_namesake_is_left_alone() {
    for other in [
        "Police questioned Per Holm.",
        "Police questioned Ida K. Holm.",
        "Police questioned Ida Holm Jr. there.",
        "Police questioned Mrs. Holm.",
        "Police questioned Per and Ida Holm.",
        "Police questioned the younger Holm.",
        "Shares of Holm Shipping fell.",
        "It rained in Holm.",
    ] {
        let expected = ["Holm said work was done.", "Ida Holm thanked the crowd."];
        assert_eq!(rewritten(&[&format!("{HOLM} {other}")], &[1, 2], 9), expected, "{other}");
    }
}

#[test]
fn a_given_name_comes_neither_from_another_document_nor_for_a_relative() {
    assert_eq!(
        rewritten(&[HOLM, "Holm said the team lost."], &[3], 9),
        ["Holm said the team lost."]
    );
    let text = "Mayor Ida Holm spoke. Her brother Per came too. Holm said he was proud.";
    assert_eq!(rewritten(&[text], &[2], 9), ["Holm said he was proud."]);
    let text = "Judge Ida Holm spoke. The accused, a cousin of hers, sat still. Holm said nothing.";
    assert_eq!(rewritten(&[text], &[2], 9), ["Holm said nothing."]);
}

#[test]
fn a_surname_gains_a_given_name_only_where_it_names_a_person() {
    for other in ["Floods swept through Holm on Tuesday.", "Holm was flooded on Tuesday."] {
        assert_eq!(rewritten(&[&format!("{HOLM} {other}")], &[3], 9), [other]);
    }
}

#[test]
fn a_full_name_that_is_no_subject_stays_whole() {
    let title = "A studio bought The Fall of Ida Holm and will film it.";
    assert_eq!(rewritten(&[&format!("{HOLM} {title}")], &[0, 3], 9)[1], title);
}

#[test]
fn a_minor_figure_gains_the_whole_title_or_none_and_only_once() {
    let told = |introduction: &str| {
        let corpus = crate::corpus(&format!(
            "The talks ended. {introduction} left. Kasuri said that work was done. Kasuri said more."
        ));
        let cues = Cues::new(&corpus);
        let mut excerpts = [2, 3].map(|id| cues.shorten(corpus.sentence(SentenceId(id))).remove(0));
        rewrite_names(&mut excerpts, &corpus, &Budget::Words(100).allowance(&corpus), 0);
        assert_eq!(excerpts[1].render(&corpus).text, "Kasuri said more.");
        excerpts[0].render(&corpus).text.replace(" said that work was done.", "")
    };
    assert_eq!(told("Foreign Minister Omar Kasuri"), "Foreign Minister Omar Kasuri");
    assert_eq!(told("At noon, former Foreign Minister Omar Kasuri"), "Omar Kasuri");
    assert_eq!(told("Trade and Industry Minister Omar Kasuri"), "Omar Kasuri");
    assert_eq!(told("Minister of State Omar Kasuri"), "Kasuri");
}

#[test]
fn places_companies_and_quotations_keep_their_words() {
    let text = "Talks with North Korea failed. Korea said nothing. Aid to North Korea ended.";
    assert_eq!(rewritten(&[text], &[0, 2], 9)[1], "Aid to North Korea ended.");
    let text = "Chairman Axel Dorn founded it. Dorn said it would cut its prices.";
    assert_eq!(rewritten(&[text], &[1], 9), ["Dorn said it would cut its prices."]);
    let quoted = "A critic said: \"We never trusted Ida Holm at all.\"";
    assert_eq!(rewritten(&[HOLM, quoted], &[0, 3], 9)[1], quoted);
}

const AGENCY: &str = "Rules come from the Office of Harbour Safety (OHS). Inspectors from the OHS \
                      boarded. Owners sued the Office of Harbour Safety in May. OHS declined.";

#[test]
fn a_plural_acronym_is_no_surname_and_an_opening_capital_stays_at_an_opening() {
    for [first, later] in [
        ["Harbour MPs met the mayor.", "Later on, MPs said the bridge was safe."],
        ["Rapid bridge decay (RBD) is common.", "The town has long suffered from RBD."],
    ] {
        assert_eq!(rewritten(&[&format!("{first} {later}")], &[1], 9), [later]);
    }
}

#[test]
fn an_acronym_is_spelled_out_first_and_short_after() {
    let expected = [
        "Inspectors from the Office of Harbour Safety (OHS) boarded.",
        "Owners sued the OHS in May.",
        "Rules come from the OHS.",
    ];
    assert_eq!(rewritten(&[AGENCY], &[1, 2, 0], 0), expected);
    assert_eq!(rewritten(&[AGENCY], &[3], 9), ["The Office of Harbour Safety (OHS) declined."]);
}

#[test]
fn a_sentence_that_explains_an_acronym_keeps_both_forms() {
    let explains = "Owners blame the Office of Harbour Safety, or OHS, for the delay.";
    assert_eq!(rewritten(&[&format!("{AGENCY} {explains}")], &[4], 9), [explains]);
    assert_eq!(rewritten(&[&format!("{AGENCY} {explains}")], &[0, 4], 9)[1], explains);
}

#[test]
fn an_acronym_with_two_meanings_is_left_alone() {
    let school = "Pupils of Oakley High School (OHS) won.";
    assert_eq!(rewritten(&[&format!("{AGENCY} {school}")], &[3], 9), ["OHS declined."]);
}

#[test]
fn an_acronym_is_not_explained_from_another_document_or_against_its_everyday_sense() {
    assert_eq!(rewritten(&[AGENCY, "The OHS choir sang."], &[4], 9), ["The OHS choir sang."]);
    let text = "The Progressive Movement (PM) won. The PM resigned.";
    assert_eq!(rewritten(&[text], &[1], 9), ["The PM resigned."]);
    let text = "The Central Election Office (CEO) met. The CEO of a bank resigned.";
    assert_eq!(rewritten(&[text], &[1], 9), ["The CEO of a bank resigned."]);
}
