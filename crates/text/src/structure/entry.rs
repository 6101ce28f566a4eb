//! A sentence as a part of its document's structure.

use std::borrow::Cow;

use super::{
    context::{Cell, Place, Stretch, decides, version, write},
    urgency::Urgency,
};
use crate::{Block, BlockKind, Sentence, fingerprint, one_line};

impl<'a> Sentence<'a> {
    fn place(&self) -> Option<Place<'a>> {
        let (part, outline) = (self.data.part?, self.corpus.outline(self.document_index()));
        Some(Place { document: self.document(), outline, part: &outline[part as usize] })
    }

    /// The kind of block that it is, or is in; `None` in prose.
    pub fn block_kind(&self) -> Option<BlockKind> {
        Some(self.place()?.block()?.kind)
    }

    /// Whether it is a list item or a row, or a later sentence of an item.
    pub fn is_entry(&self) -> bool {
        self.block_kind().is_some_and(BlockKind::is_entry)
    }

    /// The blocks that it stands under, nearest first: the names of its columns or the items that
    /// hold it, its label, and its headings.
    pub fn ancestors(&self) -> impl Iterator<Item = &'a Block> + Clone + use<'a> {
        self.place().into_iter().flat_map(Place::ancestors)
    }

    /// The cells of a row that hold anything; none if it is no row.
    pub fn cells(&self) -> Vec<Cell> {
        self.place().map(Place::cells).unwrap_or_default()
    }

    /// An item or a row with what gives it its sense, as in `0.4.0, Removed: the XML export` and
    /// `Team, Price: $55`. Other sentences have none.
    pub fn stretches(&self) -> Vec<Stretch> {
        self.place().map(|place| place.stretches(self.span())).unwrap_or_default()
    }

    /// The text of its [`fingerprint`](Self::fingerprint): its own, but with what leads it if the
    /// same words elsewhere would be another fact.
    pub fn identity(&self) -> Cow<'a, str> {
        let bound = self.place().and_then(|place| place.identity(self.span()));
        bound.map_or(self.text().into(), Cow::Owned)
    }

    /// How soon it should be told, if it is an item under a version, or under a title that is one.
    pub fn urgency(&self) -> Option<Urgency> {
        matches!(self.block_kind()?, BlockKind::Item { .. }).then_some(())?;
        let document = self.document();
        let above = self
            .ancestors()
            .filter(|block| block.range().len() < 200)
            .map(|block| (block.kind, &document.text[block.range()]));
        let headings = above.clone().filter(|(kind, _)| kind.is_heading()).map(|(_, text)| text);
        let is_release =
            |name: &str| version(name).is_some() || name.to_lowercase().contains("unreleased");
        headings.chain(document.title.as_deref()).any(is_release).then(|| {
            // A Debian suite such as "stable-security" says nothing of each of its items.
            Urgency::of(
                self.text(),
                above.map(|(_, text)| text).filter(|text| version(text).is_none()),
            )
        })
    }

    /// Whether it is an item or a row that `other`, however like it, does not state: one under
    /// another version or heading that turns its sense, or with another value in some column.
    /// A split sentence may hold an entry as it was told.
    pub fn is_listed_apart_from(&self, other: Sentence<'_>) -> bool {
        if !self.is_entry() || !other.is_entry() && !other.document().presplit {
            return false;
        }
        // Two items of one release are two changes, however alike.
        let is_neighbour =
            std::ptr::eq(self.document(), other.document()) && self.id() != other.id();
        if is_neighbour && self.urgency().is_some() {
            return true;
        }
        let (text, stretches) = (&self.document().text, self.stretches());
        let theirs = match other.is_entry() {
            true => write(&other.stretches(), &other.document().text),
            false => other.text().to_owned(),
        };
        let Some((their_lead, _)) = theirs.split_once(": ") else {
            return self.block_kind() == Some(BlockKind::Row)
                && other.is_entry()
                && !theirs.contains(&write(&stretches, text));
        };
        if self.block_kind() == Some(BlockKind::Row) {
            let cells = self.cells();
            // "Per hour" is not "per minute", but a table with no names has only its values.
            let is_named = match other.is_entry() {
                true => other.cells().iter().any(|cell| cell.column.is_some()),
                false => their_lead.contains(", "),
            };
            let has = |cell: &Cell| {
                let named = cell.column.clone().map(|name| format!("{}: ", one_line(&text[name])));
                let named =
                    named.filter(|_| is_named && Some(cell) != cells.first()).unwrap_or_default();
                format!("{theirs},")
                    .contains(&format!("{named}{},", one_line(&text[cell.span.clone()])))
                    || theirs.contains(&format!("{}:", one_line(&text[cell.span.clone()])))
            };
            return !cells.iter().all(has);
        }
        let lead = write(&stretches[..stretches.len() - 1], text);
        let theirs_decides = their_lead.split(", ").any(decides);
        !lead.is_empty()
            && (self.place().is_some_and(|place| place.is_bound(&stretches)) || theirs_decides)
            && (other.is_entry()
                || theirs_decides
                || fingerprint(&theirs) != fingerprint(self.text()))
            && !theirs.starts_with(&format!("{lead}: "))
    }
}
