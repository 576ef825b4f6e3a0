//! A small synthesiser.

use std::cell::OnceCell;

use js_sys::Date;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::spawn_local;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

use super::{settled, whatever_comes_of};

#[derive(Clone, Copy)]
pub enum Wave {
    Soft,
    Reedy,
    Harsh,
}

/// A tone that slides from one pitch to another as it fades.
#[derive(Clone, Copy)]
pub struct Note {
    pub wave: Wave,
    pub hertz: [u16; 2],
    /// When it starts and how long it lasts.
    pub milliseconds: [u16; 2],
}

#[derive(Default)]
pub struct Speaker(OnceCell<Option<AudioContext>>);

impl Speaker {
    /// Call during a tap: only then may audio start, or come back after a call or a screen lock.
    pub fn wake(&self) {
        if let Some(audio) = self.0.get_or_init(|| AudioContext::new().ok())
            // Safari has a state of its own, `interrupted`.
            && audio.state() != AudioContextState::Running
        {
            whatever_comes_of(audio.resume());
        }
    }

    /// Notes that cannot start soon are dropped. Scheduled on suspended audio, they would all play
    /// at once when it came back.
    pub fn play(&self, notes: Vec<Note>) {
        const LATEST_MILLISECONDS: f64 = 250.0;
        let Some(Some(audio)) = self.0.get().cloned() else {
            return;
        };
        // At once, since a task would wait for the render, which on a slow phone is too late.
        if audio.state() == AudioContextState::Running {
            return schedule_all(&audio, &notes);
        }
        let asked = Date::now();
        spawn_local(async move {
            _ = settled(audio.resume()).await;
            if audio.state() == AudioContextState::Running
                && Date::now() - asked < LATEST_MILLISECONDS
            {
                schedule_all(&audio, &notes);
            }
        });
    }
}

fn schedule_all(audio: &AudioContext, notes: &[Note]) {
    _ = notes.iter().try_for_each(|&note| schedule(audio, note));
}

fn schedule(audio: &AudioContext, note: Note) -> Result<(), JsValue> {
    /// An exponential ramp cannot reach zero.
    const SILENT: f32 = 0.001;
    /// Seconds to full volume. Any faster clicks.
    const ONSET: f64 = 0.01;
    let (shape, volume) = match note.wave {
        Wave::Soft => (OscillatorType::Triangle, 0.4),
        Wave::Reedy => (OscillatorType::Square, 0.1),
        Wave::Harsh => (OscillatorType::Sawtooth, 0.16),
    };
    let [delay, length] = note.milliseconds.map(|time| f64::from(time) / 1000.0);
    let start = audio.current_time() + delay;
    let end = start + length;

    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.set_type(shape);
    tone.frequency()
        .set_value_at_time(note.hertz[0].into(), start)?
        .exponential_ramp_to_value_at_time(note.hertz[1].into(), end)?;
    envelope
        .gain()
        .set_value_at_time(SILENT, start)?
        .exponential_ramp_to_value_at_time(volume, start + ONSET)?
        .exponential_ramp_to_value_at_time(volume / 2.0, start + length * 0.6)?
        .exponential_ramp_to_value_at_time(SILENT, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}
