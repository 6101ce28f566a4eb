#![doc = include_str!("../README.md")]

mod address;
mod articles;
mod download;
mod error;
mod gather;
mod hosts;
mod http;
mod ids;
mod page;
mod proxy;
mod secrets;
mod visit;

pub use address::is_url;
pub use articles::Articles;
pub use download::download;
pub use error::{Error, UrlError};
pub use gather::{Gathered, Gatherer, Source};
pub use hosts::Resolve;
pub use page::Page;
pub use proxy::Proxies;
pub use secrets::without_secrets;
pub use tidings_formats::{Document, Options};
pub use visit::Visit;
