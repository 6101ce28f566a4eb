//! The terms of an English sentence: lemmas, names and amounts.

use tidings_text::{
    Language, Quantity, Sentence,
    tagger::{Entity, EntityKind, Tag, Token, tag},
};

use super::{parameters::TermType, vocabulary::Vocabulary};

impl<'a> Vocabulary<'a> {
    pub(super) fn read_tagged(&mut self, sentence: Sentence<'a>, terms: &mut Vec<u32>) {
        let tagged = tag(sentence.text());
        let mut quantities = None;
        let mut next = 0;
        for entity in &tagged.entities {
            terms.extend(
                tagged.tokens[next..entity.tokens.start]
                    .iter()
                    .filter_map(|token| self.word(token)),
            );
            next = entity.tokens.end;
            let term_type = entity_type(entity.kind);
            let spelling = if term_type.is_name() {
                name_spelling(entity.name)
            } else {
                amount_spelling(
                    entity,
                    sentence,
                    quantities.get_or_insert_with(|| sentence.quantities()),
                )
            };
            // In a query, a name that the documents lack is often just words with capitals.
            if self.settled.is_some()
                && term_type.is_name()
                && !self.spelled.contains_key(&spelling)
            {
                let words = tagged.tokens[entity.tokens.clone()].iter();
                terms.extend(words.filter_map(|token| self.word_of_name(token, term_type)));
            } else {
                let id = self.id(spelling);
                terms.push(self.vote(id, term_type));
            }
        }
        terms.extend(tagged.tokens[next..].iter().filter_map(|token| self.word(token)));
    }

    fn word(&mut self, token: &Token<'a>) -> Option<u32> {
        let term_type = word_type(token.tag)?;
        let key = (token.text, term_type);
        let id = self.words.get(&key).copied().unwrap_or_else(|| {
            let lemma = token.lemma();
            let id = is_content(&lemma).then(|| self.id(lemma));
            self.words.insert(key, id);
            id
        });
        Some(self.vote(id?, term_type))
    }

    fn word_of_name(&mut self, token: &Token, term_type: TermType) -> Option<u32> {
        word_type(token.tag)?;
        let lemmas = [Tag::ProperNoun, Tag::Noun, Tag::Verb].map(|tag| {
            let mut token = token.clone();
            token.tag = tag;
            token.lemma()
        });
        let known = lemmas.iter().find(|&lemma| self.spelled.contains_key(lemma));
        let id = self.id(known.unwrap_or(&lemmas[0]).clone());
        Some(self.vote(id, term_type))
    }
}

fn is_content(lemma: &str) -> bool {
    Language::ENGLISH.terms(lemma).any(|term| term.is_content())
}

fn word_type(tag: Tag) -> Option<TermType> {
    match tag {
        Tag::Noun | Tag::ProperNoun => Some(TermType::Noun),
        Tag::Verb => Some(TermType::Verb),
        Tag::Adjective => Some(TermType::Adjective),
        Tag::Adverb => Some(TermType::Adverb),
        _ => None,
    }
}

fn entity_type(kind: EntityKind) -> TermType {
    match kind {
        EntityKind::Person => TermType::Person,
        EntityKind::Place => TermType::Place,
        EntityKind::Organisation => TermType::Organisation,
        EntityKind::Number => TermType::Number,
        EntityKind::Money => TermType::Money,
        _ => TermType::OtherName,
    }
}

/// A name in lower case, with single spaces and no full stops or leading article.
fn name_spelling(name: &str) -> String {
    let mut spelling = String::with_capacity(name.len());
    for word in name.strip_prefix("The ").unwrap_or(name).split_whitespace() {
        if !spelling.is_empty() {
            spelling.push(' ');
        }
        let letters = word.chars().filter(|&c| c != '.').flat_map(char::to_lowercase);
        spelling.extend(letters.map(|c| if c == '’' { '\'' } else { c }));
    }
    spelling
}

/// An amount by its value, so that "2.5 million" is "2,500,000".
fn amount_spelling(entity: &Entity, sentence: Sentence, quantities: &[Quantity]) -> String {
    let start = |quantity: &Quantity| {
        sentence.tokens()[quantity.tokens.start].span().start - sentence.span().start
    };
    let index = quantities.partition_point(|quantity| start(quantity) < entity.span.start);
    let sign = if entity.kind == EntityKind::Money { '$' } else { '#' };
    match quantities.get(index).filter(|&quantity| start(quantity) < entity.span.end) {
        Some(quantity) => format!("{sign}{}", quantity.value),
        None => format!("{sign}{}", entity.text.to_lowercase()),
    }
}
