use std::rc::Rc;

use app::{Calendar, Control, Offer, Offers};
use yew::prelude::*;

use crate::components::{controls::Button, daily::DailyButton};

const CLASS: &str = "button menu-item";

#[derive(Properties, PartialEq)]
pub struct Props {
    pub offers: Offers,
    pub calendar: Rc<Calendar>,
    pub is_host: bool,
}

#[component]
pub fn Menu(Props { offers, calendar, is_host }: &Props) -> Html {
    let item = |offer: &Offer| {
        let (icon, label) = match offer.control {
            Control::Daily(_) => {
                return Some(html! {
                    <DailyButton
                        offers={offers.clone()}
                        calendar={calendar.clone()}
                        class={CLASS}
                    />
                });
            }
            Control::Log => ("log", say!(log)),
            Control::Room => ("qr", say!(room)),
            Control::Leave => ("door", say!(leave)),
            Control::Depart if *is_host => ("door", say!(hand_over_or_close)),
            Control::Depart => ("door", say!(leave_room)),
            Control::CheckRelays => ("globe", say!(relay_check)),
            Control::Replay => ("shuffle", say!(replay)),
            Control::NewGame => ("new", say!(new_game)),
            Control::Ladder => ("ladder", say!(ladder)),
            Control::HallOfFame => ("trophy", say!(hall_of_fame)),
            Control::Languages => ("globe", say!(language)),
            Control::Settings => ("settings", say!(settings)),
            Control::FinishDaily(day) => ("calendar", say!(daily_finish, number = day.number())),
            Control::CloseDaily => ("door", say!(daily_close)),
            Control::JoinRoom => ("phone", say!(join_room)),
            _ => return None,
        };
        Some(html! { <Button offer={offer.clone()} class={CLASS} {icon} {label} /> })
    };
    offers.iter().filter_map(item).collect()
}
