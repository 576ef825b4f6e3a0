use app::{OnStage, RoundStage};
use game_logic::Seat;
use referee::Scene;
use yew::prelude::*;

use super::figure::{Figure, figure_size};
use crate::components::art::{picture, showdown_portrait};

/// More would not fit beside their victim.
const MOST_CULPRITS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
    pub on_stage: OnStage,
}

/// Those who fall, rise or are left. Each who falls has beside them whoever did it.
#[component]
pub fn Group(Props { stage, on_stage }: &Props) -> Html {
    let (round, scene) = (&on_stage.script.round, on_stage.scene());
    let (seats, symbol): (&[Seat], _) = match scene {
        Scene::Turning(seats)
        | Scene::Death(seats)
        | Scene::Rising(seats)
        | Scene::AllDown(seats)
        | Scene::GetsUp(seats) => (seats, None),
        Scene::LastTwo(seats) => (seats, Some("fx-versus")),
        _ => (&[], Some("fx-versus")),
    };
    let is_fall = matches!(scene, Scene::Turning(_) | Scene::Death(_));
    let figure = |&seat: &Seat| {
        let motion = match scene {
            Scene::AllDown(_) => "down",
            Scene::GetsUp(_) if round.photo_finish == Some(seat) => "up",
            Scene::GetsUp(_) => "stay-down",
            Scene::LastTwo(_) => "square-up",
            _ => "change",
        };
        let culprits: Vec<_> = round
            .hitters(seat)
            .chain(round.spookers(seat))
            .filter(|_| is_fall)
            .take(MOST_CULPRITS)
            .collect();
        html! {
            <div class="group-member">
                if !culprits.is_empty() {
                    <span class="culprits" data-count={culprits.len().to_string()}>
                        { for culprits.iter().map(|&it| showdown_portrait(&on_stage.before, it)) }
                        { picture("culprits-blow", "fx-hit") }
                    </span>
                }
                <Figure
                    stage={stage.clone()}
                    on_stage={on_stage.clone()}
                    {seat}
                    {motion}
                />
            </div>
        }
    };
    html! {
        <div
            class={classes!("group", is_fall.then_some("is-fall"), symbol.map(|_| "is-face-off"))}
            style={figure_size(seats.len())}
        >
            { for seats.iter().map(figure) }
            { symbol.map(|id| picture("group-symbol", id)) }
        </div>
    }
}
