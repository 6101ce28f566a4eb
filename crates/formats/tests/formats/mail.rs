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
fn forwards_within_forwards_are_read_up_to_the_limit() {
    let mail = |depth| {
        let nested = "Content-Type: message/rfc822\n\n".repeat(depth);
        let parts = format!("--b\n\nIt is shut.\n--b\n{nested}Subject: Bridge\n\nDeep.\n--b--\n");
        format!("Content-Type: multipart/mixed; boundary=b\n\n{parts}")
    };
    assert_eq!(one("a.eml", mail(99)).text, "It is shut.\n\nDeep.");
    assert!(refusal("a.eml", mail(20_000)).contains("limit of 100 levels"));
    let encoded = "Content-Type: message/rfc822\nContent-Transfer-Encoding: quoted-printable\n\n";
    assert!(refusal("a.eml", encoded.to_owned() + &mail(20_000)).contains("limit of 100 levels"));
}

#[test]
fn the_last_alternative_that_has_text_is_read() {
    let mail = |plain: &str, html: &str| {
        let parts = format!("--b\n\n{plain}\n--b\nContent-Type: text/html\n\n{html}\n--b--");
        body("Content-Type: multipart/alternative; boundary=b", &parts)
    };
    assert_eq!(mail("See our site.", "<p>It is shut."), "It is shut.");
    assert_eq!(mail("It is shut.", "<img src=a>"), "It is shut.");
}

#[test]
fn a_part_is_decoded_as_it_declares_and_an_attachment_is_left_out() {
    let parts = "--b\nContent-Type: text/plain; charset=koi8-r\nContent-Transfer-Encoding: base64\n\n\
                 7c/T1A==\n--b\nContent-Disposition: attachment\n\nA log.\n--b--";
    assert_eq!(body("Content-Type: multipart/mixed; boundary=b", parts), "Мост");
}

#[test]
fn a_quoted_header_is_known_in_any_language() {
    for header in [
        "Od: Zoë <z@example.org>\nWysłano: 4 marca 2024 09:14\nDo: Ana\nTemat: Most",
        "发件人：Zoë\n发送时间：2024年3月4日\n收件人：Ana\n主题：Bridge",
        "-----Alkuperäinen viesti-----\nLähettäjä: Zoë\nLähetetty: maanantai\nAihe: Silta",
        "4. 3. 2024 v 9:14 Zoë <z@example.org> napsala:\n> Co?",
    ] {
        let quoted = if header.ends_with("Co?") { "" } else { "\n\nIs it open?" };
        let text = format!("It is shut.\n\n{header}{quoted}");
        assert_eq!(body("Subject: Odp: Bridge", &text), "It is shut.", "{header}");
    }
}

#[test]
fn a_booking_or_an_invitation_is_no_quoted_header() {
    for fields in [
        "From: Calder\nTo: Holm\nDate: 4 March 2024 09:14",
        "When: 4 March 2024 09:14\nWhere: Room 2\nContact: z@example.org",
    ] {
        let text = format!("Here it is.\n\n{fields}\n\nBring a pass.");
        assert_eq!(body("Subject: Re: Monday", &text), text);
    }
}

#[test]
fn tags_do_not_hide_a_forward() {
    let text = "FYI.\n\nFrom: Zoë <z@example.org>\nSent: 4 March 2024\nTo: Ana\n\nIt is shut.";
    for subject in ["[ext] [roads] Fwd: x", "**SPAM** WG: x", "EXTERNAL: FW: x", "x (fwd)"] {
        assert_eq!(body(&format!("Subject: {subject}"), text), "FYI.\n\nIt is shut.", "{subject}");
    }
    assert_eq!(body("Subject: [ext] Re: Fwd: x", text), "FYI.");
}

#[test]
fn each_post_of_a_digest_is_a_document_with_its_sender() {
    let posts =
        ["From: Ana <a@example.org>\n\nIt is shut.\n", "From: Zoë <z@example.org>\n\nI go.\n"];
    let rule = "-".repeat(30);
    let plain = format!(
        "Subject: x\n\nTopics\n{rule}\n\n{}\n{rule}\n\n{}\n{rule}\nEnd",
        posts[0], posts[1]
    );
    let mime = format!(
        "Content-Type: multipart/digest; boundary=b\n\n--b\n\n{}--b\n\n{}--b--",
        posts[0], posts[1]
    );
    for digest in [plain, mime] {
        let documents = read("a.eml", digest);
        assert_eq!(texts(&documents), ["It is shut.", "I go."]);
        assert_eq!(documents[1].author.as_deref(), Some("Zoë"));
    }
}

#[test]
fn links_that_a_program_wrote_out_are_dropped_and_typed_ones_stay() {
    let text = "Fares ( https://e.org/f ) rise<https://e.org/r> in May [https://e.org/click/7].";
    assert_eq!(body("Subject: x", text), "Fares rise in May.");
    let typed = "The plan (https://e.org/plan) is at https://e.org/docs.";
    assert_eq!(body("Subject: x", typed), typed);
}

#[test]
fn only_the_live_messages_of_a_maildir_are_read() {
    let message = |id: &str| format!("Message-ID: <{id}>\n\nText of {id}.");
    let folder = folder(&[
        ("cur/17.M1.host.org:2,S", &message("read")),
        ("cur/18.M2.host.org:2,ST", &message("trashed")),
        ("new/19.M3.host.txt", &message("fresh")),
        ("tmp/20", &message("unfinished")),
        (".Trash/cur/21", &message("binned")),
        ("dovecot-uidlist", "3 V1 N4"),
    ]);
    let contents = tidings_formats::disk::read([folder.path()], &Options::default()).unwrap();
    assert_eq!(contents.documents.iter().map(|d| &*d.id).collect::<Vec<_>>(), ["read", "fresh"]);
}
