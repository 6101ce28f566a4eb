//! The methods, one file each.

mod cbseas;
mod coverage;
mod lead;

use crate::method::Recipe;

/// The default comes first.
pub(crate) static RECIPES: &[Recipe] = &[coverage::RECIPE, cbseas::RECIPE, lead::RECIPE];
