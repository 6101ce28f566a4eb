//! Dates as people and spreadsheets write them.

use jiff::{Span, Timestamp, civil, tz::Offset};
use tidings_text::Date;

use crate::{DateOrder, ErrorKind};

/// The dates of one input, which share an order of day and month.
pub(crate) struct Column {
    order: Option<DateOrder>,
}

impl Column {
    /// Takes the order given, or else the one that every telling date of the column has.
    pub(crate) fn new<'a>(dates: impl Iterator<Item = &'a str>, given: Option<DateOrder>) -> Self {
        let mut telling = dates.filter_map(|date| match spelling(date) {
            Spelling::Numbers { dmy: Some(_), mdy: None, .. } => Some(DateOrder::Dmy),
            Spelling::Numbers { dmy: None, mdy: Some(_), .. } => Some(DateOrder::Mdy),
            _ => None,
        });
        let shown = || telling.next().filter(|&first| telling.all(|order| order == first));
        Self { order: given.or_else(shown) }
    }

    /// The date, or `None` for a value that names no day, such as `n/a` or `2024`.
    pub(crate) fn read(&self, text: &str) -> Result<Option<Date>, ErrorKind> {
        let shown = || format!("{:.60}", text.trim());
        let date = match spelling(text) {
            Spelling::NoDay => return Ok(None),
            Spelling::Plain(date) => date,
            Spelling::Numbers { dmy, mdy, ymd, dotted } => match self.order {
                Some(DateOrder::Dmy) => dmy,
                Some(DateOrder::Mdy) => mdy,
                Some(DateOrder::Ymd) => ymd,
                // No country writes month.day.year with dots.
                None if dotted || dmy.is_none() || mdy.is_none() || dmy == mdy => dmy.or(mdy),
                None => return Err(ErrorKind::AmbiguousDate(shown())),
            },
        };
        date.map(Some).ok_or_else(|| ErrorKind::InvalidDate(shown()))
    }
}

/// A date in a document's metadata, where one that is unclear is better left out than refused.
pub(crate) fn lenient(text: &str) -> Option<Date> {
    Column { order: None }.read(text).ok().flatten()
}

enum Spelling {
    NoDay,
    /// It has one reading, or is no date.
    Plain(Option<Date>),
    /// Its readings in each order.
    Numbers {
        dmy: Option<Date>,
        mdy: Option<Date>,
        ymd: Option<Date>,
        dotted: bool,
    },
}

fn spelling(text: &str) -> Spelling {
    let text = text.trim().trim_start_matches('\'');
    if !text.contains(|c| matches!(c, '1'..='9')) {
        return Spelling::NoDay;
    }
    if text.len() > 100 {
        return Spelling::Plain(None);
    }
    if let Ok(date) = text.parse() {
        return Spelling::Plain(Some(date));
    }
    if let Ok(number) = text.parse::<f64>() {
        return from_number(text, number);
    }
    let text = text.to_lowercase();
    let Some((day, clock)) = split_clock(&text) else { return Spelling::Plain(None) };
    let date = |year: &str, month: &str, day: &str| {
        let year = match (year.len(), year.parse::<i16>().ok()?) {
            // As POSIX reads a year of two digits.
            (2, year) => year + if year < 69 { 2000 } else { 1900 },
            (4, year) => year,
            _ => return None,
        };
        let day = civil::Date::new(year, month.parse().ok()?, day.parse().ok()?).ok()?;
        match clock {
            Some((time, offset)) => {
                Some(Date::zoned(offset.to_timestamp(day.to_datetime(time)).ok()?, offset))
            }
            None => Some(day.into()),
        }
    };
    let numbers: Vec<&str> =
        day.split(|c: char| !c.is_ascii_digit()).filter(|n| !n.is_empty()).collect();
    // The last, since "mar" is also Tuesday in French, Spanish and Italian.
    let month = day.rsplit(|c: char| !c.is_alphabetic()).find_map(month).map(|m| m.to_string());
    match (month, &numbers[..]) {
        (Some(month), [year, day]) if year.len() == 4 => Spelling::Plain(date(year, &month, day)),
        (Some(month), [day, year]) => Spelling::Plain(date(year, &month, day)),
        (Some(_), [year]) | (None, [year, _] | [_, year]) if year.len() == 4 => Spelling::NoDay,
        (None, [year, _]) if year.len() == 4 => Spelling::NoDay,
        (None, [year, month, day]) if year.len() == 4 => Spelling::Plain(date(year, month, day)),
        (None, [a, b, c]) => Spelling::Numbers {
            dmy: date(c, b, a),
            mdy: date(c, a, b),
            ymd: date(a, b, c),
            dotted: day.matches('.').count() >= 2,
        },
        _ => Spelling::Plain(None),
    }
}

/// A year, a spreadsheet's count of days, `YYYYMMDDhhmmss`, or Unix time in any unit.
fn from_number(text: &str, number: f64) -> Spelling {
    let unix = |seconds: f64| Timestamp::from_second(seconds as i64).ok().map(Date::from);
    Spelling::Plain(match number {
        1e3..3e3 => return Spelling::NoDay,
        1e4..1e5 if number.fract() == 0.0 => civil::date(1899, 12, 30)
            .checked_add(Span::new().days(number as i64))
            .ok()
            .map(Date::from),
        // Day 25,569 is 1 January 1970.
        1e4..1e5 => unix(((number - 25_569.0) * 86_400.0).round()),
        1e8..1e10 => unix(number),
        1e11..1e13 => unix(number / 1e3),
        1e13..1e14 => civil::DateTime::strptime("%Y%m%d%H%M%S", text).ok().map(Date::from),
        1e14..1e16 => unix(number / 1e6),
        1e17..1e19 => unix(number / 1e9),
        _ => None,
    })
}

type Clock = (civil::Time, Offset);

/// Takes the time of day and its zone out of a lower-case date. `None` if they are impossible.
fn split_clock(text: &str) -> Option<(String, Option<Clock>)> {
    let text = text.split('(').next()?;
    let Some(colon) = text.find(':') else { return Some((text.to_owned(), None)) };
    let start = text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let after =
        text[start..].trim_start_matches(|c: char| c.is_ascii_digit() || c == ':' || c == '.');
    let mut parts =
        text[start..text.len() - after.len()].split([':', '.']).map(|p| p.parse::<i8>().ok());
    let (mut hour, minute) = (parts.next()??, parts.next()??);
    let second = parts.next().flatten().unwrap_or(0);
    let (mut day, mut offset) = (text[..start].to_owned(), Offset::UTC);
    for word in after.split_whitespace() {
        match word.trim_end_matches(',').replace('.', "").as_str() {
            "am" => hour %= 12,
            "pm" => hour = hour % 12 + 12,
            bare => match zone(bare) {
                Some(zone) => offset = zone,
                None => day.extend([" ", word]),
            },
        }
    }
    Some((day, Some((civil::Time::new(hour, minute, second, 0).ok()?, offset))))
}

/// An offset such as `+0530` or `gmt-5`, or one of the names of RFC 5322 and of Europe.
fn zone(word: &str) -> Option<Offset> {
    let hours = match word {
        "cet" | "bst" => 1,
        "cest" => 2,
        "edt" => -4,
        "est" | "cdt" => -5,
        "cst" | "mdt" => -6,
        "mst" | "pdt" => -7,
        "pst" => -8,
        _ => {
            let signed = word.trim_start_matches(char::is_alphabetic).replace(':', "");
            let number: i32 = signed.parse().ok().filter(|_| signed.starts_with(['+', '-']))?;
            let number = i32::from(i16::try_from(number).ok()?);
            let minutes =
                if signed.len() > 3 { number / 100 * 60 + number % 100 } else { number * 60 };
            return Offset::from_seconds(minutes * 60).ok();
        }
    };
    Offset::from_hours(hours).ok()
}

/// The month that a word names or abbreviates, in English, French, German, Spanish, Portuguese,
/// Italian or Dutch.
fn month(word: &str) -> Option<usize> {
    const MONTHS: [&str; 12] = [
        "january janvier januar enero janeiro gennaio januari",
        "february février fevrier februar febrero fevereiro febbraio februari",
        "march mars märz mrz marzo março maart mrt",
        "april avril abril aprile",
        "may mai mayo maio maggio mei",
        "june juin juni junio junho giugno",
        "july juillet juli julio julho luglio",
        "august août aout agosto augustus",
        "september septembre septiembre setembro settembre",
        "october octobre oktober octubre outubro ottobre",
        "november novembre noviembre novembro",
        "december décembre decembre dezember diciembre dezembro dicembre",
    ];
    let names_it = |names: &&str| word.len() >= 3 && names.split(' ').any(|n| n.starts_with(word));
    MONTHS.iter().position(names_it).map(|index| index + 1)
}
