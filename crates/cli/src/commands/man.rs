//! `tidings man`: one page for all commands.

use std::io::{self, Write};

use clap_mangen::Man;

use crate::console::Console;

const EXIT_STATUS: &str = "\
.SH \"EXIT STATUS\"
0 on success, even if nothing is new, fits the budget or matches the query; 2 on bad usage; 1 on any other failure.
.SH ENVIRONMENT
NO_COLOR turns colours off. HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY choose a proxy for URLs.
";

pub(super) fn run(grammar: clap::Command, console: &Console) -> anyhow::Result<()> {
    let mut command = grammar.disable_help_subcommand(true);
    command.build();
    console.print(|out| {
        let page = Man::new(command.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        command.get_subcommands().try_for_each(|command| section(command, out))?;
        out.write_all(EXIT_STATUS.as_bytes())
    })
}

fn section(command: &clap::Command, out: &mut dyn Write) -> io::Result<()> {
    let name = command.get_bin_name().unwrap_or_default();
    writeln!(out, ".SH \"{}\"", name.to_uppercase())?;
    let (page, mut roff) = (Man::new(command.clone()), Vec::new());
    page.render_description_section(&mut roff)?;
    page.render_synopsis_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    out.write_all(String::from_utf8_lossy(&roff).replace("\n.SH ", "\n.SS ").as_bytes())?;
    command.get_subcommands().try_for_each(|command| section(command, out))
}
