//! A sentence as a summary tells it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidings_text::{Corpus, SentenceId, Token};

/// A sentence, less some stretches, and with some names swapped for other forms of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    sentence: SentenceId,
    /// In order and apart.
    changes: Vec<Change>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Change {
    removed: Range<usize>,
    put: Option<Swap>,
}

/// Words taken from elsewhere in the corpus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    /// The index of their document in the corpus.
    pub document: usize,
    /// Their bytes in its text.
    pub span: Range<usize>,
}

/// The text of an excerpt, and where its words come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rendering {
    /// One line, with white space tidied.
    pub text: String,
    /// The bytes of the sentence's document that were kept.
    pub spans: Vec<Range<usize>>,
    /// The words put in, in order.
    pub swaps: Vec<Swap>,
}

impl Excerpt {
    /// A sentence with no edit.
    pub fn whole(sentence: SentenceId) -> Self {
        Self { sentence, changes: Vec::new() }
    }

    /// The sentence that it comes from.
    pub fn sentence(&self) -> SentenceId {
        self.sentence
    }

    /// Whether it has no edit.
    pub fn is_whole(&self) -> bool {
        self.changes.is_empty()
    }

    /// The same without the bytes `span` of its document. Earlier edits that lie inside `span`
    /// go with it; `None` if one reaches across its edge.
    pub fn cut(&self, span: Range<usize>) -> Option<Self> {
        self.changed(Change { removed: span, put: None })
    }

    /// The same with `swap` in place of the bytes `span`, on the terms of [`cut`](Self::cut).
    pub fn swap(&self, span: Range<usize>, swap: Swap) -> Option<Self> {
        self.changed(Change { removed: span, put: Some(swap) })
    }

    fn changed(&self, change: Change) -> Option<Self> {
        let new = &change.removed;
        let mut changes = self.changes.clone();
        changes.retain(|c| c.removed.start < new.start || c.removed.end > new.end);
        let at = changes.partition_point(|c| c.removed.end <= new.start);
        if changes.get(at).is_some_and(|next| next.removed.start < new.end) {
            return None;
        }
        changes.insert(at, change);
        Some(Self { sentence: self.sentence, changes })
    }

    /// Whether one of the sentence's tokens is still there.
    pub fn keeps(&self, token: &Token) -> bool {
        !self.changes.iter().any(|change| change.removed.contains(&token.span().start))
    }

    /// Whether no edit touches the bytes `span`.
    pub(crate) fn keeps_all(&self, span: &Range<usize>) -> bool {
        self.changes.iter().all(|c| c.removed.end <= span.start || span.end <= c.removed.start)
    }

    /// The sentence's tokens that are still there.
    pub fn tokens<'a>(&'a self, corpus: &'a Corpus) -> impl Iterator<Item = &'a Token> + Clone {
        corpus.sentence(self.sentence).tokens().iter().filter(|token| self.keeps(token))
    }

    /// Writes it out.
    pub fn render(&self, corpus: &Corpus) -> Rendering {
        let sentence = corpus.sentence(self.sentence);
        let (source, whole) = (sentence.document().text.as_str(), sentence.span());
        let mut out = Rendering {
            text: String::with_capacity(whole.len()),
            spans: Vec::new(),
            swaps: Vec::new(),
        };
        let mut at = whole.start;
        let end = Change { removed: whole.end..whole.end, put: None };
        for change in self.changes.iter().chain([&end]) {
            let kept = source.get(at..change.removed.start).unwrap_or_default();
            let start = at + kept.len() - kept.trim_start().len();
            if !kept.trim().is_empty() {
                out.spans.push(start..start + kept.trim().len());
            }
            append(&mut out.text, kept);
            if let Some(swap) = &change.put {
                let document = corpus.documents().get(swap.document);
                append(
                    &mut out.text,
                    document.and_then(|d| d.text.get(swap.span.clone())).unwrap_or_default(),
                );
                out.swaps.push(swap.clone());
            }
            at = change.removed.end;
        }
        out.text.truncate(out.text.trim_end().len());
        if self.changes.first().is_some_and(|first| first.removed.start <= whole.start) {
            capitalise(&mut out.text);
        }
        out
    }
}

/// Appends with each run of white space as one space, and no space or second stop before the
/// punctuation that follows a cut.
fn append(text: &mut String, mut more: &str) {
    if more.trim_start().starts_with([',', '.', ';', ':', '!', '?']) && !text.is_empty() {
        text.truncate(text.trim_end().len());
        more = more.trim_start();
        if text.ends_with('.') {
            more = more.strip_prefix('.').unwrap_or(more);
        }
    }
    for (index, word) in more.split(char::is_whitespace).enumerate() {
        if index > 0 && !text.is_empty() && !text.ends_with(' ') {
            text.push(' ');
        }
        text.push_str(word);
    }
}

/// Leaves alone a name such as `iPhone`.
fn capitalise(text: &mut String) {
    let Some((at, first)) = text.char_indices().find(|(_, c)| c.is_alphanumeric()) else { return };
    let rest = at + first.len_utf8();
    if !text[rest..].starts_with(char::is_uppercase) {
        text.replace_range(at..rest, &first.to_uppercase().to_string());
    }
}
