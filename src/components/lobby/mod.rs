//! The first screen. The title scene above it is part of `index.html`.

mod doors;
mod house_rules;
mod player_count;
mod player_row;

use app::{Control, LobbyModel, Loss, Place};
use yew::prelude::*;

use super::controls::Button;
use crate::{
    hooks::use_dispatch,
    words::{game_length, names},
};
pub use doors::Doors;
pub use house_rules::HouseRules;
use player_count::PlayerCount;
use player_row::PlayerRow;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: LobbyModel,
}

#[component]
pub fn Lobby(Props { model }: &Props) -> Html {
    let (dispatch, LobbyModel { roster, form, records, offers, .. }) = (use_dispatch(), model);
    let start = dispatch.taking(offers.get(Control::Start).as_ref()).unwrap_or_default();
    let onsubmit = start.reform(|event: SubmitEvent| event.prevent_default());
    let (rows, mode) = (roster.rows(), roster.next_game.mode());
    let problem_of =
        |id| form.problems.names.iter().find(|(row, _)| *row == id).map(|&(_, cause)| cause);
    html! {
        <div class="lobby">
            <Doors records={records.clone()} offers={offers.clone()} />
            <form class="panel" novalidate=true {onsubmit}>
                <h2 ref={dispatch.place(Place::ScreenHeading)} tabindex="-1">
                    { say!(lobby_title) }
                </h2>
                <PlayerCount
                    count={rows.len()}
                    text={form.count_text.clone()}
                    is_refused={form.problems.count}
                    first_row={rows[0].id}
                    offers={offers.clone()}
                />
                <ol class="roster">
                    for (index, (row, offers)) in rows.iter().zip(&model.rows).enumerate() {
                        <PlayerRow
                            key={row.id.0}
                            row={row.clone()}
                            number={index + 1}
                            next={rows.get(index + 1).map(|next| next.id)}
                            problem={problem_of(row.id)}
                            {mode}
                            offers={offers.clone()}
                        />
                    }
                </ol>
                <div class="roster-tools">
                    <Button
                        offer={offers.get(Control::AddRow)}
                        class="button small"
                        label={say!(add_player)}
                    />
                    <Button
                        offer={offers.get(Control::AddComputer)}
                        class="button small"
                        label={say!(add_computer)}
                    />
                    <Button
                        offer={offers.get(Control::Shuffle)}
                        class="button small"
                        icon="shuffle"
                        label={say!(shuffle)}
                    />
                </div>
                <HouseRules
                    next_game={roster.next_game}
                    players={rows.len()}
                    offers={offers.clone()}
                />
                <p class="game-length">{ game_length::estimate(rows.len(), roster.next_game) }</p>
                <button class="button primary">{ say!(start_game) }</button>
            </form>
            <div class="removed" role="status">
                if let Some(loss) = &form.loss {
                    <p>
                        { match loss {
                            Loss::Removed(row) => say!(removed, player = names::row(row)),
                            Loss::Replaced(rows) => say!(replaced, players = rows.iter().map(names::row).collect::<Vec<_>>()),
                        } }
                    </p>
                }
                <Button
                    offer={offers.get(Control::UndoRemove)}
                    class="button small"
                    label={say!(undo)}
                />
            </div>
        </div>
    }
}
