//! The files of a published model.

/// What a model's folder holds.
pub(crate) const FILES: [&str; 3] = ["config.json", "tokenizer.json", "model.safetensors"];

/// One revision of a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Release<'a> {
    /// Its owner and name.
    pub repository: &'a str,
    /// Its commit.
    pub revision: &'a str,
    /// The sizes in bytes of `config.json`, `tokenizer.json` and `model.safetensors`.
    pub sizes: [u64; 3],
    /// Their SHA-256, in lower-case hexadecimal.
    pub checksums: [&'a str; 3],
}

impl Release<'static> {
    /// The model that the shipped head was fitted on.
    pub const PINNED: Self = Self {
        repository: "cross-encoder/nli-deberta-v3-xsmall",
        revision: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
        sizes: [1053, 8_656_624, 283_353_172],
        checksums: [
            "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342",
            "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964",
            "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9",
        ],
    };
}
