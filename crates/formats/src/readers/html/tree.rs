//! A page's tree, within limits that the HTML parser does not have.

use std::collections::HashSet;

use dom_query::{Document as Tree, NodeRef};
use html5ever::{ParseOpts, parse_document, tendril::TendrilSink, tree_builder::TreeBuilderOpts};
use html5gum::{
    Span, Tokenizer,
    emitters::callback::{CallbackEmitter, CallbackEvent},
};

use crate::{
    Error, ErrorKind,
    limits::{MAX_ATTRIBUTES, MAX_DEPTH, MAX_NODES},
};

/// The page's tree. Parsing is quadratic in depth, so depth is checked as the tree grows.
pub(super) fn parse(mut html: &str) -> Result<Tree, Error> {
    /// Too few bytes to nest far past the limit.
    const STEP: usize = 1 << 14;
    if has_crowded_element(html) {
        let what = "attributes on one element";
        return Err(ErrorKind::TooMany { what, limit: MAX_ATTRIBUTES }.into());
    }
    let tree_builder = TreeBuilderOpts { scripting_enabled: false, ..Default::default() };
    let mut parser =
        parse_document(Tree::default(), ParseOpts { tree_builder, ..Default::default() });
    while !html.is_empty() {
        let (step, rest) = html.split_at(html.ceil_char_boundary(STEP));
        parser.process(step.into());
        html = rest;
        // Unclosed `b` or `font` elements are copied into each later paragraph.
        if parser.tokenizer.sink.sink.tree.len() > MAX_NODES {
            let what = "elements and runs of text";
            return Err(ErrorKind::TooMany { what, limit: MAX_NODES }.into());
        }
        let root = parser.tokenizer.sink.sink.root();
        // The root and the text at the end are no levels.
        if std::iter::successors(Some(root), growing_child).nth(MAX_DEPTH + 2).is_some() {
            return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
        }
    }
    let tree = parser.finish();
    let mut pending = vec![(tree.root(), 0)];
    while let Some((node, depth)) = pending.pop() {
        if depth > MAX_DEPTH {
            return Err(ErrorKind::TooDeep { limit: MAX_DEPTH }.into());
        }
        pending.extend(node.children_it(false).filter(NodeRef::is_element).map(|c| (c, depth + 1)));
    }
    drop(pending);
    Ok(tree)
}

/// The child that the parser adds to. Content that is misplaced in a table goes before the table.
fn growing_child<'a>(node: &NodeRef<'a>) -> Option<NodeRef<'a>> {
    let last = node.last_child()?;
    let length =
        |node| std::iter::successors(Some(node), NodeRef::last_child).take(MAX_DEPTH).count();
    let before = last.prev_sibling().filter(|_| last.has_name("table"));
    before.filter(|before| length(*before) > length(last)).or(Some(last))
}

/// Whether an element has too many attributes. The parser compares each with all before it.
fn has_crowded_element(html: &str) -> bool {
    // The attributes of every `html` or `body` tag go to one element.
    let (mut count, mut merges, mut merged) = (0, false, HashSet::new());
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } => {
                (count, merges) = (0, matches!(name, b"html" | b"body"));
            }
            CallbackEvent::AttributeName { name } => {
                count += 1;
                merged.extend(merges.then(|| name.to_vec()));
            }
            CallbackEvent::AttributeValue { .. } => {}
            _ => (count, merges) = (0, false),
        }
        (count.max(merged.len()) > MAX_ATTRIBUTES).then_some(())
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).next().is_some()
}
