use tidings_neural::{Error, Head, NeuralJudge};
use tidings_text::{Corpus, Document};
use tidings_update::{Case, History, Judge, Judgement, LexicalJudge, Novelty, Statement};

use crate::tiny;

const KNOWN: &str = "Rescue crews searched the harbour on Monday for passengers who were missing \
                     after the ferry sank in a storm, officials said.";
const LOOSE: &str = "Officials said rescuers were still combing the waters of the harbour, hoping \
                     to find missing passengers of the sunken ferry.";

/// Heads that call everything known, and everything new.
const CREDULOUS: f32 = 30.0;
const WARY: f32 = -30.0;

fn judge(bias: f32) -> NeuralJudge {
    let model = tiny::model(1);
    let head = tiny::head(&model, bias);
    NeuralJudge::new(model, head).unwrap()
}

fn corpus(sentences: &[&str]) -> Corpus {
    Corpus::new(vec![Document::from_sentences("d", sentences.iter().copied())], None).unwrap()
}

fn judgements(judge: &dyn Judge, known: &str, new: &[&str]) -> Vec<Judgement> {
    let (mut history, new) = (History::new(), corpus(new));
    history.push(corpus(&[known]), None);
    let statements: Vec<Statement<'_>> = new.sentences().map(Into::into).collect();
    Novelty::with_judge(&history, judge).judge_all(&statements)
}

#[test]
fn the_head_decides_where_words_leave_doubt() {
    assert!(judgements(&judge(CREDULOUS), KNOWN, &[LOOSE])[0].is_known());
    assert!(judgements(&judge(WARY), KNOWN, &[LOOSE])[0].is_tellable());
}

#[test]
fn no_head_silences_a_changed_figure_or_a_denial() {
    let known = "The storm felled 12 trees in the old park on Monday.";
    let changed = [&*known.replace("12", "31"), &known.replace("felled", "did not fell")];
    assert!(judgements(&judge(CREDULOUS), known, &changed).iter().all(Judgement::is_tellable));
}

#[test]
fn the_default_judge_keeps_what_is_plain_foreign_or_too_long() {
    let long = KNOWN.replace("officials", &"harbour officials and ".repeat(12));
    for (known, new) in [
        (
            KNOWN,
            "The council will double parking fees near the harbour in 2031, and build a velodrome.",
        ),
        (&long, LOOSE),
        (
            "Les secours ont fouillé le port lundi à la recherche des passagers disparus après le naufrage.",
            "Les sauveteurs recherchent toujours dans le port les passagers disparus lors du naufrage.",
        ),
    ] {
        for bias in [CREDULOUS, WARY] {
            assert_eq!(
                judgements(&judge(bias), known, &[new]),
                judgements(&LexicalJudge, known, &[new])
            );
        }
    }
}

#[test]
fn repeats_within_a_summary_are_left_to_the_default_judge() {
    let both = corpus(&[KNOWN, LOOSE]);
    let second = both.sentences().nth(1).unwrap();
    let cases = [Case::new(second, vec![second.previous().unwrap().into()])];
    assert_eq!(judge(CREDULOUS).judge(&cases), LexicalJudge.judge(&cases));
}

#[test]
fn a_judgement_is_the_same_in_any_batch_and_on_any_number_of_threads() {
    let new =
        ["combing", "scouring", "dredging", "sweeping"].map(|verb| LOOSE.replace("combing", verb));
    let new = new.each_ref().map(String::as_str);
    let alone: Vec<_> = new.iter().flat_map(|one| judgements(&judge(0.0), KNOWN, &[one])).collect();
    assert_ne!(alone, judgements(&LexicalJudge, KNOWN, &new));
    for threads in [1, 3] {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let judge = judge(0.0);
        for _ in 0..2 {
            assert_eq!(pool.install(|| judgements(&judge, KNOWN, &new)), alone);
        }
    }
}

#[test]
fn a_head_refuses_a_model_that_it_was_not_fitted_on() {
    for head in [tiny::head(&tiny::model(2), 0.0), Head::shipped().clone()] {
        assert!(matches!(NeuralJudge::new(tiny::model(1), head), Err(Error::OtherModel(_))));
    }
}
