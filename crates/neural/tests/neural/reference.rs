//! Logits that `reference.py` recorded from PyTorch.

use tidings_neural::{Model, Question};

pub(crate) fn assert_agrees(model: &Model, recorded: &str) {
    assert!(!recorded.is_empty());
    for line in recorded.lines() {
        let (premises, hypothesis, expected): (Vec<String>, String, [f32; 3]) =
            serde_json::from_str(line).unwrap();
        let question = Question::new(premises.iter().map(String::as_str).collect(), &hypothesis);
        let logits = model.read(&question).unwrap().logits;
        let is_close = (0..3).all(|at| (logits[at] - expected[at]).abs() < 1e-4);
        assert!(is_close, "{hypothesis}: {logits:?}, and not {expected:?}");
    }
}
