use ladder::RUNGS;
use yew::prelude::*;

use crate::{
    components::{
        art::picture,
        controls::{button, pictured_button},
    },
    runtime::Dispatch,
    state::{AppAction, Dialog, InterfaceAction, Ladder},
    words::names,
};

/// The way on from a rung: the next one, another try, or the end of the ladder.
pub fn rung_result(ladder: &Ladder, rung: usize, is_won: bool, dispatch: &Dispatch) -> Html {
    let play = |rung| dispatch.on_click(AppAction::PlayRung(rung));
    let next = Some(rung + 1).filter(|&next| is_won && next < RUNGS.len());
    html! {
        <>
            if !is_won {
                <p class="rung-lesson">{ names::lesson(rung) }</p>
                { button("button primary", say!(try_again), play(rung)) }
            } else {
                if let Some(next) = next {
                    { button("button primary", say!(rung_onward, rung = names::rung(next)), play(next)) }
                } else {
                    <div class="ladder-top">
                        { picture("rosette", "rosette") }
                        <h2>{ say!(ladder_top_title) }</h2>
                        <p>{ say!(ladder_top, rungs = RUNGS.len(), tries = ladder.tries()) }</p>
                    </div>
                }
                { button("button", say!(play_again), play(rung)) }
            }
            { pictured_button("button", "ladder", say!(ladder), dispatch.on_click(InterfaceAction::Open(Dialog::Ladder))) }
        </>
    }
}
