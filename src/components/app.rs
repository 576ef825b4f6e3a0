use game_logic::SeatView;
use yew::prelude::*;

use super::{
    announcer::announcer, dialogs::dialog, finale::finale, game::game, lobby::Lobby,
    notices::notices, toolbar::toolbar,
};
use crate::{
    browser::page,
    hooks::{
        use_computer_turns, use_dialog, use_fanfare, use_focus_rescue, use_input_guard,
        use_saved_state, use_wake_lock,
    },
    state::{Screen, Table},
};

#[component]
pub fn App() -> Html {
    let (state, dispatch) = use_saved_state();
    let screen = state.screen();

    use_effect_with(screen.name(), |name| page::show_screen(name));
    // After the screen's styles are in force, since they decide where the card is.
    let acting = state.saved.table.as_ref().and_then(Table::acting).map(SeatView::seat);
    use_effect_with(acting, |_| page::scroll_into_view(".card[aria-current]"));
    use_input_guard(state.guard, &dispatch);
    use_computer_turns(&state, &dispatch);
    use_fanfare(&state);
    use_wake_lock(matches!(screen, Screen::Game { .. }));
    use_dialog(state.dialog.is_some(), &dispatch);
    // After the dialog, which hands the focus back itself when it can.
    use_focus_rescue();

    let content = match screen {
        Screen::Lobby => html! {
            <Lobby
                roster={state.saved.roster.clone()}
                problems={state.problems.clone().unwrap_or_default()}
                refusals={state.refusals}
                dispatch={dispatch.clone()}
            />
        },
        Screen::Game { table, acting } => game(&state, table, acting, &dispatch),
        Screen::Finale { table, winner } => finale(&state, table, winner, &dispatch),
    };
    html! {
        <div class={classes!("app", state.guard.new_layout.then_some("is-guarded"))}>
            { toolbar(&state, &dispatch) }
            { notices(&state, &dispatch) }
            <main>
                // Keyed, so that no element of one screen is reused, focus and all, by the next.
                <key={screen.name()}>{ content }</>
            </main>
            { announcer(&state) }
            { dialog(&state, &dispatch) }
        </div>
    }
}
