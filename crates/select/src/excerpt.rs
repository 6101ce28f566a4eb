//! A sentence as a summary tells it.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidings_text::{Corpus, Language, SentenceId, Stretch, Token, english_frequency, one_line};

/// A sentence, less some stretches, and with some names and days swapped for other forms of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Excerpt {
    sentence: SentenceId,
    /// In order and apart.
    changes: Vec<Change>,
    #[serde(default)]
    is_led: bool,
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
    /// If they name a day from the writer's standpoint, its date, which is put in for them.
    pub date: Option<String>,
}

impl Swap {
    /// The words put in, with their line breaks.
    pub fn text<'a>(&'a self, corpus: &'a Corpus) -> &'a str {
        let source = || corpus.documents().get(self.document)?.text.get(self.span.clone());
        self.date.as_deref().or_else(source).unwrap_or_default()
    }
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
        Self { sentence, changes: Vec::new(), is_led: false }
    }

    /// The same with what gives it its sense, if it is a list item or a table row: its version,
    /// its heading and the names of its columns. A row that is led takes no other edit.
    #[must_use]
    pub fn led(self, corpus: &Corpus) -> Self {
        Self { is_led: corpus.sentence(self.sentence).stretches().len() > 1, ..self }
    }

    /// The sentence that it comes from.
    pub fn sentence(&self) -> SentenceId {
        self.sentence
    }

    /// Whether it has no edit.
    pub fn is_whole(&self) -> bool {
        self.changes.is_empty() && !self.is_led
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
        Some(Self { changes, ..*self })
    }

    /// The words put in, in order.
    pub fn swaps(&self) -> impl Iterator<Item = &Swap> {
        self.changes.iter().filter_map(|change| change.put.as_ref())
    }

    /// The same without the swap of a name at the bytes `span`, if there is one.
    pub(crate) fn unswapped(&self, span: &Range<usize>) -> Option<Self> {
        let is_it =
            |c: &Change| c.removed == *span && c.put.as_ref().is_some_and(|put| put.date.is_none());
        let mut plain = self.changes.iter().any(is_it).then(|| self.clone())?;
        plain.changes.retain(|change| !is_it(change));
        Some(plain)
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
        if !self.is_led {
            return self.render_own(corpus);
        }
        let sentence = corpus.sentence(self.sentence);
        let mut out = Rendering { text: String::new(), spans: Vec::new(), swaps: Vec::new() };
        for Stretch { after, span, is_own, .. } in sentence.stretches() {
            out.text += after;
            if span == sentence.span() {
                let own = self.render_own(corpus);
                out.text += &own.text;
                out.spans.extend(own.spans);
                out.swaps.extend(own.swaps);
                continue;
            }
            out.text += &one_line(&sentence.document().text[span.clone()]);
            match is_own {
                true => out.spans.push(span),
                false => {
                    out.swaps.push(Swap { document: sentence.document_index(), span, date: None })
                }
            }
        }
        out
    }

    fn render_own(&self, corpus: &Corpus) -> Rendering {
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
                append(&mut out.text, swap.text(corpus));
                out.swaps.push(swap.clone());
            }
            at = change.removed.end;
        }
        out.text.truncate(out.text.trim_end().len());
        if self.changes.first().is_some_and(|first| first.removed.start <= whole.start)
            && !is_identifier(&out.text, sentence.language() == Language::ENGLISH)
        {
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

/// Whether a text opens in lower case with what may be a command or a name, whose case must stay:
/// `iPhone`, `'blit size=1'`, `os.exit`, `git log --all`, or in English a word that is not of the language.
pub(crate) fn is_identifier(text: &str, english: bool) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    if !first.trim_start_matches(|c: char| !c.is_alphanumeric()).starts_with(char::is_lowercase) {
        return false;
    }
    let mut parts = first.trim_end_matches([',', ':']).split(['-', '\'', '’']);
    let word = parts.next().unwrap_or_default();
    let plain = |part: &str| part.chars().all(char::is_lowercase);
    let inflected = word.len() > 5
        && ["s", "ed", "ing", "ly", "al", "ion"].iter().any(|end| word.ends_with(end));
    let known = !english || inflected || english_frequency(word) > 0.0;
    let is_option = |word: &str| word.starts_with('-') && word.contains(char::is_alphabetic);
    word.is_empty()
        || text.split_whitespace().take(4).any(is_option)
        || !plain(word)
        || !known
        || !parts.all(|part| part.chars().all(char::is_alphanumeric))
}

fn capitalise(text: &mut String) {
    if let Some(first) = text.chars().next() {
        text.replace_range(..first.len_utf8(), &first.to_uppercase().to_string());
    }
}
