//! Speaking, with a voice on this device. Any other would send players' names to a server.

use gloo::{events::EventListener, utils::window};
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// A little faster than usual, since the next blow cuts a sentence short.
const RATE: f32 = 1.15;

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|it| !it.is_undefined())
}

/// A local voice for the language: the device's default, or one for that very tag, or any.
fn voice(tag: &str) -> Option<SpeechSynthesisVoice> {
    // Android writes `pt_BR`.
    let language = |tag: &str| tag.split(['-', '_']).next().map(str::to_owned);
    let voices = synthesis()?.get_voices().into_iter().map(SpeechSynthesisVoice::unchecked_from_js);
    voices
        .filter(|voice| voice.local_service() && language(&voice.lang()) == language(tag))
        .min_by_key(|voice| (!voice.default(), voice.lang() != tag))
}

pub fn has_voice(tag: &str) -> bool {
    voice(tag).is_some()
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
    let (voice, utterance) = (voice(tag)?, SpeechSynthesisUtterance::new_with_text(text).ok()?);
    utterance.set_voice(Some(&voice));
    utterance.set_lang(&voice.lang());
    utterance.set_rate(RATE);
    synthesis().map(|synthesis| synthesis.speak(&utterance))
}
