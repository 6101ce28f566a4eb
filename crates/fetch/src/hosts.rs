//! The hosts of one run: their addresses, and the connections that are open to each.

use std::{
    collections::HashMap,
    fmt, io,
    net::{IpAddr, Ipv4Addr, SocketAddr},
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

use ureq::{
    config::Config,
    http::Uri,
    unversioned::{
        resolver::{DefaultResolver, ResolvedSocketAddrs, Resolver},
        transport::NextTimeout,
    },
};
use url::Url;

use crate::error::Error;

/// Enough that a few slow servers hold up no others.
const CONNECTIONS: usize = 8;
const CONNECTIONS_TO_A_HOST: usize = 2;

/// Gives the addresses of a host and port. A host that is an address is passed too.
pub type Resolve = Arc<dyn Fn(&str, u16) -> io::Result<Vec<SocketAddr>> + Send + Sync>;

/// Each host is resolved once, so that the address which was checked is the one connected to.
#[derive(Clone)]
pub(crate) struct Hosts(Arc<Shared>);

struct Shared {
    resolve: Option<Resolve>,
    addresses: Mutex<HashMap<(String, u16), Vec<SocketAddr>>>,
    open: Mutex<HashMap<String, usize>>,
    closed: Condvar,
}

/// The right to one connection to a host, until it is dropped.
pub(crate) struct Slot<'a>(&'a Shared, String);

impl Hosts {
    pub(crate) fn new(resolve: Option<Resolve>) -> Self {
        Self(Arc::new(Shared {
            resolve,
            addresses: Mutex::default(),
            open: Mutex::default(),
            closed: Condvar::new(),
        }))
    }

    /// Waits until the URL's host has a connection to spare.
    pub(crate) fn slot(&self, url: &Url) -> Slot<'_> {
        let server = server(url).to_owned();
        let is_full = |open: &mut HashMap<_, _>| open.get(&server) == Some(&CONNECTIONS_TO_A_HOST);
        let open = self.0.closed.wait_while(locked(&self.0.open), is_full);
        *open.unwrap_or_else(PoisonError::into_inner).entry(server.clone()).or_default() += 1;
        Slot(&self.0, server)
    }

    /// Whether the URL's host and port have been resolved to this address.
    pub(crate) fn is_at(&self, url: &Url, address: IpAddr) -> Option<bool> {
        let place = (url.host_str()?.to_owned(), url.port_or_known_default()?);
        Some(locked(&self.0.addresses).get(&place)?.iter().any(|known| known.ip() == address))
    }
}

impl Drop for Slot<'_> {
    fn drop(&mut self) {
        locked(&self.0.open).entry(self.1.clone()).and_modify(|open| *open -= 1);
        self.0.closed.notify_all();
    }
}

impl Resolver for Hosts {
    fn resolve(
        &self,
        uri: &Uri,
        config: &Config,
        timeout: NextTimeout,
    ) -> Result<ResolvedSocketAddrs, ureq::Error> {
        let usual_port = match uri.scheme_str() {
            Some("http") => 80,
            Some("https") => 443,
            _ => 1080,
        };
        let place =
            (uri.host().unwrap_or_default().to_owned(), uri.port_u16().unwrap_or(usual_port));
        if !locked(&self.0.addresses).contains_key(&place) {
            let found = match &self.0.resolve {
                Some(resolve) => resolve(&place.0, place.1)?,
                None => DefaultResolver::default().resolve(uri, config, timeout)?.to_vec(),
            };
            locked(&self.0.addresses).entry(place.clone()).or_insert(found);
        }
        let mut resolved = self.empty();
        // That is as many as ureq takes.
        locked(&self.0.addresses)[&place]
            .iter()
            .take(16)
            .for_each(|&address| resolved.push(address));
        if resolved.is_empty() { Err(ureq::Error::HostNotFound) } else { Ok(resolved) }
    }
}

impl fmt::Debug for Hosts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Hosts")
    }
}

pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The host with its port.
pub(crate) fn server(url: &Url) -> &str {
    &url[url::Position::BeforeHost..url::Position::AfterPort]
}

/// Does `work` on the items, and gives the results in their order. Hosts take turns, so that the
/// threads do not all queue at one.
pub(crate) fn in_parallel<T: Sync, U: Send>(
    items: &[T],
    url: impl Fn(&T) -> &Url,
    work: impl Fn(&T) -> U + Sync,
) -> Result<Vec<U>, Error> {
    if items.is_empty() {
        return Ok(Vec::new());
    }
    let mut seen: HashMap<&str, usize> = HashMap::new();
    let turn = |(index, item)| {
        (*seen.entry(server(url(item))).and_modify(|n| *n += 1).or_default(), index)
    };
    let mut order: Vec<(usize, usize)> = items.iter().enumerate().map(turn).collect();
    order.sort_unstable();
    // These threads mostly wait, so their number does not follow the cores. The work runs on them
    // and not in a pool, where a thread that waits for a reader's own parallel work could take up
    // another request meanwhile.
    let queue = Mutex::new(order.into_iter());
    let next = || locked(&queue).next();
    let run = || std::iter::from_fn(next).map(|(_, at)| (at, work(&items[at]))).collect::<Vec<_>>();
    let mut results = std::thread::scope(|scope| {
        let spawn = |_| std::thread::Builder::new().spawn_scoped(scope, run);
        let threads: Vec<_> =
            (1..items.len().min(CONNECTIONS)).map(spawn).collect::<Result<_, _>>()?;
        let mut results = run();
        for thread in threads {
            results.extend(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        }
        Ok(results)
    })
    .map_err(Error::Threads)?;
    results.sort_unstable_by_key(|result| result.0);
    Ok(results.into_iter().map(|result| result.1).collect())
}

/// Whether an address is one of the internet at large: not loopback, private, link-local, shared,
/// reserved or multicast, nor such an IPv4 address inside an IPv6 one.
pub(crate) fn is_public(address: IpAddr) -> bool {
    let inner = |high: u16, low: u16| {
        is_public(Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into())
    };
    match address {
        IpAddr::V4(v4) => {
            let is_special = matches!(
                v4.octets(),
                [0 | 224.., ..] | [100, 64..128, ..] | [192, 0, 0, _] | [198, 18 | 19, ..]
            );
            !(is_special || v4.is_loopback() || v4.is_private() || v4.is_link_local())
        }
        IpAddr::V6(v6) => match v6.segments() {
            [0, 0, 0, 0, 0, 0xffff, high, low]
            | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
            | [0x2002, high, low, ..] => inner(high, low),
            [first, ..] => (0x2000..0x4000).contains(&first),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_addresses_of_the_internet_at_large_are_public() {
        let private = "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.0.9 100.64.0.1 224.0.0.1 \
                       :: ::1 fe80::1 fd00::1 ff02::1 ::ffff:127.0.0.1 64:ff9b::a00:1 2002:c0a8:101::";
        assert!(private.split(' ').all(|address| !is_public(address.parse().unwrap())));
        let public = "192.0.2.1 203.0.113.9 2001:db8::1 ::ffff:198.51.100.1";
        assert!(public.split(' ').all(|address| is_public(address.parse().unwrap())));
    }
}
