//! The result of a comparison.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::words;

/// The changes between two versions, in the order of the new one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diff {
    pub(super) status: DiffStatus,
    pub(super) changes: Vec<Change>,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub(super) left_out: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

/// Whether there are changes to show, and why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DiffStatus {
    /// There is at least one.
    Ok,
    /// The versions say the same.
    NothingNew,
    /// They differ, but no change fits the budget.
    NothingFits,
}

/// One sentence, item or row that was added, removed or changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    kind: ChangeKind,
    old: Option<Box<Side>>,
    new: Option<Box<Side>>,
    /// The id of the new version of its document, if there is one.
    #[serde(skip)]
    successor: Option<Arc<str>>,
}

/// What happened to a sentence, item or row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    /// Only the new version has it.
    Added,
    /// Only the old version has it.
    Removed,
    /// Both have it, in other words.
    Changed,
}

/// What is compared as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum UnitKind {
    /// A sentence of prose.
    Sentence,
    /// A document's title. It is not in the text, so its span is empty.
    Title,
    /// A heading, or the label of a list.
    Heading,
    /// A list item, or one sentence of it.
    Item,
    /// A row of a table.
    Row,
    /// A line of code.
    Code,
}

/// A change as it stands in one version.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Side {
    /// Its text, on one line.
    pub text: String,
    /// The id of its document.
    pub document: Arc<str>,
    /// Its start and end in bytes of that document's text.
    pub span: [usize; 2],
    /// What it is.
    pub unit: UnitKind,
    /// All that it stands under, outermost first, as in `2.0 › Removed`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub heading: Option<Arc<str>>,
    /// The words that differ, in bytes of `text`. Both sides of a change have as many, and one is
    /// empty where words were only put in or taken out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<[usize; 2]>,
}

/// A stretch of a change that is written as one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Segment<'a> {
    /// Words of both versions.
    Kept(&'a str),
    /// Words of the old one.
    Removed(&'a str),
    /// Words of the new one.
    Added(&'a str),
}

impl Diff {
    pub(super) fn new(changes: Vec<Change>) -> Self {
        let status = if changes.is_empty() { DiffStatus::NothingNew } else { DiffStatus::Ok };
        Self { status, changes, left_out: 0 }
    }

    /// Whether there are changes, and why not.
    pub fn status(&self) -> DiffStatus {
        self.status
    }

    /// The changes.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// How many more there were before [`within`](Self::within).
    pub fn left_out(&self) -> usize {
        self.left_out
    }
}

impl Change {
    pub(super) fn new(
        mut old: Option<Side>,
        mut new: Option<Side>,
        successor: Option<Arc<str>>,
    ) -> Self {
        let kind = match (&mut old, &mut new) {
            (Some(old), Some(new)) => {
                (old.marks, new.marks) = words::differences(&old.text, &new.text);
                ChangeKind::Changed
            }
            (Some(_), None) => ChangeKind::Removed,
            (None, _) => ChangeKind::Added,
        };
        Self { kind, old: old.map(Box::new), new: new.map(Box::new), successor }
    }

    /// Whether it was added, removed or changed.
    pub fn kind(&self) -> ChangeKind {
        self.kind
    }

    /// How it stood in the old version, unless it was added.
    pub fn before(&self) -> Option<&Side> {
        self.old.as_deref()
    }

    /// How it stands in the new version, unless it was removed.
    pub fn after(&self) -> Option<&Side> {
        self.new.as_deref()
    }

    /// The side that tells where it is: the new one, if there is one.
    pub fn latest(&self) -> Option<&Side> {
        self.after().or(self.before())
    }

    /// The id of the document that it is in, or that it was removed from: that of the new version
    /// if there is one.
    pub fn document(&self) -> &str {
        self.successor.as_ref().or(self.latest().map(|side| &side.document)).map_or("", |id| id)
    }

    /// Both sides as one line.
    pub fn segments(&self) -> Vec<Segment<'_>> {
        let (Some(old), Some(new)) = (self.before(), self.after()) else {
            let removed = self.before().map(|side| Segment::Removed(&side.text));
            return removed
                .into_iter()
                .chain(self.after().map(|s| Segment::Added(&s.text)))
                .collect();
        };
        let (mut segments, mut at) = (Vec::new(), 0);
        for (&was, &[start, end]) in old.marks.iter().zip(&new.marks) {
            let (kept, removed, added) =
                (new.part([at, start]), old.part(was), new.part([start, end]));
            // Words that were only taken out bring the spaces that the new side lacks.
            let space = |is_lacking: bool| {
                Segment::Kept(if added.is_empty() && is_lacking { " " } else { "" })
            };
            let before = space(old.part([0, was[0]]).ends_with(' ') && !kept.ends_with(' '));
            let after = space(
                old.part([was[1], old.text.len()]).starts_with(' ')
                    && new.part([end, new.text.len()]).starts_with(|c| c != ' '),
            );
            segments.extend([
                Segment::Kept(kept),
                before,
                Segment::Removed(removed),
                Segment::Added(added),
                after,
            ]);
            at = end;
        }
        segments.push(Segment::Kept(new.part([at, new.text.len()])));
        segments.retain(|segment| !segment.text().is_empty());
        segments
    }
}

impl Side {
    fn part(&self, [start, end]: [usize; 2]) -> &str {
        self.text.get(start..end).unwrap_or_default()
    }

    /// The stretches of its text that the other side lacks.
    pub fn marked(&self) -> impl Iterator<Item = &str> {
        self.marks.iter().map(|&mark| self.part(mark)).filter(|words| !words.is_empty())
    }
}

impl<'a> Segment<'a> {
    /// Its words.
    pub fn text(self) -> &'a str {
        let (Self::Kept(text) | Self::Removed(text) | Self::Added(text)) = self;
        text
    }
}
