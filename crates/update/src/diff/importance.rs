//! Which changes matter most, when not all fit.

use tidings_text::{Language, TermKind, Urgency, WordClass};

use super::change::{Change, ChangeKind, Diff, DiffStatus, Segment, Side, UnitKind};

impl Diff {
    /// The changes that matter most and together cost at most `limit`, still in their order.
    /// `cost` is given each as one line, with its line end.
    ///
    /// First come security fixes and breaking changes; then changed figures, negations and
    /// conditions; what was removed or added; other rewordings; and last headings, code and
    /// punctuation.
    #[must_use]
    pub fn within(mut self, limit: usize, cost: impl Fn(&str) -> usize) -> Self {
        let mut order: Vec<usize> = (0..self.changes.len()).collect();
        order.sort_by_cached_key(|&index| rank(&self.changes[index]));
        let (mut kept, mut room) = (vec![false; order.len()], limit);
        for index in order {
            if room == 0 {
                break;
            }
            if let Some(left) = room.checked_sub(cost(&line(&self.changes[index]))) {
                (kept[index], room) = (true, left);
            }
        }
        self.left_out += kept.iter().filter(|kept| !**kept).count();
        let mut kept = kept.into_iter();
        self.changes.retain(|_| kept.next() == Some(true));
        if self.changes.is_empty() && self.left_out > 0 {
            self.status = DiffStatus::NothingFits;
        }
        self
    }
}

fn line(change: &Change) -> String {
    let mut line = String::new();
    for segment in change.segments() {
        let is_beside =
            matches!(segment, Segment::Added(_)) && line.ends_with(char::is_alphanumeric);
        line.extend([if is_beside { " " } else { "" }, segment.text()]);
    }
    line + "\n"
}

fn rank(change: &Change) -> (Urgency, u8) {
    let Some(side) = change.latest() else { return (Urgency::Ordinary, u8::MAX) };
    let marked = || change.before().into_iter().chain(change.after()).flat_map(Side::marked);
    let states_or_denies = |words: &str| {
        let mut kinds = Language::ENGLISH.terms(words).map(|term| term.kind);
        words.contains(char::is_numeric)
            || kinds.any(|kind| matches!(kind, TermKind::Negation | TermKind::Number(_)))
    };
    // Hedges are known by their stems, which "likely" shares with "like", so they are less sure.
    let hedges =
        |words: &str| Language::ENGLISH.terms(words).any(|term| term.classes.has(WordClass::Hedge));
    let has_year = |words: &str| {
        words.split(' ').any(|word| word.parse().is_ok_and(|year| (1900..2100).contains(&year)))
    };
    let rank = match change.kind() {
        _ if matches!(side.unit, UnitKind::Heading | UnitKind::Title) => {
            return (Urgency::Ordinary, 5);
        }
        _ if side.unit == UnitKind::Code => 6,
        // A new year is mostly the stamp of a revision.
        ChangeKind::Changed if marked().any(states_or_denies) => {
            2 * u8::from(marked().any(has_year))
        }
        ChangeKind::Changed if marked().any(hedges) => 1,
        ChangeKind::Removed | ChangeKind::Added => {
            3 - u8::from(states_or_denies(&side.text) || hedges(&side.text))
        }
        ChangeKind::Changed if marked().any(|words| words.contains(char::is_alphanumeric)) => 4,
        ChangeKind::Changed => return (Urgency::Ordinary, 7),
    };
    let headings = side.heading.as_deref().unwrap_or_default().split(" › ");
    let is_news = side.unit == UnitKind::Item && change.kind() != ChangeKind::Removed;
    (if is_news { Urgency::of(&side.text, headings) } else { Urgency::Ordinary }, rank)
}
