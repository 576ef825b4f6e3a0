use game_logic::PublicView;
use yew::prelude::*;

use crate::{
    components::{controls::pictured_button, daily::daily_button},
    runtime::Dispatch,
    state::{AnyTable, DailyAction, DailyOffer, Dialog, InterfaceAction, JoinAction, RoomStatus},
};

pub fn menu(
    table: Option<&AnyTable>,
    room: Option<&RoomStatus>,
    has_rooms: bool,
    daily: &DailyOffer,
    dispatch: &Dispatch,
) -> Html {
    let is_daily = table.is_some_and(|table| table.daily().is_some());
    let is_playing = !is_daily && table.is_some_and(|table| table.winner().is_none());
    let (is_in_room, runs_game) = (room.is_some(), room.is_none_or(|it| it.runs_room()));
    // A rung would take the place of the evening, and so of its score.
    let has_score = table.is_some_and(|table| table.game_number() > 1);
    let items = [
        (table.is_some(), "log", say!(log), Dialog::Log),
        (table.is_some() && is_in_room, "qr", say!(room), Dialog::Room),
        (is_playing, "door", say!(leave), Dialog::Leave),
        (is_playing && runs_game, "new", say!(new_game), Dialog::Abandon),
        (
            !(is_playing || is_in_room || has_score || is_daily),
            "ladder",
            say!(ladder),
            Dialog::Ladder,
        ),
        (true, "trophy", say!(hall_of_fame), Dialog::HallOfFame),
        (true, "globe", say!(language), Dialog::Languages),
        (true, "settings", say!(settings), Dialog::Settings(None)),
    ];
    html! {
        <>
            for (_, icon, label, dialog) in items.into_iter().filter(|(is_offered, ..)| *is_offered) {
                { pictured_button("button menu-item", icon, label, dispatch.on_click(InterfaceAction::Open(dialog))) }
            }
            if is_daily {
                { pictured_button("button menu-item", "door", say!(daily_close), dispatch.on_click(DailyAction::Close)) }
            } else if table.is_some() && !is_in_room {
                { daily_button(daily, "button menu-item", dispatch) }
            }
            if has_rooms && table.is_some() && !is_in_room {
                { pictured_button("button menu-item", "phone", say!(join_room), dispatch.on_click(JoinAction::Open)) }
            }
        </>
    }
}
