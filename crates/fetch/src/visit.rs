//! What is worth knowing of a URL at the next run.

use jiff::{SignedDuration, Timestamp, fmt::rfc2822::DateTimeParser};
use tidings_formats::Date;
use ureq::http::{HeaderMap, HeaderName, StatusCode, header};

const HOUR: i64 = 3600;
/// A server that is set up wrongly must not hide a day's news.
const LONGEST_FRESHNESS: i64 = 12 * HOUR;
const LONGEST_REST: i64 = 7 * 24 * HOUR;
/// Even a page that is gone for good is looked for again after this long.
const REST_WHEN_GONE: i64 = 30 * 24 * HOUR;

/// What was learned of a URL. The default is that of one never asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Visit {
    /// The `ETag` of the version that was read.
    pub etag: Option<String>,
    /// Its `Last-Modified`.
    pub last_modified: Option<String>,
    /// By `max-age`, it does not change before then.
    pub fresh_until: Option<Date>,
    /// By `Retry-After` or "410 Gone", it is not to be asked for before then.
    pub retry_at: Option<Date>,
    /// Since when it has failed, and why it did last.
    pub failure: Option<(Date, String)>,
    /// Where it has moved for good.
    pub moved_to: Option<String>,
    /// Whether it has been a feed.
    pub is_feed: bool,
}

pub(crate) fn field(headers: &HeaderMap, name: HeaderName) -> Option<String> {
    headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()).trim().into())
}

/// That many seconds from now, to the second.
pub(crate) fn after(seconds: i64) -> Date {
    let now = Timestamp::now();
    (Timestamp::from_second(now.as_second()).unwrap_or(now) + SignedDuration::from_secs(seconds))
        .into()
}

pub(crate) fn fresh_until(headers: &HeaderMap) -> Option<Date> {
    let control = field(headers, header::CACHE_CONTROL)?.to_lowercase();
    let mut directives = control.split(',').map(str::trim);
    if directives.clone().any(|directive| matches!(directive, "no-cache" | "no-store")) {
        return None;
    }
    let most = seconds(directives.find_map(|directive| directive.strip_prefix("max-age="))?)?;
    let left = most - field(headers, header::AGE).and_then(|age| seconds(&age)).unwrap_or(0);
    (left > 0).then(|| after(left.min(LONGEST_FRESHNESS)))
}

pub(crate) fn retry_at(status: StatusCode, headers: &HeaderMap) -> Option<Date> {
    if status == StatusCode::GONE {
        return Some(after(REST_WHEN_GONE));
    }
    let wait = field(headers, header::RETRY_AFTER)?;
    let until = || DateTimeParser::new().relaxed_weekday(true).parse_timestamp(&wait).ok();
    let left =
        seconds(&wait).or_else(|| Some(until()?.as_second() - Timestamp::now().as_second()))?;
    (left > 0).then(|| after(left.min(LONGEST_REST)))
}

fn seconds(text: &str) -> Option<i64> {
    text.trim_matches('"').parse::<u64>().ok().map(|seconds| seconds.min(u32::MAX.into()) as i64)
}
