use std::rc::Rc;

use app::{AnyTable, Control, Offers, RoomStatus};
use game_logic::PublicView;
use referee::ByKind;
use yew::prelude::*;

use super::{
    controls::{Button, IconButton, plain_button},
    room::{ReactionMenu, RoomBadge},
};
use crate::{browser::full_screen, story};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Option<AnyTable>,
    pub room: Option<Rc<RoomStatus>>,
    pub offers: Offers,
}

#[component]
pub fn Toolbar(Props { table, room, offers }: &Props) -> Html {
    let progress = table.as_ref().filter(|table| !table.is_over()).map(progress);
    let (announcer, announcer_label) = match offers.get(Control::Announcer(false)) {
        Some(stop) => (Some(stop), say!(announcer_stop)),
        None => (offers.get(Control::Announcer(true)), say!(announcer)),
    };
    let (sound, sound_icon, sound_label) = match offers.get(Control::Sound(false)) {
        Some(mute) => (Some(mute), "sound", say!(mute)),
        None => (offers.get(Control::Sound(true)), "muted", say!(unmute)),
    };
    html! {
        <nav class="toolbar" aria-label={say!(toolbar)}>
            <div class="toolbar-status">
                <IconButton offer={offers.get(Control::Languages)} icon="globe" label={say!(language)} />
                if let Some(room) = room {
                    <RoomBadge code={room.code} connection={room.connection} offer={offers.get(Control::Room)} {progress} />
                } else {
                    { progress.unwrap_or_default() }
                }
            </div>
            <ReactionMenu offers={offers.only(|it| matches!(it, Control::React(_)))} />
            <Button offer={offers.get(Control::HowToPlay)} class="tool" icon="help" label={say!(how_to_play)} />
            if full_screen::is_possible() {
                { plain_button("tool full-screen", Some("full-screen"), say!(full_screen), Callback::from(|_| full_screen::toggle())) }
            }
            <Button offer={announcer} class="tool announcer" icon="voice" label={announcer_label} />
            <IconButton offer={sound} icon={sound_icon} label={sound_label} />
            <IconButton offer={offers.get(Control::Menu)} icon="menu" label={say!(menu)} />
        </nav>
    }
}

fn progress(table: &AnyTable) -> Html {
    let round = match table.borrowed() {
        ByKind::Turns(view) => story::round(view),
        ByKind::Showdown(view) => view.rounds_played() as usize + 1,
    };
    let left = table.seats().iter().filter(|seat| seat.is_in_play()).count();
    html! {
        <span class="progress">
            <b>{ say!(round, game = table.game_number(), round = round) }</b>
            { " " }
            <span>{ say!(players_left, count = left) }</span>
        </span>
    }
}
