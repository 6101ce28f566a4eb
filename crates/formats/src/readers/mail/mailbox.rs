//! Several messages in one text: an mbox, or the digest of a mailing list.

/// The messages of an mbox, each with the line that it starts on. A message starts at a "From "
/// line with a header under it, since many programs do not escape those in a body.
pub(super) fn messages(mbox: &[u8]) -> impl Iterator<Item = (usize, Vec<u8>)> {
    let mut lines = mbox.split_inclusive(|&byte| byte == b'\n').zip(1..).peekable();
    let mut start = lines.next().map(|(_, number)| number);
    std::iter::from_fn(move || {
        let (first, mut message) = (start.take()?, Vec::new());
        while let Some((line, number)) = lines.next() {
            if is_separator(line) && lines.peek().is_some_and(|(next, _)| is_header(next)) {
                start = Some(number);
                break;
            }
            let quotes = line.iter().take_while(|&&byte| byte == b'>').count();
            let is_escaped = quotes > 0 && line[quotes..].starts_with(b"From ");
            message.extend_from_slice(&line[usize::from(is_escaped)..]);
        }
        Some((first, message))
    })
}

/// "From ", a sender, and a time as `asctime` writes it, or nothing more.
fn is_separator(line: &[u8]) -> bool {
    let Some(rest) = line.trim_ascii_end().strip_prefix(b"From ") else { return false };
    let mut words = rest.split(|&byte| byte == b' ').filter(|word| !word.is_empty());
    let is_year = |word: &[u8]| word.len() == 4 && word.iter().all(u8::is_ascii_digit);
    words.clone().count() <= 1 || rest.contains(&b':') && words.any(is_year)
}

fn is_header(line: &[u8]) -> bool {
    let name =
        line.iter().take_while(|&&b| b.is_ascii_alphanumeric() || b"-_".contains(&b)).count();
    name > 0 && line.get(name) == Some(&b':')
}

/// The posts of a digest in plain text, which rules of hyphens part (RFC 1153). Each starts with
/// headers that name a sender.
pub(super) fn posts(text: &str) -> Vec<&str> {
    /// The shorter of the two rules.
    const RULE: &str = "\n------------------------------";
    let is_post = |part: &&str| {
        let head = || part.lines().take_while(|line| !line.trim().is_empty());
        head().next().is_some_and(|line| is_header(line.as_bytes()))
            && head().any(|line| line.starts_with("From:"))
    };
    let mut posts: Vec<&str> = Vec::new();
    // Where the last post starts. A rule within a post does not end it, if another post follows.
    let (mut open, mut at) = (None, text.find(RULE).unwrap_or(text.len()));
    for part in text[at..].split(RULE).skip(1) {
        let end = at + RULE.len() + part.len();
        let post = part.trim_start_matches('-').trim_start();
        if is_post(&post) {
            if let (Some(start), Some(last)) = (open, posts.last_mut()) {
                *last = &text[start..at];
            }
            open = Some(end - post.len());
            posts.push(post);
        }
        at = end;
    }
    posts
}
