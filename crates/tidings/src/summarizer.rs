//! The front door.

use tidings_select::Budget;
use tidings_text::{Corpus, Document, Language, LanguageChoice, unique_ids};
use tidings_update::History;

use crate::{Config, Error, Marked, Method, Summary, Task};

/// Writes summaries. It holds no state between calls, so threads can share one.
#[derive(Clone, Debug, Default)]
pub struct Summarizer {
    config: Config,
}

/// Collects the settings of a [`Summarizer`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    config: Config,
}

impl Builder {
    /// Starts again from a whole configuration.
    pub fn config(self, config: Config) -> Self {
        Self { config }
    }

    /// Sets the method.
    pub fn method(mut self, method: Method) -> Self {
        self.config.method = method;
        self
    }

    /// Sets what the summary should answer.
    pub fn query(mut self, query: impl Into<String>) -> Self {
        self.config.query = Some(query.into());
        self
    }

    /// Sets the most that a summary may hold, in place of 100 words.
    pub fn budget(mut self, budget: Budget) -> Self {
        self.config.budget = Some(budget);
        self
    }

    /// Takes every document to be in this language, in place of detecting it.
    pub fn language(mut self, language: Language) -> Self {
        self.config.language = Some(language);
        self
    }

    /// Tells sentences without any edit.
    pub fn verbatim(mut self, verbatim: bool) -> Self {
        self.config.verbatim = verbatim;
        self
    }

    /// Gives each summary an [`Explanation`](crate::Explanation).
    pub fn explain(mut self, explain: bool) -> Self {
        self.config.explain = explain;
        self
    }

    /// Checks the settings.
    ///
    /// # Errors
    ///
    /// [`Error::Budget`] for a ratio out of range.
    pub fn build(self) -> Result<Summarizer, Error> {
        self.config.budget.iter().try_for_each(Budget::check)?;
        Ok(Summarizer { config: self.config })
    }
}

impl Summarizer {
    /// A builder with the default settings.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Its settings.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Summarizes documents for a reader who has read nothing.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text.
    pub fn summarize(&self, documents: &[Document]) -> Result<Summary, Error> {
        self.update(&[], documents)
    }

    /// Summarizes what `new` adds to `known`.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text on either side.
    pub fn update(&self, known: &[Document], new: &[Document]) -> Result<Summary, Error> {
        self.once(known, new, |task| task.summary(&self.config))
    }

    /// Judges every sentence of `new` against `known`. The documents come in order of date and id.
    ///
    /// ```
    /// use tidings::{Document, News, Summarizer};
    ///
    /// let known = [Document::new("monday", "Police closed the old bridge.")];
    /// let new = [Document::new("tuesday", "The old bridge was closed by police. Repairs start in May.")];
    /// let marked = &Summarizer::default().mark(&known, &new)?[0];
    ///
    /// assert_eq!(marked.marks[0].news, News::Known);
    /// assert_eq!(marked.drop_known().text, " Repairs start in May.");
    /// # Ok::<(), tidings::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text on either side.
    pub fn mark(&self, known: &[Document], new: &[Document]) -> Result<Vec<Marked>, Error> {
        self.once(known, new, |task| task.marks())
    }

    fn once<T>(
        &self,
        known: &[Document],
        new: &[Document],
        work: impl FnOnce(Task<'_>) -> T,
    ) -> Result<T, Error> {
        let mut history = History::new();
        self.mark_read(&mut history, known.to_vec())?;
        Ok(work(self.task(&history, &self.analyse(new.to_vec(), &history)?)))
    }

    /// Adds a batch to a history without summarizing it.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text.
    pub fn mark_read(&self, history: &mut History, documents: Vec<Document>) -> Result<(), Error> {
        if !documents.is_empty() {
            history.push(self.analyse(documents, history)?, None);
        }
        Ok(())
    }

    /// Summarizes what a batch adds to a history, and then adds the whole batch to it. Earlier
    /// batches are never analysed again.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text.
    pub fn advance(
        &self,
        history: &mut History,
        documents: Vec<Document>,
    ) -> Result<Summary, Error> {
        let corpus = self.analyse(documents, history)?;
        let summary = self.task(history, &corpus).summary(&self.config);
        history.push(corpus, Some(summary.sentence_ids()));
        Ok(summary)
    }

    /// Analyses a batch. A document too short to tell its language leans to the history's. Ids are
    /// made [unique](unique_ids), so that a citation names one document.
    ///
    /// # Errors
    ///
    /// [`Error::TooLarge`] above 4 GiB of text.
    pub fn analyse(&self, documents: Vec<Document>, history: &History) -> Result<Corpus, Error> {
        let language = match (self.config.language, history.batches().last()) {
            (None, Some(last)) => LanguageChoice::Detect(last.corpus.language()),
            (language, _) => language.into(),
        };
        Ok(Corpus::new(unique_ids(documents), language)?)
    }

    /// Prepares a batch for being summarized many times, as tuning does.
    pub fn task<'a>(&'a self, history: &'a History, new: &'a Corpus) -> Task<'a> {
        Task::configured(&self.config, history, new)
    }
}
