//! A model of the real one's form and a few thousand arbitrary weights, and heads of fixed opinions.

use std::fs;

use serde_json::{Map, Value, json};
use tempfile::TempDir;
use tidings_neural::{Head, Model};
use tidings_update::{Features, Network};

const WIDTH: usize = 8;
const WIDE: usize = 16;
const LAYERS: usize = 3;
const BUCKETS: usize = 8;

/// Its tokens are letters, so that any text has many.
const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789";

pub(crate) fn folder(seed: u64) -> TempDir {
    let marks = ["[PAD]", "[CLS]", "[SEP]", "[UNK]"].map(String::from);
    let tokens = marks.iter().cloned().chain(LETTERS.chars().map(String::from));
    let vocabulary: Map<_, _> = tokens.zip((0..).map(Value::from)).collect();
    let config = json!({
        "model_type": "deberta-v2", "vocab_size": vocabulary.len(), "hidden_size": WIDTH,
        "intermediate_size": WIDE, "num_attention_heads": 2, "num_hidden_layers": LAYERS,
        "position_buckets": BUCKETS, "max_position_embeddings": 32, "layer_norm_eps": 1e-7,
        "relative_attention": true, "share_att_key": true, "pos_att_type": ["p2c", "c2p"],
        "position_biased_input": false, "norm_rel_ebd": "layer_norm", "num_labels": 3,
        "pooler_hidden_size": WIDTH,
    });
    let weights = weights(vocabulary.len(), seed);
    let added = |(id, mark)| {
        json!({"id": id, "content": mark, "special": true, "normalized": false,
               "single_word": false, "lstrip": false, "rstrip": false})
    };
    let tokenizer = json!({
        "added_tokens": marks.iter().enumerate().map(added).collect::<Vec<_>>(),
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
        "model": {"type": "BPE", "vocab": vocabulary, "merges": []},
    });
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("config.json"), config.to_string()).unwrap();
    fs::write(folder.path().join("tokenizer.json"), tokenizer.to_string()).unwrap();
    fs::write(folder.path().join("model.safetensors"), weights).unwrap();
    folder
}

pub(crate) fn model(seed: u64) -> Model {
    Model::load(folder(seed).path()).unwrap()
}

fn weights(words: usize, mut state: u64) -> Vec<u8> {
    let mut parts = vec![
        ("deberta.embeddings.LayerNorm".into(), vec![WIDTH]),
        ("deberta.encoder.LayerNorm".into(), vec![WIDTH]),
        ("pooler.dense".into(), vec![WIDTH, WIDTH]),
        (String::from("classifier"), vec![3, WIDTH]),
    ];
    for layer in 0..LAYERS {
        let own: [(&str, &[usize]); 8] = [
            ("attention.self.query_proj", &[WIDTH, WIDTH]),
            ("attention.self.key_proj", &[WIDTH, WIDTH]),
            ("attention.self.value_proj", &[WIDTH, WIDTH]),
            ("attention.output.dense", &[WIDTH, WIDTH]),
            ("attention.output.LayerNorm", &[WIDTH]),
            ("intermediate.dense", &[WIDE, WIDTH]),
            ("output.dense", &[WIDTH, WIDE]),
            ("output.LayerNorm", &[WIDTH]),
        ];
        parts.extend(
            own.map(|(part, shape)| {
                (format!("deberta.encoder.layer.{layer}.{part}"), shape.into())
            }),
        );
    }
    let mut tensors = vec![
        ("deberta.embeddings.word_embeddings.weight".into(), vec![words, WIDTH]),
        ("deberta.encoder.rel_embeddings.weight".into(), vec![2 * BUCKETS, WIDTH]),
    ];
    for (name, shape) in parts {
        tensors
            .extend([(format!("{name}.bias"), vec![shape[0]]), (format!("{name}.weight"), shape)]);
    }
    let (mut header, mut numbers) = (Map::new(), Vec::new());
    for (name, shape) in tensors {
        let (start, middle) = (numbers.len(), f32::from(name.ends_with("Norm.weight")));
        for _ in 0..shape.iter().product() {
            // Recorded logits depend on these numbers, so no library's generator makes them.
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            numbers.extend((middle + (state >> 48) as f32 / 65_536.0 - 0.5).to_le_bytes());
        }
        let entry = json!({"dtype": "F32", "shape": shape, "data_offsets": [start, numbers.len()]});
        header.insert(name, entry);
    }
    let header = Value::from(header).to_string().into_bytes();
    [&(header.len() as u64).to_le_bytes()[..], &header, &numbers].concat()
}

/// Its logit is `bias`, and a little more according to the states.
pub(crate) fn head(model: &Model, bias: f32) -> Head {
    let lexical = vec![0.0; Features::COUNT * Network::HINGES];
    let rest = (0..(2 * WIDTH + 2) * Network::HINGES).map(|at| (at % 7) as f32 / 100.0);
    let expert: Vec<f32> = lexical.into_iter().chain(rest).chain([bias]).collect();
    let mut bytes = [model.fingerprint(), 2 * WIDTH as u64].map(u64::to_le_bytes).concat();
    bytes.extend(expert.repeat(2).into_iter().flat_map(f32::to_le_bytes));
    Head::from_bytes(&bytes).unwrap()
}
