//! `tidings completions`.

use crate::console::Console;

#[derive(Debug, clap::Args)]
pub(crate) struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub(super) fn run(self, mut grammar: clap::Command, console: &Console) -> anyhow::Result<()> {
        // The generator panics if a write fails, and none to memory does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut grammar, "tidings", &mut script);
        console.print(|out| out.write_all(&script))
    }
}
