//! Names with their titles, numbers and amounts, each as one term.

use std::ops::Range;

use super::{Entity, EntityKind, Token, amounts::amount_at};
use crate::{Language, WordClass};

fn is_listed(token: &Token, class: WordClass) -> bool {
    token.text.starts_with(char::is_uppercase)
        && Language::ENGLISH.classes(token.text.trim_end_matches('.')).has(class)
}

/// Gives names their titles, and finds the amounts between them.
pub(super) fn collect<'a>(
    sentence: &'a str,
    tokens: &[Token],
    names: impl Iterator<Item = (Range<usize>, EntityKind)>,
) -> Vec<Entity<'a>> {
    let entity = |kind, range: Range<usize>, name_start: usize| {
        let span = tokens[range.start].span.start..tokens[range.end - 1].span.end;
        let name = &sentence[tokens[name_start].span.start..span.end];
        Entity { kind, text: &sentence[span.clone()], name, span, tokens: range }
    };
    let is_title = |token: &&Token| {
        is_listed(token, WordClass::Title) || is_listed(token, WordClass::TitlePart)
    };
    let mut names = names
        .filter(|(name, _)| name.len() > 1 || !is_listed(&tokens[name.start], WordClass::Title))
        .peekable();
    let mut entities: Vec<Entity> = Vec::new();
    let mut index = 0;
    while index < tokens.len() {
        // A name inside an amount, like the "US" of "US$5", gives way to it.
        while names.next_if(|(name, _)| name.start < index).is_some() {}
        let amount = amount_at(&tokens[index..]);
        let is_money = matches!(amount, Some((_, EntityKind::Money)));
        if let Some((name, mut kind)) = names.next_if(|(name, _)| name.start == index && !is_money)
        {
            let free = entities.last().map_or(0, |entity| entity.tokens.end);
            let start = index - tokens[free..index].iter().rev().take_while(is_title).count();
            let leading = &tokens[index..name.end - 1];
            let titled =
                leading.iter().rposition(|token| is_listed(token, WordClass::Title)).unwrap_or(0);
            let mut name_start =
                index + titled + leading[titled..].iter().take_while(is_title).count();
            // Not so in "Governor of Ohio".
            let has_capital = |token: &Token| token.text.starts_with(char::is_uppercase);
            if !has_capital(&tokens[name_start]) {
                name_start = index;
            } else if tokens[start..name_start]
                .iter()
                .any(|token| is_listed(token, WordClass::Title))
            {
                kind = EntityKind::Person;
            }
            entities.push(match kind {
                EntityKind::Person => entity(kind, start..name.end, name_start),
                _ => entity(kind, name.clone(), name.start),
            });
            index = name.end;
        } else if let Some((length, kind)) = amount {
            entities.push(entity(kind, index..index + length, index));
            index += length;
        } else {
            index += 1;
        }
    }
    entities
}
