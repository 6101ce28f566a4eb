use std::collections::BTreeSet;

use microlp::{ComparisonOp, OptimizationDirection, Problem};
use rand::{Rng, SeedableRng, rngs::SmallRng};
use tidings_select::choose::{Coverage, Item};

const LIMIT: usize = 100;

/// Sentences of 8 to 40 words over concepts whose frequency and weight fall together, as in news.
fn problem(seed: u64) -> (Vec<f32>, Vec<Item>) {
    let mut random = SmallRng::seed_from_u64(seed);
    let weights: Vec<f32> =
        (0..120).map(|rank| random.random_range(0.5..1.0) / (3 + rank) as f32).collect();
    let item = |index: u32| {
        let cost = random.random_range(8..40);
        let concepts =
            (0..cost / 3).map(|_| (random.random::<f32>().powi(2) * 120.0) as u32).collect();
        Item { concepts, cost, bonus: 0.0, locks: vec![index / 2] }
    };
    (weights, (0..40).map(item).collect())
}

fn exact_optimum(weights: &[f32], items: &[Item]) -> f64 {
    let mut program = Problem::new(OptimizationDirection::Maximize);
    let taken: Vec<_> = items.iter().map(|_| program.add_binary_var(0.0)).collect();
    let costs: Vec<_> = taken.iter().zip(items).map(|(&x, item)| (x, item.cost as f64)).collect();
    program.add_constraint(costs, ComparisonOp::Le, LIMIT as f64);
    for pair in taken.chunks(2) {
        program.add_constraint([(pair[0], 1.0), (pair[1], 1.0)], ComparisonOp::Le, 1.0);
    }
    for (concept, &weight) in weights.iter().enumerate() {
        let holders =
            taken.iter().zip(items).filter(|(_, item)| item.concepts.contains(&(concept as u32)));
        let mut row: Vec<_> = holders.map(|(&x, _)| (x, -1.0)).collect();
        row.push((program.add_var(weight.into(), (0.0, 1.0)), 1.0));
        program.add_constraint(row, ComparisonOp::Le, 0.0);
    }
    program.solve().unwrap().solution().unwrap().objective()
}

#[test]
fn the_search_is_within_one_percent_of_the_exact_optimum() {
    let share = |seed| {
        let (weights, items) = problem(seed);
        let chosen = Coverage::new(&weights, items.clone()).solve(LIMIT);
        assert!(chosen.iter().map(|&item| items[item].cost).sum::<usize>() <= LIMIT);
        assert!(chosen.windows(2).all(|pair| items[pair[0]].locks != items[pair[1]].locks));
        let covered: BTreeSet<u32> =
            chosen.iter().flat_map(|&item| items[item].concepts.clone()).collect();
        covered.iter().map(|&concept| f64::from(weights[concept as usize])).sum::<f64>()
            / exact_optimum(&weights, &items)
    };
    let mean = (0..12).map(share).sum::<f64>() / 12.0;
    assert!((0.99..=1.0001).contains(&mean), "{mean}");
}

#[test]
fn worthless_and_unweighable_items_are_left_out() {
    let item = |concept| Item { concepts: vec![concept], cost: 1, ..Item::default() };
    let weights = [0.5, f32::NAN, -1.0];
    assert_eq!(Coverage::new(&weights, [0, 0, 1, 2, 9].map(item).into()).solve(10), [0]);
    assert!(Coverage::new(&[], Vec::new()).solve(0).is_empty());
}
