//! Prints the sentences of standard input, one a line: `split [LANGUAGE] < article.txt`.

use tidings_text::{Corpus, Document, Language};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let language: Option<Language> =
        std::env::args().nth(1).map(|code| code.parse()).transpose()?;
    let text = std::io::read_to_string(std::io::stdin())?;
    let corpus = Corpus::new(vec![Document::new("stdin", text)], language)?;
    for sentence in corpus.sentences() {
        println!("{}", sentence.text().replace(['\r', '\n'], " "));
    }
    Ok(())
}
