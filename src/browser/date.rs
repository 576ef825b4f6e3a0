//! The local calendar. A day is a count of days since 1970-01-01.

use js_sys::{Date, Object, Reflect};

const DAY_MILLISECONDS: f64 = 86_400_000.0;

pub fn today() -> u32 {
    let now = Date::new_0();
    ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY_MILLISECONDS) as u32
}

fn date(day: u32) -> Date {
    Date::new(&(f64::from(day) * DAY_MILLISECONDS).into())
}

/// Counted from 1.
pub fn day_of_month(day: u32) -> u32 {
    date(day).get_utc_date()
}

/// The day in the language, with the parts that these options of `Intl.DateTimeFormat` ask for.
pub fn written(day: u32, tag: &str, parts: &[[&str; 2]]) -> String {
    let options = Object::new();
    for &[name, value] in [["timeZone", "UTC"], ["calendar", "gregory"]].iter().chain(parts) {
        _ = Reflect::set(&options, &name.into(), &value.into());
    }
    date(day).to_locale_date_string(tag, &options).into()
}
