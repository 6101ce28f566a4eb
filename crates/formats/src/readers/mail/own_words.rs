//! What the sender of a message wrote, without quoted replies and the signature.

/// The verb of "On Monday, Ana wrote:", as mail programs put it.
const WROTE: &[&str] =
    &["wrote", "writes", "a écrit", "schrieb", "escribió", "escreveu", "ha scritto", "schreef"];
const SENDER: &[&str] = &["from", "von", "de", "da", "van"];
#[rustfmt::skip]
const HEADERS: &[&str] = &[
    "sent", "date", "to", "cc", "subject", "reply-to", "gesendet", "datum", "an", "betreff",
    "envoyé", "à", "objet", "enviado", "para", "asunto", "assunto",
];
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

/// If the message `forwards` another, that one's text is its news, and stays.
pub(super) fn of(text: &str, forwards: bool) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let mut kept: Vec<&str> = Vec::new();
    let (mut at, mut in_signature) = (0, false);
    while let Some(&line) = lines.get(at) {
        let rest = &lines[at..];
        let (header, attribution) = (header_lines(rest), attribution_lines(rest));
        let is_mark = |mark| line.starts_with("--") && line.to_lowercase().contains(mark);
        if header > 0 || is_mark("original message") || is_mark("forwarded message") {
            if !forwards {
                break;
            }
            drop_signature(&mut kept);
            in_signature = false;
            kept.push("");
        } else if line == "-- " || (line.trim_end() == "--" && ends_soon(&rest[1..])) {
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

/// The length of the "From: … Sent: …" block that starts here, if one does.
fn header_lines(lines: &[&str]) -> usize {
    let is_one_of = |line: &str, names: &[&str]| {
        let name =
            line.split_once(':').map(|(name, _)| name.trim_matches([' ', '*', '>', '\u{a0}']));
        name.is_some_and(|name| name.len() < 12 && names.contains(&&*name.to_lowercase()))
    };
    if lines[0].starts_with('>') || !is_one_of(lines[0], SENDER) {
        return 0;
    }
    // A timetable has "From" and "To" as well, so it takes a third.
    let others = lines[1..].iter().take_while(|line| is_one_of(line, HEADERS)).count();
    if others >= 2 { others + 1 } else { 0 }
}

/// The length of the "On Monday, Ana wrote:" that starts here, if one does. It may be wrapped.
fn attribution_lines(lines: &[&str]) -> usize {
    let is_dated = |line: &str| line.contains(|c: char| c.is_ascii_digit() || c == '@');
    let opens =
        ["On ", "Le ", "Am ", "El ", "Em ", "Il ", "Op "].iter().any(|o| lines[0].starts_with(o));
    let most = if opens && is_dated(lines[0]) { 2 } else { 1 };
    let Some(last) = lines.iter().take(most).position(|line| line.trim_end().ends_with(':')) else {
        return 0;
    };
    let text = lines[..=last].join(" ");
    // Without a quotation below it, as when that was HTML, it is still one if nothing follows.
    let next = lines[last + 1..].iter().find(|line| !line.trim().is_empty());
    let leads_quote = next.is_none_or(|line| line.starts_with('>'));
    if leads_quote && WROTE.iter().any(|verb| text.contains(verb)) { last + 1 } else { 0 }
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
