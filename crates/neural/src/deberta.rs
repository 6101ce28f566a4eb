//! DeBERTa-v3 with a classifier (He et al. 2021), for one sequence at a time.
//!
//! Nothing is padded, so a result cannot depend on its batch. What each layer makes of the relative
//! positions is the same for every text, and is worked out once, on loading.

mod layers;

use std::result::Result as Loaded;

use candle_core::{Result, Tensor};
use serde::Deserialize;

use self::layers::{LayerNorm, Linear, gelu, matrix, numbers, softmax};
use crate::{
    Error,
    weights::{Weights, floats},
};

/// The part of `config.json` that differs between the sizes of the model.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Config {
    pub(crate) hidden_size: usize,
    pub(crate) vocab_size: usize,
    intermediate_size: usize,
    num_attention_heads: usize,
    num_hidden_layers: usize,
    position_buckets: usize,
    max_position_embeddings: usize,
    layer_norm_eps: f32,
}

impl Config {
    /// The settings that the shapes of the weights do not show.
    pub(crate) fn settings(&self) -> [u32; 3] {
        let [heads, positions] = [self.num_attention_heads, self.max_position_embeddings];
        [heads as u32, positions as u32, self.layer_norm_eps.to_bits()]
    }

    /// The row of the position table for a query that is `distance` tokens after its key. Near
    /// distances have a row each, and far ones share rows on a logarithmic scale.
    fn position(&self, distance: isize) -> usize {
        let (middle, far) = ((self.position_buckets / 2) as f32, distance.abs() as f32);
        let scale = ((self.max_position_embeddings as f32 - 1.0) / middle).ln();
        let bucket = match far <= middle {
            true => far,
            false => ((far / middle).ln() / scale * (middle - 1.0)).ceil() + middle,
        };
        let row = self.position_buckets as f32 + bucket.copysign(distance as f32);
        (row as usize).min(2 * self.position_buckets - 1)
    }

    /// From tokens by width to heads by tokens by the width of a head.
    fn split(&self, rows: &Tensor) -> Result<Tensor> {
        rows.reshape((rows.dim(0)?, self.num_attention_heads, ()))?.transpose(0, 1)
    }
}

struct Layer {
    query: Linear,
    key: Linear,
    value: Linear,
    /// The position table as queries and as keys, by head, width and row.
    positions: [Tensor; 2],
    mixed: (Linear, LayerNorm),
    widened: Linear,
    narrowed: (Linear, LayerNorm),
}

impl Layer {
    fn load(
        weights: &Weights<'_>,
        config: &Config,
        index: usize,
        table: &Tensor,
    ) -> Loaded<Self, Error> {
        let (width, wide) = (config.hidden_size, config.intermediate_size);
        let name = |part: &str| format!("deberta.encoder.layer.{index}.{part}");
        let projection = |kind| {
            Linear::load(weights, &name(&format!("attention.self.{kind}_proj")), width, width)
        };
        let output = |part: &str, inputs| -> Loaded<_, Error> {
            let dense = Linear::load(weights, &name(&format!("{part}.dense")), inputs, width)?;
            Ok((dense, LayerNorm::load(weights, &name(part), width, config.layer_norm_eps)?))
        };
        let (query, key) = (projection("query")?, projection("key")?);
        let project = |linear: &Linear| {
            let rows = linear.apply(table).and_then(|rows| config.split(&rows)?.t()?.contiguous());
            rows.map_err(|error| weights.invalid(error))
        };
        Ok(Self {
            positions: [project(&query)?, project(&key)?],
            query,
            key,
            value: projection("value")?,
            mixed: output("attention.output", width)?,
            widened: Linear::load(weights, &name("intermediate.dense"), width, wide)?,
            narrowed: output("output", wide)?,
        })
    }

    /// The next states of the first `wanted` tokens.
    fn apply(
        &self,
        config: &Config,
        input: &Tensor,
        rows: &[usize],
        wanted: usize,
    ) -> Result<Tensor> {
        let add = |(dense, norm): &(Linear, LayerNorm), change: &Tensor, state: &Tensor| {
            let mut sums = numbers(&dense.apply(change)?)?;
            sums.iter_mut().zip(numbers(state)?).for_each(|(sum, state)| *sum += state);
            norm.apply(sums)
        };
        let attended = self.attend(config, input, rows)?.narrow(0, 0, wanted)?;
        let state = add(&self.mixed, &attended, input)?;
        add(&self.narrowed, &self.widened.map(&state, gelu)?, &state)
    }

    /// Disentangled attention (Eq. 4): content to content, to position, and position to content.
    /// `rows` are those of the position table, for each distance from the least to the greatest.
    fn attend(&self, config: &Config, input: &Tensor, rows: &[usize]) -> Result<Tensor> {
        let count = input.dim(0)?;
        let heads = |linear: &Linear| config.split(&linear.apply(input)?);
        let (queries, keys, values) = (heads(&self.query)?, heads(&self.key)?, heads(&self.value)?);
        let (first, span) = (rows[0], rows[rows.len() - 1] + 1 - rows[0]);
        let beside = |tokens: &Tensor, table: &Tensor| {
            numbers(&tokens.matmul(&table.narrow(2, first, span)?)?)
        };
        let to_position = beside(&queries, &self.positions[1])?;
        let from_position = beside(&keys, &self.positions[0])?;
        let mut scores = numbers(&queries.matmul(&keys.t()?)?)?;
        let scale = 1.0 / (3.0 * queries.dim(2)? as f32).sqrt();
        for (index, scores) in scores.chunks_exact_mut(count).enumerate() {
            let query = index % count;
            let own = &to_position[index * span..][..span];
            let keys = from_position[(index - query) * span..].chunks_exact(span);
            let rows = rows[query..query + count].iter().rev();
            for ((score, key), row) in scores.iter_mut().zip(keys).zip(rows) {
                *score = (*score + own[row - first] + key[row - first]) * scale;
            }
            softmax(scores);
        }
        let weights = matrix(scores, count)?.reshape(((), count, count))?;
        weights.matmul(&values)?.transpose(0, 1)?.reshape((count, ()))
    }
}

pub(crate) struct Deberta {
    pub(crate) config: Config,
    /// As in the file: few rows are ever read.
    words: Vec<u8>,
    norm: LayerNorm,
    layers: Vec<Layer>,
    pooler: Linear,
    classifier: Linear,
}

impl Deberta {
    pub(crate) fn load(weights: &Weights<'_>, config: Config) -> Loaded<Self, Error> {
        let width = config.hidden_size;
        if [width, config.intermediate_size, config.num_hidden_layers, config.position_buckets / 2]
            .contains(&0)
        {
            return Err(weights.invalid("config.json gives it a size of nothing"));
        }
        let norm = |parent| LayerNorm::load(weights, parent, width, config.layer_norm_eps);
        let shape = [2 * config.position_buckets, width];
        let table = weights.numbers("deberta.encoder.rel_embeddings.weight", &shape)?;
        let table =
            norm("deberta.encoder")?.apply(table).map_err(|error| weights.invalid(error))?;
        let layer = |index| Layer::load(weights, &config, index, &table);
        let shape = [config.vocab_size, width];
        Ok(Self {
            config,
            words: weights.bytes("deberta.embeddings.word_embeddings.weight", &shape)?,
            norm: norm("deberta.embeddings")?,
            layers: (0..config.num_hidden_layers).map(layer).collect::<Loaded<_, _>>()?,
            pooler: Linear::load(weights, "pooler.dense", width, width)?,
            classifier: Linear::load(weights, "classifier", width, 3)?,
        })
    }

    /// The state of each token before the first layer and after each. Of the last, only the first
    /// token's is of use.
    pub(crate) fn states(&self, tokens: &[u32]) -> Result<Vec<Tensor>> {
        let size = self.config.hidden_size * size_of::<f32>();
        let word = |&token: &u32| floats(&self.words[token as usize * size..][..size]);
        let mut states = vec![self.norm.apply(tokens.iter().flat_map(word).collect())?];
        let count = tokens.len() as isize;
        let rows: Vec<usize> = (1 - count..count).map(|by| self.config.position(by)).collect();
        for (index, layer) in self.layers.iter().enumerate() {
            let wanted = if index + 1 == self.layers.len() { 1 } else { tokens.len() };
            states.push(layer.apply(&self.config, &states[index], &rows, wanted)?);
        }
        Ok(states)
    }

    /// The classifier's verdict on the last state.
    pub(crate) fn logits(&self, state: &Tensor) -> Result<Vec<f32>> {
        numbers(&self.classifier.apply(&self.pooler.map(state, gelu)?)?)
    }
}
