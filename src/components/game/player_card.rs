use game_logic::{SeatView, Turn};
use referee::MemberId;
use yew::prelude::*;

use super::outcome::{outcome_key, outcome_picture};
use crate::{
    browser::focus,
    components::{
        art::{icon, meter, picture, portrait_of},
        text::{flag, width_style},
    },
    runtime::use_dispatch,
    state::{Place, PlayAction},
    words::{Message, names},
};

/// More plasters than this would not fit, so the rest are a number.
const PLASTERS: u32 = 3;

/// Where a card's player is, in a room.
#[derive(Clone, Copy, PartialEq)]
pub enum Tag {
    You,
    Away,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub seat: SeatView,
    /// On this seat's turn, the `ref` that the board finds its card by.
    pub acting: Option<NodeRef>,
    pub is_target: bool,
    /// Whether nobody has won more of the evening's games.
    pub is_champion: bool,
    pub wins: u32,
    /// Whose reactions rise from it.
    pub member: Option<MemberId>,
    pub tag: Option<Tag>,
    /// Otherwise it is only for show.
    pub is_button: bool,
    /// The turn to act out, if this seat had a part in it.
    pub animated: Option<Turn>,
}

#[component]
pub fn PlayerCard(props: &Props) -> Html {
    let &Props {
        ref seat,
        ref acting,
        is_target,
        is_champion,
        wins,
        member,
        tag,
        is_button,
        animated,
    } = props;
    let dispatch = use_dispatch();
    let (own, attack_button) = (seat.seat(), dispatch.place(Place::AttackButton));
    let onclick = dispatch.with(move |event: MouseEvent| {
        // A key press has no click count. Spare it the tabbing past every other card.
        if event.detail() == 0 {
            focus::move_to(&attack_button);
        }
        PlayAction::AimAt(own)
    });
    let suffered = animated.filter(|turn| turn.target == own);
    let act = animated.map(|_| suffered.map_or("attack", |turn| outcome_key(turn.outcome)));
    let name = names::shown(seat.entrant());
    html! {
        <li class={(!seat.is_in_play()).then_some("is-out")}>
            <@{if is_button { "button" } else { "div" }}
                ref={acting.clone().unwrap_or_default()}
                class={classes!("card", seat.multiplier().map(|_| "is-undead"), (!seat.is_in_play()).then_some("is-out"))}
                data-testid="player-card"
                data-member={member.map(|id| id.0.to_string())}
                data-presence={(tag == Some(Tag::Away)).then_some("away")}
                aria-current={flag(acting.is_some())}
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
                <span class="card-words">
                    <bdi class="card-name" data-testid="player-name" translate="no" style={width_style(&name)}>{ name.as_str() }</bdi>
                    <span class="card-condition" data-testid="player-condition" data-condition={names::status_key(seat.status())}>{ names::status(seat.status()) }</span>
                    { meter(seat.status()) }
                    if seat.is_wide_open() {
                        <span class="card-open">{ say!(wide_open) }</span>
                    }
                </span>
                { badges(seat, wins, is_champion) }
                { plasters(seat) }
                if let Some(tag) = tag {
                    <span class="card-tag">{ if tag == Tag::You { say!(member_you) } else { say!(member_away) } }</span>
                }
                if is_target {
                    { picture("card-sight", "icon-target") }
                }
            </@>
        </li>
    }
}

fn badges(seat: &SeatView, wins: u32, is_champion: bool) -> Html {
    let badge = |class: &'static str, picture: Html, shown: String, spoken: Message| {
        html! {
            <span class={classes!("badge", class)}>
                { picture }
                <span aria-hidden="true">{ shown }</span>
                <span class="visually-hidden">{ spoken }</span>
            </span>
        }
    };
    let kills = seat.kills();
    html! {
        <span class="card-badges">
            if let Some(personality) = seat.computer().map(names::personality) {
                { badge("computer", icon("computer"), personality.text(), say!(badge_computer, personality = personality)) }
            }
            if is_champion {
                { badge("champion-badge", picture("icon", "crown"), wins.to_string(), say!(badge_champion, wins = say!(count_wins, count = wins))) }
            } else if wins > 0 {
                { badge("wins", icon("trophy"), wins.to_string(), say!(count_wins, count = wins)) }
            }
            if kills > 0 {
                { badge("kills", icon("skull"), kills.to_string(), say!(count_kills, count = kills)) }
            }
            if let Some(times) = seat.multiplier() {
                { badge("multiplier", Html::default(), format!("x{times}"), say!(badge_multiplier, times = times)) }
            }
        </span>
    }
}

fn plasters(seat: &SeatView) -> Html {
    let hits = if seat.is_in_play() { seat.hits_in_condition() } else { 0 };
    html! {
        if hits > 0 {
            <span class="card-plasters" role="img" aria-label={say!(plasters, count = hits)}>
                for plaster in 0..hits.min(PLASTERS) {
                    <key={plaster}>{ picture("plaster", "plaster") }</>
                }
                if hits > PLASTERS {
                    <b>{ format!("+{}", hits - PLASTERS) }</b>
                }
            </span>
        }
    }
}
