//! HTTP, within limits on time, size and redirects.

use std::{
    io::Read,
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use ureq::{
    Agent,
    http::{StatusCode, header},
    tls::{RootCerts, TlsConfig},
};
use url::Url;

use crate::{address::is_url, error::UrlError};

/// The most bytes in one response, after its content encoding is undone.
const MAX_BYTES: u64 = 64 << 20;
const MAX_REDIRECTS: usize = 10;

type Response = ureq::http::Response<ureq::Body>;

/// What a server sent to name one version of a page, so that it need not send that version again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Validators {
    /// The `ETag` header.
    pub etag: Option<String>,
    /// The `Last-Modified` header.
    pub last_modified: Option<String>,
}

#[derive(Debug)]
pub(crate) struct Body {
    pub(crate) bytes: Vec<u8>,
    pub(crate) content_type: Option<String>,
    pub(crate) validators: Validators,
}

#[derive(Debug)]
pub(crate) struct Client {
    agent: Agent,
    timeout: Duration,
}

impl Client {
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
    pub(crate) fn get(
        &self,
        given: &Url,
        validators: &Validators,
    ) -> Result<Option<Body>, UrlError> {
        let (start, mut url) = (Instant::now(), given.clone());
        for _ in 0..=MAX_REDIRECTS {
            let response =
                self.request(&url, given, validators, start).map_err(|e| self.fault(e))?;
            let status = response.status();
            if status.is_success() {
                return self.read(response).map(Some);
            }
            if status == StatusCode::NOT_MODIFIED && *validators != Validators::default() {
                return Ok(None);
            }
            match field(&response, header::LOCATION) {
                Some(location) if status.is_redirection() => {
                    url = url.join(&location).map_err(|_| UrlError::InvalidRedirect)?;
                    if !is_url(url.as_str()) {
                        return Err(UrlError::OtherScheme);
                    }
                }
                _ => return Err(UrlError::Status(status.as_u16())),
            }
        }
        Err(UrlError::TooManyRedirects(MAX_REDIRECTS))
    }

    fn request(
        &self,
        url: &Url,
        given: &Url,
        validators: &Validators,
        start: Instant,
    ) -> Result<Response, ureq::Error> {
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

    fn read(&self, response: Response) -> Result<Body, UrlError> {
        let check = |size| (size <= MAX_BYTES).then_some(()).ok_or(UrlError::TooLarge(MAX_BYTES));
        check(response.body().content_length().unwrap_or(0))?;
        let content_type = field(&response, header::CONTENT_TYPE);
        let validators = Validators {
            etag: field(&response, header::ETAG),
            last_modified: field(&response, header::LAST_MODIFIED),
        };
        let mut bytes = Vec::new();
        let read = response.into_body().into_reader().take(MAX_BYTES + 1).read_to_end(&mut bytes);
        check(read.map_err(|error| self.fault(error.into()))? as u64)?;
        Ok(Body { bytes, content_type, validators })
    }

    fn fault(&self, error: ureq::Error) -> UrlError {
        match error {
            ureq::Error::Timeout(_) => UrlError::Timeout(self.timeout),
            other => UrlError::Network(other.into_io()),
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

fn field(response: &Response, name: header::HeaderName) -> Option<String> {
    response.headers().get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).into())
}
