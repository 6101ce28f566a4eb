//! An explanation in words, for every format to show.

use tidings::{Assessment, Explanation, News, Quote, Reason, Summary};

/// One sentence, and what there is to say of it.
pub(crate) struct Account<'a> {
    pub(crate) assessment: &'a Assessment,
    /// The sentence, as the summary tells it if it does.
    pub(crate) text: &'a str,
    /// Its score and the reason, to be followed by `quote` if there is one.
    pub(crate) why: String,
    pub(crate) quote: Option<&'a Quote>,
}

/// The chosen sentences and the runners-up under their headings, if the summary is explained.
pub(crate) fn accounts(summary: &Summary) -> Vec<(&'static str, Vec<Account<'_>>)> {
    let Some(explanation) = summary.explanation() else { return Vec::new() };
    let told = summary.sentences().iter().zip(&explanation.chosen);
    let chosen = told.map(|(told, a)| Account { text: told.text(), ..account(a, explanation) });
    let others = explanation.runners_up.iter().map(|other| account(other, explanation));
    let mut lists: Vec<(_, Vec<_>)> =
        vec![("Why these", chosen.collect()), ("Why not these", others.collect())];
    lists.retain(|(_, accounts)| !accounts.is_empty());
    lists
}

impl Account<'_> {
    /// The reason with its quote, in plain text.
    pub(crate) fn in_full(&self) -> String {
        let quote = self.quote.map(|q| format!(" \"{}\" ({})", q.text, q.document));
        format!("{}{}", self.why, quote.unwrap_or_default())
    }
}

pub(crate) fn account<'a>(assessment: &'a Assessment, explanation: &Explanation) -> Account<'a> {
    let score = match (assessment.score, assessment.rank) {
        (Some(score), Some(rank)) => {
            format!("score {}, rank {rank} of {}", figure(score), explanation.scored_sentences)
        }
        _ => "not scored".to_owned(),
    };
    let known = assessment.known.as_ref();
    let (reason, quote) = match &assessment.reason {
        Reason::Chosen { adds, matches } => {
            let list = |verb, words: &[String]| {
                (!words.is_empty()).then(|| format!("{verb} {}", words.join(", ")))
            };
            let revised = known.filter(|_| assessment.news == News::Revised);
            let parts = [
                list("adds", adds),
                list("matches the query in", matches),
                revised.map(|_| "revises".to_owned()),
            ];
            let parts: Vec<String> = parts.into_iter().flatten().collect();
            (if parts.is_empty() { "fits the budget".into() } else { parts.join("; ") }, revised)
        }
        Reason::Known if known.is_none() => ("seen before".into(), None),
        Reason::Known => ("known from".into(), known),
        Reason::MostlyKnown => ("mostly known from".into(), known),
        Reason::Redundant { with } => ("redundant with".into(), Some(with)),
        Reason::Corrected { by } => ("corrected by".into(), Some(by)),
        Reason::TooLong { cost, room } => {
            (format!("too long: it takes {cost} of the budget, which has room for {room}"), None)
        }
        Reason::Dangling => ("dangling: it leans on the sentence before".into(), None),
        Reason::Fragment => ("a fragment, which does not stand alone".into(), None),
        Reason::Filtered => ("dropped by a filter of the configuration".into(), None),
        Reason::Heading => ("a heading".into(), None),
        Reason::Boilerplate => ("boilerplate".into(), None),
        Reason::OffQuery => ("off the query".into(), None),
        _ => ("others were worth more".into(), None),
    };
    Account { assessment, text: &assessment.quote.text, why: format!("{score}: {reason}"), quote }
}

/// A score to three significant digits, since each method has a scale of its own.
pub(crate) fn figure(score: f32) -> String {
    let digits_before = if score == 0.0 { 1.0 } else { score.abs().log10().floor() + 1.0 };
    format!("{score:.*}", (3.0 - digits_before).clamp(0.0, 8.0) as usize)
}
