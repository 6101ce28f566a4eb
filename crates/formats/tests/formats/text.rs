use tidings_formats::{Format, unique_ids};

use super::*;

#[test]
fn plain_text_is_kept_as_it_is() {
    let text = sample("notice.txt");
    assert_eq!(one("notice.txt", &text), Document::new("notice.txt", text));
    assert_reads_alike_however_saved("notice.txt");
}

#[test]
fn legacy_encodings_are_recognised() {
    let cases = [
        (encoding_rs::WINDOWS_1251, "Мост закрыли в понедельник после проверки опор."),
        (encoding_rs::SHIFT_JIS, "橋は月曜日に閉鎖されました。修理には六週間かかります。"),
    ];
    for (encoding, text) in cases {
        assert_eq!(one("a.txt", encoding.encode(text).0).text, text);
    }
}

#[test]
fn terminal_codes_are_removed_whole() {
    let text =
        "The \x1b[1;31mbridge\x1b[0m is \x1b]0;title\x07shut\u{202e}.\rIt re\u{ad}opens\x08.";
    assert_eq!(one("a.txt", text).text, "The bridge is shut.\nIt reopens.");
}

#[test]
fn an_accent_is_composed_wherever_it_falls() {
    for lead in (0..140).map(|length| "a".repeat(length)) {
        assert_eq!(one("a.txt", format!("{lead}e\u{301}")).text, format!("{lead}é"));
    }
}

#[test]
fn an_empty_input_has_no_documents() {
    for &format in Format::ALL {
        assert_eq!(read(&format!("a.{format}"), " \n"), []);
    }
}

#[test]
fn binary_data_is_refused_by_name() {
    let bytes: Vec<u8> = (0..=255).collect();
    assert!(refusal("a.txt", &bytes).starts_with("a.txt: this is a binary file"));
    assert!(refusal("-", gzip(&bytes)).contains("binary"));
}

#[test]
fn cut_gzip_is_refused() {
    assert!(refusal("a.txt.gz", &gzip(sample("notice.txt"))[..60]).contains("not valid gzip"));
}

#[test]
fn unknown_xml_is_not_read_as_prose() {
    assert!(refusal("a.xml", "<project><name>x</name></project>").contains("not a supported"));
}

#[test]
fn prose_that_starts_like_another_format_is_text() {
    for text in ["[Update] It is shut.", "From Monday: no buses.", "<3 this bridge", "{sic} it is"]
    {
        assert_eq!(one("-", text).text, text);
    }
}

#[test]
fn a_chosen_format_overrules_the_extension() {
    let as_text = options(|o| o.format = Some("TXT".parse().unwrap()));
    assert_eq!(texts(&read_with("a.html", "<p>x</p>", &as_text)), ["<p>x</p>"]);
}

#[test]
fn an_unknown_format_name_lists_the_valid_ones() {
    assert!("rtf".parse::<Format>().unwrap_err().to_string().contains("text, markdown, html"));
}

#[test]
fn an_error_is_safe_for_a_terminal() {
    assert!(refusal("a\x1b[2J\n.json", "{").starts_with("a .json: line 1: "));
}

#[test]
fn copies_count_once_and_namesakes_both_stay_in_any_order() {
    let mut documents = [("a", "One."), ("a", "Two."), ("a~2", "Three."), ("a", "One.")]
        .map(|(id, text)| Document::new(id, text));
    let expected = [("a", "One."), ("a~2", "Three."), ("a~3", "Two.")];
    for _ in 0..4 {
        documents.rotate_left(1);
        assert_eq!(unique_ids(documents.to_vec()), expected.map(|(id, t)| Document::new(id, t)));
    }
}

#[test]
fn utf16_without_a_byte_order_mark_is_refused_by_that_name() {
    for text in ["It is shut.", "Мост закрыт.", "大桥周一关闭，维修需要六周。\n"]
    {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert!(refusal("a.txt", bytes).contains("UTF-16 without a byte order mark"), "{text}");
        }
    }
}

#[test]
fn text_with_a_stray_zero_byte_is_not_taken_for_utf16() {
    for pad in ["", "A"] {
        let text = format!("{pad}{}\n", "The bridge is shut to all traffic. ".repeat(3));
        assert_eq!(one("a.txt", format!("{text}\0")).text, text);
    }
}
