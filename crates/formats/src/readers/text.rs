//! Plain text, kept as it is. Its structure is read from its layout, like that of all prose.

use std::borrow::Cow;

use tidings_text::Document;

use crate::{Error, collector::Collector};

pub(super) fn read(text: Cow<'_, str>, out: &mut Collector<'_>) -> Result<(), Error> {
    out.whole(Document::new("", text));
    Ok(())
}
