#![doc = include_str!("../README.md")]

mod clustering;
mod error;
mod means;
mod medoids;
mod rule;

pub use clustering::Clustering;
pub use error::Error;
pub use means::Means;
pub use medoids::Medoids;
pub use ndarray;
pub use rule::Rule;
