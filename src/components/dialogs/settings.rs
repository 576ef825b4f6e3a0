use std::rc::Rc;

use yew::{platform::spawn_local, prelude::*};

use crate::{
    browser::files::{self, PickedFile},
    components::controls::{button, icon_button, refusal, select, switch},
    runtime::Dispatch,
    save,
    state::{
        AppAction, Dialog, InterfaceAction, Pace, ReadError, Settings, Snapshot, StorageAction,
        UnreadableSave,
    },
    words::problems,
};

/// `refused` is why the file just picked cannot be imported.
pub fn settings_form(
    settings: Settings,
    has_voice: bool,
    refused: Option<&ReadError>,
    set_aside: &[u32],
    dispatch: &Dispatch,
) -> Html {
    let import = {
        let dispatch = dispatch.clone();
        move |event: Event| {
            if let Some(file) = files::take_picked(&event) {
                let dispatch = dispatch.clone();
                spawn_local(
                    async move { dispatch.send(StorageAction::OfferImport(read(file).await)) },
                );
            }
        }
    };
    html! {
        <>
            { switch(
                say!(sound),
                say!(sound_explained),
                !settings.muted,
                &dispatch.with(move |on: bool| AppAction::ChangeSettings(Settings { muted: !on, ..settings })),
            ) }
            if has_voice {
                { switch(
                    say!(announcer),
                    say!(announcer_explained),
                    settings.announcer,
                    &dispatch.with(move |announcer| AppAction::ChangeSettings(Settings { announcer, ..settings })),
                ) }
            }
            { select(
                "pace",
                say!(pace_label),
                &Pace::ALL.map(|pace| say!(pace, pace = pace.key())),
                settings.pace as usize,
                &dispatch.with(move |index: usize| AppAction::ChangeSettings(Settings { pace: Pace::ALL[index], ..settings })),
            ) }
            <h3>{ say!(backup_title) }</h3>
            <p>{ say!(backup_text) }</p>
            <div class="button-row">
                { button("button", say!(export), dispatch.on_click(StorageAction::Export)) }
                <label class="button">
                    { say!(import) }
                    <input class="overlay" type="file" accept=".json,.txt,application/json" onchange={import} />
                </label>
            </div>
            if let Some(cause) = refused {
                { refusal("import-problem", say!(import_refused, cause = problems::unreadable(cause)), dispatch) }
            }
            for &number in set_aside {
                <div class="set-aside">
                    { button(
                        "button",
                        say!(set_aside_download, number = number),
                        dispatch.on_click(StorageAction::Download(UnreadableSave::SetAside(number))),
                    ) }
                    { icon_button(
                        "close",
                        &say!(set_aside_discard, number = number),
                        Some(dispatch.on_click(InterfaceAction::Open(Dialog::Discard(UnreadableSave::SetAside(number))))),
                    ) }
                </div>
            }
        </>
    }
}

async fn read(file: PickedFile) -> Result<Rc<Snapshot>, ReadError> {
    // A film picked by mistake is not read. UTF-16 takes up to twice the bytes of the save in it.
    if file.size() > 2 * (save::MAX_BYTES as u64 + 1) {
        return Err(ReadError::TooLarge);
    }
    let (text, is_exact) = file.text().await.ok_or(ReadError::Inaccessible)?;
    save::read_file(&text, is_exact).map(Rc::new)
}
