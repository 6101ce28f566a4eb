//! What the sender of a message wrote, without quoted replies and the signature.

use super::quoted_header::{Subject, has_time};

/// The verb of "On Monday, Ana wrote:", as mail programs put it.
const WROTE: &[&str] =
    &["wrote", "writes", "a écrit", "schrieb", "escribió", "escreveu", "ha scritto", "schreef"];
#[rustfmt::skip]
const CLOSINGS: &[&str] = &[
    "regards", "best regards", "kind regards", "warm regards", "best", "best wishes", "all the best",
    "cheers", "sincerely", "yours sincerely", "thanks", "many thanks", "thank you", "cordialement",
    "mit freundlichen grüßen", "viele grüße", "saludos", "atenciosamente",
];
const DEVICE_NOTES: &[&str] =
    &["sent from my ", "get outlook for ", "envoyé de mon ", "von meinem "];

/// The most lines under a closing phrase that are taken for a name and an address.
const SIGNATURE_LINES: usize = 8;

/// If the message forwards another, that one's text is its news, and stays. Its sender is added
/// to `forwarded`.
pub(super) fn of(text: &str, subject: &Subject, forwarded: &mut Vec<String>) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let mut kept: Vec<&str> = Vec::new();
    let (mut at, mut in_signature, mut forwards) = (0, false, subject.forwards);
    while let Some(&line) = lines.get(at) {
        let rest = &lines[at..];
        let above = lines[at.saturating_sub(2)..at].iter().rfind(|line| !line.trim().is_empty());
        let after_rule = above.is_some_and(|line| is_rule(line) || is_banner(line));
        let (header, attribution) =
            (subject.header_lines(rest, after_rule), attribution_lines(rest));
        let is_mark = |mark| is_banner(line) && line.to_lowercase().contains(mark);
        let opens_header = || {
            let below = &rest[1..];
            let below = below.strip_prefix(&[""]).unwrap_or(below);
            !below.is_empty() && subject.header_lines(below, true) > 0
        };
        if header > 0
            || is_mark("original message")
            || is_mark("forwarded message")
            || is_banner(line) && opens_header()
        {
            forwards &= header == 0 || !subject.answers(&rest[..header]);
            // A sender who adds no word passes the message on, whatever the subject says.
            forwards |= is_mark("forwarded message") || kept.iter().all(|line| line.is_empty());
            if !forwards {
                break;
            }
            forwarded.extend(subject.sender(&rest[..header]));
            drop_signature(&mut kept);
            in_signature = false;
            kept.push("");
        } else if line == "-- "
            || is_mark("next part")
            || (line.trim_end() == "--" && ends_soon(&rest[1..]))
        {
            in_signature = true;
        } else if line.starts_with('>') && !line.starts_with(">From ") {
            kept.push(if forwards { line.trim_start_matches(['>', ' ']) } else { "" });
        } else if attribution == 0 && !in_signature && !is_rule(line) {
            kept.push(if line.trim().is_empty() { "" } else { line });
        }
        // At once, so that no later search for a signature goes through a long run of them.
        if kept.ends_with(&["", ""]) {
            kept.pop();
        }
        at += header.max(attribution).max(1);
    }
    drop_signature(&mut kept);
    kept.join("\n")
}

/// Whether a signature's worth of lines is all that is left before the end or a quotation.
fn ends_soon(lines: &[&str]) -> bool {
    let own = lines.iter().take(3 * SIGNATURE_LINES).take_while(|line| !line.starts_with('>'));
    own.filter(|line| !line.trim().is_empty()).count() <= SIGNATURE_LINES
}

fn is_rule(line: &str) -> bool {
    line.len() > 3 && line.trim_end().chars().all(|c| matches!(c, '_' | '-' | '='))
}

/// A few words between dashes, or Apple's line, as above a quoted or forwarded message.
fn is_banner(line: &str) -> bool {
    let line = line.trim();
    line.len() < 80
        && line.starts_with("--")
        && line.ends_with("--")
        && !is_rule(line)
        && line.len() > 4
        || line == "Begin forwarded message:"
}

/// The length of the "On Monday, Ana wrote:" that starts here, if one does. It may be wrapped.
fn attribution_lines(lines: &[&str]) -> usize {
    let is_dated = |line: &str| line.contains(|c: char| c.is_ascii_digit() || c == '@');
    let opens =
        ["On ", "Le ", "Am ", "El ", "Em ", "Il ", "Op "].iter().any(|o| lines[0].starts_with(o));
    let most = if opens && is_dated(lines[0])
        || has_time(lines[0]) && lines[0].trim_end().ends_with('>')
    {
        2
    } else {
        1
    };
    let Some(last) = lines.iter().take(most).position(|line| line.trim_end().ends_with(':')) else {
        return 0;
    };
    let text = lines[..=last].join(" ");
    // Without a quotation below it, as when that was HTML, it is still one if nothing follows.
    let next = lines[last + 1..].iter().find(|line| !line.trim().is_empty());
    let leads_quote = next.is_none_or(|line| line.starts_with('>'));
    // In any language it gives the time and the sender's address.
    let has_shape = next.is_some() && has_time(&text) && text.contains('@');
    if leads_quote && (has_shape || WROTE.iter().any(|verb| text.contains(verb))) {
        last + 1
    } else {
        0
    }
}

/// Drops a closing phrase with the short lines under it, and a phone's note.
fn drop_signature(lines: &mut Vec<&str>) {
    let filled = lines.iter().enumerate().rev().filter(|(_, line)| !line.is_empty());
    let is_sentence = |line: &str| {
        line.split_whitespace().count() > 4 && line.trim_end().ends_with(['.', '?', '!'])
    };
    let tail = filled.take(SIGNATURE_LINES).take_while(|(_, l)| l.len() < 72 && !is_sentence(l));
    let start = tail.filter(|(at, line)| {
        let line = line.trim().trim_end_matches([',', '!', '.']).to_lowercase();
        *at > 0
            && (CLOSINGS.contains(&&*line)
                || DEVICE_NOTES.iter().any(|note| line.starts_with(note)))
    });
    if let Some((at, _)) = start.last() {
        lines.truncate(at);
    }
}
