use app::{OnStage, RoundStage};
use game_logic::{Seat, showdown::Strike};
use referee::{Clash, Scene};
use yew::prelude::*;

use super::figure::{Figure, figure_size};
use crate::components::art::{move_picture, picture};

/// More would be a blur.
const MOST_BLOWS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
    pub on_stage: OnStage,
    pub clash: Clash,
}

/// The attackers on one side and their target on the other. In a standoff, the target's move is
/// not in the page at all.
#[component]
pub fn Clashing(Props { stage, on_stage, clash }: &Props) -> Html {
    let (round, target) = (&on_stage.script.round, clash.target);
    let is_standoff = matches!(on_stage.scene(), Scene::Standoff(_));
    let strikes = on_stage.script.strikes_in(on_stage.at);
    let figure = |seat: Seat| {
        let named = round.picks[seat.index()]
            .and_then(|pick| pick.named_move())
            .filter(|_| !is_standoff || seat != target);
        let on_them = strikes.clone().filter(|it| it.victim() == Some(seat));
        let motion = on_them
            .map(|it| if matches!(it, Strike::Toppled(_)) { "topple" } else { "reel" })
            .min();
        html! {
            <Figure stage={stage.clone()} on_stage={on_stage.clone()} {seat} {motion}>
                <span class="figure-move" data-move={named.map(|it| it.word())}>
                    { named.map(|it| move_picture("", it)) }
                </span>
            </Figure>
        }
    };
    let blow = |strike: Strike| {
        let (by, on) = strike
            .attack()
            .filter(|&(by, on)| [by, on].iter().all(|&seat| clash.cast().any(|it| it == seat)))?;
        let path = match strike {
            Strike::CameBack { .. } => "back",
            Strike::Bounced { .. } => "off",
            _ => "home",
        };
        let named = round.thrown(by)?;
        (on == target || clash.is_duel).then(|| html! {
            <i class={classes!("flight", (on != target).then_some("is-answer"))} data-path={path}>
                { move_picture("", named) }
            </i>
        })
    };
    let class = classes!(
        "clash",
        is_standoff.then_some("is-standoff"),
        matches!(on_stage.scene(), Scene::Standoff(_) | Scene::Answer(_)).then_some("is-main")
    );
    html! {
        <div {class}>
            if !clash.attackers.is_empty() {
                <div class="clash-attackers" style={figure_size(clash.attackers.len())}>
                    { for clash.attackers.iter().copied().map(figure) }
                </div>
                <div class="clash-lane">
                    if is_standoff {
                        { picture("clash-versus", "fx-versus") }
                    }
                    { for strikes.clone().filter_map(blow).take(MOST_BLOWS) }
                </div>
            }
            <div class="clash-target">
                { figure(target) }
            </div>
        </div>
    }
}
