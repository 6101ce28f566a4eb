use super::*;

fn pairs(list: &str) -> impl Iterator<Item = (&str, Meaning, Meaning)> {
    list.split(' ').map(|pair| {
        let (a, b) = pair.split_once('/').unwrap();
        (pair, Meaning::of(a), Meaning::of(b))
    })
}

#[test]
fn similarity_falls_with_distance_in_the_taxonomy() {
    let scores = ["automobile", "truck", "ship", "sadness"].map(|word| jiang_conrath("car", word));
    assert_eq!(scores[0], 1.0);
    assert!(scores.is_sorted_by(|a, b| a > b), "{scores:?}");
    assert_eq!(jiang_conrath("ship", "car"), scores[2]);
}

#[test]
fn unknown_words_are_like_nothing() {
    for word in ["", "s", "zyxxqv", "東京"] {
        assert_eq!(jiang_conrath(word, "glorp"), 0.0);
        assert!(!Meaning::of(word).is_synonym_of(&Meaning::of("car")));
    }
    assert_eq!(Meaning::of("zyxxqv"), Meaning::default());
}

#[test]
fn synonyms_are_found_through_inflection_and_derivation() {
    let list =
        "bought/purchased Began/starts children/kids huge/large approval/approved quickly/rapidly";
    for (pair, a, b) in pairs(list) {
        assert!(a.is_synonym_of(&b) && b.is_synonym_of(&a) && !a.is_antonym_of(&b), "{pair}");
    }
}

#[test]
fn antonyms_are_found_through_inflection_and_synonyms() {
    let list = "approved/rejected rose/fell won/lost opens/closed guilty/innocent huge/tiny";
    for (pair, a, b) in pairs(list) {
        assert!(a.is_antonym_of(&b) && b.is_antonym_of(&a) && !a.is_synonym_of(&b), "{pair}");
    }
}

#[test]
fn unrelated_words_are_neither() {
    for (pair, a, b) in pairs("killed/injured red/blue seed/saw bridge/tunnel news/new") {
        assert!(!a.is_synonym_of(&b) && !a.is_antonym_of(&b), "{pair}");
    }
}

#[cfg(feature = "tagger")]
#[test]
fn a_floor_drops_only_the_pairs_below_it() {
    let words = "car truck vehicle ship boat ferry doctor nurse surgeon city town village storm";
    let lemmas = || words.split(' ').zip(0..).map(|(word, id)| (id, word, table::Class::Noun));
    let mut expected = related_pairs(lemmas(), 0.01);
    expected.retain(|&(_, _, similarity)| similarity >= 0.25);
    assert!((4..30).contains(&expected.len()));
    assert_eq!(related_pairs(lemmas(), 0.25), expected);
}
