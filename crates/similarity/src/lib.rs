#![doc = include_str!("../README.md")]

mod idf;
mod matrix;

pub use idf::Idf;
pub use matrix::TermMatrix;
pub use sprs;
