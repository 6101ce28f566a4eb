//! HTTP, within limits on time, size and redirects.

use std::{
    collections::HashSet,
    io::Read,
    sync::Mutex,
    time::{Duration, Instant},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use percent_encoding::percent_decode_str;
use tidings_formats::{Contents, Error, Input, Options};
use ureq::{
    Agent, Proxy, ProxyProtocol, Timeout,
    http::{HeaderMap, HeaderName, StatusCode, header},
    tls::{RootCerts, TlsConfig},
    unversioned::{
        resolver::Resolver,
        transport::{DefaultConnector, NextTimeout},
    },
};
use url::{Host, Url};

use crate::{
    address::is_url,
    error::UrlError,
    hosts::{Hosts, is_public, locked, server},
    proxy::Proxies,
    visit::field,
};

/// The most bytes in one response, after its content encoding is undone.
const MAX_BYTES: u64 = 64 << 20;
const MAX_REDIRECTS: usize = 10;

type Response = ureq::http::Response<ureq::Body>;

/// Who chose a URL, and so how far it is trusted.
#[derive(Clone, Copy)]
pub(crate) enum Chooser<'a> {
    User,
    /// The author of the feed at this URL, or of one in a file.
    Feed(Option<&'a Url>),
}

/// The answer at the end of any redirects.
pub(crate) struct Answer {
    pub(crate) url: Url,
    /// Where the permanent redirects at the start led.
    pub(crate) moved_to: Option<Url>,
    pub(crate) status: StatusCode,
    pub(crate) headers: HeaderMap,
    /// Empty unless the status is a success.
    pub(crate) body: Vec<u8>,
}

pub(crate) struct Client {
    agent: Agent,
    timeout: Duration,
    proxies: Proxies,
    hosts: Hosts,
    /// The servers that have said so. Links of feeds are not followed there.
    busy: Mutex<HashSet<String>>,
}

impl Client {
    /// `timeout` bounds each URL, redirects included, but not its wait for a turn at a host.
    pub(crate) fn new(timeout: Duration, proxies: Proxies, hosts: Hosts) -> Self {
        let config = Agent::config_builder()
            .user_agent(concat!("tidings/", env!("CARGO_PKG_VERSION")))
            .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            // A kept connection that the server has just closed would fail a good URL.
            .max_idle_connections(0);
        let agent = Agent::with_parts(config.build(), DefaultConnector::new(), hosts.clone());
        Self { agent, timeout, proxies, hosts, busy: Mutex::default() }
    }

    pub(crate) fn get(
        &self,
        given: &Url,
        chooser: Chooser<'_>,
        headers: &[(HeaderName, &str)],
    ) -> Result<Answer, UrlError> {
        self.get_with(given, chooser, headers, |response| self.read(response))
    }

    /// The same, with `read` to make the body of a successful answer.
    pub(crate) fn get_with(
        &self,
        given: &Url,
        chooser: Chooser<'_>,
        headers: &[(HeaderName, &str)],
        read: impl FnOnce(&mut Response) -> Result<Vec<u8>, UrlError>,
    ) -> Result<Answer, UrlError> {
        let (mut url, mut left) = (given.clone(), self.timeout);
        let (mut moved_to, mut is_permanent) = (None, true);
        for _ in 0..=MAX_REDIRECTS {
            let _slot = self.hosts.slot(&url);
            let (start, proxy) = (Instant::now(), self.proxies.choose(&url)?);
            let mut request = self.agent.get(bare(&url));
            match chooser {
                Chooser::Feed(_) if locked(&self.busy).contains(server(&url)) => {
                    return Err(UrlError::Resting("the server is busy".into()));
                }
                Chooser::Feed(feed) => self.check(&url, feed, proxy.as_ref(), left)?,
                Chooser::User => {
                    if let Some(login) = authorization(given, &url) {
                        request = request.header(header::AUTHORIZATION, login);
                    }
                }
            }
            let request =
                headers.iter().fold(request, |request, (name, value)| request.header(name, *value));
            let timeout = Some(left.saturating_sub(start.elapsed()));
            let request = request.config().proxy(proxy).timeout_global(timeout).build();
            let mut response = request.call().map_err(|error| self.fault(error))?;
            let status = response.status();
            if status == StatusCode::TOO_MANY_REQUESTS
                || status == StatusCode::SERVICE_UNAVAILABLE
                    && response.headers().contains_key(header::RETRY_AFTER)
            {
                locked(&self.busy).insert(server(&url).to_owned());
            }
            let Some(location) = field(response.headers(), header::LOCATION)
                .filter(|_| status.is_redirection() && status != StatusCode::NOT_MODIFIED)
            else {
                let body = if status.is_success() { read(&mut response)? } else { Vec::new() };
                return Ok(Answer {
                    url,
                    moved_to,
                    status,
                    headers: response.into_parts().0.headers,
                    body,
                });
            };
            url = url.join(&location).map_err(|_| UrlError::InvalidRedirect)?;
            if !is_url(url.as_str()) {
                return Err(UrlError::OtherScheme);
            }
            is_permanent &=
                matches!(status, StatusCode::MOVED_PERMANENTLY | StatusCode::PERMANENT_REDIRECT);
            moved_to = is_permanent.then(|| url.clone()).or(moved_to);
            left = left.saturating_sub(start.elapsed());
        }
        Err(UrlError::TooManyRedirects(MAX_REDIRECTS))
    }

    /// Refuses a link that leads to a private address, unless that is where its feed came from.
    fn check(
        &self,
        url: &Url,
        feed: Option<&Url>,
        proxy: Option<&Proxy>,
        left: Duration,
    ) -> Result<(), UrlError> {
        let feed = feed.filter(|feed| feed.host() == url.host());
        // Whoever has the proxy look names up does not want them to reach the local resolver.
        let hides_names = proxy.is_some_and(|proxy| {
            matches!(proxy.protocol(), ProxyProtocol::Socks5h | ProxyProtocol::Socks4A)
        });
        let look_up = || {
            let timeout = NextTimeout {
                after: left.into(),
                reason: Timeout::Global,
                ..NextTimeout::default()
            };
            let uri = format!("{}://{}", url.scheme(), server(url))
                .parse()
                .map_err(|_| ureq::Error::HostNotFound)?;
            self.hosts.resolve(&uri, self.agent.config(), timeout)
        };
        let is_allowed = match (!hides_names).then(look_up) {
            Some(Ok(addresses)) => addresses.iter().all(|address| {
                is_public(address.ip())
                    || feed.is_some_and(|feed| self.hosts.is_at(feed, address.ip()) != Some(false))
            }),
            Some(Err(error)) if proxy.is_none_or(Proxy::resolve_target) => {
                return Err(self.fault(error));
            }
            _ => true,
        };
        if is_allowed && (feed.is_some() || !is_local(url)) {
            Ok(())
        } else {
            Err(UrlError::Private)
        }
    }

    fn read(&self, response: &mut Response) -> Result<Vec<u8>, UrlError> {
        let check = |size| (size <= MAX_BYTES).then_some(()).ok_or(UrlError::TooLarge(MAX_BYTES));
        check(response.body().content_length().unwrap_or(0))?;
        let mut bytes = Vec::new();
        let read = response.body_mut().as_reader().take(MAX_BYTES + 1).read_to_end(&mut bytes);
        check(read.map_err(|error| self.fault(error.into()))? as u64).map(|()| bytes)
    }

    pub(crate) fn fault(&self, error: ureq::Error) -> UrlError {
        match error {
            ureq::Error::Timeout(_) => UrlError::Timeout(self.timeout),
            other => UrlError::Network(other.into_io()),
        }
    }
}

/// Without its login and its fragment.
fn bare(url: &Url) -> String {
    format!("{}://{}", url.scheme(), &url[url::Position::BeforeHost..url::Position::AfterQuery])
}

/// Whether the host is private on the face of it, which is all there is to go by behind a proxy.
fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => !is_public(address.into()),
        Some(Host::Ipv6(address)) => !is_public(address.into()),
        _ => (url.domain().unwrap_or_default().trim_end_matches('.').rsplit_once('.')).is_none_or(
            |(_, top)| {
                matches!(top, "arpa" | "internal" | "lan" | "local" | "localdomain" | "localhost")
            },
        ),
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

impl Answer {
    /// The documents in its body, known by `name`.
    pub(crate) fn contents(&self, name: &str, options: &Options) -> Result<Contents, Error> {
        let (input, kind) = (Input::new(name), field(&self.headers, header::CONTENT_TYPE));
        let base = bare(&self.url);
        let input = input.with_base(&base);
        kind.as_ref().map_or(input, |kind| input.with_content_type(kind)).read(&self.body, options)
    }
}
