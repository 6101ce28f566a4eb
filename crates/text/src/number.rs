//! The value of a number, however it is written.

use crate::{Sentence, TermKind, digits::split_unit};

/// A number in a sentence, read whole: `2.5 million`, `2.5m` and `2,500,000` have one value.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Quantity {
    /// The value.
    pub value: f64,
    /// The indices of its tokens in the sentence.
    pub tokens: std::ops::Range<usize>,
}

impl Sentence<'_> {
    /// The numbers of the sentence, in order.
    pub fn quantities(&self) -> Vec<Quantity> {
        let mut found: Vec<Quantity> = Vec::new();
        // The part of the last quantity that a further "hundred" or "thousand" multiplies.
        let mut open = 0.0;
        for (index, token) in self.tokens().iter().enumerate().filter(|(_, t)| t.is_number()) {
            let TermKind::Number(value) = self.corpus().term(token.term()).kind else { continue };
            let word = self.word(token);
            let spelled = word.starts_with(char::is_alphabetic);
            let joins = |last: &&mut Quantity| {
                let gap = self.tokens()[last.tokens.end - 1].span().end..token.span().start;
                spelled && matches!(self.document().text[gap].trim(), "" | "-" | "and")
            };
            match found.last_mut().filter(joins) {
                Some(last) if value >= 100.0 && value > open => {
                    last.value += open * (value - 1.0);
                    last.tokens.end = index + 1;
                    open *= value;
                }
                Some(last) if open >= 20.0 && open % 10.0 == 0.0 && value < open.min(100.0) => {
                    last.value += value;
                    last.tokens.end = index + 1;
                    open = if open < 1000.0 { open + value } else { value };
                }
                _ => {
                    let next = self.tokens().get(index + 1).map_or("", |next| self.word(next));
                    let metres = matches!(
                        next,
                        "high" | "tall" | "long" | "wide" | "deep" | "away" | "above" | "below"
                    );
                    open =
                        value * if spelled || metres { 1.0 } else { magnitude(split_unit(word).1) };
                    let before = |back: usize| {
                        index.checked_sub(back).map(|at| self.word(&self.tokens()[at]))
                    };
                    if before(1) == Some("a")
                        && before(2).is_some_and(|w| w.eq_ignore_ascii_case("half"))
                    {
                        open /= 2.0;
                    }
                    found.push(Quantity { value: open, tokens: index..index + 1 });
                }
            }
        }
        for quantity in &mut found {
            // 4.1 × 10⁹ is not exactly 4,100,000,000 in binary.
            quantity.value = (quantity.value * 1e4).round() / 1e4;
        }
        found
    }
}

fn magnitude(unit: &str) -> f64 {
    match unit {
        "k" | "K" => 1e3,
        "m" | "M" | "mn" => 1e6,
        "bn" | "BN" | "B" => 1e9,
        _ => 1.0,
    }
}
