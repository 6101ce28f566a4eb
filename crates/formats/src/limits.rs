//! The limits on input. Each is far above what real files need, and is checked before the work
//! that it bounds.

/// The most bytes in one input, before and after decompression, and in one line of a data set.
pub const MAX_BYTES: usize = 512 << 20;

/// The most bytes in one web page, one text of a mail, one row of CSV, or one stream or page of a PDF, which take many times their
/// size in memory.
pub const MAX_PAGE_BYTES: usize = 32 << 20;

/// The deepest nesting of HTML and XML elements. Browsers stop at the same depth.
pub const MAX_DEPTH: usize = 512;

/// The most attributes on one element of a web page.
pub const MAX_ATTRIBUTES: usize = 1000;

/// The most elements and runs of text in one web page. Each takes about 200 bytes of memory.
pub const MAX_NODES: usize = 1_000_000;

/// The deepest nesting of forms in a PDF.
pub const MAX_FORM_DEPTH: usize = 32;

/// The most operators and characters on one page of a PDF.
pub const MAX_PAGE_TOKENS: usize = 4_000_000;

/// The most lines and cells in one PDF. Each takes about 200 bytes of memory.
pub const MAX_LINES: usize = 2_000_000;

/// The deepest nesting of parts and forwarded messages in an e-mail.
pub const MAX_MAIL_DEPTH: usize = 100;

/// The most rows, records, items or messages in one input. Each takes about 400 bytes of memory.
pub const MAX_RECORDS: usize = 2_000_000;

/// The most values in one JSON record, with all that it holds. Each takes up to 150 bytes.
pub const MAX_VALUES: usize = 10_000_000;

/// The most line ends and marks, such as `*` and `|`, in one Markdown file. Each takes up to 200
/// bytes of memory.
pub const MAX_MARKS: usize = 4_000_000;

/// The most headings, items and rows in one input. Each takes about 100 bytes of memory.
pub const MAX_BLOCKS: usize = 4_000_000;
