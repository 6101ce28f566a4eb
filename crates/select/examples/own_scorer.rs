//! Fuses a scorer of one's own with two of LIA's, and takes the best summary that fits.

use tidings_select::text::{Corpus, Document, SentenceId, TermKind, TooLarge};
use tidings_select::{
    choose,
    score::{self, Topic, Vote},
};

/// The number of figures in each sentence.
fn figures(corpus: &Corpus) -> Vec<f32> {
    let is_number = |term| matches!(corpus.term(term).kind, TermKind::Number(_));
    let sentences = corpus.sentences();
    sentences.map(|s| s.content_terms().filter(|&term| is_number(term)).count() as f32).collect()
}

fn main() -> Result<(), TooLarge> {
    let text = "The ferry sank off Halbrenn in a storm. Boats saved 212 of the 230 people aboard. \
                The harbour stayed shut. Islanders had long asked for a new ferry. Schools are open.";
    let corpus = Corpus::new(vec![Document::new("report", text)], None)?;
    let topic = Topic::new(&corpus, "why the ferry sank");
    let votes = [
        Vote { scores: &score::okapi(&corpus, &topic, 1.2, 0.55), weight: 1.0 },
        Vote { scores: &score::compactness(&corpus, &topic), weight: 1.0 },
        Vote { scores: &figures(&corpus), weight: 2.0 },
    ];
    let lengths: Vec<usize> = corpus.sentences().map(|sentence| sentence.word_count()).collect();
    let mut path = choose::best_path(&score::fuse(&votes, 0.5), &lengths, 20);
    path.sort_unstable();
    for index in path {
        println!("{}", corpus.sentence(SentenceId(index as u32)).text());
    }
    Ok(())
}
