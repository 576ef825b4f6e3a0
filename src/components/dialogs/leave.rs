use game_logic::{Personality, Seat};
use yew::prelude::*;

use crate::{
    components::controls::{Button, Select},
    runtime::use_dispatch,
    state::{SessionAction, Table},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    /// A guest can only answer for its own seat.
    pub is_guest: bool,
}

/// Asks who is going, and whether a computer player should take their seat.
#[component]
pub fn Leave(&Props { ref table, is_guest }: &Props) -> Html {
    let dispatch = use_dispatch();
    let leaver = use_state(|| table.viewer().or(table.next_person()));
    let stand_in = use_state(|| 0_usize);

    let may_go =
        |&seat: &Seat| table[seat].is_in_play() && (!is_guest || table.is_played_here(seat));
    let in_play: Vec<_> = table.seats().iter().map(|seat| seat.seat()).filter(may_go).collect();
    let Some(seat) = leaver.filter(may_go).or(in_play.first().copied()) else {
        return html! { <p>{ say!(leave_nobody) }</p> };
    };
    let moment = table.moment();
    let hand_over = SessionAction::HandOver(moment, seat, Personality::ALL[*stand_in]);
    html! {
        <>
            <p>{ say!(leave_text) }</p>
            <Select
                id="leaver"
                label={say!(leave_who)}
                options={in_play.iter().map(|&seat| say!(just_name, player = table.player(seat))).collect::<Vec<_>>()}
                chosen={in_play.iter().position(|&other| other == seat).unwrap_or(0)}
                on_change={move |index: usize| leaver.set(Some(in_play[index]))}
            />
            <Button
                class="button danger"
                icon="door"
                label={say!(leave_confirm, player = table.player(seat))}
                onclick={dispatch.on_click(SessionAction::Leave(moment, seat))}
            />
            if table[seat].computer().is_none() {
                <Select
                    id="stand-in"
                    label={say!(stand_in)}
                    options={Personality::ALL.iter().copied().map(names::personality_described).collect::<Vec<_>>()}
                    chosen={*stand_in}
                    on_change={move |index| stand_in.set(index)}
                />
                <Button icon="computer" label={say!(hand_over)} onclick={dispatch.on_click(hand_over)} />
            }
        </>
    }
}
