use app::{Control, Ladder, Offers};
use ladder::RUNGS;
use yew::prelude::*;

use crate::{
    components::{art::picture, controls::Button},
    words::names,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub ladder: Ladder,
    pub rung: usize,
    pub offers: Offers,
}

/// The way on from a rung: the next one, another try, or the end of the ladder.
#[component]
pub fn RungResult(&Props { ladder, rung, ref offers }: &Props) -> Html {
    html! {
        <>
            if let Some(offer) = offers.get(Control::TryAgain) {
                <p class="rung-lesson">{ names::lesson(rung) }</p>
                <Button {offer} class="button primary" label={say!(try_again)} />
            } else if let Some(next) = ladder.after(rung) {
                <Button
                    offer={offers.get(Control::Rung(next))}
                    class="button primary"
                    label={say!(rung_onward, rung = names::rung(next))}
                />
            } else {
                <div class="ladder-top">
                    { picture("rosette", "rosette") }
                    <h2>{ say!(ladder_top_title) }</h2>
                    <p>{ say!(ladder_top, rungs = RUNGS.len(), tries = ladder.tries()) }</p>
                </div>
            }
            <Button offer={offers.get(Control::PlayAgain)} label={say!(play_again)} />
            <Button offer={offers.get(Control::Ladder)} icon="ladder" label={say!(ladder)} />
        </>
    }
}
