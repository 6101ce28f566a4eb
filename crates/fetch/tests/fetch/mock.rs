//! A server on loopback, and a resolver that knows no other.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpListener},
    sync::{Arc, Mutex},
    thread,
};

use tidings_fetch::{Gatherer, Proxies};

pub(crate) struct Mock {
    address: SocketAddr,
    requests: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// `answer` gets a request's target, and gives the response. A client that opens with a SOCKS5
    /// greeting is served too, and "socks" is logged with the name that it asked for.
    pub(crate) fn new(answer: impl Fn(&str) -> String + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mock = Self { address: listener.local_addr().unwrap(), requests: Arc::default() };
        let (answer, log) = (Arc::new(answer), Arc::clone(&mock.requests));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (answer, log) = (Arc::clone(&answer), Arc::clone(&log));
                thread::spawn(move || {
                    let mut reader = BufReader::new(&stream);
                    if reader.fill_buf().unwrap().starts_with(&[5]) {
                        reader.read_exact(&mut [0; 3]).unwrap();
                        (&stream).write_all(&[5, 0]).unwrap();
                        let request = reader.fill_buf().unwrap().to_vec();
                        reader.consume(request.len());
                        log.lock()
                            .unwrap()
                            .push(format!("socks {}", String::from_utf8_lossy(&request)));
                        (&stream).write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
                    }
                    let head: Vec<_> = reader
                        .lines()
                        .map_while(Result::ok)
                        .take_while(|line| !line.is_empty())
                        .collect();
                    log.lock().unwrap().push(head.join("\n"));
                    let _ =
                        (&stream).write_all(answer(head[0].split(' ').nth(1).unwrap()).as_bytes());
                });
            }
        });
        mock
    }

    /// Every host, even one that is an address, resolves to this mock. So whatever a test names,
    /// and whatever the code lets through, no connection can be made to anything else.
    pub(crate) fn gatherer(&self) -> Gatherer<'static> {
        let (mut gatherer, address) = (Gatherer::default(), self.address);
        gatherer.resolve = Some(Arc::new(move |_, _| Ok(vec![address])));
        gatherer.proxies = Proxies::default();
        gatherer.outlive_urls = true;
        gatherer
    }

    /// The head of each request so far.
    pub(crate) fn requests(&self) -> Vec<String> {
        self.requests.lock().unwrap().clone()
    }
}

pub(crate) fn response(status: u16, header: &str, body: &str) -> String {
    format!("HTTP/1.1 {status} -\r\n{header}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

pub(crate) fn ok(body: &str) -> String {
    response(200, "Server: mock", body)
}

pub(crate) fn redirect(status: u16, to: &str) -> String {
    response(status, &format!("Location: {to}"), "")
}
