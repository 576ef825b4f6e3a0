use yew::prelude::*;

use super::cues;
use crate::{
    browser::{page, sound::Speaker, vibration::vibrate},
    state::State,
};

/// Sound and vibration for each turn played in this tab.
#[hook]
pub fn use_fanfare(state: &State) {
    let speaker = use_memo((), |()| Speaker::default());
    let muted = state.saved.settings.muted;

    use_effect_with(muted, {
        let speaker = speaker.clone();
        move |&muted| {
            let wake_on = |event| {
                let speaker = speaker.clone();
                page::on(event, move || speaker.wake())
            };
            let listeners = (!muted).then(|| ["click", "keydown"].map(wake_on));
            move || drop(listeners)
        }
    });

    let cues = match state.news() {
        _ if muted => &[],
        Some(table) if table.acting().is_none() => cues::WIN,
        _ => state.fresh_turn().map_or(&[][..], |turn| cues::of(turn.outcome)),
    };
    use_effect_with(state.saved.table.clone(), move |_| {
        cues.iter().for_each(|cue| speaker.play(cue.notes));
        let pattern: Vec<_> = cues.iter().flat_map(|cue| cue.vibration).copied().collect();
        if !pattern.is_empty() {
            vibrate(&pattern);
        }
    });
}
