#![doc = include_str!("../README.md")]

mod deberta;
mod error;
mod head;
mod hub;
mod judge;
mod model;
mod question;
mod release;
mod weights;

pub use error::Error;
pub use head::Head;
pub use hub::Hub;
pub use judge::NeuralJudge;
pub use model::{Model, Reading};
pub use question::Question;
pub use release::Release;
