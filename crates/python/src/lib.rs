//! `tidings._native`: the calls behind the Python package, which gives them their public shape.

#![cfg(feature = "extension")]

mod answer;
mod calls;
mod document;
mod error;
mod history;
mod memory;
mod neural;
mod offsets;
mod reading;
mod settings;
mod worker;

#[pyo3::pymodule]
mod _native {
    #[pymodule_export]
    use crate::{
        calls::{command, diff, drop_known, mark, rouge, update},
        history::{Batch, History},
        memory::{Memory, Run},
        neural::NeuralJudge,
        reading::read,
        settings::Tokenizer,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
