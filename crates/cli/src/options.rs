//! Groups of options that commands share.

mod judging;
mod limit;
mod output;
mod period;
mod reading;
mod remembering;
mod settings;
mod sides;

pub(crate) use judging::Judging;
pub(crate) use limit::Limit;
pub(crate) use output::{Output, OutputFormat};
pub(crate) use period::Period;
pub(crate) use reading::Reading;
pub(crate) use remembering::{MemoryFile, Subject};
pub(crate) use settings::Settings;
pub(crate) use sides::Sides;
