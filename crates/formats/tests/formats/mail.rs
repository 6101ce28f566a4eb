use super::*;

fn body(headers: &str, body: &str) -> String {
    one("a.eml", format!("From: a@example.org\n{headers}\n\n{body}")).text
}

#[test]
fn a_reply_keeps_only_its_own_words() {
    let document = one("reply.eml", sample("reply.eml"));
    assert_eq!(
        document.text,
        "The footpath to the café reopens on Friday.\n\nThe road stays shut until May."
    );
    assert_eq!(document.title.as_deref(), Some("Re: Café access"));
    assert_eq!(date(&document), "2024-03-05T09:00:00Z");
    assert_reads_alike_however_saved("reply.eml");
    assert_eq!(one("reply.eml", sample("reply.eml").replace('\n', "\r")), document);
}

#[test]
fn each_way_to_quote_or_sign_is_dropped() {
    for rest in [
        "-- \nAna Voss, who is paid to look after all of the bridges.",
        "Sent from my phone",
        "-----Original Message-----\nIs it open?",
        "________\nFrom: Zoë\nSent: Monday\nTo: Ana\n\nIs it open?",
        "Am 4. März 2024 schrieb Zoë:\n> Ist sie offen?",
    ] {
        assert_eq!(
            body("Subject: Re: x", &format!("It is shut.\n\n{rest}")),
            "It is shut.",
            "{rest}"
        );
    }
    let html = "<p>It is shut.</p><div class=gmail_quote>Zoë wrote:<div>Open?</div></div>";
    assert_eq!(body("Content-Type: text/html", html), "It is shut.");
}

#[test]
fn prose_that_looks_like_a_quote_or_signature_stays() {
    for text in [
        "The inspector wrote:\nThe pier is cracked.",
        "Hello.\nThanks!\nThe bridge will stay shut until May.",
        "It is shut.\n--\nThe ferry runs instead.\n\n1\n2\n3\n4\n5\n6\n7\n8",
    ] {
        assert_eq!(body("Subject: x", text), text);
    }
}

#[test]
fn a_forwarded_message_is_kept() {
    let text =
        "See this.\n\n---- Forwarded message ----\nFrom: Zoë\nDate: Monday\nTo: Ana\n\nIt is shut.";
    assert_eq!(body("Subject: Fwd: x", text), "See this.\n\nIt is shut.");
}

#[test]
fn flowed_lines_are_joined() {
    assert_eq!(body("Content-Type: text/plain; format=flowed", "It is \nshut."), "It is shut.");
}

#[test]
fn an_mbox_gives_a_document_for_each_message() {
    let mbox = "From a Mon Mar  4 10:00:00 2024\nFrom: a@example.org\nMessage-ID: <m1>\n\n>From May.\n\n\
                From b Tue Mar  5 10:00:00 2024\nFrom: b@example.org\nSubject: x\n\nTwo.\n";
    let documents = read("-", mbox);
    assert_eq!(texts(&documents), ["From May.", "Two."]);
    assert_eq!([&documents[0].id, &documents[1].id], ["m1", "-#2"]);
}

#[test]
fn forwarded_messages_are_read_to_any_depth() {
    let nested = "Content-Type: message/rfc822\n\n".repeat(20_000);
    let parts = format!("--b\n\nIt is shut.\n--b\n{nested}Subject: Bridge\n\nDeep.\n--b--\n");
    let mail = format!("Content-Type: multipart/mixed; boundary=b\n\n{parts}");
    assert_eq!(one("a.eml", mail).text, "It is shut.\n\nDeep.");
}
