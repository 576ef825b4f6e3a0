use game_logic::{Outcome, Seat, SeatView, Turn};
use yew::prelude::*;

use super::outcome::{effect, outcome_name};
use crate::{
    browser::focus,
    components::{
        art::{icon, meter, picture, portrait_of, slug},
        artwork::Artwork,
        controls::flag,
        text::spoken,
    },
    hooks::Dispatch,
    state::Action,
    words::count,
};

/// More plasters than this would not fit, so the rest are a number.
const PLASTERS: u32 = 4;

/// A card's part in the turn just played, which it acts out.
#[derive(Clone, Copy, PartialEq)]
pub struct Role {
    /// `None` for the attacker.
    suffered: Option<Outcome>,
    /// The turn's number if this seat was also the target before, and otherwise 0.
    encore: u32,
}

impl Role {
    pub fn of(seat: Seat, turn: &Turn, before: Option<&Turn>) -> Option<Self> {
        let suffered = (seat == turn.target).then_some(turn.outcome);
        let is_encore = before.is_some_and(|before| before.target == seat);
        (seat == turn.target || seat == turn.attacker)
            .then_some(Self { suffered, encore: if is_encore { turn.number } else { 0 } })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: SeatView,
    pub is_acting: bool,
    pub is_target: bool,
    pub role: Option<Role>,
    pub dispatch: Option<Dispatch>,
}

#[component]
pub fn PlayerCard(Props { seat, is_acting, is_target, role, dispatch }: &Props) -> Html {
    let name = seat.name().clone();
    let onclick = dispatch.as_ref().map(|dispatch| {
        dispatch.with(move |event: MouseEvent| {
            // A key press has no click count. Spare it the tabbing past every other card.
            if event.detail() == 0 {
                focus::move_to(".attack");
            }
            Action::Aim(name.as_str().to_owned())
        })
    });
    let is_button = onclick.is_some();
    let is_long = seat.name().as_str().chars().count() > 12;
    html! {
        <li>
            <@{if is_button { "button" } else { "div" }}
                class={classes!("card", seat.multiplier().map(|_| "is-undead"), (!seat.is_in_play()).then_some("is-out"))}
                data-testid="player-card"
                aria-current={flag(*is_acting)}
                aria-pressed={is_button.then_some(if *is_target { "true" } else { "false" })}
                {onclick}
            >
                <Artwork class="card-art" act={role.map(|role| role.suffered.map_or("attack", outcome_name))}>
                    // Only a new element plays the same animation twice, but a portrait is slow to build.
                    <key={role.map_or(0, |role| role.encore)}>
                        { portrait_of(seat) }
                        if let Some(outcome) = role.and_then(|role| role.suffered) {
                            { effect(outcome) }
                        }
                    </>
                </Artwork>
                <bdi class={classes!("card-name", is_long.then_some("is-long"))} data-testid="player-name" translate="no">{ seat.name().as_str() }</bdi>
                <span class="card-condition" data-testid="player-condition" data-condition={slug(seat.status())}>{ seat.status().word() }</span>
                { meter(seat.status()) }
                { badges(seat) }
                { plasters(seat) }
                if *is_target {
                    { picture("card-sight", "icon-target") }
                }
            </@>
        </li>
    }
}

fn badges(seat: &SeatView) -> Html {
    let badge = |class: &'static str, picture: Option<&str>, text: String, meaning: &str| {
        html! { <span class={classes!("badge", class)}>{ picture.map(icon) }{ text }{ spoken(meaning) }</span> }
    };
    let kills = seat.kills();
    html! {
        <span class="card-badges">
            { seat.computer().map(|computer| badge("computer", Some("computer"), computer.to_string(), " computer player")) }
            { (kills > 0).then(|| badge("kills", Some("skull"), kills.to_string(), if kills == 1 { " kill" } else { " kills" })) }
            { seat.multiplier().map(|multiplier| badge("multiplier", None, format!("x{multiplier}"), " damage")) }
        </span>
    }
}

fn plasters(seat: &SeatView) -> Html {
    let hits = if seat.is_in_play() { seat.hits_in_condition() } else { 0 };
    html! {
        if hits > 0 {
            <span class="card-plasters" role="img" aria-label={count(hits, "hit", "hits") + " in this condition"}>
                <Artwork class="plaster-stack">
                    { for (0..hits.min(PLASTERS)).map(|_| picture("plaster", "plaster")) }
                    if hits > PLASTERS {
                        { format!("+{}", hits - PLASTERS) }
                    }
                </Artwork>
            </span>
        }
    }
}
