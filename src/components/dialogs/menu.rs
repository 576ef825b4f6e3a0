use yew::prelude::*;

use crate::{
    components::controls::Button,
    runtime::use_dispatch,
    state::{Dialog, InterfaceAction, Table},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The game on the screen, if there is one.
    pub table: Option<Table>,
    pub is_in_room: bool,
    pub is_guest: bool,
}

#[component]
pub fn Menu(&Props { ref table, is_in_room, is_guest }: &Props) -> Html {
    let dispatch = use_dispatch();
    let is_playing = table.as_ref().is_some_and(|table| table.acting().is_some());
    let items = [
        (table.is_some(), "log", say!(log), Dialog::Log),
        (table.is_some() && is_in_room, "qr", say!(room), Dialog::Room),
        (is_playing, "door", say!(leave), Dialog::Leave),
        (is_playing && !is_guest, "new", say!(new_game), Dialog::Abandon),
        (!is_playing && !is_in_room, "ladder", say!(ladder), Dialog::Ladder),
        (true, "trophy", say!(hall_of_fame), Dialog::HallOfFame),
        (true, "globe", say!(language), Dialog::Languages),
        (true, "settings", say!(settings), Dialog::Settings(None)),
    ];
    html! {
        for (_, icon, label, dialog) in items.into_iter().filter(|(is_offered, ..)| *is_offered) {
            <Button class="button menu-item" {icon} {label} onclick={dispatch.on_click(InterfaceAction::Open(dialog))} />
        }
    }
}
