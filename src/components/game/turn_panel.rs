use app::{Control, GameModel, LineUp, Place, Stage, TimeLeft};
use game_logic::Seat;
use room::Connection;
use yew::prelude::*;

use super::{commit::Commit, pace::PaceButtons, target_field::TargetField};
use crate::{
    components::{
        art::portrait_of,
        controls::{IconButton, Refusal},
        room::{AbsentHost, Clock, Onlooker},
        text::width_style,
    },
    hooks::use_dispatch,
    words::{Message, Names, problems, seats},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: GameModel,
    pub time_left: Option<TimeLeft>,
    pub is_guarded: bool,
}

/// Whose turn it is, and all that this device can do about it.
#[component]
pub fn TurnPanel(&Props { ref model, time_left, is_guarded }: &Props) -> Html {
    let &GameModel { ref stage, acting, ref room, ref offers, ref side_buttons } = model;
    let (table, heading) = (&stage.table, use_dispatch().place(Place::ScreenHeading));
    let attack = html! {
        <Commit
            stage={stage.clone()}
            attacker={acting}
            label={attack_label(model)}
            {is_guarded}
            offers={offers.clone()}
        />
    };
    if let Some(room) = room.as_ref().filter(|room| room.is_host_absent()) {
        return html! {
            <section class="turn-panel host-away">
                <AbsentHost room={room.clone()} has_game=true offers={offers.clone()} />
                <div class="visually-hidden">{ attack }</div>
            </section>
        };
    }
    let guarded = is_guarded.then_some("is-guarded");
    let is_arriving = stage.animated_turn().is_some() && !table.is_computers_turn();
    let class = classes!(
        "turn-panel",
        (table.can_act() && room.is_some()).then_some("is-called"),
        table[acting].multiplier().map(|_| "is-undead")
    );
    html! {
        <section {class}>
            if let Some(time_left) = time_left {
                <Clock {time_left} />
            }
            // The turn's parity picks one of two equal animations, so that it plays again each turn.
            <div
                class={classes!("turn-header", guarded)}
                data-arrival={is_arriving.then(|| (table.turns_played() % 2).to_string())}
            >
                { portrait_of(&table[acting]) }
                <div class="turn-words">
                    <h1 ref={heading} tabindex="-1" style={width_style(&table.shown_name(acting))}>
                        { say!(turn_heading, player = table.player(acting)) }
                    </h1>
                    if let Some(line) = second_line(model) {
                        <p class="next-up">{ line }</p>
                    }
                </div>
                if offers.has(Control::TargetName) {
                    <TargetField stage={stage.clone()} offers={offers.clone()} />
                }
            </div>
            if let Some(slip) = stage.slip {
                <Refusal id="slip" message={problems::slip(&table.any(), slip)} />
            }
            { attack }
            if !side_buttons.is_empty() {
                <PaceButtons
                    table={table.clone()}
                    offers={side_buttons.clone()}
                    class={classes!("pace-controls", guarded)}
                />
            } else if let Some(room) = room.clone().filter(|_| table.chooser().is_none()) {
                <Onlooker {room} offers={offers.clone()} />
            }
            if let Some(attacker) = table.chooser().filter(|_| !table.can_act()) {
                <div class="line-up">
                    <Commit
                        stage={stage.clone()}
                        {attacker}
                        label={line_up_label(stage, attacker)}
                        is_line_up=true
                        {is_guarded}
                        offers={offers.clone()}
                    />
                    <IconButton
                        offer={offers.get(Control::CancelLineUp)}
                        icon="close"
                        label={say!(line_up_cancel)}
                    />
                </div>
            }
            <PaceButtons
                table={table.clone()}
                offers={offers.only(|it| matches!(it, Control::Hurry(_)))}
                class="captains-pace"
            />
        </section>
    }
}

/// The most pressing of: a lost connection, a seat that somebody else plays, and who is next.
fn second_line(
    &GameModel { stage: Stage { ref table, .. }, acting, ref room, .. }: &GameModel,
) -> Option<Message> {
    if room.as_ref().is_some_and(|room| room.connection == Connection::Reconnecting) {
        return Some(say!(connection, state = "reconnecting"));
    }
    let next = table.opponents().next().map(|next| say!(next_up, player = table.player(next)));
    seats::substitution(table, table.lent_seat().unwrap_or(acting)).or(next)
}

fn attack_label(&GameModel { ref stage, acting, ref room, .. }: &GameModel) -> Message {
    let table = &stage.table;
    match stage.target() {
        _ if table.is_computers_turn() => say!(choosing, player = table.player(acting)),
        _ if !table.can_act() && table.is_away(acting) => {
            say!(acting_away, player = table.person(acting))
        }
        _ if !table.can_act() => say!(choosing, player = table.person(acting)),
        _ if room.as_ref().is_some_and(|room| room.is_sending) => say!(sending),
        None => say!(choose_target),
        Some(target) if target == acting => say!(forfeit, player = table.player(acting)),
        Some(target) => {
            say!(attack, attacker = table.player(acting), target = table.player(target))
        }
    }
}

fn line_up_label(stage: &Stage, chooser: Seat) -> Message {
    let table = &stage.table;
    match (stage.lined_up, stage.target()) {
        (Some(LineUp { target, punch, .. }), _)
            if table.has_punches(chooser) && target != chooser =>
        {
            let punch = say!(punch_name, punch = punch.name());
            say!(lined_up_punch, punch = punch, target = table.player(target))
        }
        (Some(lined_up), _) => say!(lined_up, target = table.player(lined_up.target)),
        (None, Some(target)) => say!(line_up, target = table.player(target)),
        (None, None) => say!(line_up_choose),
    }
}
