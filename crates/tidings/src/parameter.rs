//! The values that tune a method.

use std::collections::BTreeMap;

use serde::Serialize;

/// No threshold can be set lower.
pub(crate) const LEAST_THRESHOLD: f64 = 0.3;

/// What a parameter's number stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ParameterKind {
    /// Itself.
    Number,
    /// A whole number; any other is rounded.
    Count,
    /// On from 0.5, and off below. A file may say `true` or `false`.
    Switch,
    /// A least similarity, which is off above 1. A file may say `false` for that.
    Threshold,
}

/// A value that a method reads from the [`Config`](crate::Config). Each has a range of numbers,
/// whatever its kind, so that all can be tuned alike.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// Its section and name in a configuration file, as in `cbseas.wanted-length`.
    pub name: &'static str,
    /// What its number stands for.
    pub kind: ParameterKind,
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
        Self { name, kind: ParameterKind::Number, default, min, max, about }
    }

    pub(crate) const fn count(
        name: &'static str,
        default: u32,
        [min, max]: [u32; 2],
        about: &'static str,
    ) -> Self {
        Self {
            kind: ParameterKind::Count,
            ..Self::new(name, default as f64, [min as f64, max as f64], about)
        }
    }

    pub(crate) const fn switch(name: &'static str, default: bool, about: &'static str) -> Self {
        Self {
            kind: ParameterKind::Switch,
            ..Self::new(name, default as u8 as f64, [0.0, 1.0], about)
        }
    }

    pub(crate) const fn threshold(name: &'static str, default: f64, about: &'static str) -> Self {
        Self {
            kind: ParameterKind::Threshold,
            ..Self::new(name, default, [LEAST_THRESHOLD, 1.1], about)
        }
    }

    /// The one number for all that mean the same.
    pub(crate) fn settled(&self, value: f64) -> f64 {
        match self.kind {
            ParameterKind::Count | ParameterKind::Switch => value.round(),
            ParameterKind::Threshold if value > 1.0 => self.max,
            _ => value,
        }
    }
}

/// The parameters that were set, by name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Values(pub(crate) BTreeMap<&'static str, f64>);

impl Values {
    pub(crate) fn get(&self, parameter: &Parameter) -> f64 {
        self.0.get(parameter.name).copied().unwrap_or(parameter.default)
    }

    pub(crate) fn number(&self, parameter: &Parameter) -> f32 {
        self.get(parameter) as f32
    }

    pub(crate) fn count(&self, parameter: &Parameter) -> usize {
        self.get(parameter) as usize
    }

    pub(crate) fn is_on(&self, parameter: &Parameter) -> bool {
        self.get(parameter) > 0.0
    }

    pub(crate) fn threshold(&self, parameter: &Parameter) -> Option<f32> {
        Some(self.number(parameter)).filter(|&least| least <= 1.0)
    }
}
