use app::{AnyTable, Offer, Place};
use game_logic::{Decay, SeatView};
use referee::MemberId;
use yew::prelude::*;

use super::card_name::card_name;
use crate::{
    browser::focus,
    components::{
        art::{Guise, icon, meter, picture, portrait_as},
        text::flag,
    },
    hooks::use_dispatch,
    words::{
        Argument, Message, Names,
        cup::{self, Role},
        names,
    },
};

/// More plasters than this would not fit, so they become one and a number.
const PLASTERS: u32 = 3;

/// Where a card's player is, in a room.
#[derive(Clone, PartialEq)]
pub enum Tag {
    You,
    Away,
    /// This person plays the seat in its holder's place.
    Substitute(Argument),
}

/// What a card shows, in any game.
#[derive(Clone, PartialEq)]
pub struct Card {
    pub seat: SeatView,
    pub name: String,
    /// Whose reactions rise from it.
    pub member: Option<MemberId>,
    pub wins: u32,
    pub has_most_wins: bool,
    pub in_cup: Option<CupMarks>,
    pub tag: Option<Tag>,
    /// Whether it is this seat's turn, or its pick.
    pub is_current: bool,
    pub is_target: bool,
    pub guise: Guise,
    /// Whether a habit plays it, so that its personality means nothing.
    pub has_habit: bool,
    pub is_picked: bool,
    /// It stays one for the whole game, offer or not, so that it keeps the focus.
    pub is_button: bool,
    pub offer: Option<Offer>,
    pub act: Option<Act>,
    pub footer: Html,
    /// The seat as it was, while its new badges would give away a death that is still to be shown.
    pub badged_as: Option<SeatView>,
}

/// What a Cup adds to a card.
#[derive(Clone, PartialEq)]
pub struct CupMarks {
    pub points: u32,
    /// Of those, the ones that have just landed.
    pub landed: u32,
    pub role: Option<Role>,
}

/// A card's part in what is being acted out.
#[derive(Clone, Copy, PartialEq)]
pub struct Act {
    /// Only a new element plays the same animation twice running, so this is its key.
    pub number: u32,
    /// The styles' name for it.
    pub motion: &'static str,
    /// What bursts over the portrait.
    pub picture: Option<&'static str>,
}

impl Tag {
    fn label(&self) -> Message {
        match self {
            Self::You => say!(member_you),
            Self::Away => say!(member_away),
            Self::Substitute(name) => say!(played_by_substitute, substitute = name.clone()),
        }
    }
}

impl Card {
    pub fn new(table: &AnyTable, seat: &SeatView) -> Self {
        let (own, evening) = (seat.seat(), table.evening());
        let you = (table.is_in_room() && table.viewer() == Some(own)).then_some(Tag::You);
        let away = (table.is_away(own) && table.is_playing(own)).then_some(Tag::Away);
        let substitute =
            evening.substitute(own).map(|it| Tag::Substitute(names::member(it, evening)));
        Self {
            seat: seat.clone(),
            name: table.shown_name(own),
            member: evening.player(own).map(|player| player.id),
            wins: table.wins(own),
            has_most_wins: table.has_most_wins(own),
            in_cup: None,
            tag: you.or(away).or(substitute),
            is_current: false,
            is_target: false,
            guise: Guise::default(),
            has_habit: table.has_habit(own),
            is_picked: false,
            is_button: false,
            offer: None,
            act: None,
            footer: Html::default(),
            badged_as: None,
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub card: Card,
    /// The bytes at the start of its name that another card has too.
    pub shared: usize,
    /// The `ref` that the board finds the current card by.
    pub node: Option<NodeRef>,
}

#[component]
pub fn PlayerCard(Props { card, shared, node }: &Props) -> Html {
    let &Card {
        ref seat,
        member,
        ref tag,
        is_current,
        is_target,
        guise,
        is_button,
        is_picked,
        act,
        ..
    } = card;
    let dispatch = use_dispatch();
    let attack_button = dispatch.place(Place::AttackButton);
    let onclick = dispatch.taking(card.offer.as_ref()).map(|take| {
        take.reform(move |event: MouseEvent| {
            // A key press has no click count. Spare it the tabbing past every other card.
            if event.detail() == 0 {
                focus::move_to(&attack_button);
            }
        })
    });
    let role = card.in_cup.as_ref().and_then(|marks| marks.role.as_ref());
    let struck = act.and_then(|act| Some((act.number, act.picture?)));
    html! {
        <li class={(!seat.is_in_play()).then_some("is-out")}>
            <@{if is_button { "button" } else { "div" }}
                ref={node.clone().unwrap_or_default()}
                class={classes!("card", seat.multiplier().map(|_| "is-undead"), (!seat.is_in_play()).then_some("is-out"))}
                data-testid="player-card"
                data-member={member.map(|id| id.0.to_string())}
                data-presence={(*tag == Some(Tag::Away)).then_some("away")}
                aria-current={flag(is_current)}
                data-picked={flag(is_picked)}
                data-decay={seat.decay().map(Decay::key)}
                data-role={role.map(|role| role.key)}
                aria-pressed={is_button.then_some(if is_target { "true" } else { "false" })}
                {onclick}
            >
                <span class="card-art" data-act={act.map(|act| act.motion)}>
                    <key={struck.map_or(0, |(number, _)| number)}>
                        { portrait_as(seat, guise) }
                        { struck.map(|(_, id)| picture("effect", id)) }
                    </>
                </span>
                <span class="card-words">
                    { card_name(&card.name, *shared) }
                    <span
                        class={if seat.decay().is_some() { "visually-hidden" } else { "card-condition" }}
                        data-testid="player-condition"
                        data-condition={names::status_key(seat.status())}
                    >
                        { names::status(seat.status()) }
                    </span>
                    if let Some(decay) = seat.decay() {
                        <span class="card-condition" data-condition="zombie">
                            { names::decay(decay) }
                        </span>
                    }
                    { meter(seat) }
                    { card.footer.clone() }
                    if seat.is_wide_open() {
                        <span class="card-open">{ say!(wide_open) }</span>
                    }
                </span>
                { badges(card, role) }
                if let Some(marks) = &card.in_cup {
                    { points(marks) }
                }
                if let Some(tag) = tag {
                    <span class="card-tag">{ tag.label() }</span>
                }
                { plasters(seat) }
                if is_picked {
                    <span class="card-picked" role="img" aria-label={say!(has_picked)}>
                        { icon("check") }
                    </span>
                }
                if is_target {
                    { picture("card-sight", "icon-target") }
                }
            </@>
        </li>
    }
}

/// In order of importance, since a small card shows only the first.
fn badges(card: &Card, role: Option<&Role>) -> Html {
    let seat = card.badged_as.as_ref().unwrap_or(&card.seat);
    // A Cup's points take the place of the evening's wins.
    let wins = if card.in_cup.is_some() { 0 } else { card.wins };
    let badge = |class: &'static str, picture: Html, shown: String, spoken: Message| {
        html! {
            <span class={classes!("badge", class)}>
                { picture }
                <span aria-hidden="true">{ shown }</span>
                <span class="visually-hidden">{ spoken }</span>
            </span>
        }
    };
    let role = role.map(|Role { key, label }| {
        badge("role", icon(role_icon(key)), label.text(), label.clone())
    });
    let multiplier = seat.multiplier().filter(|&times| times != 1).map(|times| {
        let spoken = say!(badge_multiplier, times = times);
        badge("multiplier", Html::default(), format!("x{times}"), spoken)
    });
    let computer = seat.computer().filter(|_| !card.has_habit).map(|personality| {
        let name = names::personality(personality);
        let spoken = say!(badge_computer, personality = name.clone());
        badge("computer", icon(&personality.name().to_lowercase()), name.text(), spoken)
    });
    let kills = Some(seat.kills()).filter(|&kills| kills > 0).map(|kills| {
        badge("kills", icon("skull"), kills.to_string(), say!(count_kills, count = kills))
    });
    let wins = (wins > 0).then(|| {
        let (shown, counted) = (wins.to_string(), say!(count_wins, count = wins));
        if card.has_most_wins {
            badge(
                "most-wins",
                picture("icon", "crown"),
                shown,
                say!(badge_most_wins, wins = counted),
            )
        } else {
            badge("wins", icon("trophy"), shown, counted)
        }
    });
    html! {
        <span class="card-badges">{ role }{ multiplier }{ computer }{ kills }{ wins }</span>
    }
}

fn role_icon(key: &str) -> &str {
    match key {
        "hunts" => "quarry",
        "with" => "partner",
        _ => key,
    }
}

fn points(&CupMarks { points, landed, .. }: &CupMarks) -> Html {
    html! {
        <span class="card-points" role="img" aria-label={cup::points(points)}>
            <b>{ points }</b>
            if landed > 0 {
                <i dir="ltr">{ format!("+{landed}") }</i>
            }
        </span>
    }
}

fn plasters(seat: &SeatView) -> Html {
    let hits = if seat.is_in_play() { seat.hits_in_condition() } else { 0 };
    html! {
        if hits > 0 {
            <span class="card-plasters" role="img" aria-label={say!(plasters, count = hits)}>
                for plaster in 0..if hits > PLASTERS { 1 } else { hits } {
                    <key={plaster}>{ picture("plaster", "plaster") }</>
                }
                if hits > PLASTERS {
                    <b>{ hits.to_string() }</b>
                }
            </span>
        }
    }
}
