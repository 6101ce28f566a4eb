//! The model-written cases of right and wrong updates in `fixtures/probes.jsonl`.

use serde::Deserialize;
use tidings::Summarizer;

use crate::documents;

#[derive(Deserialize)]
struct Probe {
    id: String,
    known: Vec<String>,
    new: Vec<String>,
    must: Vec<String>,
    must_not: Vec<String>,
    #[serde(default)]
    once: Vec<String>,
    #[serde(default)]
    tolerated: Vec<String>,
    nothing_new: bool,
}

#[test]
#[cfg_attr(not(feature = "wordnet"), ignore = "some rewordings need WordNet")]
fn every_probe_passes() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../fixtures/probes.jsonl");
    let mut faults = Vec::new();
    for line in std::fs::read_to_string(path).unwrap().lines() {
        let probe: Probe = serde_json::from_str(line).unwrap();
        let summary = Summarizer::default()
            .update(&documents("known", &probe.known), &documents("new", &probe.new));
        let text = summary.unwrap().text().replace('\n', " ");
        let lacking = probe.must.iter().filter(|part| !text.contains(*part));
        let held = probe.must_not.iter().filter(|part| text.contains(*part));
        let not_once = probe.once.iter().filter(|part| text.matches(*part).count() != 1);
        let wrong: Vec<_> = lacking
            .chain(held.chain(not_once).filter(|part| !probe.tolerated.contains(part)))
            .collect();
        let may_tell = !probe.nothing_new || !probe.tolerated.is_empty();
        if !wrong.is_empty() || if text.is_empty() { !probe.nothing_new } else { !may_tell } {
            faults.push(format!("{}: {wrong:?} in {text:?}", probe.id));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
