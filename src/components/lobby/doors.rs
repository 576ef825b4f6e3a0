use app::{Control, Offers, Place, Records};
use game_logic::Condition;
use yew::prelude::*;

use crate::{
    browser::focus,
    components::{
        art::figure,
        controls::{Button, plain_button},
        daily::DailyButton,
    },
    hooks::use_dispatch,
    words::Message,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub records: Records,
    pub offers: Offers,
}

/// The three ways to play. The second leads down to the lobby's form.
#[component]
pub fn Doors(Props { records: Records { ladder, calendar, .. }, offers }: &Props) -> Html {
    let form = use_dispatch().place(Place::ScreenHeading);
    let go_to_form = Callback::from(move |_| focus::bring_to_top(&form));
    let cast = |figures: &[usize]| {
        figures.iter().map(|&it| figure(it, Condition::Excellent)).collect::<Html>()
    };
    html! {
        <div class="doors">
            if offers.has(Control::OpenRoom) {
                <section class="door" data-part="party">
                    { sign(cast(&[1, 2, 3]), say!(door_party), say!(door_party_explained)) }
                    <Button
                        offer={offers.get(Control::OpenRoom)}
                        class="button is-main"
                        icon="qr"
                        label={say!(open_room)}
                    />
                    <Button offer={offers.get(Control::JoinRoom)} label={say!(join_room)} />
                </section>
            }
            <section
                class="door"
                data-part="one-device"
            >
                { sign(cast(&[6, 7]), say!(door_one_device), say!(door_one_device_explained)) }
                { plain_button("button", Some("down"), say!(door_choose_players), go_to_form) }
            </section>
            <section class="door" data-part="alone">
                { sign(cast(&[0]), say!(door_alone), say!(door_alone_explained)) }
                <Button offer={offers.get(Control::PlaySolo)} label={say!(play_solo)} />
                <DailyButton offers={offers.clone()} calendar={calendar.clone()} />
                <Button
                    offer={offers.get(Control::Ladder)}
                    class="button small ladder-link"
                    icon="ladder"
                    label={say!(ladder_progress, won = ladder.rungs_won(), rungs = ladder.0.len())}
                />
            </section>
        </div>
    }
}

fn sign(pictures: Html, title: Message, explanation: Message) -> Html {
    html! {
        <header>
            <span class="door-pictures">{ pictures }</span>
            <h2>{ title }{ " " }<small>{ explanation }</small></h2>
        </header>
    }
}
