//! The time zone in which a chat shows and takes times.

use std::fmt;
use std::str::FromStr;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// A time zone that has an IANA name, like `Europe/Berlin`.
///
/// A chat cannot learn the person's own zone. So its caller chooses one, and each message with a time names it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

impl Zone {
    /// Coordinated Universal Time.
    pub const UTC: Self = Self(TimeZone::UTC);

    /// An instant like `2030-05-06T12:30Z` as this zone's clocks show it: `2030-05-06 14:30`. Other text gives `None`.
    pub(crate) fn local_time(&self, text: &str) -> Option<String> {
        let instant: Timestamp = text.parse().ok().filter(|_| is_spelled_as_instant(text))?;
        let local = self.0.to_datetime(instant);
        let pattern = if local.second() == 0 { "%F %R" } else { "%F %T" };
        Some(local.strftime(pattern).to_string())
    }
}

/// The format knows one spelling of an instant, and the library reads many more.
fn is_spelled_as_instant(text: &str) -> bool {
    let pattern = text.replace(|char: char| char.is_ascii_digit(), "0");
    pattern.starts_with("0000-00-00T00:00") && ["Z", "+00:00", "-00:00"].iter().any(|end| pattern.ends_with(end))
}

impl FromStr for Zone {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let zone = TimeZone::get(name).ok().filter(|zone| zone.iana_name().is_some());
        zone.map(Self)
            .ok_or("give a time zone's name, like Europe/Berlin or UTC")
    }
}

impl fmt::Display for Zone {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.0.iana_name().unwrap_or_default())
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.to_string()
    }
}
