//! Articles in place of their teasers.

use foldhash::{HashMap, HashSet};
use tidings::{Corpus, Document};
use tidings_text::{count_words, one_line};

use crate::{
    error::Error,
    index::List,
    item::{Item, LONGEST_TEASER},
    phrases,
    tables::{from_json, rows},
    templates::is_closed,
    turn::{Teaser, Turn},
};

/// A first run over a long list of feeds must not become a crawl.
const MOST_ARTICLES: usize = 300;

impl Turn {
    /// Puts its article in place of each new teaser among `documents`: an item of a feed that has a
    /// title, a link and at most 150 words of its own, or breaks off.
    ///
    /// `fetch` gets the teasers, at most the 300 latest, and gives for each its article under the
    /// same id, or none. It is asked about an id once, provided that the run is recorded.
    ///
    /// # Errors
    ///
    /// If the file cannot be read.
    pub fn with_full_text(
        mut self,
        documents: &mut [Document],
        fetch: impl FnOnce(&[&Document]) -> Vec<Option<Document>>,
    ) -> Result<Self, Error> {
        let (teasers, mut articles) =
            self.reading(|Turn { store, templates, mute, remembered, .. }| {
                let items =
                    documents.iter().filter(|document| document.feed.is_some()).cloned().collect();
                let mut teasers = Vec::new();
                for Item { own, is_cut_off, .. } in
                    store.screen(items, templates, false)?.into_iter().rev()
                {
                    let is_teaser = own.title.is_some()
                        && own.link.is_some()
                        && (is_cut_off || count_words(&own.text) <= LONGEST_TEASER);
                    if is_teaser && store.last(List::Namesakes(&own.id))?.is_none() {
                        teasers.push((own, is_cut_off));
                    }
                }
                let corpus =
                    Corpus::new(teasers.iter().map(|teaser| teaser.0.clone()).collect(), None)?;
                let is_muted =
                    phrases::found_in(&corpus, mute.as_ref().unwrap_or(&remembered.mute))?;
                let muted = corpus.documents().iter().zip(is_muted).filter(|found| found.1);
                let muted: HashSet<&str> = muted.map(|found| &*found.0.id).collect();
                teasers.retain(|teaser| !muted.contains(&*teaser.0.id));
                let sql = "SELECT source, article FROM articles WHERE name = ?";
                let kept: HashMap<String, Option<Document>> =
                    rows(&store.db, sql, store.id.unwrap_or(0), |row| {
                        Ok((row.get(0)?, from_json(row, 1)?))
                    })?;
                Ok((teasers, kept))
            })?;
        let wanted: Vec<&Document> = teasers
            .iter()
            .map(|teaser| &teaser.0)
            .filter(|teaser| !articles.contains_key(&teaser.id))
            .take(MOST_ARTICLES)
            .collect();
        articles.extend(wanted.iter().map(|teaser| teaser.id.clone()).zip(fetch(&wanted)));
        for (Document { id, title, text, feed, .. }, is_cut_off) in teasers {
            if let Some(mut article) = articles.remove(&id) {
                if let Some(article) = &mut article {
                    (article.id, article.title, article.feed) = (id.clone(), title, feed);
                    // A standfirst may have a fact that the article lacks.
                    if !is_cut_off
                        && is_closed(&text)
                        && !one_line(&article.text).contains(&one_line(&text))
                    {
                        article.text.extend(["\n\n", text.trim()]);
                    }
                }
                self.teasers.insert(id, Teaser { text, article });
            }
        }
        for document in documents {
            if let Some(Teaser { article: Some(article), .. }) = self.teasers.get(&document.id) {
                document.clone_from(article);
            }
        }
        Ok(self)
    }
}
