//! One large file, which is never held in memory.

use std::{io::Write, time::Duration};

use url::Url;

use crate::{
    Proxies, UrlError,
    hosts::Hosts,
    http::{Chooser, Client},
};

/// Copies what is at `url` to `out` as it arrives, all within `timeout`.
///
/// # Errors
///
/// If there is no whole answer, or `out` fails. It may have had a part by then.
pub fn download(
    url: &str,
    proxies: &Proxies,
    timeout: Duration,
    out: &mut dyn Write,
) -> Result<(), UrlError> {
    let url = Url::parse(url).map_err(|error| UrlError::Invalid(error.to_string()))?;
    let client = Client::new(timeout, proxies.clone(), Hosts::new(None));
    let answer = client.get_with(&url, Chooser::User, &[], |response| {
        let copied = std::io::copy(&mut response.body_mut().as_reader(), out);
        copied.map(|_| Vec::new()).map_err(|error| client.fault(error.into()))
    })?;
    answer.status.is_success().then_some(()).ok_or(UrlError::Status(answer.status.as_u16()))
}
