use crate::sandbox::Sandbox;

const SIDES: &str = "--known a.txt --new b.txt";
const KNOWN: &str = "Kestrel Town were relegated on Saturday after ten seasons in the top division.\n\n\
                     Researchers found that bees in the study preferred blue flowers to yellow ones.";
const REWORDED: &str = "Kestrel Town dropped out of the top division on Saturday, after a decade.";
const NEWS: &str = "Kestrel Town dismissed their manager on Sunday.";

fn sandbox() -> Sandbox {
    Sandbox::new().with("a.txt", KNOWN).with("b.txt", format!("{REWORDED}\n\n{NEWS}"))
}

#[test]
fn the_lexical_judge_is_the_default_and_takes_no_model() {
    let sandbox = sandbox();
    let run = |options: &str| sandbox.run(&format!("update {SIDES}{options}"));
    assert_eq!(run(" --judge lexical").text(), run("").text());
    run(" --judge lexical --model m").says(2, &["--model is for --judge neural"]);
    sandbox.run("tune a.txt --judge neural").says(2, &["only the lexical judge"]);
}

#[test]
fn no_command_goes_on_without_the_judge_that_was_asked_for() {
    let (sandbox, [update, mark]) =
        (sandbox(), ["update", "mark"].map(|verb| format!("{verb} {SIDES}")));
    for command in [&*update, &*mark, "follow f b.txt", "digest d b.txt", "batch b.txt"] {
        let run = sandbox.run(&format!("{command} --judge neural --model nowhere"));
        match cfg!(feature = "neural") {
            true => run.says(1, &["nowhere", "config.json", "nli-deberta-v3-xsmall"]),
            false => run.says(2, &["--features neural"]),
        }
        assert_eq!(run.stdout, "");
    }
}

#[test]
#[cfg(feature = "neural")]
#[ignore = "needs the published model: see .ci/neural"]
fn the_neural_judge_knows_a_rewording_that_words_do_not_show() {
    let model = tidings_neural::Hub::from_environment().unwrap();
    let model = model.folder(&tidings_neural::Release::PINNED, |_, _| {}).unwrap();
    let sandbox = sandbox();
    assert!(sandbox.run(&format!("update {SIDES}")).text().contains(REWORDED));
    sandbox.run("follow f a.txt --mark-read").text();
    for command in [&format!("update {SIDES}"), "follow f b.txt"] {
        let run = sandbox.command(command).arg("--model").arg(&model).output().unwrap();
        let run = crate::sandbox::Run::from(run);
        assert!(run.text().contains(NEWS) && !run.text().contains(REWORDED), "{run:#?}");
    }
}
