use tidings_formats::DateOrder;

use super::*;

fn records(dates: &[&str]) -> String {
    let records: Vec<_> =
        dates.iter().map(|d| serde_json::json!({"date": d, "text": "x"})).collect();
    serde_json::to_string_pretty(&records).unwrap()
}

fn dates(written: &[&str], options: &Options) -> Vec<String> {
    read_with("a.json", records(written), options).iter().map(date).collect()
}

#[test]
fn common_spellings_give_the_same_day() {
    let spellings = "2024/3/9|20240309|9 March 2024|March 9th, 2024|Sat, 09 Mar 2024|09-Mar-24|\
        9 mars 2024|9. März 2024|9 de marzo de 2024|2024年3月9日|09.03.2024|45360";
    for written in spellings.split('|') {
        assert_eq!(dates(&[written], &Options::default()), ["2024-03-09"], "{written}");
    }
}

#[test]
fn common_spellings_give_the_same_moment() {
    let spellings = "2024-03-09 14:30|2024-03-09T15:30:00+01:00|Sat, 9 Mar 2024 09:30:00 EST|\
        March 9, 2024 at 2:30 PM|Sat Mar 09 20:00:00 +0530 2024|2024-03-09 14:30:00 UTC|\
        1709994600|1709994600000|20240309143000";
    for written in spellings.split('|') {
        assert_eq!(dates(&[written], &Options::default()), ["2024-03-09T14:30:00Z"], "{written}");
    }
}

#[test]
fn a_value_that_names_no_day_is_no_date() {
    assert_eq!(dates(&["n/a", "2024", "March 2024", "0000-00-00"], &Options::default()), [""; 4]);
}

#[test]
fn the_column_settles_the_order() {
    assert_eq!(dates(&["01/02/2024", "13/02/2024"], &Options::default())[0], "2024-02-01");
    assert_eq!(dates(&["01/02/2024", "02/13/2024"], &Options::default())[0], "2024-01-02");
}

#[test]
fn an_unsettled_date_names_the_line_the_value_and_the_fix() {
    for others in [&["03/04/2024"][..], &["13/02/2024", "02/13/2024"]] {
        let message = refusal("a.json", records(&[&["2024-01-01", "01/02/2024"], others].concat()));
        assert!(message.starts_with("a.json: line 7: the date \"01/02/2024\""), "{message}");
        assert!(message.contains("--date-order"));
    }
}

#[test]
fn a_given_order_is_used() {
    let given = options(|o| o.date_order = Some(DateOrder::Ymd));
    assert_eq!(dates(&["24/02/01"], &given), ["2024-02-01"]);
}

#[test]
fn an_impossible_date_is_refused_unless_dates_are_turned_off() {
    assert!(refusal("a.json", records(&["2024-02-30"])).contains("cannot read \"2024-02-30\""));
    assert_eq!(dates(&["2024-02-30"], &options(|o| o.fields.date = Some(String::new()))), [""]);
}
