use rand::{Rng, SeedableRng, rngs::SmallRng};
use tidings_select::choose::{Passes, best_path, marginal_relevance, one_per_cluster};
use tidings_text::TermId;

#[test]
fn best_path_equals_the_best_of_all_subsets() {
    let mut random = SmallRng::seed_from_u64(0);
    for _ in 0..50 {
        let values: Vec<f32> = (0..10).map(|_| random.random_range(0..50) as f32).collect();
        let costs: Vec<usize> = (0..10).map(|_| random.random_range(1..30)).collect();
        let limit = random.random_range(0..200);
        let worth = |set: Vec<usize>| {
            let fits = set.iter().map(|&index| costs[index]).sum::<usize>() <= limit;
            fits.then(|| set.iter().map(|&index| values[index] as u32).sum::<u32>())
        };
        let subset = |bits: usize| (0..10).filter(|index| bits >> index & 1 == 1).collect();
        let best = (0..1 << 10).filter_map(|bits| worth(subset(bits))).max();
        assert_eq!(worth(best_path(&values, &costs, limit)), best);
    }
}

#[test]
fn best_path_fills_a_limit_beyond_its_graph() {
    let values: Vec<f32> = (1..=3000).map(|value| value as f32).collect();
    assert_eq!(best_path(&values, &[10; 3000], 20_000), (1000..3000).rev().collect::<Vec<_>>());
}

#[test]
fn later_passes_replace_a_redundant_sentence_and_use_the_room_that_rewriting_frees() {
    let terms = [[0, 1, 2], [0, 1, 3], [4, 5, 6], [7, 8, 9]].map(|ids| ids.map(TermId).to_vec());
    let passes = Passes { terms: &terms, least_new: 0.5, limit: 20 };
    let (values, costs) = ([9.0, 8.0, 5.0, 1.0], vec![10, 10, 10, 3]);
    assert_eq!(passes.run(&values, costs.clone(), |_, _| {}), [0, 2]);
    assert_eq!(passes.run(&values, costs, |_, costs| costs[2] = 7), [0, 2, 3]);
}

/// With λ = ½, the second is then worth (0.9 − 0.8) / 2 and the third (0.5 − 0.1) / 2.
#[test]
fn marginal_relevance_puts_a_repeat_behind_a_less_relevant_sentence() {
    let similarity = |a: usize, b: usize| if a + b == 1 { 0.8 } else { 0.1 };
    let order =
        |lambda| marginal_relevance(&[1.0, 0.9, 0.5], similarity, lambda, |_| 1, 3, |_| true);
    assert_eq!(order(0.5), [0, 2, 1]);
    assert_eq!(order(0.9), [0, 1, 2]);
}

#[test]
fn marginal_relevance_compares_a_bounded_number_of_pairs_for_each_candidate() {
    let pairs = std::cell::Cell::new(0);
    let similarity = |_, _| {
        pairs.set(pairs.get() + 1);
        0.9
    };
    assert_eq!(
        marginal_relevance(&[1.0; 4000], similarity, 0.5, |_| 1, 2000, |_| true).len(),
        2000
    );
    assert!(pairs.get() < 100 * 4000);
}

#[test]
fn each_cluster_is_told_before_any_is_told_twice() {
    let choose = |limit| one_per_cluster(&[0.9, 0.8, 0.1], &[7, 7, 2], |_| 1, limit, |_| true);
    assert_eq!(choose(2), [0, 2]);
    assert_eq!(choose(3), [0, 2, 1]);
}
