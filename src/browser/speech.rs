//! Speaking, with a voice on this device. Any other would send players' names to a server.

use std::sync::Once;

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::storage;

/// The key under which the chosen voice's name is kept.
const CHOSEN: &str = "voice";

/// Apple's plain voices for the game's languages. Safari calls every voice its default.
const ORDINARY: [&str; 13] = [
    "Samantha", "Daniel", "Karen", "Mónica", "Paulina", "Luciana", "Thomas", "Amélie", "Anna",
    "Kyoko", "Majed", "Maged", "Moira",
];

/// How the addresses of Apple's novelty voices begin. Their names are translated.
const NOVELTY: [&str; 2] = ["com.apple.speech.synthesis.voice.", "com.apple.eloquence."];

/// A little faster than usual, since the next blow cuts a sentence short.
const RATE: f32 = 1.15;

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|it| !it.is_undefined())
}

/// The language that a tag names. Android writes `pt_BR`, and Firefox there `eng-GB-f000`.
fn language(tag: &str) -> Option<String> {
    let locale = js_sys::Intl::Locale::new(tag.split(['-', '_']).next()?).ok()?;
    Some(locale.language().into())
}

/// The local voices for a language, the best first.
fn voices(tag: &str) -> Vec<SpeechSynthesisVoice> {
    let (wanted, chosen) = (language(tag), storage::read(CHOSEN));
    let all = synthesis()
        .into_iter()
        .flat_map(|it| it.get_voices())
        .map(SpeechSynthesisVoice::unchecked_from_js);
    let mut voices: Vec<_> =
        all.filter(|voice| voice.local_service() && language(&voice.lang()) == wanted).collect();
    voices.sort_by_key(|voice| {
        let (name, address) = (voice.name(), voice.voice_uri());
        let is_ordinary = ORDINARY.iter().any(|it| name.starts_with(it));
        let is_novelty = NOVELTY.iter().any(|it| address.starts_with(it));
        (
            Some(&name) != chosen.as_ref(),
            !is_ordinary,
            is_novelty,
            !voice.default(),
            voice.lang() != tag,
        )
    });
    voices
}

/// The one that speaks comes first.
pub fn voice_names(tag: &str) -> Vec<String> {
    voices(tag).iter().map(SpeechSynthesisVoice::name).collect()
}

pub fn has_voice(tag: &str) -> bool {
    !voices(tag).is_empty()
}

pub fn choose(name: &str) {
    storage::write(CHOSEN, name);
}

/// To be called in a tap. After each load, iOS is silent until it has been asked to speak in one.
pub fn wake(tag: &str) {
    static AWAKE: Once = Once::new();
    if !AWAKE.is_completed() && has_voice(tag) {
        AWAKE.call_once(|| _ = say("", tag));
    }
}

/// Browsers list their voices some time after the page has loaded.
pub fn on_voices_change(listener: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(synthesis()?.as_ref(), "voiceschanged", move |_| listener()))
}

pub fn hush() {
    synthesis().inspect(|synthesis| synthesis.cancel());
}

/// Nothing is queued, so the voice never falls behind the game.
pub fn say(text: &str, tag: &str) -> Option<()> {
    hush();
    let (voice, utterance) =
        (voices(tag).into_iter().next()?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    synthesis().map(|synthesis| synthesis.speak(&utterance))
}
