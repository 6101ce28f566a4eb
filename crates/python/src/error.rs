//! The libraries' errors as Python's own exceptions.

use std::{fmt::Display, io};

use pyo3::{
    PyErr,
    exceptions::{PyConnectionError, PyOSError, PyRuntimeError, PyTimeoutError, PyValueError},
};
use tidings_fetch::UrlError;

/// The command's options that a library's message may name, and what they are called here.
const OPTIONS: [(&str, &str); 5] = [
    ("--model DIR", "model="),
    ("--text-field", "text_field"),
    ("--date-field", "date_field"),
    ("--date-order", "date_order"),
    ("--timeout", "timeout"),
];

pub(crate) fn value(error: impl Display) -> PyErr {
    PyValueError::new_err(error.to_string())
}

pub(crate) fn runtime(error: impl Display) -> PyErr {
    PyRuntimeError::new_err(error.to_string())
}

/// The subclass of `OSError` that fits the cause.
pub(crate) fn os(cause: &io::Error, message: impl Display) -> PyErr {
    match cause.raw_os_error().filter(|_| cfg!(unix)) {
        Some(errno) => PyOSError::new_err((errno, message.to_string())),
        None => io::Error::new(cause.kind(), message.to_string()).into(),
    }
}

fn reworded(error: impl Display) -> String {
    OPTIONS.iter().fold(error.to_string(), |text, (old, new)| text.replace(old, new))
}

pub(crate) fn reading(error: tidings_fetch::Error) -> PyErr {
    use tidings_fetch::Error;
    let message = reworded(&error);
    match &error {
        Error::Read(read) => match read.kind() {
            tidings_formats::ErrorKind::Io(cause) => os(cause, message),
            _ => value(message),
        },
        Error::Url { cause, .. } => match cause {
            UrlError::Timeout(_) => PyTimeoutError::new_err(message),
            UrlError::Network(_) => PyConnectionError::new_err(message),
            UrlError::Invalid(_) | UrlError::Unreadable(_) | UrlError::TooLarge(_) => {
                value(message)
            }
            _ => PyOSError::new_err(message),
        },
        Error::Threads(cause) => os(cause, message),
        _ => value(message),
    }
}

#[cfg(feature = "neural")]
pub(crate) fn model(error: tidings_neural::Error) -> PyErr {
    use tidings_neural::Error::{Download, File, Missing};
    match &error {
        File { source, .. } => os(source, &error),
        Missing(_) => os(&io::ErrorKind::NotFound.into(), error),
        Download { .. } => PyConnectionError::new_err(reworded(error)),
        _ => value(error),
    }
}

pub(crate) fn memory(error: tidings_memory::Error) -> PyErr {
    use tidings_memory::ErrorKind::{BadName, Busy, Io, Locked, OtherKind, Summarizer};
    match error.kind() {
        Io(cause) => os(cause, &error),
        Busy { .. } | Locked => PyTimeoutError::new_err(error.to_string()),
        BadName | OtherKind { .. } | Summarizer(_) => value(error),
        _ => PyOSError::new_err(error.to_string()),
    }
}
