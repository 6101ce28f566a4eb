use tidings_eval::{Error, bootstrap, paired_test};

#[test]
fn the_interval_of_a_fair_coin_is_near_the_normal_one() {
    let tosses: Vec<f64> = (0..100).map(|n| f64::from(n % 2)).collect();
    let interval = bootstrap(&tosses, 1).unwrap();
    assert_eq!(interval.mean, 0.5);
    assert!((interval.low - 0.402).abs() < 0.015 && (interval.high - 0.598).abs() < 0.015);
}

#[test]
fn the_seed_alone_decides_the_resamples() {
    let scores: Vec<f64> = (0..12).map(|n| f64::from(n).sqrt()).collect();
    assert_eq!(bootstrap(&scores, 1), bootstrap(&scores, 1));
    assert_ne!(bootstrap(&scores, 1), bootstrap(&scores, 2));
}

#[test]
fn five_wins_out_of_five_have_a_chance_of_one_in_sixteen() {
    let comparison = paired_test(&[0.2, 0.4, 0.3, 0.7, 0.5], &[0.1; 5], 1).unwrap();
    assert!((comparison.p_value - 1.0 / 16.0).abs() < 0.01);
    assert!(comparison.difference.low > 0.0);
}

#[test]
fn a_system_does_not_differ_from_itself() {
    assert_eq!(paired_test(&[0.1, 0.3], &[0.1, 0.3], 1).unwrap().p_value, 1.0);
}

#[test]
fn missing_unpaired_and_non_finite_scores_are_errors() {
    assert_eq!(bootstrap(&[], 1), Err(Error::NoScores));
    assert_eq!(bootstrap(&[0.1, f64::NAN], 1), Err(Error::NotFinite { index: 1 }));
    assert_eq!(paired_test(&[0.1], &[], 1), Err(Error::Unpaired { first: 1, second: 0 }));
}
