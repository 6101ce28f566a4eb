//! A way to summarize, by name.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Error, Parameter, methods::RECIPES, recipe::Recipe};

/// A summarization method. It parses from its name, such as `cbseas`; the default is `coverage`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Method(usize);

impl Method {
    /// Every method, the default first.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..RECIPES.len()).map(Self)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        self.recipe().name
    }

    /// What it does, in one line.
    pub fn about(self) -> &'static str {
        self.recipe().about
    }

    /// The numbers that tune it.
    pub fn parameters(self) -> &'static [Parameter] {
        self.recipe().parameters
    }

    pub(crate) fn recipe(self) -> &'static Recipe {
        &RECIPES[self.0]
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all().find(|method| method.name() == name).ok_or_else(|| Error::UnknownName {
            kind: "method",
            name: name.to_owned(),
            valid: Self::all().map(Self::name).collect(),
        })
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl TryFrom<String> for Method {
    type Error = Error;

    fn try_from(name: String) -> Result<Self, Error> {
        name.parse()
    }
}

impl From<Method> for String {
    fn from(method: Method) -> Self {
        method.name().to_owned()
    }
}
