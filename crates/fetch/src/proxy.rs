//! Which proxy a request goes through.

use std::net::IpAddr;

use ipnet::IpNet;
use ureq::Proxy;
use url::{Host, Url};

use crate::error::UrlError;

/// The proxies of `HTTP_PROXY`, `HTTPS_PROXY` and `ALL_PROXY`, and the exceptions of `NO_PROXY`.
/// The default has none.
#[derive(Clone, Default)]
pub struct Proxies {
    /// Names and values, those in lower case first, since they take precedence.
    variables: Vec<(String, String)>,
}

impl Proxies {
    /// Those of this process's environment.
    pub fn from_environment() -> Self {
        Self::from_variables(|name| Some(std::env::var_os(name)?.to_string_lossy().into_owned()))
    }

    /// Those of an environment that `variable` looks names up in.
    pub fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let names = ["http_proxy", "https_proxy", "all_proxy", "no_proxy"].map(String::from);
        let names = names.clone().into_iter().chain(names.map(|name| name.to_uppercase()));
        let set =
            names.filter_map(|name| variable(&name).map(|value| (name, value.trim().to_owned())));
        Self { variables: set.filter(|(_, value)| !value.is_empty()).collect() }
    }

    /// A proxy that cannot be used is an error, since going round it could give the user away.
    pub(crate) fn choose(&self, url: &Url) -> Result<Option<Proxy>, UrlError> {
        let find = |kind: &str| {
            let wanted = format!("{kind}_proxy");
            self.variables.iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted))
        };
        let exceptions = find("no").map_or("", |(_, list)| list);
        if exceptions.split([',', ' ']).any(|exception| covers(exception, url)) {
            return Ok(None);
        }
        let parse = |(name, value): &(String, String)| {
            Proxy::new(value).map_err(|_| UrlError::BadProxy(name.clone()))
        };
        find(url.scheme()).or_else(|| find("all")).map(parse).transpose()
    }
}

/// An entry of `NO_PROXY` is `*`, a range, or an address or a domain with or without a port.
fn covers(exception: &str, url: &Url) -> bool {
    let address: Option<IpAddr> = match url.host() {
        Some(Host::Ipv4(address)) => Some(address.into()),
        Some(Host::Ipv6(address)) => Some(address.into()),
        _ => None,
    };
    let bare = exception.replace(['[', ']'], "");
    if let Ok(range) = bare.parse::<IpNet>().or_else(|_| bare.parse::<IpAddr>().map(IpNet::from))
        && !exception.contains("]:")
    {
        return address.is_some_and(|address| range.contains(&address));
    }
    let (domain, port) =
        exception.rsplit_once(':').map_or((exception, None), |(d, p)| (d, Some(p)));
    let domain = domain.trim_start_matches('*').trim_matches('.').to_lowercase();
    let host = url.host_str().unwrap_or_default().trim_end_matches('.');
    let is_under = host
        .strip_suffix(&domain)
        .is_some_and(|rest| rest.is_empty() || address.is_none() && rest.ends_with('.'));
    exception == "*"
        || is_under && port.is_none_or(|port| port.parse().ok() == url.port_or_known_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(variables: &[(&str, &str)], url: &str) -> Result<Option<String>, UrlError> {
        let variable = |name: &str| variables.iter().find(|v| v.0 == name).map(|v| v.1.to_owned());
        let proxy = Proxies::from_variables(variable).choose(&url.parse().unwrap())?;
        Ok(proxy.map(|proxy| proxy.host().to_owned()))
    }

    #[test]
    fn the_scheme_chooses_the_proxy() {
        let all = [
            ("HTTP_PROXY", "http://plain"),
            ("https_proxy", "secure:1"),
            ("ALL_PROXY", "socks5://any"),
        ];
        assert_eq!(chosen(&all, "http://h.example").unwrap().unwrap(), "plain");
        assert_eq!(chosen(&all, "https://h.example").unwrap().unwrap(), "secure");
        assert_eq!(chosen(&all[1..], "http://h.example").unwrap().unwrap(), "any");
        assert_eq!(chosen(&all[..1], "https://h.example").unwrap(), None);
        assert!(chosen(&[("ALL_PROXY", "gopher://old")], "http://h.example").is_err());
    }

    #[test]
    fn exceptions_are_domains_addresses_ports_and_ranges() {
        let list = "a.example, .b.example,c.example:8080,192.0.2.0/24,2001:db8::/32,198.51.100.7,[::1]:81,";
        let is_direct =
            |url| chosen(&[("ALL_PROXY", "p:1"), ("NO_PROXY", list)], url).unwrap().is_none();
        for url in [
            "http://a.example",
            "http://x.b.example",
            "http://c.example:8080",
            "http://192.0.2.9",
            "http://[2001:db8::5]",
            "http://198.51.100.7:9",
            "http://[::1]:81",
        ] {
            assert!(is_direct(url), "{url}");
        }
        for url in
            ["http://aa.example", "http://c.example", "http://192.0.3.9", "http://198.51.100.70"]
        {
            assert!(!is_direct(url), "{url}");
        }
    }
}
