//! The "From: … Sent: …" block above a quoted message, known by its shape in any language.

/// More lines than any program writes, with long lists of recipients wrapped.
const MOST_LINES: usize = 16;

/// What a message's own headers say of the text under them.
pub(super) struct Subject {
    /// Without tags and prefixes, in lower case.
    topic: String,
    /// Whether it answers or forwards another message.
    pub(super) follows: bool,
    pub(super) forwards: bool,
    is_vs: bool,
}

impl Subject {
    pub(super) fn new(subject: &str, is_reply: bool) -> Self {
        /// What mail programs put before the subject of a forward.
        #[rustfmt::skip]
        const FORWARD: &[&str] = &[
            "fw", "fwd", "wg", "tr", "rv", "enc", "i", "vb", "vl", "pd", "doorst", "vs", "ilt", "továbbítás",
            "пересл", "πρθ", "转发", "轉寄", "転送", "전달",
        ];
        let subject = subject.to_lowercase().replace('：', ":");
        let (mut rest, mut first) = (subject.trim(), None);
        loop {
            let tags = [('[', ']'), ('(', ')'), ('*', '*'), ('{', '}')];
            let tag = tags.iter().find_map(|&(open, close)| {
                Some(rest.strip_prefix(open)?.trim_start_matches(open).split_once(close)?.1)
            });
            let prefix = rest.split_once(':').filter(|(name, _)| !name.trim().contains(' '));
            rest = match (tag, prefix) {
                (Some(after), _) => after.trim_start_matches(['*', ':', ' ']),
                (None, Some((name, after))) => {
                    // A longer word, such as "External", is a tag too.
                    let name = Some(name.trim()).filter(|n| *n != "ext");
                    first =
                        first.or(name.filter(|n| n.chars().count() <= 4 || FORWARD.contains(n)));
                    after.trim_start()
                }
                (None, None) => break,
            };
        }
        let forwards = first.is_some_and(|name| FORWARD.contains(&name)) || rest.ends_with("(fwd)");
        let follows = is_reply || forwards || first.is_some();
        Self { topic: rest.to_owned(), follows, forwards, is_vs: first == Some("vs") }
    }

    /// Whether the message under a quoted header is answered, whatever the prefix says: "VS"
    /// forwards in Danish and Norwegian, but answers in Finnish.
    pub(super) fn answers(&self, header: &[&str]) -> bool {
        self.is_vs && header[0].contains("Lähettäjä")
    }

    /// Who sent the message under a quoted header: its first field that is no subject or date.
    pub(super) fn sender(&self, header: &[&str]) -> Option<String> {
        let is_sender =
            |value: &&str| !self.is_echoed_by(value) && (value.contains('@') || !has_time(value));
        let fields = header.iter().filter(|line| !line.trim_start().starts_with("Subject"));
        let value = fields.filter_map(|line| field(line)).find(is_sender)?;
        let mut parts = value.split(['<', '[', '>']).map(|part| part.trim().trim_matches('"'));
        parts.find(|part| !part.is_empty()).map(String::from)
    }

    fn is_echoed_by(&self, value: &str) -> bool {
        !self.topic.is_empty() && value.to_lowercase().ends_with(&self.topic)
    }

    pub(super) fn is_digest(&self) -> bool {
        self.topic.contains("digest")
    }

    /// The length of the quoted header that starts here, if one does. A booking has "From", "To"
    /// and "Date" as well, so it takes a sender's address or this very subject, or a rule above.
    pub(super) fn header_lines(&self, lines: &[&str], after_rule: bool) -> usize {
        if field(lines[0]).is_none() {
            return 0;
        }
        let is_wrapped = |at: usize| lines[at].contains('@') && lines[at - 1].contains('@');
        let belongs = |&at: &usize| field(lines[at]).is_some() || is_wrapped(at);
        let length = (0..lines.len().min(MOST_LINES)).take_while(belongs).count();
        let values: Vec<&str> = lines[..length].iter().filter_map(|line| field(line)).collect();
        let is_dated = values.iter().any(|value| has_time(value));
        let has_sender = values.first().is_some_and(|value| value.contains('@'));
        let echoes = values.iter().any(|value| self.is_echoed_by(value));
        let has_address = values.iter().any(|value| value.contains('@'));
        let is_header = values.len() >= 3
            && match self.follows {
                true => {
                    after_rule && !lines[0].contains(char::is_numeric)
                        || echoes
                        || has_sender && is_dated
                }
                false => is_dated && has_address && (echoes || has_sender && after_rule),
            };
        if is_header { length } else { 0 }
    }
}

/// The value of `Name: value`, where the name is a word or two.
pub(super) fn field(line: &str) -> Option<&str> {
    let (name, value) = line.split_once([':', '：'])?;
    let name = name.trim_matches(|c: char| c.is_whitespace() || c == '*');
    let is_name = name.chars().all(|c| c.is_alphabetic() || " -".contains(c) || !c.is_ascii());
    (is_name
        && (1..40).contains(&name.len())
        && name.split(' ').count() <= 2
        && !value.starts_with("//"))
    .then(|| value.trim_matches(|c: char| c.is_whitespace() || c == '*'))
}

/// Whether it has a time of day or a year.
pub(super) fn has_time(text: &str) -> bool {
    let is_time = |w: &[u8]| w[1] == b':' && [w[0], w[2], w[3]].iter().all(u8::is_ascii_digit);
    let is_year = |n: &str| n.len() == 4 && (n.starts_with("19") || n.starts_with("20"));
    text.as_bytes().windows(4).any(is_time)
        || text.split(|c: char| !c.is_ascii_digit()).any(is_year)
}
