use std::rc::Rc;

use app::{AnyTable, Control, Offers, RoomStatus};
use game_logic::PublicView;
use referee::ByKind;
use yew::prelude::*;

use super::{
    controls::{Button, IconButton, plain_button},
    room::{ReactionMenu, RoomBadge},
};
use crate::{browser::full_screen, story, words::cup};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Option<AnyTable>,
    pub room: Option<Rc<RoomStatus>>,
    pub offers: Offers,
}

#[component]
pub fn Toolbar(Props { table, room, offers }: &Props) -> Html {
    let progress = table.as_ref().and_then(progress);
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
                <IconButton
                    offer={offers.get(Control::Languages)}
                    icon="globe"
                    label={say!(language)}
                />
                if let Some(room) = room {
                    <RoomBadge
                        code={room.code}
                        connection={room.connection}
                        offer={offers.get(Control::Room)}
                        {progress}
                    />
                } else {
                    { progress.unwrap_or_default() }
                }
            </div>
            <ReactionMenu offers={offers.only(|it| matches!(it, Control::React(_)))} />
            <Button
                offer={offers.get(Control::HowToPlay)}
                class="tool"
                icon="help"
                label={say!(how_to_play)}
            />
            if full_screen::is_possible() {
                { plain_button("tool full-screen", Some("full-screen"), say!(full_screen), Callback::from(|_| full_screen::toggle())) }
            }
            <Button
                offer={announcer}
                class="tool announcer"
                icon="voice"
                label={announcer_label}
            />
            <IconButton offer={sound} icon={sound_icon} label={sound_label} />
            <IconButton offer={offers.get(Control::Menu)} icon="menu" label={say!(menu)} />
        </nav>
    }
}

/// A Cup's stays after each game, and is the page's `cup` hook.
fn progress(table: &AnyTable) -> Option<Html> {
    let round = match table.borrowed() {
        ByKind::Turns(view) => story::round(view),
        ByKind::Showdown(view) => view.rounds_played() as usize + 1,
    };
    let left = table.seats().iter().filter(|seat| seat.is_in_play()).count();
    let Some(standings) = table.standings() else {
        return (!table.is_over()).then(|| {
            html! {
                <span class="progress">
                    <b>{ say!(round, game = table.game_number(), round = round) }</b>
                    { " " }
                    <span>{ say!(players_left, count = left) }</span>
                </span>
            }
        });
    };
    let (game, games, twist) = (
        standings.game_number(),
        standings.cup.length.games(),
        table.borrowed().showdown()?.twist(),
    );
    let progress = if table.is_over() {
        cup::game(&standings)
    } else {
        say!(cup_progress, game = game, games = games, round = round)
    };
    Some(html! {
        <span
            class="progress"
            data-testid="cup"
            data-game={game.to_string()}
            data-games={games.to_string()}
            data-twist={cup::twist_key(twist)}
        >
            <b>{ progress }</b>
            { " " }
            if twist.is_some() {
                <span>{ cup::twist_name(twist) }</span>
            }
        </span>
    })
}
