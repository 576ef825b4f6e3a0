//! The cards of a game of turns.

use app::{Control, Offers, Stage};
use game_logic::{Seat, SeatView, Turn};
use yew::prelude::*;

use super::{
    Act, Board, Card,
    outcome::{outcome_key, outcome_picture},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: Stage,
    pub offers: Offers,
}

#[component]
pub fn TurnBoard(Props { stage, offers }: &Props) -> Html {
    let (table, any) = (&stage.table, stage.table.any());
    let animated = stage.animated_turn().filter(|_| table.acting().is_some());
    let target = stage.target().or(stage.wind_up.map(|it| it.target));
    let card = |seat: &SeatView| Card {
        is_current: table.acting() == Some(seat.seat()),
        is_target: target == Some(seat.seat()),
        is_button: table.acting().is_some(),
        offer: offers.get(Control::Card(seat.seat())),
        act: animated.and_then(|turn| act(&turn, seat.seat())),
        ..Card::new(&any, seat)
    };
    html! {
        <Board
            cards={table.seats().iter().map(card).collect::<Vec<_>>()}
            is_duel={table.duellists().is_some()}
            is_acting={animated.is_some() && !table.is_computers_turn()}
        />
    }
}

fn act(turn: &Turn, seat: Seat) -> Option<Act> {
    let number = turn.number;
    if seat == turn.target {
        Some(Act {
            number,
            motion: outcome_key(turn.outcome),
            picture: Some(outcome_picture(turn.outcome)),
        })
    } else {
        (seat == turn.attacker).then_some(Act { number, motion: "attack", picture: None })
    }
}
