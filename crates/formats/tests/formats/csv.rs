use super::*;

#[test]
fn a_table_reads_like_the_same_records_in_json() {
    assert_eq!(read("a.csv", sample("news.csv")), read("a.jsonl", sample("news.jsonl")));
    assert_reads_alike_however_saved("news.csv");
}

#[test]
fn spreadsheet_layouts_give_the_same_rows() {
    for table in [
        "sep=;\nID;Text\n1;One, and more.\n2;Two.\n",
        "News export, March\n\n,,\nid,text,\n1,\"One, and more.\",\n,,\n2,Two.,\n",
        "id\ttext\n1\tOne, and more.\nid\ttext\n2\tTwo.",
        "text\nOne, and more.\nTwo.\n",
        ",type,status,text\n0,article,published,\"One, and more.\"\n1,post,draft,Two.\n",
    ] {
        assert_eq!(texts(&read("a.csv", table)), ["One, and more.", "Two."], "{table}");
    }
}

#[test]
fn quotation_marks_in_an_unquoted_tsv_are_text() {
    let table = "id\ttext\n1\t\"It is shut,\" she said.\n2\t\"Open\n";
    assert_eq!(texts(&read("a.tsv", table)), ["\"It is shut,\" she said.", "\"Open"]);
}

#[test]
fn a_row_that_would_lose_text_is_refused_by_line() {
    assert!(refusal("a.csv", "id,text\r\n\r\n1,One, two.\r\n").starts_with("a.csv: line 3: "));
    assert!(
        refusal("a.csv", "id,text\n1,\"One.\n2,Two.\n").contains("line 2: not valid CSV: a quot")
    );
}

#[test]
fn without_a_text_column_the_columns_are_listed() {
    assert!(refusal("a.csv", "kind;prose\narticle;It is.\n").contains(r#"["kind", "prose"]"#));
}

#[test]
fn a_price_list_is_one_table_on_request() {
    let tables = options(|o| o.whole_tables = true);
    let list = read_with("a.csv", "Prices\n\nsku;price\n7;4,50\n;\n8;\n", &tables);
    assert_eq!(texts(&list), ["sku | price\n7 | 4,50\n8 | "]);
    assert_eq!(texts(&read_with("a.csv", "id,text\n1,It is shut.", &tables)), ["It is shut."]);
}

#[test]
fn an_endless_row_is_refused() {
    assert!(refusal("a.csv", format!("id,text\n1,{}", "a".repeat(33 << 20))).contains("32 MiB"));
}
