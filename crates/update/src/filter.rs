//! The two filters of Bossard's section 2.2. Each tells, for every new sentence, whether it goes.

use tidings_similarity::{Neighbours, UnitVector};

/// Galanis and Malakasiotis: a sentence goes if its cosine to a known one is above `threshold`.
pub fn by_sentence(new: &[UnitVector], known: &Neighbours, threshold: f32) -> Vec<bool> {
    new.iter().map(|vector| known.highest_cosine(vector) > threshold).collect()
}

/// He et al.: sentences go, the nearest to the known text first, until the cosine between the sum
/// of the rest and that text is at most `threshold`.
pub fn by_set(new: &[UnitVector], known: &UnitVector, threshold: f32) -> Vec<bool> {
    let cosines: Vec<f32> = new.iter().map(|vector| vector.cosine(known)).collect();
    let mut order: Vec<usize> = (0..new.len()).collect();
    order.sort_by(|&a, &b| cosines[a].total_cmp(&cosines[b]));
    // The sets are built up from the least similar sentence, so that no sum is ever subtracted from.
    let (mut sum, mut dot, mut squares) = (Vec::<f64>::new(), 0.0, 0.0);
    let mut kept = 0;
    for (count, &index) in order.iter().enumerate() {
        for &(term, value) in new[index].entries() {
            sum.resize(sum.len().max(term.index() + 1), 0.0);
            squares += f64::from(value) * (2.0 * sum[term.index()] + f64::from(value));
            sum[term.index()] += f64::from(value);
        }
        dot += f64::from(cosines[index]);
        if dot <= f64::from(threshold) * squares.sqrt() {
            kept = count + 1;
        }
    }
    let mut goes = vec![true; new.len()];
    order[..kept].iter().for_each(|&index| goes[index] = false);
    goes
}

#[cfg(test)]
mod tests {
    use tidings_similarity::{Idf, TermSpace};
    use tidings_text::{Corpus, Document, Language};

    use super::*;

    /// The new sentences have cosines 1, ½ and 0 to the known one.
    fn vectors() -> (Vec<UnitVector>, UnitVector) {
        let corpus = |text| Corpus::new(vec![Document::new("a", text)], Language::ENGLISH).unwrap();
        let (old, new) =
            (corpus("A ferry sank."), corpus("Ferries sank. Ferry found. Bread rose."));
        let weights = Idf::None.weights(&new);
        let space = TermSpace::new(&new, &weights);
        (new.sentences().map(|s| space.vector([s])).collect(), space.vector(old.sentences()))
    }

    #[test]
    fn sentences_above_the_threshold_go() {
        let (new, known) = vectors();
        let known = Neighbours::from_iter([known]);
        assert_eq!(by_sentence(&new, &known, 0.6), [true, false, false]);
        assert_eq!(by_sentence(&new, &known, 0.4), [true, true, false]);
    }

    /// The set's cosine is 1.5 / 2 with all three, and 0.5 / √2 = 0.354 without the first.
    #[test]
    fn sentences_go_until_the_sets_are_apart() {
        let (new, known) = vectors();
        assert_eq!(by_set(&new, &known, 0.76), [false, false, false]);
        assert_eq!(by_set(&new, &known, 0.74), [true, false, false]);
        assert_eq!(by_set(&new, &known, 0.35), [true, true, false]);
    }
}
