use yew::prelude::*;

use crate::{
    components::{
        art::picture,
        controls::button,
        text::{name, paragraph, table},
    },
    hooks::Dispatch,
    state::{Action, Dialog, HallOfFame, Record},
    words::ending::NOBODY_FAMOUS,
};

pub fn hall_of_fame(hall: &HallOfFame, dispatch: &Dispatch) -> Html {
    let row = |record: &Record| {
        let figures = [record.played, record.won, record.kills, record.turned];
        (name(&record.name), figures.map(|figure| figure.to_string()).to_vec())
    };
    html! {
        if hall.records().is_empty() {
            { picture("empty-picture", "crown") }
            { paragraph("empty", NOBODY_FAMOUS) }
        } else {
            { table(&["Name", "Played", "Won", "Kills", "Turned"], hall.records().iter().map(row).collect()) }
            { button("button", None, "Clear the hall of fame", dispatch.on_click(Action::Open(Dialog::ClearHallOfFame))) }
        }
    }
}
