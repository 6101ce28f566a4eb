//! The transformer with its tokenizer: text in, numbers out.

use std::{
    fmt,
    path::{Path, PathBuf},
};

use tokenizers::Tokenizer;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::{Error, Question, deberta::Deberta, release::FILES, weights::Weights};

/// The longest question. One in a hundred of the training labels is longer, and loses a premise.
const MOST_TOKENS: usize = 256;

/// Longer text cannot fit, and is not worth cutting into tokens.
const MOST_BYTES: usize = 16 * MOST_TOKENS;

/// Its tokens tell one vocabulary from another.
const PROBE: &str = "Officials in Zürich said 1,250 homes weren't reconnected.";

/// What the transformer makes of a question.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The model's own answer: for contradiction, entailment and neither.
    pub logits: Vec<f32>,
    /// The first token's last state, and then the hypothesis's mean state two thirds and five
    /// sixths of the way up, summed. Those layers still tell which words the premise lacks, where
    /// the last keeps little but its verdict.
    pub states: Vec<f32>,
}

/// A DeBERTa-v3 model for natural language inference, on the CPU.
pub struct Model {
    pub(crate) folder: PathBuf,
    tokenizer: Tokenizer,
    /// The tokens that open a question, and that close each of its two parts.
    marks: [u32; 2],
    network: Deberta,
    fingerprint: u64,
}

impl Model {
    /// From a folder with `config.json`, `tokenizer.json` and `model.safetensors`.
    ///
    /// # Errors
    ///
    /// If one of them is missing or damaged, or they do not belong together.
    pub fn load(folder: &Path) -> Result<Self, Error> {
        let paths = FILES.map(|name| folder.join(name));
        if let Some(path) = paths.iter().find(|path| !path.try_exists().unwrap_or(true)) {
            return Err(Error::Missing(path.clone()));
        }
        let [config, vocabulary, weights] = &paths;
        let text = std::fs::read(config).map_err(Error::file(config))?;
        let config =
            serde_json::from_slice(&text).map_err(|error| Error::invalid(config, error))?;
        let (tokenizer, network) = rayon::join(
            || load_tokenizer(vocabulary).map_err(|error| Error::invalid(vocabulary, error)),
            || {
                let weights = Weights::open(weights)?;
                Ok::<_, Error>((Deberta::load(&weights, config)?, weights.fingerprint()))
            },
        );
        let (tokenizer, (network, fingerprint)) = (tokenizer?, network?);
        let [Some(open), Some(close)] = ["[CLS]", "[SEP]"].map(|mark| tokenizer.token_to_id(mark))
        else {
            return Err(Error::invalid(vocabulary, "it has no [CLS] and [SEP]"));
        };
        let marks = [open, close];
        let mut model = Self { folder: folder.into(), tokenizer, marks, network, fingerprint };
        let probe = model.tokens(PROBE).unwrap_or_default().into_iter();
        let rest = probe.chain(marks).chain(config.settings()).flat_map(u32::to_le_bytes);
        model.fingerprint = xxh3_64_with_seed(&rest.collect::<Vec<_>>(), fingerprint);
        Ok(model)
    }

    /// A hash of its weights and settings, by which a [`Head`](crate::Head) knows its model.
    pub fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Reads a question with as many of its premises as fit in 256 tokens, if the first does.
    pub fn read(&self, question: &Question<'_>) -> Option<Reading> {
        let [open, close] = self.marks;
        let hypothesis = self.tokens(question.hypothesis)?;
        let mut tokens = vec![open];
        for premise in question.premises.iter().map_while(|premise| self.tokens(premise)) {
            if tokens.len() + premise.len() + hypothesis.len() + 2 > MOST_TOKENS {
                break;
            }
            tokens.extend(premise);
        }
        if tokens.len() == 1 || hypothesis.is_empty() {
            return None;
        }
        let start = tokens.len() + 1;
        tokens.extend([&[close], &hypothesis[..], &[close]].concat());
        Some(self.run(&tokens, start).expect("all shapes were checked on loading"))
    }

    fn run(&self, tokens: &[u32], hypothesis: usize) -> candle_core::Result<Reading> {
        let layers = self.network.states(tokens)?;
        let last = layers.len() - 1;
        let mean = |layer: usize| {
            layers[layer].narrow(0, hypothesis, tokens.len() - hypothesis - 1)?.mean(0)
        };
        let middle = (mean(last * 2 / 3)? + mean(last * 5 / 6)?)?;
        let states = [layers[last].get(0)?.to_vec1()?, middle.to_vec1()?].concat();
        Ok(Reading { logits: self.network.logits(&layers[last])?, states })
    }

    /// A text that spells out `[SEP]` does not end there.
    fn tokens(&self, text: &str) -> Option<Vec<u32>> {
        let words = (text.len() <= MOST_BYTES).then(|| text.split_whitespace())?;
        let encoding =
            self.tokenizer.encode_fast(words.collect::<Vec<_>>().join(" "), false).ok()?;
        let is_word = |token: &u32| {
            !self.marks.contains(token) && (*token as usize) < self.network.config.vocab_size
        };
        Some(encoding.get_ids().iter().copied().filter(is_word).collect())
    }
}

fn load_tokenizer(path: &Path) -> tokenizers::Result<Tokenizer> {
    let mut tokenizer = Tokenizer::from_file(path)?;
    tokenizer.with_padding(None).with_truncation(None)?;
    Ok(tokenizer)
}

impl fmt::Debug for Model {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Model").field("folder", &self.folder).finish_non_exhaustive()
    }
}
