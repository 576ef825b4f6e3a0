use game_logic::{SeatView, Turn};
use yew::prelude::*;

use super::outcome::{outcome_key, outcome_picture};
use crate::{
    browser::focus,
    components::{
        art::{icon, meter, picture, portrait_of},
        text::flag,
    },
    runtime::use_dispatch,
    state::{Place, SessionAction},
    words::{Message, names},
};

/// More plasters than this would not fit, so the rest are a number.
const PLASTERS: u32 = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: SeatView,
    pub is_acting: bool,
    pub is_target: bool,
    pub is_viewer: bool,
    pub is_away: bool,
    /// Otherwise it is only for show.
    pub is_button: bool,
    /// The turn to act out, if this seat had a part in it.
    pub animated: Option<Turn>,
}

#[component]
pub fn PlayerCard(
    &Props { ref seat, is_acting, is_target, is_viewer, is_away, is_button, animated }: &Props,
) -> Html {
    let dispatch = use_dispatch();
    let card = use_node_ref();
    use_effect_with(is_acting.then(|| card.clone()), |acting| {
        acting.iter().for_each(focus::scroll_to)
    });

    let (own, attack_button) = (seat.seat(), dispatch.place(Place::AttackButton));
    let onclick = dispatch.with(move |event: MouseEvent| {
        // A key press has no click count. Spare it the tabbing past every other card.
        if event.detail() == 0 {
            focus::move_to(&attack_button);
        }
        SessionAction::AimAt(own)
    });
    let suffered = animated.filter(|turn| turn.target == own);
    let act = animated.map(|_| suffered.map_or("attack", |turn| outcome_key(turn.outcome)));
    let is_long = seat.name().as_str().chars().count() > 12;
    html! {
        <li>
            <@{if is_button { "button" } else { "div" }}
                ref={card}
                class={classes!("card", seat.multiplier().map(|_| "is-undead"), (!seat.is_in_play()).then_some("is-out"))}
                data-testid="player-card"
                data-presence={is_away.then_some("away")}
                aria-current={flag(is_acting)}
                aria-pressed={is_button.then_some(if is_target { "true" } else { "false" })}
                onclick={is_button.then_some(onclick)}
            >
                <span class="card-art" data-act={act}>
                    // Only a new element plays the same animation twice running.
                    <key={suffered.map_or(0, |turn| turn.number)}>
                        { portrait_of(seat) }
                        { suffered.map(|turn| outcome_picture(turn.outcome)) }
                    </>
                </span>
                <bdi class={classes!("card-name", is_long.then_some("is-long"))} data-testid="player-name" translate="no">{ seat.name().as_str() }</bdi>
                <span class="card-condition" data-testid="player-condition" data-condition={names::status_key(seat.status())}>{ names::status(seat.status()) }</span>
                { meter(seat.status()) }
                { badges(seat) }
                { plasters(seat) }
                if is_viewer {
                    <span class="card-tag">{ say!(member_you) }</span>
                } else if is_away && seat.is_in_play() {
                    <span class="card-tag is-away">{ say!(member_away) }</span>
                }
                if is_target {
                    { picture("card-sight", "icon-target") }
                }
            </@>
        </li>
    }
}

fn badges(seat: &SeatView) -> Html {
    let badge = |class: &'static str, picture: Option<&str>, shown: String, spoken: Message| {
        html! {
            <span class={classes!("badge", class)}>
                { picture.map(icon) }
                <span aria-hidden="true">{ shown }</span>
                <span class="visually-hidden">{ spoken }</span>
            </span>
        }
    };
    let kills = seat.kills();
    html! {
        <span class="card-badges">
            if let Some(personality) = seat.computer().map(names::personality) {
                { badge("computer", Some("computer"), personality.text(), say!(badge_computer, personality = personality)) }
            }
            if kills > 0 {
                { badge("kills", Some("skull"), kills.to_string(), say!(count_kills, count = kills)) }
            }
            if let Some(times) = seat.multiplier() {
                { badge("multiplier", None, format!("x{times}"), say!(badge_multiplier, times = times)) }
            }
        </span>
    }
}

fn plasters(seat: &SeatView) -> Html {
    let hits = if seat.is_in_play() { seat.hits_in_condition() } else { 0 };
    html! {
        if hits > 0 {
            <span class="card-plasters plaster-stack" role="img" aria-label={say!(plasters, count = hits)}>
                for plaster in 0..hits.min(PLASTERS) {
                    <key={plaster}>{ picture("plaster", "plaster") }</>
                }
                if hits > PLASTERS {
                    { format!("+{}", hits - PLASTERS) }
                }
            </span>
        }
    }
}
