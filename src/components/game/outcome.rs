use app::Table;
use game_logic::{Event, Outcome, Punch, SeatView, Turn};
use yew::prelude::*;

use crate::{
    components::{
        art::{picture, portrait_of, punch_picture},
        text::{measured, width, width_style},
    },
    story,
    words::{commentary, names},
};

/// Words with a greater [`width`] than this get smaller type and more room on a small phone.
const LONG_WIDTH: u32 = 4_400;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: Table,
    pub is_animated: bool,
}

/// The last event: who did it, to whom, one big word and a sentence. A rung of the ladder opens
/// with its name and its lesson.
#[component]
pub fn LastBlow(&Props { ref table, is_animated }: &Props) -> Html {
    let (headline, aside) = match table.rung().filter(|_| table.history().is_empty()) {
        Some(rung) => (names::rung(rung), Some(names::lesson(rung).text())),
        None => (commentary::headline(table), commentary::aside(table)),
    };
    let knockout = table.last_own_victim().and_then(|seat| commentary::knockout(table, seat));
    let ((headline, first), knockout) = (measured(&headline), knockout.as_ref().map(measured));
    let second = knockout.as_ref().map(|it| it.1).or(aside.as_deref().map(width));
    let is_long = first + second.unwrap_or(0) > LONG_WIDTH;
    let reader = table.chooser().or(table.viewer());
    let is_yours = table
        .history()
        .last()
        .zip(reader)
        .is_some_and(|(event, seat)| story::is_attack_on(event, seat));
    html! {
        <div
            class={classes!("outcome", is_yours.then_some("is-yours"), is_long.then_some("is-long"))}
            data-testid="outcome"
            data-turn={table.turns_played().to_string()}
            data-outcome={table.turns().next_back().map(|turn| outcome_key(turn.outcome))}
        >
            <div class="outcome-parts">
                { blow(table, is_animated) }
                <div class="outcome-words">
                    <p class="outcome-facts">{ headline }</p>
                    if let Some((knockout, _)) = knockout {
                        <p class="outcome-knockout">{ knockout }</p>
                    } else if let Some(aside) = aside {
                        <p class="outcome-aside">{ aside }</p>
                    }
                </div>
            </div>
        </div>
    }
}

/// The big word is drawn by the styles, so that the outcome's text is its sentences alone.
fn blow(table: &Table, is_animated: bool) -> Html {
    let turn = table.last_turn();
    let kind = turn.map_or(
        if table.last_event().is_none() {
            "start"
        } else if matches!(table.last_event(), Some(Event::TookBack(_))) {
            "back"
        } else {
            "gone"
        },
        |turn| outcome_key(turn.outcome),
    );
    let word = say!(big_word, outcome = kind).text();
    let [left, right] = facing(table, turn);
    html! {
        // Keyed, since only a new element plays the same animation twice running.
        <div
            key={table.history().len()}
            class={classes!("blow", is_animated.then_some("is-acting"))}
            data-kind={kind}
            data-punch={turn.and_then(|turn| turn.punch).map(Punch::name)}
            aria-hidden="true"
        >
            { left.map(portrait_of) }
            <span class="big-word" style={width_style(&word.replace(' ', "-"))} data-word={word} />
            { right.map_or_else(|| picture("effect", outcome_picture(Outcome::Forfeit)), portrait_of) }
            if let Some(turn) = turn.filter(|turn| is_animated && turn.outcome != Outcome::Forfeit) {
                { fist(turn.multiplier.is_some(), turn.punch) }
            }
        </div>
    }
}

pub fn fist(is_zombies: bool, punch: Option<Punch>) -> Html {
    if is_zombies {
        picture("glove", "fx-hand")
    } else {
        punch_picture("glove", punch.unwrap_or(Punch::Swing))
    }
}

/// The attacker and the target, or before any turn the first two players.
fn facing<'a>(table: &'a Table, turn: Option<&Turn>) -> [Option<&'a SeatView>; 2] {
    let seats = match (turn, table.last_event()) {
        (Some(turn), _) => {
            [Some(turn.attacker), Some(turn.target).filter(|&target| target != turn.attacker)]
        }
        (None, Some(event)) => [story::subject(event), None],
        (None, None) => [table.acting(), table.opponents().next()],
    };
    seats.map(|seat| seat.map(|seat| &table[seat]))
}

/// The values of `data-outcome`, which are part of the page's contract.
pub fn outcome_key(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "miss",
        Outcome::Hit => "hit",
        Outcome::Killed => "killed",
        Outcome::Turned => "turned",
        Outcome::Destroyed => "destroyed",
        Outcome::Forfeit => "forfeit",
    }
}

/// Its id in the sprite.
pub const fn outcome_picture(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Miss => "fx-miss",
        Outcome::Hit => "fx-hit",
        Outcome::Killed | Outcome::Destroyed => "fx-ghost",
        Outcome::Turned => "fx-hand",
        Outcome::Forfeit => "fx-flag",
    }
}
