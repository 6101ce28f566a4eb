use tidings_kmeans::ndarray::{Array2, array};
use tidings_kmeans::{Error, Medoids, Rule};

use crate::{RULES, lowest, random};

const POINTS: usize = 40;

/// Distances in a plane, distances with no symmetry or metric, and distances with many ties.
fn matrices() -> impl Iterator<Item = Array2<f32>> {
    (0..3).flat_map(|seed| {
        let mut wild = random((POINTS, POINTS), seed);
        wild.diag_mut().fill(0.0);
        [plane(seed), wild.mapv(|distance| (distance * 6.0).floor()), wild]
    })
}

fn plane(seed: u64) -> Array2<f32> {
    let at = random((POINTS, 2), seed);
    let distance = |(a, b)| (at[[a, 0]] - at[[b, 0]]).hypot(at[[a, 1]] - at[[b, 1]]);
    Array2::from_shape_fn((POINTS, POINTS), distance)
}

fn loss(distances: &Array2<f32>, medoids: &[usize]) -> f64 {
    distances.rows().into_iter().map(|row| lowest(medoids.iter().map(|&m| row[m].into()))).sum()
}

fn on_a_line(places: &[f32], rule: Rule) -> Medoids<'static> {
    Medoids::from_fn(places.len(), |a, b| -(places[a] - places[b]).abs(), rule).unwrap()
}

#[test]
fn points_are_with_their_nearest_medoid_and_medoids_are_central() {
    for (distances, rule) in matrices().flat_map(|m| RULES.map(|rule| (m.clone(), rule))) {
        let mut medoids = Medoids::from_distances(distances.view(), rule).unwrap();
        let mut previous = medoids.clustering().loss();
        while medoids.grow() {
            let clustering = medoids.clustering();
            assert_eq!(clustering.loss(), loss(&distances, medoids.medoids()));
            assert!(clustering.loss() < previous);
            previous = clustering.loss();
            for (cluster, &medoid) in medoids.medoids().iter().enumerate() {
                let members: Vec<usize> = clustering.members(cluster).collect();
                let spread = |m| members.iter().map(|&p| f64::from(distances[[p, m]])).sum::<f64>();
                assert!(members.contains(&medoid));
                assert!(spread(medoid) < lowest(members.iter().map(|&m| spread(m))) + 1e-4);
            }
        }
        assert_eq!(previous, 0.0);
    }
}

#[test]
fn the_gain_rule_does_at_least_as_well_as_adding_any_one_medoid() {
    for distances in matrices() {
        let mut medoids = Medoids::from_distances(distances.view(), Rule::Gain).unwrap();
        for k in 2..10 {
            let added = |point| loss(&distances, &[medoids.medoids(), &[point]].concat());
            let best = lowest(
                (0..POINTS).filter(|&p| medoids.clustering().distances()[p] > 0.0).map(added),
            );
            assert!(medoids.grow_to(k).loss() < best + 1e-4);
        }
    }
}

#[test]
fn the_swap_rule_leaves_no_swap_that_saves_a_hundredth_of_a_cluster() {
    for distances in (0..4).map(plane) {
        let mut medoids = Medoids::from_distances(distances.view(), Rule::Swap).unwrap();
        for k in 1..8 {
            let reached = medoids.grow_to(k).loss();
            let swapped = |swap: usize| {
                let mut other = medoids.medoids().to_vec();
                other[swap % k] = swap / k;
                loss(&distances, &other)
            };
            assert!(reached - lowest((0..k * POINTS).map(swapped)) < 0.0101 * reached / k as f64);
        }
    }
}

#[test]
fn the_farthest_rule_takes_the_outlier_and_the_gain_rule_the_group() {
    let places = [0.0, 0.0, 0.0, 0.0, 0.0, 5.0, 5.0, 5.0, -9.0];
    let second = |rule| on_a_line(&places, rule).grow_to(2).members(1).collect::<Vec<_>>();
    assert_eq!(second(Rule::Farthest), [8]);
    assert_eq!(second(Rule::Gain), [5, 6, 7]);
}

#[test]
fn a_vast_outlier_does_not_blur_later_choices() {
    let mut medoids = on_a_line(&[1e20, 0.0, 1.0, 2.0, 10.0, 11.0, 12.0], Rule::Gain);
    assert_eq!(medoids.grow_to(3).loss(), 4.0);
}

#[test]
fn a_function_and_matrices_of_any_layout_agree() {
    let distances = plane(7).mapv(|distance| (distance * 1024.0).round());
    let similarities = distances.mapv(|distance| 2048.0 - distance);
    for rule in RULES {
        let [first, second, third] = [
            Medoids::from_distances(distances.view(), rule),
            Medoids::from_similarities(similarities.t(), rule),
            Medoids::from_fn(POINTS, |a, b| similarities[[a, b]], rule),
        ]
        .map(|medoids| medoids.unwrap().grow_to(6).clone());
        assert_eq!([&second, &third], [&first; 2]);
    }
}

#[test]
fn frozen_points_and_medoids_stay_and_new_medoids_are_new_points() {
    let distances = plane(1);
    for rule in RULES {
        let mut old =
            Medoids::from_distances(distances.slice_each_axis(|_| (..20).into()), rule).unwrap();
        old.grow_to(4);
        let mut asked = Vec::new();
        let similarity = |a, b| {
            asked.push((a, b));
            -distances[[a, b]]
        };
        let mut all = old.freeze(20, similarity).unwrap();
        assert_eq!(asked.len(), 20 * 4 + 20 * 21 / 2);
        assert!(asked.iter().all(|&(a, b)| a >= 20 && (b >= 20 || old.medoids().contains(&b))));
        while all.grow() {
            assert_eq!(all.clustering().labels()[..20], *old.clustering().labels());
            assert_eq!(all.medoids()[..4], *old.medoids());
            assert!(all.medoids()[4..].iter().all(|&medoid| medoid >= 20));
            for (point, &cluster) in all.clustering().labels().iter().enumerate().skip(20) {
                let to = |medoid: &usize| f64::from(distances[[point, *medoid]]);
                assert_eq!(to(&all.medoids()[cluster]), lowest(all.medoids().iter().map(to)));
            }
        }
        assert_eq!(all.clustering().k(), 24);
    }
}

#[test]
fn the_davies_bouldin_index_spans_frozen_and_new_clusters() {
    let places = [-1.0, 0.0, 1.0, 8.0, 10.0, 12.0, 30.0_f32];
    let similarity = |a: usize, b: usize| -(places[a] - places[b]).abs();
    let mut medoids = on_a_line(&places[..3], Rule::Swap);
    assert_eq!(medoids.davies_bouldin(), None);
    for added in [3, 1] {
        medoids = medoids.freeze(added, similarity).unwrap();
        assert!(medoids.grow());
    }
    let expected = (0.2 + 0.2 + 4.0 / 3.0 / 20.0) / 3.0;
    assert!((medoids.davies_bouldin().unwrap() - expected).abs() < 1e-9);
}

#[test]
fn growth_stops_when_every_point_coincides_with_a_medoid() {
    for rule in RULES {
        assert_eq!(on_a_line(&[1.0, 2.0, 1.0, 2.0], rule).grow_to(9).k(), 2);
        assert!(!on_a_line(&[1.0], rule).freeze(3, |_, _| 0.0).unwrap().grow());
        let rounded = array![[1.0, 0.999_999_9], [0.999_999_9, 1.0]];
        assert!(!Medoids::from_similarities(rounded.view(), rule).unwrap().grow());
    }
}

#[test]
fn no_points_give_no_cluster() {
    let mut none = on_a_line(&[], Rule::Swap);
    assert_eq!(none.grow_to(3).k(), 0);
    assert_eq!(none.freeze(2, |_, _| 1.0).unwrap().clustering().labels(), [0, 0]);
    assert_eq!(on_a_line(&[1.0], Rule::Swap).freeze(0, |_, _| 1.0).unwrap().grow_to(3).k(), 1);
}

#[test]
fn bad_input_is_an_error_that_names_its_place() {
    let refusal = |m: Array2<f32>| Medoids::from_similarities(m.view(), Rule::Swap).unwrap_err();
    for bad in [f32::NAN, f32::NEG_INFINITY, f32::MAX] {
        assert_eq!(refusal(array![[1.0, 0.0], [bad, 1.0]]), Error::BadValue { row: 1, column: 0 });
        let added = on_a_line(&[1.0], Rule::Swap).freeze(1, |a, b| if a == b { 1.0 } else { bad });
        assert_eq!(added.unwrap_err(), Error::BadValue { row: 1, column: 0 });
    }
    assert_eq!(refusal(array![[1.0, 0.0]]), Error::NotSquare { rows: 1, columns: 2 });
    let vast = Medoids::from_fn(usize::MAX, |_, _| 1.0, Rule::Swap);
    assert!(matches!(vast, Err(Error::TooManyPoints { .. })));
}
