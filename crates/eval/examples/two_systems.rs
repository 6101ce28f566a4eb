//! Scores two summaries of one update, and finds the best extract of the new article.

use tidings_eval::{Document, Error, Known, Language, References};

fn main() -> Result<(), Error> {
    let mut known = Known::new(Language::ENGLISH);
    known.add(&[Document::new("monday", "A ferry ran aground off Skarne on Sunday night.")]);
    let article = [
        "The ferry ran aground off Skarne on Sunday.",
        "Two tugs freed the ferry at high tide.",
        "Its owner promised refunds.",
    ];
    let references = ["Tugs freed the ferry at high tide, and the owner promised refunds."];
    let references = References::new(references, Language::ENGLISH, Some(12))?;

    for summary in &article[..2] {
        let recall = references.score(summary)?.rouge_2.recall;
        let retold = known.retold_share(summary).unwrap_or(0.0);
        println!("ROUGE-2 {recall:.2}, retold {retold:.2}: {summary}");
    }
    let best = references.best_extract(article);
    println!("best extract: sentences {:?}, ROUGE-2 {:.2}", best.sentences, best.recall);
    Ok(())
}
