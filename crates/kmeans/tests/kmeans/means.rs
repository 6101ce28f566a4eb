use tidings_kmeans::ndarray::{Array2, ArrayView1, Axis, array};
use tidings_kmeans::{Error, Means, Rule};

use crate::{RULES, lowest, random};

fn squared(a: ArrayView1<f64>, b: ArrayView1<f64>) -> f64 {
    (&a - &b).pow2().sum()
}

#[test]
fn points_are_with_their_nearest_centre_and_centres_are_means() {
    let points = random((30, 3), 1).mapv(f64::from);
    for rule in [Rule::Farthest, Rule::Gain] {
        let mut means = Means::new(points.view(), rule).unwrap();
        while means.grow() {
            for (cluster, centre) in means.centres().outer_iter().enumerate() {
                let members: Vec<usize> = means.clustering().members(cluster).collect();
                let members = points.select(Axis(0), &members);
                assert!(squared(members.mean_axis(Axis(0)).unwrap().view(), centre) < 1e-20);
                for point in members.outer_iter() {
                    let nearest = lowest(means.centres().outer_iter().map(|c| squared(point, c)));
                    assert!(squared(point, centre) < nearest + 1e-12);
                }
            }
        }
        assert_eq!(means.clustering().k(), 30);
    }
}

#[test]
fn the_gain_rule_lowers_the_loss_by_at_least_the_best_bound() {
    let points = random((30, 2), 2).mapv(f64::from);
    let mut means = Means::new(points.view(), Rule::Gain).unwrap();
    for k in 2..20 {
        let bound = |founder: ArrayView1<f64>| {
            let each = points.outer_iter().zip(means.clustering().distances());
            each.map(|(point, distance)| distance.min(squared(point, founder))).sum()
        };
        let best = lowest(points.outer_iter().map(bound));
        assert!(means.grow_to(k).loss() < best + 1e-12);
    }
}

#[test]
fn frozen_centres_stay_though_new_points_join_them() {
    for rule in RULES {
        let old = Means::new(array![[0.0], [2.0]].view(), rule).unwrap();
        let mut all = old.freeze(array![[3.0], [20.0], [22.0]].view()).unwrap();
        assert_eq!(all.grow_to(2).labels(), [0, 0, 0, 1, 1]);
        assert_eq!(all.centres(), array![[1.0], [21.0]]);
        assert!((all.davies_bouldin().unwrap() - (4.0 / 3.0 + 1.0) / 20.0).abs() < 1e-12);
        assert_eq!(all.grow_to(9).k(), 4);
    }
}

#[test]
fn growth_stops_when_every_point_coincides_with_a_centre() {
    let points = array![[0.1], [0.7], [0.1], [0.7], [0.1], [0.7]];
    for rule in RULES {
        assert_eq!(Means::new(points.view(), rule).unwrap().grow_to(9).k(), 2);
    }
}

#[test]
fn no_points_give_no_cluster_and_no_coordinates_give_one() {
    let k =
        |shape| Means::new(Array2::<f32>::zeros(shape).view(), Rule::Gain).unwrap().grow_to(2).k();
    assert_eq!([k((0, 0)), k((0, 3)), k((3, 0))], [0, 0, 1]);
}

#[test]
fn bad_points_are_errors() {
    let nan = Means::new(array![[0.0, f64::NAN]].view(), Rule::Gain);
    assert_eq!(nan.unwrap_err(), Error::BadValue { row: 0, column: 1 });
    let wider = Means::new(array![[0]].view(), Rule::Gain).unwrap().freeze(array![[0, 1]].view());
    assert_eq!(wider.unwrap_err(), Error::Dimensions { expected: 1, found: 2 });
}
