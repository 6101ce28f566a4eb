use tidings_neural::{Head, Hub, Model, NeuralJudge, Release};

use crate::reference;

#[test]
#[ignore = "needs the published model: see .ci/neural"]
fn the_published_model_gives_the_reference_logits_and_fits_the_head() {
    let folder = Hub::from_environment().unwrap().folder(&Release::PINNED, |_, _| {}).unwrap();
    let model = Model::load(&folder).unwrap();
    reference::assert_agrees(&model, include_str!("published.jsonl"));
    NeuralJudge::new(model, Head::shipped().clone()).unwrap();
}
