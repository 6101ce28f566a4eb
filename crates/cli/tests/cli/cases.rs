//! The model-written cases under `fixtures/cases`.

use std::{fs, path::Path};

use serde_json::Value;

use crate::sandbox::{Sandbox, workspace};

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// What is wrong with the output of the case in a folder.
fn faults(sandbox: &Sandbox, folder: &Path) -> Vec<String> {
    let case: Value = serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
    let memory = sandbox.path("memories").join(folder.file_name().unwrap());
    let mut output = String::new();
    for arguments in case["before"].as_array().into_iter().flatten().chain([&case["args"]]) {
        let arguments = strings(arguments)
            .map(|word| if word == "MEMORY" { memory.as_os_str() } else { word.as_ref() });
        let run = sandbox
            .program(env!("CARGO_BIN_EXE_tidings"))
            .args(arguments)
            .current_dir(folder)
            .output()
            .unwrap();
        assert!(run.status.success(), "{folder:?}: {}", String::from_utf8_lossy(&run.stderr));
        output = String::from_utf8(run.stdout).unwrap();
    }
    let wrong = strings(&case["must"]).filter(|text| !output.contains(text));
    let wrong = wrong.chain(strings(&case["must_not"]).filter(|text| output.contains(text)));
    wrong.map(|text| format!("{}: {text:?} in {output:?}", folder.display())).collect()
}

#[test]
fn every_case_gives_what_it_must_and_nothing_that_it_must_not() {
    let inside = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let areas = inside(&workspace().join("fixtures/cases"));
    let cases: Vec<_> = areas.flat_map(|area| inside(&area)).collect();
    let sandbox = Sandbox::new();
    let faults: Vec<String> = cases.iter().flat_map(|case| faults(&sandbox, case)).collect();
    assert!(!cases.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}
