use fastrand::Rng;

use crate::english;

fn text(random: &mut Rng, words: usize) -> String {
    (0..words).map(|_| format!("{} ", random.char('a'..='e'))).collect()
}

#[test]
fn the_best_extract_equals_that_of_an_exhaustive_search() {
    let mut random = Rng::with_seed(1);
    for _ in 0..20 {
        let texts = [text(&mut random, 14), text(&mut random, 14)];
        let (references, uncut) =
            (english(&[&texts[0], &texts[1]], Some(14)), english(&[&texts[0], &texts[1]], None));
        let sentences: Vec<String> = (0..8).map(|n| text(&mut random, 2 + n % 6)).collect();
        // An unknown word between sentences keeps bigrams from spanning them.
        let recall = |chosen: &[usize]| {
            let parts: Vec<&str> = chosen.iter().map(|&s| &*sentences[s]).collect();
            let fits = parts.concat().split_whitespace().count() <= 14;
            if fits { uncut.rouge_2(&parts.join("x ")).recall } else { -1.0 }
        };
        let subsets = (0..256).map(|set| (0..8).filter(|s| set >> s & 1 == 1).collect::<Vec<_>>());
        let highest = subsets.map(|chosen| recall(&chosen)).fold(0.0, f64::max);
        let best = references.best_extract(&sentences);
        assert!(best.is_optimal);
        assert_eq!([best.recall, recall(&best.sentences)], [highest; 2]);
    }
}

#[test]
fn the_best_extract_is_empty_when_nothing_fits_or_matches() {
    let best = english(&["a b"], Some(2)).best_extract(["a b c", "x y", ""]);
    assert_eq!((best.sentences.len(), best.recall, best.is_optimal), (0, 0.0, true));
}

#[test]
fn without_a_limit_every_sentence_that_adds_a_hit_is_taken() {
    assert_eq!(
        english(&["a b c d"], None).best_extract(["c d", "x", "a b", "a b"]).sentences,
        [0, 2]
    );
}
