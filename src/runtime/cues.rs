//! How each kind of moment sounds and feels.

use game_logic::{Outcome, Punch};

use crate::{
    browser::{
        sound::{
            Note, Speaker,
            Wave::{self, Harsh, Reedy, Soft},
        },
        vibration::vibrate,
    },
    state::Cue,
};

pub fn play(cue: Cue, speaker: &Speaker) {
    let sounds = sounds(cue);
    speaker.play(sounds.iter().flat_map(|sound| sound.notes).copied().collect());
    vibrate(sounds.iter().flat_map(|sound| sound.vibration).copied());
}

struct Sound {
    notes: &'static [Note],
    vibration: &'static [u16],
}

const fn slide(wave: Wave, from: u16, to: u16, start: u16, length: u16) -> Note {
    Note { wave, hertz: [from, to], milliseconds: [start, length] }
}

const fn tone(wave: Wave, hertz: u16, start: u16, length: u16) -> Note {
    slide(wave, hertz, hertz, start, length)
}

/// The swing that comes before every outcome. The others start as it lands.
const ATTACK: Sound = Sound { notes: &[slide(Soft, 220, 880, 0, 130)], vibration: &[12, 120] };

/// Two quick ticks.
const JAB: Sound = Sound {
    notes: &[tone(Reedy, 988, 0, 45), tone(Reedy, 1_319, 70, 45)],
    vibration: &[8, 50, 8, 66],
};

/// A low wind-up, and a boom under whatever follows.
const HAYMAKER: Sound = Sound {
    notes: &[slide(Harsh, 70, 420, 0, 140), slide(Soft, 110, 35, 140, 480)],
    vibration: &[110, 22],
};

const SILENCE: Sound = Sound { notes: &[], vibration: &[] };

/// A slide whistle.
const MISS: Sound = Sound { notes: &[slide(Soft, 1_200, 330, 140, 260)], vibration: &[12] };

const THUMP: Note = slide(Soft, 260, 50, 140, 170);

const HIT: Sound = Sound { notes: &[THUMP, slide(Reedy, 420, 90, 140, 90)], vibration: &[60] };

/// A sad trombone.
const DEATH: Sound = Sound {
    notes: &[
        THUMP,
        tone(Harsh, 294, 330, 190),
        tone(Harsh, 277, 530, 190),
        slide(Harsh, 262, 196, 730, 480),
    ],
    vibration: &[90, 80, 240],
};

/// Two voices a little out of tune make the groan, under a rising wail.
const TURNING: Sound = Sound {
    notes: &[
        THUMP,
        slide(Harsh, 82, 165, 350, 1_000),
        slide(Harsh, 87, 156, 350, 1_000),
        slide(Soft, 440, 932, 550, 800),
    ],
    vibration: &[50, 150, 50, 100, 50, 60, 380],
};

const SHRUG: Sound =
    Sound { notes: &[tone(Soft, 392, 0, 120), tone(Soft, 330, 140, 200)], vibration: &[20] };

const VICTORY: Sound = Sound {
    notes: &[
        THUMP,
        tone(Reedy, 392, 300, 120),
        tone(Reedy, 523, 430, 120),
        tone(Reedy, 659, 560, 120),
        tone(Reedy, 784, 690, 620),
        tone(Soft, 523, 690, 620),
        tone(Soft, 1_047, 690, 620),
    ],
    vibration: &[70, 60, 70, 60, 70, 60, 300],
};

/// A doorbell, after the last turn's sound has had its moment.
const YOUR_TURN: Sound = Sound {
    notes: &[tone(Reedy, 659, 450, 130), tone(Reedy, 880, 590, 130), tone(Soft, 1_319, 730, 380)],
    vibration: &[60, 390, 160, 90, 160, 90, 160],
};

const fn sounds(cue: Cue) -> [Sound; 2] {
    let (punch, outcome) = match cue {
        Cue::Turn(punch, outcome) => (punch, outcome),
        Cue::YourTurn => return [YOUR_TURN, SILENCE],
        Cue::Victory => return [ATTACK, VICTORY],
    };
    let attack = match punch {
        Some(Punch::Jab) => JAB,
        Some(Punch::Haymaker) => HAYMAKER,
        Some(Punch::Swing) | None => ATTACK,
    };
    match outcome {
        Outcome::Miss => [attack, MISS],
        Outcome::Hit => [attack, HIT],
        Outcome::Killed | Outcome::Destroyed => [attack, DEATH],
        Outcome::Turned => [attack, TURNING],
        Outcome::Forfeit => [SHRUG, SILENCE],
    }
}
