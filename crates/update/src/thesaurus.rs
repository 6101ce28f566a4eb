use crate::{claim::Word, senses::Relation};
use tidings_text::Language;
pub(crate) fn relation(_a: &Word<'_>, _b: &Word<'_>, _language: Language) -> Relation {
    Relation::Unrelated
}
