#![doc = include_str!("../README.md")]

mod address;
mod error;
mod gather;
mod http;
mod ids;

pub use address::{is_url, without_secrets};
pub use error::{Error, UrlError};
pub use gather::{Gathered, Gatherer, Page, Source};
pub use http::Validators;
pub use tidings_formats::{Document, Options};
