//! Who decides what is new.

use std::path::PathBuf;

use anyhow::{Result, bail};
use tidings::Config;

use crate::{console::Console, failure::Usage};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
enum Kind {
    /// By the words alone, at once
    Lexical,
    /// With a transformer for English, which takes seconds and a download of 292 MB
    Neural,
}

#[derive(Debug, clap::Args)]
pub(crate) struct Judging {
    /// What decides whether a sentence is known [default: lexical, or neural with --model]
    #[arg(long, value_name = "NAME")]
    judge: Option<Kind>,

    /// The folder of the neural judge's model [default: in the Hugging Face cache]
    #[arg(long, value_name = "DIR")]
    model: Option<PathBuf>,
}

impl Judging {
    pub(crate) fn is_neural(&self) -> bool {
        self.judge == Some(Kind::Neural) || self.model.is_some()
    }

    /// Gives `config` the judge that was asked for, or fails: no other takes its place.
    pub(crate) fn apply(&self, config: &mut Config, console: &Console) -> Result<()> {
        if self.judge == Some(Kind::Lexical) && self.model.is_some() {
            bail!(Usage("--model is for --judge neural".into()));
        }
        if self.is_neural() { self.load(config, console) } else { Ok(()) }
    }

    #[cfg(feature = "neural")]
    fn load(&self, config: &mut Config, console: &Console) -> Result<()> {
        let judge = console.downloading("the neural judge's model", |progress| {
            tidings_neural::NeuralJudge::open(self.model.as_deref(), progress)
        });
        config.set_judge(std::sync::Arc::new(judge?));
        Ok(())
    }

    #[cfg(not(feature = "neural"))]
    fn load(&self, _: &mut Config, _: &Console) -> Result<()> {
        bail!(Usage(
            "this build has no neural judge; get one with `cargo install --path crates/cli \
             --features neural`, or use the Python wheel"
                .into()
        ))
    }
}
