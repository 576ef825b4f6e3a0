use game_logic::{Action, Personality, PublicView, Seat};
use referee::Request;
use yew::prelude::*;

use crate::{
    components::controls::{pictured_button, select},
    runtime::Dispatch,
    state::AnyTable,
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub dispatch: Dispatch,
}

/// Asks who is going, and whether a computer player should take their seat.
#[component]
pub fn Leave(Props { table, dispatch }: &Props) -> Html {
    let leaver = use_state(|| {
        let next = table.split().turns().and_then(|table| table.next_person());
        table.viewer().or(next).or(table.people_here().next())
    });
    let stand_in = use_state(|| 0_usize);

    let may_go = |&seat: &Seat| table.may_go(seat);
    let in_play: Vec<_> = table.seats().iter().map(|seat| seat.seat()).filter(may_go).collect();
    let Some(seat) = leaver.filter(may_go).or(in_play.first().copied()) else {
        return html! { <p>{ say!(leave_nobody) }</p> };
    };
    let act = |action| dispatch.on_click(Request::Act(table.moment(), action));
    let hand_over = Action::HandOver(seat, Personality::ALL[*stand_in]);
    html! {
        <>
            <p>{ say!(leave_text) }</p>
            { select(
                "leaver",
                say!(leave_who),
                &in_play.iter().map(|&seat| say!(just_name, player = table.player(seat))).collect::<Vec<_>>(),
                in_play.iter().position(|&other| other == seat).unwrap_or(0),
                &Callback::from(move |index: usize| leaver.set(Some(in_play[index]))),
            ) }
            { pictured_button(
                "button danger",
                "door",
                say!(leave_confirm, player = table.player(seat)),
                act(Action::Leave(seat)),
            ) }
            if table[seat].computer().is_none() {
                { select(
                    "stand-in",
                    say!(stand_in),
                    &Personality::ALL.iter().copied().map(names::personality_described).collect::<Vec<_>>(),
                    *stand_in,
                    &Callback::from(move |index| stand_in.set(index)),
                ) }
                { pictured_button("button", "computer", say!(hand_over), act(hand_over)) }
            } else if table[seat].is_handed_over() && !table.is_away(seat) {
                { pictured_button("button", "person", say!(take_back), act(Action::TakeBack(seat))) }
            }
        </>
    }
}
