use app::{Control, FinaleModel};
use referee::Declined;
use yew::prelude::*;

use crate::{
    components::{
        controls::{Button, Refusal, Share},
        ladder::RungResult,
        room::TakeSeat,
    },
    words::{cup, names, problems},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: FinaleModel,
    pub declined: Option<Declined>,
    pub is_guarded: bool,
}

/// The ways on from a game.
#[component]
pub fn FinaleActions(&Props { ref model, declined, is_guarded }: &Props) -> Html {
    let FinaleModel { table, room, ladder, standings, offers, .. } = model;
    let problem = declined.map(|cause| match cause {
        Declined::TooFewPlayers if room.is_none() => say!(rematch_too_few),
        _ => problems::room(cause.into()),
    });
    html! {
        <div class="finale-actions">
            if let Some(rung) = table.rung() {
                <RungResult ladder={*ladder} {rung} offers={offers.clone()} />
            } else if let Some(offer) = offers.get(Control::NextGame) {
                <Button {offer} class="button primary" label={say!(next_game)} {is_guarded} />
            } else if let Some(offer) = offers.get(Control::PlayAgain) {
                <Button {offer} class="button primary" label={say!(play_again)} {is_guarded} />
            } else if let Some(starter) = room.as_deref().and_then(names::starter) {
                <p class="aside">{ starter }</p>
            }
            if let Some(standings) = standings.as_ref().filter(|it| it.is_final) {
                <Share label={say!(share_summary)} text={cup::summary(table, standings)} />
            }
            <Button offer={offers.get(Control::Story)} icon="chart" label={say!(story)} />
            <Button offer={offers.get(Control::EndCup)} label={say!(end_cup)} />
            <Button offer={offers.get(Control::NewGame)} icon="new" label={say!(new_game)} />
            if let Some((room, offer)) = room.clone().zip(offers.get(Control::TakeSeat)) {
                <TakeSeat {room} {offer} />
            }
            if let Some(message) = problem {
                <Refusal id="finale-problem" {message} />
            }
        </div>
    }
}
