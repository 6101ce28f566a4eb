//! Keeps what a page's styles mean, since Readability takes them away.

use dom_query::Document as Tree;

use crate::{markup::Styles, typography::Look};

/// Empties what is struck, turns a font of symbols into its characters, and gives raised and
/// lowered text the elements that say so.
pub(super) fn settle(tree: &Tree) {
    let mut styles = Styles::default();
    tree.select("style").nodes().iter().for_each(|sheet| styles.read(&sheet.text()));
    let mut pending = Vec::from_iter(tree.body());
    while let Some(element) = pending.pop() {
        let name = element.node_name().unwrap_or_default();
        match styles.look(&name, |name| element.attr(name)) {
            Some(Look::Struck) => element.remove_children(),
            Some(Look::Raised) if &*name == "span" => element.rename("sup"),
            Some(Look::Lowered) if &*name == "span" => element.rename("sub"),
            Some(font @ (Look::Symbol | Look::Wingdings)) => {
                let mut text = element.text().to_string();
                font.apply(&mut text, 0);
                element.set_text(text);
                element.remove_all_attrs();
            }
            _ => {}
        }
        pending.extend(element.children_it(false).filter(|child| child.is_element()));
    }
}
