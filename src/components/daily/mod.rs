//! The Daily's own parts. It is played on the Showdown's screen.

mod habits;
mod month;
mod result;

pub use habits::habit_list;
pub use result::daily_screen;

use yew::prelude::*;

use super::controls::pictured_button;
use crate::{
    runtime::Dispatch,
    state::{DailyAction, DailyOffer},
};

pub fn daily_button(offer: &DailyOffer, class: &'static str, dispatch: &Dispatch) -> Html {
    let icon = if offer.calendar.result(offer.day).is_some() { "check" } else { "calendar" };
    let label = say!(daily_numbered, number = offer.day.number());
    pictured_button(class, icon, label, dispatch.on_click(DailyAction::Open))
}
