//! `tidings methods`.

use std::io::{self, Write};

use tidings::{Method, Parameter, ParameterKind};

use crate::console::Console;

#[derive(Debug, clap::Args)]
pub(crate) struct Methods {
    /// Print this method's parameters, as a file for --config
    name: Option<Method>,
}

impl Methods {
    pub(super) fn run(self, console: &Console) -> anyhow::Result<()> {
        console.print(|out| match self.name {
            Some(method) => describe(method, out),
            None => {
                Method::all().try_for_each(|method| writeln!(out, "{method:16}{}", method.about()))
            }
        })
    }
}

fn describe(method: Method, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "# {}\nmethod = \"{method}\"", method.about())?;
    if !method.parameters().is_empty() {
        writeln!(out, "\n[{method}]")?;
    }
    method.parameters().iter().try_for_each(
        |&Parameter { name, kind, default, min, max, about, .. }| {
            let (value, range) = match kind {
                ParameterKind::Switch => ((default > 0.0).to_string(), "true or false".to_owned()),
                ParameterKind::Threshold => (default.to_string(), format!("{min} to 1, or false")),
                _ => (default.to_string(), format!("{min} to {max}")),
            };
            let key = name.split_once('.').map_or(name, |(_, key)| key);
            writeln!(out, "# {about} ({range})\n{key} = {value}")
        },
    )
}
