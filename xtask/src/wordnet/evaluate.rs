//! Compares Jiang-Conrath similarity with people's ratings.

use std::path::Path;

use anyhow::{Context, Result};
use tidings_similarity::wordnet::jiang_conrath;

use crate::embedded::{files_in, read_text};

pub(super) fn report(folder: &Path) -> Result<()> {
    for path in files_in(folder, "EN-")? {
        let (mut ratings, mut scores) = (Vec::new(), Vec::new());
        for line in read_text(&path)?.lines() {
            if let &[a, b, rating] = &line.split_whitespace().collect::<Vec<_>>()[..] {
                ratings
                    .push(rating.parse().with_context(|| format!("{}: {line}", path.display()))?);
                scores.push(jiang_conrath(a, b));
            }
        }
        let name = path.file_stem().unwrap_or_default().display();
        println!("{name}: Spearman {:.3} on {} pairs", spearman(&ratings, &scores), scores.len());
    }
    Ok(())
}

/// Ranks less their mean; ties share a rank.
fn centred_ranks(values: &[f32]) -> Vec<f64> {
    let lead = |a: &f32| values.iter().map(|b| f64::from(a.total_cmp(b) as i8)).sum::<f64>() / 2.0;
    values.iter().map(lead).collect()
}

fn spearman(a: &[f32], b: &[f32]) -> f64 {
    let (a, b) = (centred_ranks(a), centred_ranks(b));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt()
}
