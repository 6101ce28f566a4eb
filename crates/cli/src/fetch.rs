//! HTTP, within limits on time, size and redirects.

use std::{
    io::{self, Read},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use tidings_memory::Validators;
use ureq::{
    Agent, Body,
    http::{Response, StatusCode, header},
    tls::{RootCerts, TlsConfig},
};
use url::Url;

use crate::address::Address;

/// The most bytes in one response, after its content encoding is undone.
const MAX_BYTES: u64 = 64 << 20;
const MAX_REDIRECTS: usize = 10;

#[derive(Debug)]
pub(crate) struct Page {
    pub(crate) bytes: Vec<u8>,
    pub(crate) content_type: Option<String>,
    pub(crate) validators: Validators,
}

#[derive(Debug)]
pub(crate) struct Fetcher {
    agent: Agent,
    timeout: Duration,
}

impl Fetcher {
    /// `timeout` bounds each URL from first to last, redirects included.
    pub(crate) fn new(timeout: Duration) -> Self {
        let config = Agent::config_builder()
            .user_agent(concat!("tidings/", env!("CARGO_PKG_VERSION")))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .http_status_as_error(false)
            .max_redirects(0)
            // A kept connection that the server has just closed would fail a good URL.
            .max_idle_connections(0);
        Self { agent: config.build().into(), timeout }
    }

    /// The page, or `None` if it is still the version that `validators` name.
    pub(crate) fn get(&self, address: &Address, validators: &Validators) -> Result<Option<Page>> {
        let page = self.follow(address.expose(), validators);
        page.map_err(|error| self.reword(error)).with_context(|| address.to_string())
    }

    fn follow(&self, given: &Url, validators: &Validators) -> Result<Option<Page>> {
        let (start, mut url) = (Instant::now(), given.clone());
        for _ in 0..=MAX_REDIRECTS {
            let response = self.request(&url, given, validators, start)?;
            let status = response.status();
            if status.is_success() {
                return read(response).map(Some);
            }
            if status == StatusCode::NOT_MODIFIED && *validators != Validators::default() {
                return Ok(None);
            }
            match field(&response, header::LOCATION) {
                Some(location) if status.is_redirection() => {
                    url = url.join(&location).context("it redirects to an invalid URL")?;
                    ensure!(Address::is_meant_by(url.as_str()), "it redirects out of http(s)");
                }
                _ => bail!("the server answered {status}"),
            }
        }
        bail!("more than the limit of {MAX_REDIRECTS} redirects")
    }

    fn request(
        &self,
        url: &Url,
        given: &Url,
        validators: &Validators,
        start: Instant,
    ) -> Result<Response<Body>, ureq::Error> {
        let place = &url[url::Position::BeforeHost..url::Position::AfterQuery];
        let mut request = self.agent.get(format!("{}://{place}", url.scheme()));
        for (name, value) in [
            (header::AUTHORIZATION, &authorization(given, url)),
            (header::IF_NONE_MATCH, &validators.etag),
            (header::IF_MODIFIED_SINCE, &validators.last_modified),
        ] {
            if let Some(value) = value {
                request = request.header(name, value);
            }
        }
        let left = self.timeout.saturating_sub(start.elapsed());
        request.config().timeout_global(Some(left)).build().call()
    }

    fn reword(&self, error: anyhow::Error) -> anyhow::Error {
        match error.downcast::<ureq::Error>() {
            Ok(ureq::Error::Timeout(_)) => anyhow!(
                "no whole answer within the time limit of {} s; --timeout raises it",
                self.timeout.as_secs_f32()
            ),
            Ok(ureq::Error::Io(cause)) => cause.into(),
            Ok(other) => anyhow!("{other}"),
            Err(other) => other,
        }
    }
}

/// The login in the given URL goes to its own server only, wherever that redirects.
fn authorization(given: &Url, to: &Url) -> Option<String> {
    let upgraded = to.scheme() == "https"
        && to.host() == given.host()
        && (to.port(), given.port()) == (None, None);
    let has_login = !given.username().is_empty() || given.password().is_some();
    (has_login && (to.origin() == given.origin() || upgraded)).then(|| {
        let login = format!("{}:{}", given.username(), given.password().unwrap_or_default());
        format!("Basic {}", BASE64_STANDARD.encode(percent_decode_str(&login).collect::<Vec<_>>()))
    })
}

fn field(response: &Response<Body>, name: header::HeaderName) -> Option<String> {
    response.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into())
}

fn read(response: Response<Body>) -> Result<Page> {
    let check = |size: u64| match size <= MAX_BYTES {
        true => Ok(()),
        false => Err(anyhow!("larger than the limit of {} MiB", MAX_BYTES >> 20)),
    };
    check(response.body().content_length().unwrap_or(0))?;
    let content_type = field(&response, header::CONTENT_TYPE);
    let validators = Validators {
        etag: field(&response, header::ETAG),
        last_modified: field(&response, header::LAST_MODIFIED),
    };
    let mut bytes = Vec::new();
    let read: io::Result<usize> =
        response.into_body().into_reader().take(MAX_BYTES + 1).read_to_end(&mut bytes);
    check(read.map_err(ureq::Error::from)? as u64)?;
    Ok(Page { bytes, content_type, validators })
}
