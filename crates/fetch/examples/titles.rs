//! Lists the documents of the files, folders, URLs and OPML lists on the command line.

use tidings_fetch::{Error, Gatherer};

fn main() -> Result<(), Error> {
    let mut gatherer = Gatherer::default();
    gatherer.options.keep_going = true;
    let gathered = gatherer.read(std::env::args_os().skip(1))?;
    gathered.failures.iter().for_each(|failure| eprintln!("skipped {failure}"));
    for document in gathered.documents {
        println!("{:?}\t{:?}", document.id, document.title.unwrap_or_default());
    }
    Ok(())
}
