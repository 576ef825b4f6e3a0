use std::rc::Rc;

use app::{Calendar, Control, Offers};
use yew::prelude::*;

use crate::components::controls::Button;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offers: Offers,
    pub calendar: Rc<Calendar>,
    #[prop_or("button")]
    pub class: &'static str,
}

/// It names the day that it opens.
#[component]
pub fn DailyButton(&Props { ref offers, ref calendar, class }: &Props) -> Html {
    let day = offers
        .controls()
        .find_map(|it| if let Control::Daily(day) = it { Some(day) } else { None });
    html! {
        if let Some(day) = day {
            <Button
                offer={offers.get(Control::Daily(day))}
                {class}
                icon={if calendar.result(day).is_some() { "check" } else { "calendar" }}
                // The first frame is written before the day is known.
                label={if day.number() == 0 { say!(daily) } else { say!(daily_numbered, number = day.number()) }}
            />
        }
    }
}
