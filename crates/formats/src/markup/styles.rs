//! The look of an element, by its name, its attributes and the page's rules for classes.

use std::collections::HashMap;

use crate::typography::Look;

/// The classes that a page's style sheets give a [`Look`].
#[derive(Default)]
pub(crate) struct Styles(HashMap<String, Look>);

impl Styles {
    /// Takes the rules for one class alone. Others hold only in some places or states.
    pub(crate) fn read(&mut self, sheet: &str) {
        for rule in sheet.split('}') {
            let Some((selectors, declarations)) = rule.split_once('{') else { continue };
            let may_matter =
                ["line-through", "super", "sub"].iter().any(|v| declarations.contains(v));
            let Some(look) = may_matter.then(|| Look::of_style(declarations)).flatten() else {
                continue;
            };
            let is_name =
                |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
            for selector in selectors.rsplit("*/").next().unwrap_or_default().split(',') {
                let selector = selector.trim();
                let class = selector.strip_prefix("span").unwrap_or(selector).strip_prefix('.');
                self.0.extend(class.filter(|class| is_name(class)).map(|c| (c.to_owned(), look)));
            }
        }
    }

    pub(crate) fn look<S: std::ops::Deref<Target = str>>(
        &self,
        name: &str,
        attribute: impl Fn(&str) -> Option<S>,
    ) -> Option<Look> {
        let of_class = |class: &str| match class {
            // The names that frameworks use, whose style sheets are not in the page.
            "line-through" | "text-decoration-line-through" | "strikethrough" => Some(Look::Struck),
            class => self.0.get(class).copied(),
        };
        match name {
            "del" | "s" | "strike" => Some(Look::Struck),
            "sup" => Some(Look::Raised),
            "sub" => Some(Look::Lowered),
            _ => (attribute("style").and_then(|style| Look::of_style(&style)))
                .or_else(|| Look::of_font(&attribute("face")?))
                .or_else(|| attribute("class")?.split_whitespace().find_map(of_class)),
        }
    }
}
