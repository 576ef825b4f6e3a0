use game_logic::{Personality, Seat, SeatView};
use yew::prelude::*;

use crate::{
    components::{
        controls::{button, label, select},
        text::{paragraph, sentence},
    },
    hooks::Dispatch,
    state::{Action, Table},
    words::{questions, turn},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub acting: Seat,
    pub dispatch: Dispatch,
}

/// Asks who is going, and whether a computer player should take their seat.
#[component]
pub fn Leave(Props { table, acting, dispatch }: &Props) -> Html {
    let in_play: Vec<_> = table.seats().iter().filter(|seat| seat.is_in_play()).collect();
    let likeliest = table.next_person().map_or(*acting, SeatView::seat);
    let who = use_state(|| in_play.iter().position(|seat| seat.seat() == likeliest).unwrap_or(0));
    let stand_in = use_state(|| 0_usize);
    let setter = |choice: &UseStateHandle<usize>| {
        let choice = choice.setter();
        Callback::from(move |index| choice.set(index))
    };

    let leaver = in_play[*who];
    let (moment, seat) = (table.moment(), leaver.seat());
    let names = in_play.iter().map(|seat| seat.name().to_string()).collect();
    let personalities = Personality::ALL.iter().copied().map(turn::personality).collect();
    html! {
        <>
            { paragraph("", questions::LEAVING) }
            { label("field-label", "leaver", "Who is going?") }
            { select("leaver", names, *who, &setter(&who)) }
            { button("button danger", Some("door"), sentence(questions::leave(leaver)), dispatch.on_click(Action::Leave(moment, seat))) }
            if leaver.computer().is_none() {
                { label("field-label", "stand-in", "Or let a computer play on") }
                { select("stand-in", personalities, *stand_in, &setter(&stand_in)) }
                { button("button", Some("computer"), "Hand the seat over", dispatch.on_click(Action::HandOver(moment, seat, Personality::ALL[*stand_in]))) }
            }
        </>
    }
}
