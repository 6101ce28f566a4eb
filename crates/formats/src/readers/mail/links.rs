//! The addresses that the plain text of a mail has in place of links.

/// A run of letters and digits this long identifies a reader or a click.
const SHORTEST_TOKEN: usize = 20;
/// A bare address with such a run is kept up to this length, as that of a commit is.
const LONGEST_BARE: usize = 110;

/// The text without the addresses that programs put after a link's words, as in `fares ( URL )`
/// and `fares<URL>`, and without those that track the reader. One that a person typed stays.
pub(super) fn without_tracking(text: &str) -> String {
    let (mut kept, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find("http") {
        kept += &rest[..start];
        rest = &rest[start..];
        let length =
            rest.find(|c: char| c.is_whitespace() || "<>)]".contains(c)).unwrap_or(rest.len());
        let (address, after) = rest.split_at(rest[..length].trim_end_matches(['.', ',']).len());
        let before = kept.trim_end();
        let enclosed =
            [('(', ')'), ('<', '>'), ('[', ']')].into_iter().find_map(|(open, close)| {
                Some((before.strip_suffix(open)?, after.trim_start().strip_prefix(close)?))
            });
        rest = after;
        match enclosed {
            _ if !address.contains("://") => kept += address,
            Some((words, after))
                if tracks(address)
                    || before.len() < kept.len()
                    || before.ends_with('[')
                    || words.ends_with(char::is_alphanumeric) =>
            {
                kept.truncate(words.trim_end().len());
                rest = after;
            }
            _ if tracks(address) && address.len() > LONGEST_BARE => {}
            _ => kept += address.split("?utm_").next().unwrap_or(address),
        }
    }
    kept + rest
}

fn tracks(address: &str) -> bool {
    let is_token =
        |run: &str| run.len() >= SHORTEST_TOKEN && run.contains(|c: char| c.is_ascii_digit());
    let mut runs = address.split(|c: char| !c.is_ascii_alphanumeric());
    runs.any(|run| is_token(run) || ["utm", "click", "track", "redirect"].contains(&run))
}
