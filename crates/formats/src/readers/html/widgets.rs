//! What pages build of `div` and `span` and a style sheet, rewritten as the elements that say so.

use dom_query::{Document as Tree, NodeRef};

use super::content;

/// A cell, and what a card has above its heading, takes at most this many bytes.
const LONGEST_CELL: usize = 60;
/// A row of `div`s has at most this many cells.
const MOST_CELLS: usize = 6;

pub(super) fn rewrite(tree: &Tree) {
    let each = |selector: &str, change: fn(&NodeRef<'_>)| {
        tree.select(selector).nodes().iter().for_each(change);
    };
    each("div[role], span[role]", name_by_role);
    each("td svg[aria-label]", |icon| {
        icon.remove_children();
        icon.rename("i");
    });
    each(":is(h2, h3, h4, h5, dt) > button[aria-expanded]", unfold);
    each("details > summary", |summary| {
        if summary.text().trim_end().ends_with(['?', '？']) {
            summary.rename("h6");
        }
    });
    each("main button[disabled]", |button| button.rename("p"));
    each(":is(div, article, li, section)[class] > :is(h2, h3, h4)", head_card);
    each("main div[class]", tabulate);
    each("span + span", part_spans);
    if let Some(main) = content::main(tree) {
        let alerts = tree.select(
            ":is([role=alert], [role=status]):not([hidden], main *, [role=main] *, article *, :has(main, [role=main], article, a, button))",
        );
        alerts.nodes().iter().for_each(|alert| main.prepend_child(alert));
    }
}

fn name_by_role(element: &NodeRef<'_>) {
    match element.attr("role").as_deref() {
        Some("table" | "grid") => element.rename("table"),
        Some("row") => element.rename("tr"),
        Some("cell" | "gridcell") => element.rename("td"),
        Some("columnheader" | "rowheader") => element.rename("th"),
        _ => {}
    }
}

/// An accordion's question is a button, and its answer is hidden until that is pressed.
fn unfold(button: &NodeRef<'_>) {
    button.rename("span");
    let answer = button.parent().and_then(|heading| heading.next_element_sibling());
    answer.inspect(|answer| answer.remove_attrs(&["hidden", "aria-hidden"]));
}

/// Moves a card's heading above its price or date, which would else stand under the card before.
fn head_card(heading: &NodeRef<'_>) {
    let Some(card) = heading.parent().filter(has_twin) else { return };
    let above =
        std::iter::successors(heading.prev_element_sibling(), NodeRef::prev_element_sibling);
    let above: Vec<_> = above.take(3).collect();
    let is_detail = |element: &NodeRef<'_>| is_cell(element) && !element.is("h1, h2, h3, h4");
    if (1..=2).contains(&above.len()) && above.iter().all(is_detail) {
        card.prepend_child(heading);
    }
}

/// Makes a table of like neighbours that each hold only a few short cells, if `first` opens them.
fn tabulate(first: &NodeRef<'_>) {
    let is_row = |row: &NodeRef<'_>| {
        let cells: Vec<_> =
            row.children_it(false).filter(NodeRef::is_element).take(MOST_CELLS + 1).collect();
        row.has_name("div")
            && row.class() == first.class()
            && (2..=MOST_CELLS).contains(&cells.len())
            && row.immediate_text().trim().is_empty()
            && cells.iter().all(|cell| {
                cell.is("div, span") && cell.first_element_child().is_none() && is_cell(cell)
            })
    };
    let rows = std::iter::successors(Some(*first), NodeRef::next_element_sibling);
    let rows: Vec<_> = rows.take_while(is_row).collect();
    if rows.len() > 1 {
        let table = first.tree.new_element("table");
        first.insert_before(&table);
        for row in rows {
            row.element_children().iter().for_each(|cell| cell.rename("td"));
            row.rename("tr");
            table.append_child(&row);
        }
    }
}

/// Keeps two spans that a style sheet sets apart from running into one figure: `Room 12` and `4 left`.
/// Word processors part a figure too, but in a sentence, and with classes such as `c2`.
fn part_spans(span: &NodeRef<'_>) {
    let Some(before) = span.prev_sibling().filter(|before| before.has_name("span")) else { return };
    let is_laid_out = |element: &NodeRef<'_>| {
        let style = element.attr("style").unwrap_or_default().replace(' ', "");
        ["display:flex", "display:grid", "display:block"].iter().any(|rule| style.contains(rule))
    };
    let is_set_apart = is_laid_out(span) || span.parent().is_some_and(|p| is_laid_out(&p));
    let is_named = |span: &NodeRef<'_>| {
        let class = span.class().unwrap_or_default();
        class.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2)
    };
    let is_own_field = before.class() != span.class()
        && (is_named(span) || is_named(&before))
        && span
            .parent()
            .is_some_and(|line| is_cell(&line) && !line.text().trim_end().ends_with('.'));
    if !(is_set_apart || is_own_field) || !is_cell(span) || !is_cell(&before) {
        return;
    }
    let (left, right, class) = (before.text(), span.text(), span.class().unwrap_or_default());
    let (Some(last), Some(first)) = (left.chars().next_back(), right.chars().next()) else {
        return;
    };
    let is_new = |c: char| c.is_ascii_digit() || c.is_uppercase() || "$€£¥".contains(c);
    let are_cents = last.is_ascii_digit()
        && right.len() == 2
        && first.is_ascii_digit()
        && ["cent", "fraction", "decimal"].iter().any(|name| class.contains(name));
    if left == right && span.has_attr("aria-hidden") {
        span.remove_children();
    } else if are_cents {
        span.insert_before(&span.tree.new_text("."));
    } else if (last.is_ascii_digit() || last.is_lowercase()) && is_new(first) {
        span.insert_before(&span.tree.new_text(" "));
    }
}

/// Whether an element beside it has its name and class.
fn has_twin(element: &NodeRef<'_>) -> bool {
    let beside = [element.prev_element_sibling(), element.next_element_sibling()];
    beside
        .iter()
        .flatten()
        .any(|other| other.node_name() == element.node_name() && other.class() == element.class())
}

fn is_cell(element: &NodeRef<'_>) -> bool {
    /// So that nested elements are not each read whole.
    const MOST_NODES: usize = 16;
    element.descendants_it().nth(MOST_NODES).is_none()
        && element.text().trim().len() <= LONGEST_CELL
}
