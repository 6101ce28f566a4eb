//! The new documents of a run, analysed once for all that follows.

use rayon::prelude::*;
use tidings::{Corpus, Document, History, Language, Summarizer};
use tidings_text::{LanguageChoice, Sentence, Token};

use crate::{
    earlier::{Earlier, has},
    error::Result,
    item::{Item, headline, is_headline},
    phrases,
    run::Given,
    sketch::{self, Sketch, key_of},
    store::Store,
};

/// A text of fewer words that is no sentence, such as "Comments", leaves the news to its headline.
const FEWEST_WORDS: usize = 6;
/// A text that is only a notice has at most this many sentences.
const LONGEST_NOTICE: usize = 4;

#[derive(Debug)]
pub(crate) struct Arrivals {
    /// What is each one's own. That of an item with no text of its own is its headline.
    pub(crate) corpus: Corpus,
    /// For each document of the corpus.
    pub(crate) each: Vec<Arrival>,
    /// How many were left out for a muted word.
    pub(crate) muted: usize,
}

#[derive(Debug)]
pub(crate) struct Arrival {
    given: Option<Box<Document>>,
    is_cut_off: bool,
    /// The content key of what is its own.
    pub(crate) key: u64,
    pub(crate) sketch: Sketch,
    pub(crate) earlier: Earlier,
}

impl Store {
    /// `items` are in the order of a corpus.
    pub(crate) fn arrivals(
        &self,
        items: Vec<Item>,
        language: Option<Language>,
    ) -> Result<Arrivals> {
        let language = match language {
            Some(language) => LanguageChoice::Fixed(language),
            None => LanguageChoice::Detect(self.usual_language()?),
        };
        let part = |Item { own, given, is_cut_off }| {
            let key = key_of(&own);
            (
                own,
                Arrival {
                    given,
                    is_cut_off,
                    key,
                    sketch: Sketch::default(),
                    earlier: Earlier::default(),
                },
            )
        };
        let (documents, mut each): (Vec<_>, Vec<_>) = items.into_iter().map(part).unzip();
        let corpus = Corpus::new(documents, language)?;
        let sketch = |(index, arrival): (usize, &mut Arrival)| {
            arrival.sketch.prints = sketch::prints(&corpus, index)
        };
        each.par_iter_mut().enumerate().with_min_len(256).for_each(sketch);
        for (index, (arrival, document)) in each.iter_mut().zip(corpus.documents()).enumerate() {
            arrival.earlier = self.earlier(document, &arrival.sketch.prints)?;
            self.add_reread(document, corpus.document_sentences(index), &mut arrival.earlier)?;
        }
        Ok(Arrivals { corpus, each, muted: 0 })
    }

    fn usual_language(&self) -> Result<Language> {
        let code: Option<String> = self.first(
            "SELECT language FROM documents WHERE part =
             (SELECT id FROM parts WHERE name = ? ORDER BY story DESC, id DESC LIMIT 1) LIMIT 1",
        )?;
        Ok(code.and_then(|code| code.parse().ok()).unwrap_or(Language::ENGLISH))
    }
}

impl Arrivals {
    /// Leaves out the muted documents, and gives each item with no text of its own its headline.
    pub(crate) fn sift(mut self, mute: &[String]) -> Result<Self> {
        let is_muted = phrases::found_in(&self.corpus, mute)?;
        let kept: Vec<usize> = (0..self.each.len()).filter(|&index| !is_muted[index]).collect();
        let (is_boilerplate, mut headlines) = (tidings::boilerplate_of(&self.corpus), Vec::new());
        for &index in &kept {
            let textless =
                self.is_textless(index, &is_boilerplate).then(|| &self.corpus.documents()[index]);
            let language = self.corpus.document_language(index);
            headlines.push(
                textless
                    .map(|item| Corpus::new(vec![headline(item)], language).map(Box::new))
                    .transpose()?,
            );
            if let Some(item) = textless {
                self.each[index].given.get_or_insert_with(|| Box::new(item.clone()));
                self.each[index].is_cut_off = false;
            }
        }
        self.muted = self.each.len() - kept.len();
        if self.muted > 0 || headlines.iter().any(Option::is_some) {
            let headlines = headlines.into_iter().map(|headline| headline.map(|boxed| *boxed));
            self.corpus = self.corpus.amended(kept.into_iter().zip(headlines));
            let mut is_muted = is_muted.iter();
            self.each.retain(|_| is_muted.next() == Some(&false));
        }
        Ok(self)
    }

    /// Whether a sentence is a teaser's last, and breaks off. With nothing else to go by, it is told.
    pub(crate) fn is_cut_off(&self, sentence: Sentence<'_>) -> bool {
        let ends_in_the_air = || {
            let is_grammar = |token: &Token| !sentence.corpus().term(token.term()).is_content();
            sentence.document().feed.is_some()
                && !sentence.is_closed()
                && !sentence.opens_paragraph()
                && sentence.tokens().last().is_some_and(is_grammar)
        };
        (self.each[sentence.document_index()].is_cut_off || ends_in_the_air())
            && sentence.next().is_none()
            && (sentence.previous().is_some() || sentence.document().title.is_some())
    }

    /// For each document, whether it is on the subject of the query, if there is one. That is judged
    /// among all of them, since within one story any shared word would look like a match.
    pub(crate) fn on_query(&self, summarizer: &Summarizer) -> Vec<bool> {
        match summarizer.config().query {
            Some(_) => {
                summarizer.task(&History::new(), &self.corpus).retrieved_documents().to_vec()
            }
            None => vec![true; self.each.len()],
        }
    }

    /// The document as it was given.
    pub(crate) fn document(&self, index: usize) -> &Document {
        self.each[index].given.as_deref().unwrap_or(&self.corpus.documents()[index])
    }

    pub(crate) fn given(&self, index: usize) -> Given {
        Given::new(self.document(index).clone(), self.corpus.document_language(index))
    }

    fn is_textless(&self, index: usize, is_boilerplate: impl Fn(Sentence<'_>) -> bool) -> bool {
        let (document, earlier) = (&self.corpus.documents()[index], &self.each[index].earlier);
        let mut sentences = self.corpus.document_sentences(index);
        let is_short = sentences.len() <= LONGEST_NOTICE;
        let says_nothing = |sentence: Sentence<'_>| {
            self.is_cut_off(sentence)
                || earlier.unchanged.is_empty() && has(&earlier.stock, sentence.fingerprint())
                || is_short
                    && (!sentence.is_closed()
                        && sentence.word_count() < FEWEST_WORDS
                        && !sentence.text().contains(char::is_numeric)
                        || is_boilerplate(sentence))
        };
        document.title.as_ref().is_some_and(|title| title.contains(char::is_alphanumeric))
            && !is_headline(document)
            && sentences.all(says_nothing)
    }
}
