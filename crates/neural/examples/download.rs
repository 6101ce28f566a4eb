//! Fetches the model ahead of its first use, and prints its folder, which can be copied to a
//! machine with no network. It exits with 3 if the model cannot be had.

use std::process::ExitCode;

use tidings_neural::{Hub, Release};

fn main() -> ExitCode {
    match Hub::from_environment().and_then(|hub| hub.folder(&Release::PINNED, |_, _| {})) {
        Ok(folder) => {
            println!("{}", folder.display());
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(3)
        }
    }
}
