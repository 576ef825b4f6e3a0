use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::{files, storage},
    components::{
        controls::{button, label, select, switch},
        text::{paragraph, problem, subheading},
    },
    hooks::Dispatch,
    state::{Action, Pace, ReadError, Settings, State},
    words::{problems, questions},
};

const PACES: [(Pace, &str); 3] =
    [(Pace::Normal, "Normal"), (Pace::Fast, "Fast"), (Pace::Skip, "Skip to the next person")];

pub fn settings(state: &State, refused: Option<&ReadError>, dispatch: &Dispatch) -> Html {
    let settings = state.saved.settings;
    let set_sound =
        dispatch.with(move |on: bool| Action::ChangeSettings(Settings { muted: !on, ..settings }));
    let set_pace = dispatch.with(move |index: usize| {
        Action::ChangeSettings(Settings { pace: PACES[index].0, ..settings })
    });
    let pace = PACES.iter().position(|&(pace, _)| pace == settings.pace).unwrap_or(0);

    let saved = state.saved.clone();
    let export =
        Callback::from(move |_| files::download("last-one-standing.json", &saved.to_json()));
    let import = {
        let dispatch = dispatch.clone();
        move |event| {
            let dispatch = dispatch.clone();
            spawn_local(async move {
                if let Some(read) = files::read_picked(event).await {
                    dispatch.send(Action::OfferImport(read));
                }
            });
        }
    };

    html! {
        <>
            { switch(["Sound", "With vibration, where the phone has it."], !settings.muted, &set_sound) }
            { label("field-label", "pace", "Computer turns") }
            { select("pace", PACES.map(|(_, name)| name.to_owned()).to_vec(), pace, &set_pace) }
            { subheading("Keep it safe") }
            { paragraph("", questions::EXPORTING) }
            <div class="button-row">
                { button("button", None, "Export", export) }
                <label class="button">
                    { "Import" }
                    <input class="overlay" type="file" accept=".json,.txt,application/json" onchange={import} />
                </label>
            </div>
            if let Some(cause) = refused {
                { problem("import-problem", state.refusals, problems::import_refused(cause).into()) }
            }
            for (text, number) in storage::all_set_aside().zip(1_u32..) {
                { button("button", None, format!("Download set-aside save {number}"), Callback::from(move |_| files::download("last-one-standing-set-aside.json", &text))) }
            }
        </>
    }
}
