use crate::corpus;

/// `|` marks each boundary in `marked`.
#[track_caller]
fn splits(marked: &str) {
    let corpus = corpus(&marked.replace('|', ""));
    let found: Vec<&str> = corpus.sentences().map(|s| s.text()).collect();
    assert_eq!(found, marked.split('|').map(str::trim).collect::<Vec<_>>());
}

#[test]
fn abbreviations_do_not_end_sentences() {
    splits("They named Dr. Lena V. Askerby of St. Orrin's to run it.| She starts on Jan. 5.");
    splits("A 5.8 quake at 4.15 a.m. Tuesday hit the U.S. Virgin Islands.| Nobody died.");
    splits("She moved to the U.S.| The firm, Velm Inc., stayed.");
    splits("Le maire, M. Aubrane, a parlé le 3 janv. 2020 à la radio.| Il est parti.");
    splits("Die Brücke ist seit dem 3. November gesperrt.| Sie wird für 2 Mio. Euro saniert.");
    splits("Поток воды разрушил мост на ул. Садовой.| Жителей разместили в школе.");
}

#[test]
fn hard_wraps_are_not_boundaries() {
    splits(
        "The finance team will switch to the new\r\nsystem on the first working day of\r\nJune.| Receipts go to the desk of Mara\r\nOstrell from then on.",
    );
}

#[test]
fn a_headline_stands_apart() {
    splits("Ferry runs aground\n|Rescuers reached the ship off Halbrenn before dawn on Monday.");
    splits("Ferry runs aground off Halbrenn\n|The ship struck a reef early on\nMonday.");
    let corpus = corpus("Ferry runs aground\n\nBy Ann Lee\n\nThe ship struck a reef. It sank.");
    let found: Vec<_> = corpus.sentences().map(|s| (s.is_headline(), s.position())).collect();
    assert_eq!(found, [(true, 0), (false, 0), (false, 0), (false, 1)]);
}

#[test]
fn an_unclosed_quote_swallows_nothing() {
    splits("He said \"we will rebuild.| The bridge is shut.| Buses run late.");
    splits("\"Is it safe?\" she asked.| \"It is.\"| They crossed (slowly. Very slowly) at noon.");
}

#[test]
fn sentences_inside_a_quotation_are_marked() {
    let corpus =
        corpus("\"It broke. We fled. All is lost,\" he said. \"Go,\" she said. It rained.");
    let quoted: Vec<bool> = corpus.sentences().map(|s| s.is_inside_quotation()).collect();
    assert_eq!(quoted, [true, true, true, false, false]);
}

#[test]
fn unspaced_scripts_split_at_their_own_marks() {
    splits("大桥周一关闭。|官员说：“没有人受伤。”|维修需要六周。");
    splits("市長は「橋は危険だ。閉鎖する。」と述べた。|工事は六週間かかる。");
}

#[test]
fn list_items_are_sentences_without_their_bullets() {
    let corpus = corpus("Decisions:\n- ship on Friday\n- freeze the schema\n1. Tell the users.");
    let found: Vec<&str> = corpus.sentences().map(|s| s.text()).collect();
    assert_eq!(found, ["Decisions:", "ship on Friday", "freeze the schema", "Tell the users."]);
}

#[test]
fn datelines_are_set_aside() {
    for dateline in [
        "DOVRIN (Wire) - ",
        "DOVRIN, June 12 (Tallis Press) -- ",
        "ELM, Ky. _ ",
        "(AP)—",
        "FERRY-TOLL _ DOVRIN _ ",
    ] {
        let corpus = corpus(&format!("{dateline}The bank cut its rate."));
        let found: Vec<&str> = corpus.sentences().map(|s| s.text()).collect();
        assert_eq!(found, ["The bank cut its rate."]);
    }
    splits("WINDOWS ONLY -- The installer deletes the old folder.");
    splits("UNCONFIRMED - The bank cut its rate.");
    splits("NATO members - Norway among them - agreed.");
}

#[test]
fn abbreviations_of_other_languages_do_not_end_sentences() {
    splits("De gemeente trekt 12 mln. euro uit voor de zgn. Noordbrug.| Hij gaat in mei open.");
    splits(
        "Die Stadt sucht Fahrer der Kl. B für die kath. Schule.| Sie zahlt für 12 km.| Busse fehlen.",
    );
    splits("قال د. سامر إن الأعمال ستنتهي في شهر مايو.| وتبلغ التكلفة أربعة ملايين دينار.");
    splits("डॉ. शर्मा ने कहा कि पुल मई में खुलेगा।| इस पर रु. 40 करोड़ खर्च होंगे।");
}

#[test]
fn armenian_and_greek_end_with_the_marks_that_people_type() {
    splits("Կամուրջը փակվեց ժամը 10:30 վերանորոգման համար:| Աշխատանքները կտևեն երեք ամիս:");
    splits("Πότε θα ανοίξει η γέφυρα;| Κανείς δεν ξέρει.");
    splits("Two things failed: the pump; the valve.");
}

#[test]
fn a_lost_space_still_parts_sentences_but_not_code() {
    splits(
        "The dam held, the council said.|Crews used boats on Mill Lane.|The river fell in 2024.|A few homes stayed dry.",
    );
    splits("The mayor spoke at noon.|\"We will rebuild the wall,\" she said.");
    splits("The parser now returns a time.Duration when it is called twice.");
    splits("Every handler must now call log.Fatal() before it returns to the caller.");
    splits("The old service was built on ASP.NET and java.util.List for many years.");
}

#[test]
fn citation_marks_belong_to_neither_sentence() {
    let corpus =
        corpus("The ice shrank in a year.[3][note 1] A lake formed.² Engineers drained it.[7]");
    let found: Vec<&str> = corpus.sentences().map(|s| s.text()).collect();
    assert_eq!(found, ["The ice shrank in a year.", "A lake formed.", "Engineers drained it."]);
}

#[test]
fn a_blank_line_after_every_wrapped_line_parts_nothing() {
    splits(
        "The river broke its banks at Oxmere on\n\nSunday night and flooded the homes of\n\nthe lower town.| Crews used boats to\n\nreach them.",
    );
    splits(
        "fix the crash on an empty input file\n\n|add a switch for the colour of links\n\n|drop the old parser",
    );
}
