//! Standard output, messages and progress.

use std::{
    fmt,
    io::{self, BufWriter, IsTerminal, Write},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use tidings_render::inert;

/// Work that ends sooner shows no progress, which would only flicker.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// Longer lines are hard to read, however wide the terminal.
const WIDEST: usize = 100;
/// For a terminal that does not tell its size.
const USUAL_WIDTH: usize = 80;

/// Whoever read standard output has stopped reading.
#[derive(Debug, thiserror::Error)]
#[error("standard output was closed")]
pub(crate) struct ClosedPipe;

/// Whether standard output should be coloured: on a terminal, unless `NO_COLOR` says otherwise.
pub(crate) fn has_colour() -> bool {
    io::stdout().is_terminal() && AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// The columns to wrap at, if standard output is a terminal.
pub(crate) fn width() -> Option<usize> {
    io::stdout().is_terminal().then(|| {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(USUAL_WIDTH, |(width, _)| WIDEST.min(width.0.into()))
    })
}

/// Writes to standard output and flushes it.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> anyhow::Result<()> {
    let stdout = io::stdout().lock();
    let mut out: BufWriter<Box<dyn Write>> = BufWriter::new(match has_colour() {
        true => Box::new(AutoStream::always(stdout)),
        false => Box::new(stdout),
    });
    write(&mut out).and_then(|()| out.flush()).map_err(|error| match error.kind() {
        io::ErrorKind::BrokenPipe => ClosedPipe.into(),
        _ => anyhow::Error::new(error).context("standard output"),
    })
}

/// One line on standard error. If that fails, there is nowhere left to tell of it.
pub(crate) fn say(message: impl fmt::Display) {
    let line = format!("tidings: {}\n", harmless(&message.to_string()));
    let _ = io::stderr().write_all(line.as_bytes());
}

/// A message on one line that cannot command a terminal, without the secrets of any URL in it.
pub(crate) fn harmless(message: &str) -> String {
    tidings_fetch::without_secrets(&inert::line(message))
}

/// What a command says while it works. Clones share one progress bar.
#[derive(Clone, Debug)]
pub(crate) struct Console {
    quiet: bool,
    bar: ProgressBar,
    nothing_new: Arc<AtomicBool>,
}

impl Console {
    pub(crate) fn new(quiet: bool) -> Self {
        Self { quiet, bar: ProgressBar::hidden(), nothing_new: Arc::default() }
    }

    /// Records whether the command's answer is that nothing is new.
    pub(crate) fn set_nothing_new(&self, nothing_new: bool) {
        self.nothing_new.store(nothing_new, Ordering::Relaxed);
    }

    pub(crate) fn is_nothing_new(&self) -> bool {
        self.nothing_new.load(Ordering::Relaxed)
    }

    pub(crate) fn is_quiet(&self) -> bool {
        self.quiet
    }

    /// Says something that `--quiet` silences.
    pub(crate) fn note(&self, message: impl fmt::Display) {
        if !self.quiet {
            self.warn(message);
        }
    }

    /// Tells of a failure that the run survives.
    pub(crate) fn warn(&self, message: impl fmt::Display) {
        self.bar.suspend(|| say(message));
    }

    /// [`print`], with the progress bar out of the way.
    pub(crate) fn print(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        if io::stdout().is_terminal() { self.bar.suspend(|| print(write)) } else { print(write) }
    }

    /// Does `work`, and if it lasts, shows its progress on a terminal. `total` is the number of
    /// times that it will call [`step`](Self::step) on the console that it gets, if that is known.
    pub(crate) fn during<T>(
        &self,
        doing: &'static str,
        total: Option<usize>,
        work: impl FnOnce(&Self) -> T,
    ) -> T {
        if self.quiet || !io::stderr().is_terminal() {
            return work(self);
        }
        let bar = ProgressBar::with_draw_target(
            total.map(|total| total as u64),
            ProgressDrawTarget::hidden(),
        );
        let template = match total {
            Some(_) => "{prefix} {bar:30} {pos}/{len} {elapsed}",
            None => "{spinner} {prefix} {msg}{elapsed}",
        };
        bar.set_style(ProgressStyle::with_template(template).expect("a valid template"));
        bar.set_prefix(doing);
        let (working, done) = mpsc::channel::<()>();
        let result = thread::scope(|scope| {
            let shown = &bar;
            scope.spawn(move || {
                let lasts = |time| done.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
                if lasts(PATIENCE) {
                    shown.set_draw_target(ProgressDrawTarget::stderr());
                    while lasts(TICK) {
                        let steps = Some(shown.position()).filter(|&steps| steps > 0);
                        let of = shown.length().map(|all| format!(" of {all}")).unwrap_or_default();
                        shown.set_message(
                            steps.map(|n| format!("({n}{of} done) ")).unwrap_or_default(),
                        );
                        shown.tick();
                    }
                }
            });
            let _working = working;
            work(&Self { bar: bar.clone(), ..self.clone() })
        });
        bar.finish_and_clear();
        result
    }

    /// Does `work`, which may report a download as the bytes so far and in all. If it does, that is
    /// said, and shown on a terminal.
    #[cfg(feature = "neural")]
    pub(crate) fn downloading<T>(
        &self,
        what: &str,
        work: impl FnOnce(&mut dyn FnMut(u64, u64)) -> T,
    ) -> T {
        let style = ProgressStyle::with_template("{bar:30} {decimal_bytes} {eta} left");
        let bar = ProgressBar::hidden().with_style(style.expect("a valid template"));
        let result = work(&mut |done, total| {
            if bar.length().is_none() && !self.quiet {
                say(format_args!("downloading {what}, {}", indicatif::DecimalBytes(total)));
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.update(|bar| {
                bar.set_len(total);
                bar.set_pos(done);
            });
        });
        bar.finish_and_clear();
        result
    }

    /// Counts one piece of the work as done.
    pub(crate) fn step(&self) {
        self.bar.inc(1);
    }

    /// Counts one piece of a round of work whose size was not known beforehand.
    pub(crate) fn step_of(&self, total: usize) {
        self.bar.update(|bar| {
            if bar.len().is_none_or(|length| bar.pos() == length) {
                bar.set_len(bar.pos() + total as u64);
            }
            bar.set_pos(bar.pos() + 1);
        });
    }
}
