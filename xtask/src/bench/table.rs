//! Prints the results for one data set as a Markdown table.

use std::time::Duration;

use tidings_eval::{Interval, paired_test};
use tidings_lab::{Means, Scored};

pub(super) struct Row {
    pub(super) name: String,
    pub(super) scored: Vec<Scored>,
    pub(super) time: Option<Duration>,
}

/// `p` is that of a paired test of ROUGE-2 against the first method.
pub(super) fn print(set: &str, rows: &[Row]) {
    println!("\n{set}: recall with 95% intervals; p against the first row; time on one thread\n");
    line(
        ["method", "kind", "n", "ROUGE-1", "ROUGE-2", "ROUGE-SU4", "ROUGE-L", "p", "retold", "ms"]
            .map(String::from),
    );
    line(WIDTHS.map(|width| "-".repeat(width)));
    for (kind, is_update) in [("initial", false), ("update", true)] {
        let recalls = |row: &Row| -> Vec<f64> {
            row.scored
                .iter()
                .filter(|s| s.is_update == is_update)
                .map(|s| s.scores.rouge_2.recall)
                .collect()
        };
        for (index, row) in rows.iter().enumerate() {
            let Some(means) = Means::of(row.scored.iter().filter(|s| s.is_update == is_update))
            else {
                continue;
            };
            let test = paired_test(&recalls(row), &recalls(&rows[0]), 0).ok().filter(|_| index > 0);
            line([
                row.name.clone(),
                kind.into(),
                means.summaries.to_string(),
                interval(means.rouge_1),
                interval(means.rouge_2),
                interval(means.rouge_su4),
                format!("{:.4}", means.rouge_l.mean),
                test.map_or_else(String::new, |test| format!("{:.3}", test.p_value)),
                means.retold.map_or_else(String::new, |share| format!("{share:.3}")),
                row.time
                    .map_or_else(String::new, |time| format!("{:.2}", time.as_secs_f64() * 1e3)),
            ]);
        }
    }
}

const WIDTHS: [usize; 10] = [16, 7, 3, 20, 20, 20, 7, 5, 6, 6];

fn line(cells: [String; 10]) {
    let padded: Vec<String> =
        cells.iter().zip(WIDTHS).map(|(cell, width)| format!("{cell:width$}")).collect();
    println!("| {} |", padded.join(" | "));
}

fn interval(interval: Interval) -> String {
    format!("{:.4} ({:.3}-{:.3})", interval.mean, interval.low, interval.high)
}
