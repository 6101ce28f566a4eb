//! The settings that a name keeps.

use serde::Deserialize;
use tidings::Budget;

use crate::{
    error::{Result, damaged},
    store::Store,
};

#[derive(Debug)]
pub(crate) struct Settings {
    /// It may be empty.
    pub(crate) query: String,
    pub(crate) budget: Option<serde_json::Value>,
    pub(crate) mute: Vec<String>,
    pub(crate) boost: Vec<String>,
}

impl Store {
    pub(crate) fn settings(&self) -> Result<Settings> {
        Ok(Settings {
            query: self.setting("query")?.unwrap_or_default(),
            budget: self.json_setting("budget")?,
            mute: self.json_setting("mute")?,
            boost: self.json_setting("boost")?,
        })
    }

    fn setting(&self, column: &str) -> Result<Option<String>> {
        self.first(&format!("SELECT {column} FROM runs WHERE name = ? AND {column} IS NOT NULL ORDER BY id DESC LIMIT 1"))
    }

    fn json_setting<T: serde::de::DeserializeOwned + Default>(&self, column: &str) -> Result<T> {
        self.setting(column)?
            .map_or(Ok(T::default()), |json| serde_json::from_str(&json).map_err(damaged))
    }
}

pub(crate) fn read_budget(json: &serde_json::Value) -> Result<Budget> {
    let unusable = |error: serde_json::Error| tidings::Error::BadValue {
        name: "the remembered budget".into(),
        expected: format!("one that this build can count ({error})"),
    };
    let budget = Budget::deserialize(json).map_err(unusable)?;
    budget.check().map_err(tidings::Error::from)?;
    Ok(budget)
}
