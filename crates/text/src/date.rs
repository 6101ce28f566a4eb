//! The date of a document.

use std::{
    cmp::Ordering,
    fmt,
    hash::{Hash, Hasher},
    str::FromStr,
};

use jiff::{Timestamp, civil, fmt::temporal::Pieces, tz::Offset};
use serde::{Deserialize, Serialize};

/// When a document was published: a day, and a time in UTC if the source gives one.
///
/// It is written and parsed as `2024-03-09` or `2024-03-09T14:30:00Z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Date {
    day: civil::Date,
    time: Option<civil::Time>,
    written_on: WrittenOn,
}

/// The day in the zone that the source gave. It is not stored, and tells no two dates apart.
#[derive(Clone, Copy, Debug, Default, Eq)]
struct WrittenOn(Option<civil::Date>);

impl PartialEq for WrittenOn {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Ord for WrittenOn {
    fn cmp(&self, _: &Self) -> Ordering {
        Ordering::Equal
    }
}

impl PartialOrd for WrittenOn {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for WrittenOn {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

/// A text that is not an ISO 8601 date.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a date such as 2024-03-09 or 2024-03-09T14:30:00Z")]
pub struct InvalidDate(String);

impl Date {
    /// A moment, with the zone that its source gave it in. UTC says nothing of the writer's place,
    /// since many publishers convert to it.
    pub fn zoned(moment: Timestamp, zone: Offset) -> Self {
        let day = (zone != Offset::UTC).then(|| zone.to_datetime(moment).date());
        Self { written_on: WrittenOn(day), ..moment.into() }
    }

    /// The calendar day.
    pub fn day(self) -> civil::Date {
        self.day
    }

    /// The day that it was for the writer, unless that depends on a time zone, which was not given.
    /// From 08:00 to 16:00 UTC it is one day from California to China; midnight is a bare day.
    pub fn local_day(self) -> Option<civil::Date> {
        let sure = |time: civil::Time| time == civil::Time::MIN || (8..16).contains(&time.hour());
        self.written_on.0.or(self.time.is_none_or(sure).then_some(self.day))
    }

    /// Whether it lies in a period, ends included. A bare day takes in what was written on that day.
    pub fn is_within(self, since: Option<Self>, until: Option<Self>) -> bool {
        let as_to =
            |end: Self| self.written_on.0.filter(|_| end.time.is_none()).map_or(self, Self::from);
        since.is_none_or(|since| !since.is_after(as_to(since)))
            && until.is_none_or(|until| !as_to(until).is_after(until))
    }

    /// Whether this is certainly after `other`. A bare day is not after any time of that day.
    pub fn is_after(self, other: Self) -> bool {
        self.day > other.day || (other.time.is_some() && self > other)
    }
}

impl From<civil::Date> for Date {
    fn from(day: civil::Date) -> Self {
        Self { day, time: None, written_on: WrittenOn::default() }
    }
}

/// A time without a zone is taken as UTC.
impl From<civil::DateTime> for Date {
    fn from(moment: civil::DateTime) -> Self {
        Self { time: Some(moment.time()), ..moment.date().into() }
    }
}

impl From<Timestamp> for Date {
    fn from(moment: Timestamp) -> Self {
        Offset::UTC.to_datetime(moment).into()
    }
}

impl FromStr for Date {
    type Err = InvalidDate;

    fn from_str(text: &str) -> Result<Self, InvalidDate> {
        let parsed = if text.contains(':') {
            let zone = Pieces::parse(text).ok().and_then(|pieces| pieces.to_numeric_offset());
            let zoned = text.parse().map(|moment| Self::zoned(moment, zone.unwrap_or(Offset::UTC)));
            zoned.or_else(|_| text.parse::<civil::DateTime>().map(Self::from))
        } else {
            text.parse::<civil::Date>().map(Self::from)
        };
        parsed.map_err(|_| InvalidDate(text.to_owned()))
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.time {
            Some(time) => write!(f, "{}T{time}Z", self.day),
            None => write!(f, "{}", self.day),
        }
    }
}

impl TryFrom<String> for Date {
    type Error = InvalidDate;

    fn try_from(text: String) -> Result<Self, InvalidDate> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> Date {
        text.parse().unwrap()
    }

    #[test]
    fn times_are_written_in_utc() {
        assert_eq!(date("2024-03-09T23:30:00-02:00").to_string(), "2024-03-10T01:30:00Z");
        assert_eq!(date("2024-03-09").to_string(), "2024-03-09");
    }

    #[test]
    fn a_stated_zone_gives_the_writers_day() {
        let evening = date("2024-03-09T20:30:00-07:00");
        assert_eq!(evening.local_day(), Some(civil::date(2024, 3, 9)));
        assert!(evening.is_within(None, Some(date("2024-03-09"))));
        assert!(!evening.is_within(Some(date("2024-03-10")), None));
        assert_eq!(evening, date("2024-03-10T03:30:00Z"));
        assert_eq!(date("2024-03-10T03:30:00Z").local_day(), None);
    }

    #[test]
    fn a_time_is_not_after_its_own_bare_day() {
        assert!(!date("2024-03-09T10:00:00Z").is_after(date("2024-03-09")));
        assert!(date("2024-03-09T10:00:00Z").is_after(date("2024-03-09T09:00:00Z")));
        assert!(date("2024-03-10").is_after(date("2024-03-09T09:00:00Z")));
    }
}
