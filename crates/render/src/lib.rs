#![doc = include_str!("../README.md")]

mod atom;
mod comparison;
mod html;
pub mod inert;
mod json;
mod markdown;
mod marks;
mod options;
mod reasons;
mod report;
mod sources;
mod text;

use std::io::{self, Write};

pub use atom::write_atom;
pub use comparison::{Comparison, change_line};
pub use marks::{write_marks, write_unknown};
pub use options::{Format, Options};
pub use report::{Report, count};

impl Report<'_> {
    /// Writes it in the format that the options name.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(&self, options: &Options, out: &mut dyn Write) -> io::Result<()> {
        match options.format {
            Format::Markdown | Format::Html if self.is_silent() && !options.explain => Ok(()),
            Format::Atom => atom::report(self, options, out),
            Format::Text => text::write(self, options, out),
            Format::Markdown => markdown::write(self, options, out),
            Format::Html => html::write(self, options, out),
            Format::Json => json::write(self, out),
        }
    }
}
