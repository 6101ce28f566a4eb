//! The numbers that tune a method.

use serde::Serialize;

/// A number that a method reads from the [`Config`](crate::Config).
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// Its section and name in a configuration file, as in `cbseas.wanted-length`.
    pub name: &'static str,
    /// Its value unless configured.
    pub default: f64,
    /// Its lowest valid value.
    pub min: f64,
    /// Its highest valid value.
    pub max: f64,
    /// What it does.
    pub about: &'static str,
}

impl Parameter {
    pub(crate) const fn new(
        name: &'static str,
        default: f64,
        [min, max]: [f64; 2],
        about: &'static str,
    ) -> Self {
        Self { name, default, min, max, about }
    }
}
