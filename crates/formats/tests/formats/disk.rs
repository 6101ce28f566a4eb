use tidings_formats::disk;

use super::*;

#[test]
fn a_folder_is_read_in_path_order_and_the_rest_is_counted() {
    let folder = folder(&[
        ("b.txt", "Two."),
        ("a/deep/NOTES", "One."),
        ("empty.txt", ""),
        (".hidden/c.txt", "No."),
        ("build.py", "print('no')"),
        ("photo.png", "\0\0\0\x01"),
        ("feeds.opml", &sample("feeds.opml")),
    ]);
    let contents = disk::read([folder.path()], &Options::default()).unwrap();
    assert_eq!((texts(&contents.documents), contents.passed_over), (vec!["One.", "Two."], 4));
    assert!(contents.feeds.is_empty());
}

#[test]
fn a_named_file_is_read_whatever_its_name() {
    let folder = folder(&[(".notes.log", "One.")]);
    let contents = disk::read([folder.path().join(".notes.log")], &Options::default()).unwrap();
    assert_eq!(texts(&contents.documents), ["One."]);
}

#[test]
fn a_file_reached_twice_is_read_once_in_any_order() {
    let folder = folder(&[("a/x.txt", "One."), ("b/y.txt", "Two.")]);
    let mut paths = ["a", "b/../a/x.txt", "./b", "b/y.txt"].map(|path| folder.path().join(path));
    let first = disk::read(&paths, &Options::default()).unwrap().documents;
    paths.reverse();
    assert_eq!(disk::read(&paths, &Options::default()).unwrap().documents, first);
    assert_eq!(texts(&first), ["One.", "Two."]);
}

#[test]
#[cfg(unix)]
fn links_may_loop_or_dangle() {
    let folder = folder(&[("b/x.txt", "One.")]);
    for (target, link) in [("..", "b/up"), ("b/x.txt", "a.txt"), ("gone", "c.txt"), ("d", "d")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    let contents = disk::read([folder.path()], &Options::default()).unwrap();
    assert_eq!((contents.documents.len(), contents.passed_over), (1, 2));
    assert!(contents.documents[0].id.ends_with("b/x.txt"));
}

#[test]
fn a_bad_or_missing_file_fails_the_run_by_name_unless_going_on() {
    let folder = folder(&[("bad.json", "{\n\"text\": }"), ("good.txt", "One.")]);
    let error = disk::read([folder.path()], &Options::default()).unwrap_err();
    assert!(error.name().ends_with("bad.json") && error.line() == Some(2), "{error}");
    let paths = [folder.path(), &folder.path().join("gone.txt")];
    let contents = disk::read(paths, &options(|o| o.keep_going = true)).unwrap();
    assert_eq!((texts(&contents.documents), contents.failures.len()), (vec!["One."], 2));
}

#[test]
fn a_huge_file_is_refused_unread_or_passed_over_if_it_is_a_stray() {
    let folder = folder(&[]);
    let huge =
        |name| fs::File::create(folder.path().join(name)).unwrap().set_len(600 << 20).unwrap();
    huge("film.mp4");
    assert_eq!(disk::read([folder.path()], &Options::default()).unwrap().passed_over, 1);
    huge("huge.txt");
    let error = disk::read([folder.path()], &Options::default()).unwrap_err();
    assert!(error.to_string().ends_with("huge.txt: larger than the limit of 512 MiB"), "{error}");
}

#[test]
#[cfg(feature = "opml")]
fn feed_urls_are_read_and_commented_outlines_are_not() {
    let list = r#"<opml><head><title/></head><body><!-- <outline xmlUrl="http://a.example/"/> -->
        <outline isComment="true"><outline xmlUrl="http://b.example/"/></outline>
        <outline isComment="true" xmlUrl="http://c.example/"/>
        <outline xmlUrl="feed://d.example/"/><outline xmlUrl="feed:https://e.example/"/></body></opml>"#;
    let read = tidings_formats::Input::new("a.opml").read(list.as_bytes(), &Default::default());
    assert_eq!(read.unwrap().feeds, ["http://d.example/", "https://e.example/"]);
}

#[test]
#[cfg(feature = "opml")]
fn a_named_opml_file_gives_its_web_feeds() {
    let folder = folder(&[("subscriptions.xml", &sample("feeds.opml"))]);
    let contents = disk::read([folder.path().join("subscriptions.xml")], &Options::default());
    assert_eq!(
        contents.unwrap().feeds,
        ["https://example.org/feed?a=1&b=2", "http://example.net/rss"]
    );
}
