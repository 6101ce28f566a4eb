//! Compares the first of some sentences with the others, by each measure.

use tidings_similarity::text::{Corpus, Document, SentenceId, TooLarge};
use tidings_similarity::{CbseasAnalysis, CbseasParameters, Idf, Lsa, TermMatrix};

fn main() -> Result<(), TooLarge> {
    let text = "A car hit the harbour wall. An automobile struck the wall. \
                The harbour was closed to ships. Ships waited at sea. \
                Bread prices rose. Bakers blame flour prices.";
    let corpus = Corpus::new(vec![Document::new("report", text)], None)?;
    let matrix = TermMatrix::new(&corpus, &Idf::Sentences.weights(&corpus));
    let lsa = Lsa::new(&matrix, 2);
    let parameters = CbseasParameters::default();
    let analysis = CbseasAnalysis::new(corpus.sentences(), None, parameters.threshold);
    let bossard = analysis.similarity(&parameters).row(0);

    println!("cosine    LSA  Bossard");
    for (sentence, bossard) in corpus.sentences().zip(bossard) {
        let (first, id) = (SentenceId(0), sentence.id());
        let (cosine, latent) = (matrix.cosine(first, id), lsa.cosine(first, id));
        println!("{cosine:6.2} {latent:6.2} {bossard:8.2}  {}", sentence.text());
    }
    Ok(())
}
