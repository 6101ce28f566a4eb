use std::{
    fs,
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
    thread,
};

use tempfile::TempDir;
use tidings_neural::{Hub, Release};

/// Each of its files holds "abc".
const RELEASE: Release<'_> = Release {
    repository: "owner/model",
    revision: "0123",
    sizes: [3; 3],
    checksums: ["ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"; 3],
};
const SNAPSHOT: &str = "models--owner--model/snapshots/0123";
const WHOLE: &str = "200 OK\r\nContent-Length: 3\r\n\r\nabc";

/// A server on loopback that gives these answers in turn, and the targets that it was asked for.
fn serve(answers: &[&'static str]) -> (String, Receiver<String>) {
    let (listener, answers) = (TcpListener::bind("127.0.0.1:0").unwrap(), answers.to_vec());
    let (endpoint, (log, asked)) =
        (format!("http://{}/", listener.local_addr().unwrap()), mpsc::channel());
    thread::spawn(move || {
        for (answer, mut stream) in answers.into_iter().zip(listener.incoming().flatten()) {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let _ = log.send(head[0].split(' ').nth(1).unwrap().to_owned());
            let _ = write!(stream, "HTTP/1.1 {answer}");
        }
    });
    (endpoint, asked)
}

fn hub(endpoint: &str, variables: &[(&str, &Path)]) -> Hub {
    let all = [variables, &[("HF_ENDPOINT", Path::new(endpoint))]].concat();
    Hub::from_variables(|name| all.iter().find(|one| one.0 == name).map(|one| one.1.into()))
        .unwrap()
}

fn files(folder: PathBuf) -> usize {
    fs::read_dir(folder).map_or(0, Iterator::count)
}

#[test]
fn the_pinned_revision_is_downloaded_once_and_with_progress() {
    let moved = "302 Found\r\nLocation: /store\r\nContent-Length: 0\r\n\r\n";
    let (cache, (endpoint, asked)) =
        (TempDir::new().unwrap(), serve(&[WHOLE, WHOLE, moved, WHOLE]));
    let (hub, mut last) = (hub(&endpoint, &[("HF_HUB_CACHE", cache.path())]), None);
    let folder = hub.folder(&RELEASE, |done, total| last = Some((done, total))).unwrap();
    assert_eq!((&folder, last), (&cache.path().join(SNAPSHOT), Some((9, 9))));
    assert_eq!(fs::read(folder.join("model.safetensors")).unwrap(), b"abc");
    assert_eq!(asked.try_iter().next().unwrap(), "/owner/model/resolve/0123/config.json");
    assert_eq!(hub.folder(&RELEASE, |_, _| panic!("it is there")).unwrap(), folder);
}

#[test]
fn a_failed_download_leaves_nothing_broken_and_the_next_gets_the_rest() {
    for (answer, cause) in [
        ("200 OK\r\nContent-Length: 3\r\n\r\na", "model.safetensors"),
        ("200 OK\r\nContent-Length: 3\r\n\r\nabd", "checksum"),
        ("200 OK\r\nContent-Length: 4\r\n\r\nabcd", "longer"),
        ("404 Not Found\r\nContent-Length: 0\r\n\r\n", "404"),
    ] {
        let (cache, (endpoint, asked)) =
            (TempDir::new().unwrap(), serve(&[WHOLE, WHOLE, answer, WHOLE]));
        let hub = hub(&endpoint, &[("HF_HUB_CACHE", cache.path())]);
        let message = hub.folder(&RELEASE, |_, _| {}).unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("--model DIR"), "{message}");
        assert_eq!(files(cache.path().join(SNAPSHOT)), 2);
        assert_eq!(files(cache.path().join("models--owner--model/blobs")), 0);
        assert_eq!(files(hub.folder(&RELEASE, |_, total| assert_eq!(total, 3)).unwrap()), 3);
        assert_eq!(asked.try_iter().count(), 4);
    }
}

#[test]
fn two_first_runs_share_one_download() {
    let (cache, (endpoint, asked)) = (TempDir::new().unwrap(), serve(&[WHOLE; 6]));
    let hub = hub(&endpoint, &[("HF_HUB_CACHE", cache.path())]);
    let run = || assert_eq!(files(hub.folder(&RELEASE, |_, _| {}).unwrap()), 3);
    thread::scope(|scope| drop([scope.spawn(run), scope.spawn(run)]));
    assert_eq!(asked.try_iter().count(), 3);
}

#[test]
fn the_cache_is_where_the_usual_variables_put_it() {
    for (name, under) in [("HF_HOME", "hub"), ("XDG_CACHE_HOME", "huggingface/hub")] {
        let (root, (endpoint, _)) = (TempDir::new().unwrap(), serve(&[WHOLE; 3]));
        let folder = hub(&endpoint, &[(name, root.path())]).folder(&RELEASE, |_, _| {}).unwrap();
        assert_eq!(folder, root.path().join(under).join(SNAPSHOT));
    }
}

#[test]
fn nothing_is_asked_for_when_offline() {
    let (cache, (endpoint, asked)) = (TempDir::new().unwrap(), serve(&[WHOLE; 3]));
    let hub = hub(&endpoint, &[("HF_HOME", cache.path()), ("HF_HUB_OFFLINE", Path::new("1"))]);
    assert!(hub.folder(&RELEASE, |_, _| {}).unwrap_err().to_string().contains("HF_HUB_OFFLINE"));
    assert_eq!((asked.try_iter().count(), files(cache.path().into())), (0, 0));
}
