//! Fills the derived tables from the source.

use std::{borrow::Cow, collections::BTreeMap};

use foldhash::HashMap;
use rusqlite::params;
use tidings::{Corpus, Document, Language};
use tidings_text::{Sentence, TermId, fingerprint};
use tidings_update::Profile;

use crate::{
    error::{Result, damaged},
    index::{Additions, List},
    item::Item,
    quote,
    run::{Given, Kind, Part, Run, Shown, WHOLE_NAME},
    sketch::{self, Sketch, content_key, key_of, main_terms, short},
    store::Store,
    tables::number,
    templates::{Templates, scope_of},
};

/// A stored document, and what analysis made of it.
pub(crate) struct Analysed<'a> {
    pub(crate) row: u32,
    pub(crate) corpus: &'a Corpus,
    pub(crate) index: usize,
    /// The content key of what is its own.
    pub(crate) key: u64,
    pub(crate) sketch: &'a Sketch,
}

impl Store {
    /// Derives from a part whose documents are later than all others of the name.
    pub(crate) fn derive(
        &self,
        part: &Part,
        analysed: &[Analysed<'_>],
        read: bool,
        additions: &mut Additions,
    ) -> Result<()> {
        for (Given { document, feed, teaser, .. }, of) in part.documents.iter().zip(analysed) {
            let teaser =
                teaser.as_ref().map(|teaser| content_key(document.title.as_deref(), teaser));
            let keys = [of.key, key_of(document)].into_iter().chain(teaser);
            (keys.clone().map(List::Content))
                .chain(keys.filter(|_| read).map(List::Read))
                .chain([List::Namesakes(&document.id)])
                .chain(scope_of(feed.as_deref(), document).map(List::Scope))
                .chain(of.sketch.prints.iter().map(|&print| List::Holding(print)))
                .chain(main_terms(&of.sketch.profile).map(List::About))
                .for_each(|list| additions.add(list, of.row));
            self.add_sketch(of.row, part.story, of.sketch)?;
        }
        let mut insert = self.db.prepare_cached("INSERT INTO facts VALUES (NULL, ?, ?)")?;
        let mut add_fact = |place: usize,
                            text: &str,
                            print: u64,
                            terms: &mut dyn Iterator<Item = TermId>| {
            let Analysed { row, corpus, .. } = analysed[place];
            let fact = number(
                insert.insert(params![row, quote::pack(text, &part.documents[place].document)])?,
            )?;
            let terms = terms.map(|term| List::Term(short(corpus.term(term).key)));
            let lists = [List::Fact(print), List::Facts(part.story), List::Facts(WHOLE_NAME)];
            lists.into_iter().chain(terms).for_each(|list| additions.add(list, fact));
            Result::<()>::Ok(())
        };
        if read {
            for (place, of) in analysed.iter().enumerate() {
                for sentence in of.corpus.document_sentences(of.index) {
                    add_fact(
                        place,
                        &sentence.identity(),
                        sentence.fingerprint(),
                        &mut sentence.content_terms(),
                    )?;
                }
            }
            return Ok(());
        }
        let (mut sentences, mut edited) = (HashMap::default(), Vec::new());
        for Shown { document, text, original } in &part.shown {
            let of = analysed
                .get(*document as usize)
                .ok_or_else(|| damaged("a sentence has no document"))?;
            let by_text: &HashMap<Cow<'_, str>, Sentence<'_>> =
                sentences.entry(document).or_insert_with(|| {
                    of.corpus
                        .document_sentences(of.index)
                        .map(|sentence| (sentence.identity(), sentence))
                        .collect()
                });
            let sentence = by_text.get(original.as_str());
            let print = sentence.map_or_else(|| fingerprint(original), Sentence::fingerprint);
            edited.extend((text != original).then_some((print, of.row)));
            let print = if text == original { print } else { fingerprint(text) };
            match sentence {
                Some(sentence) => {
                    add_fact(*document as usize, text, print, &mut sentence.content_terms())?
                }
                None => add_fact(*document as usize, text, print, &mut terms_within(of, original))?,
            }
        }
        edited.into_iter().for_each(|(print, row)| additions.add(List::Edited(print), row));
        Ok(())
    }

    /// Derives from a run that is not at hand analysed. `rows` are the numbers of its documents,
    /// and `templates` those of the runs before it.
    pub(crate) fn derive_stored(
        &self,
        run: &Run,
        rows: &[u32],
        templates: &mut Templates,
    ) -> Result<()> {
        templates.extend(run.templates.iter().copied());
        let (mut languages, mut places) = (BTreeMap::<Language, Vec<Document>>::new(), Vec::new());
        for given in run.parts.iter().flat_map(|part| &part.documents) {
            let mut document = given.document.clone();
            document.feed.clone_from(&given.feed);
            let mut own = Item::new(document, templates, |_| false).own;
            let documents = languages.entry(given.language).or_default();
            places.push((given.language, documents.len()));
            // So that the corpus keeps their order.
            (own.id, own.date) = (format!("{:010}", documents.len()), None);
            documents.push(own);
        }
        let mut corpora = BTreeMap::new();
        for (language, documents) in languages {
            let corpus = Corpus::new(documents, language)?;
            let mut profiles =
                if run.kind == Kind::Digest { Profile::of_documents(&corpus) } else { Vec::new() }
                    .into_iter();
            let sketch = |index| Sketch {
                prints: sketch::prints(&corpus, index),
                profile: profiles.next().map(sketch::rounded).unwrap_or_default(),
            };
            let sketches: Vec<Sketch> = (0..corpus.documents().len()).map(sketch).collect();
            corpora.insert(language, (corpus, sketches));
        }
        let mut analysed = rows.iter().zip(places).map(|(&row, (language, index))| {
            let (corpus, sketches) = &corpora[&language];
            Analysed {
                row,
                corpus,
                index,
                key: key_of(&corpus.documents()[index]),
                sketch: &sketches[index],
            }
        });
        let mut additions = Additions::default();
        for part in &run.parts {
            let analysed: Vec<_> = analysed.by_ref().take(part.documents.len()).collect();
            self.derive(part, &analysed, run.read, &mut additions)?;
        }
        self.extend_lists(additions)
    }
}

/// The terms of some words that are none of a document's sentences: its headline, or a sentence
/// that an earlier version split otherwise.
fn terms_within<'a>(of: &Analysed<'a>, words: &str) -> impl Iterator<Item = TermId> + use<'a> {
    let (corpus, document) = (of.corpus, &of.corpus.documents()[of.index]);
    let span = document.text.find(words).map(|start| start..start + words.len());
    let title =
        corpus.title_tokens(of.index).iter().take(if span.is_none() { usize::MAX } else { 0 });
    let tokens = corpus.document_sentences(of.index).flat_map(|sentence| sentence.tokens());
    let within = tokens
        .filter(move |token| span.as_ref().is_some_and(|span| span.contains(&token.span().start)));
    title.chain(within).map(|token| token.term()).filter(|&term| corpus.term(term).is_content())
}
