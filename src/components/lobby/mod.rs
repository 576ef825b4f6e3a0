//! The first screen. The title scene above it is part of `index.html`.

mod house_rules;
mod player_count;
mod player_row;

use game_logic::Personality;
use yew::prelude::*;

use super::{
    controls::{button, pictured_button},
    daily::daily_button,
};
use crate::{
    runtime::Dispatch,
    state::{AppAction, Dialog, InterfaceAction, JoinAction, LobbyAction, LobbyForm, Page, Place},
    words::{game_length, names},
};
pub use house_rules::house_rules;
use player_count::player_count;
use player_row::PlayerRow;

pub fn lobby_screen(
    Page { roster, has_rooms, ladder, daily, .. }: &Page,
    form: &LobbyForm,
    dispatch: &Dispatch,
) -> Html {
    let LobbyForm { removed, problems, .. } = form;
    let onsubmit = dispatch.with(|event: SubmitEvent| {
        event.prevent_default();
        AppAction::Start
    });
    let (rows, next_rung) = (roster.rows(), ladder.next_rung());
    // Each new computer player is of the next kind, for a mixed table.
    let computers = rows.iter().filter(|row| row.computer.is_some()).count();
    let next_computer = Personality::ALL[computers % Personality::ALL.len()];
    let problem_of =
        |id| problems.names.iter().find(|(row, _)| *row == id).map(|&(_, cause)| cause);

    html! {
        <div class="lobby">
            <div class="ways-to-play">
                if *has_rooms {
                    { pictured_button("button", "qr", say!(open_room), dispatch.on_click(AppAction::OpenRoom)) }
                    { pictured_button("button", "phone", say!(join_room), dispatch.on_click(JoinAction::Open)) }
                }
                { pictured_button("button", "computer", say!(play_solo), dispatch.on_click(AppAction::PlayRung(next_rung))) }
                { daily_button(daily, "button", dispatch) }
                if ladder.tries() > 0 {
                    { pictured_button(
                        "button small ladder-link",
                        "ladder",
                        say!(ladder_progress, won = ladder.rungs_won(), rungs = ladder.0.len()),
                        dispatch.on_click(InterfaceAction::Open(Dialog::Ladder)),
                    ) }
                }
                if *has_rooms {
                    <p class="aside">{ say!(relay_privacy) }</p>
                }
            </div>
            <form id="lobby-form" class="panel" novalidate=true {onsubmit}>
                <h2 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">{ say!(lobby_title) }</h2>
                { player_count(roster, form, dispatch) }
                <ol class="roster">
                    for (index, row) in rows.iter().enumerate() {
                        <PlayerRow
                            key={row.id.0}
                            row={row.clone()}
                            number={index + 1}
                            next={rows.get(index + 1).map(|next| next.id)}
                            problem={problem_of(row.id)}
                            can_remove={roster.can_remove()}
                            mode={roster.mode}
                            dispatch={dispatch.clone()}
                        />
                    }
                </ol>
                <div class="roster-tools">
                    if roster.can_add() {
                        { button("button small", say!(add_player), dispatch.on_click(LobbyAction::Add(None))) }
                        { button("button small", say!(add_computer), dispatch.on_click(LobbyAction::Add(Some(next_computer)))) }
                    }
                    { pictured_button("button small", "shuffle", say!(shuffle), dispatch.on_click(LobbyAction::Shuffle)) }
                </div>
                { house_rules(roster.mode, None, &dispatch.with(LobbyAction::SetMode)) }
            </form>
            <div class="start-bar">
                <div class="removed" role="status">
                    if let Some(row) = removed {
                        <p>{ say!(removed, player = names::row(row)) }</p>
                        { button("button small", say!(undo), dispatch.on_click(LobbyAction::UndoRemove)) }
                    }
                </div>
                <p class="game-length">{ game_length::estimate(rows.len(), roster.mode) }</p>
                <button class="button primary" form="lobby-form">{ say!(start_game) }</button>
            </div>
        </div>
    }
}
