use std::rc::Rc;

use app::{
    Control, InterfaceAction, Offers, Pace, ReadError, Settings, Snapshot, UnreadableSave, stored,
};
use yew::{platform::spawn_local, prelude::*};

use super::VoiceChoice;
use crate::{
    browser::files::{self, PickedFile},
    components::controls::{Button, IconButton, Refusal, Select, Switch},
    hooks::use_dispatch,
    words::problems,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub settings: Settings,
    /// Why the file just picked cannot be imported.
    pub refused: Option<ReadError>,
    /// The numbers of the unreadable saves that have been kept.
    pub set_aside: Vec<u32>,
    /// Its tag.
    pub language: AttrValue,
    pub offers: Offers,
}

#[component]
pub fn SettingsForm(Props { settings, refused, set_aside, language, offers }: &Props) -> Html {
    let dispatch = use_dispatch();
    let choose_pace = dispatch.choosing(offers).reform(Control::Pace);
    let import = move |event: Event| {
        if let Some(file) = files::take_picked(&event) {
            let dispatch = dispatch.clone();
            spawn_local(
                async move { dispatch.send(InterfaceAction::OfferImport(read(file).await)) },
            );
        }
    };
    html! {
        <>
            <Switch
                label={say!(sound)}
                explanation={say!(sound_explained)}
                is_on={!settings.muted}
                controls={[false, true].map(Control::Sound)}
                offers={offers.clone()}
            />
            <Switch
                label={say!(announcer)}
                explanation={say!(announcer_explained)}
                is_on={settings.announcer}
                controls={[false, true].map(Control::Announcer)}
                offers={offers.clone()}
            />
            <VoiceChoice offer={offers.get(Control::Voice)} language={language.clone()} />
            <Select<Pace>
                id="pace"
                label={say!(pace_label)}
                options={Pace::ALL.map(|pace| (pace, say!(pace, pace = pace.key()))).to_vec()}
                chosen={settings.pace}
                on_change={choose_pace}
            />
            <h3>{ say!(backup_title) }</h3>
            <p>{ say!(backup_text) }</p>
            <div class="button-row">
                <Button offer={offers.get(Control::Export)} label={say!(export)} />
                if offers.has(Control::Import) {
                    <label class="button">
                        { say!(import) }
                        <input
                            class="overlay"
                            type="file"
                            accept=".json,.txt,application/json"
                            onchange={import}
                        />
                    </label>
                }
            </div>
            if let Some(cause) = refused {
                <Refusal
                    id="import-problem"
                    message={say!(import_refused, cause = problems::unreadable(cause))}
                />
            }
            for &number in set_aside {
                <div class="set-aside">
                    <Button
                        offer={offers.get(Control::Download(UnreadableSave::SetAside(number)))}
                        label={say!(set_aside_download, number = number)}
                    />
                    <IconButton
                        offer={offers.get(Control::Discard(UnreadableSave::SetAside(number)))}
                        icon="close"
                        label={say!(set_aside_discard, number = number)}
                    />
                </div>
            }
        </>
    }
}

async fn read(file: PickedFile) -> Result<Rc<Snapshot>, ReadError> {
    // A film picked by mistake is not read. UTF-16 takes up to twice the bytes of the save in it.
    if file.size() > 2 * (stored::MAX_BYTES as u64 + 1) {
        return Err(ReadError::TooLarge);
    }
    let (text, is_exact) = file.text().await.ok_or(ReadError::Inaccessible)?;
    stored::read_file(&text, is_exact).map(Rc::new)
}
