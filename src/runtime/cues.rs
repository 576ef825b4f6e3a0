//! How each kind of moment sounds and feels.

use app::Cue;
use game_logic::{Outcome, Punch, showdown::Move};

use crate::browser::{
    sound::{
        Note, Speaker,
        Wave::{self, Harsh, Reedy, Soft},
    },
    vibration::vibrate,
};

/// How far apart cues that come together start.
const GAP_MILLISECONDS: u16 = 260;

pub fn play(cues: &[Cue], speaker: &Speaker) {
    if let [Cue::WindUp(milliseconds)] = *cues {
        return speaker.play(vec![slide(Soft, 110, 330, 0, milliseconds as u16)]);
    }
    let (mut notes, mut vibration) = (Vec::new(), Vec::new());
    for (place, &cue) in (0..).zip(cues) {
        for sound in sounds(cue) {
            let delayed = |&note: &Note| {
                let [start, length] = note.milliseconds;
                Note { milliseconds: [start + place * GAP_MILLISECONDS, length], ..note }
            };
            notes.extend(sound.notes.iter().map(delayed));
            vibration.extend(sound.vibration);
        }
    }
    speaker.play(notes);
    vibrate(vibration.into_iter());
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

const PICKED: Sound = Sound { notes: &[tone(Soft, 660, 0, 60)], vibration: &[12] };
/// Three footsteps, and a roll of drums that breaks off for the held beat.
const STANDOFF: Sound = Sound {
    notes: &[
        slide(Soft, 160, 60, 0, 110),
        slide(Soft, 160, 60, 200, 110),
        slide(Soft, 160, 60, 400, 110),
        tone(Reedy, 880, 700, 70),
        slide(Harsh, 73, 147, 850, 950),
        slide(Harsh, 78, 156, 850, 950),
    ],
    vibration: &[15, 185, 15, 185, 15],
};

/// A bell, struck twice.
const LAST_TWO: Sound = Sound {
    notes: &[tone(Reedy, 1_047, 0, 260), tone(Reedy, 1_047, 300, 620)],
    vibration: &[60, 240, 60],
};

const TICK: Sound = Sound { notes: &[tone(Reedy, 1_568, 0, 50)], vibration: &[10] };
/// A shield, struck.
const CLANG: Sound = Sound {
    notes: &[tone(Reedy, 1_175, 0, 240), tone(Reedy, 1_661, 0, 180)],
    vibration: &[25, 235],
};
const TAP: Sound = Sound { notes: &[slide(Soft, 480, 180, 0, 90)], vibration: &[20, 240] };
const BOING: Sound = Sound {
    notes: &[slide(Soft, 180, 620, 0, 110), slide(Soft, 260, 520, 110, 130)],
    vibration: &[10, 250],
};
/// Down the stairs.
const TOPPLE: Sound = Sound {
    notes: &[tone(Reedy, 523, 0, 60), tone(Reedy, 392, 70, 60), tone(Reedy, 262, 140, 110)],
    vibration: &[15, 55, 15, 175],
};
const BOO: Sound = Sound {
    notes: &[slide(Soft, 620, 880, 0, 200), slide(Soft, 880, 440, 200, 380)],
    vibration: &[40],
};
/// The clang, the mallet flying back, and where it lands.
const CATCH: Sound = Sound {
    notes: &[
        tone(Reedy, 1_175, 0, 200),
        slide(Soft, 1_300, 250, 180, 300),
        slide(Soft, 200, 40, 480, 300),
    ],
    vibration: &[30, 450, 120],
};
const RISING: Sound = Sound {
    notes: &[
        slide(Harsh, 55, 110, 0, 700),
        tone(Soft, 440, 500, 140),
        tone(Soft, 587, 650, 140),
        tone(Soft, 880, 800, 500),
    ],
    vibration: &[200, 80, 60, 80, 60],
};
/// Two shutters, and a drum roll.
const PHOTO_FINISH: Sound = Sound {
    notes: &[
        tone(Reedy, 2_400, 0, 30),
        tone(Reedy, 2_000, 70, 30),
        slide(Harsh, 98, 196, 250, 1_400),
    ],
    vibration: &[10, 60, 10],
};
const STAKES: Sound = Sound {
    notes: &[tone(Harsh, 147, 0, 200), tone(Harsh, 156, 240, 200), tone(Harsh, 220, 480, 520)],
    vibration: &[60, 180, 60, 180, 160],
};

/// A coin.
const POINT: Sound = Sound {
    notes: &[tone(Reedy, 988, 0, 70), tone(Reedy, 1_319, 70, 260)],
    vibration: &[15, 40, 15],
};
/// A fanfare of two phrases, the second ending on a chord.
const CHAMPION: Sound = Sound {
    notes: &[
        tone(Reedy, 392, 0, 110),
        tone(Reedy, 392, 140, 110),
        tone(Reedy, 392, 280, 110),
        tone(Reedy, 523, 420, 420),
        tone(Reedy, 659, 900, 160),
        tone(Reedy, 587, 1_080, 160),
        tone(Reedy, 659, 1_260, 160),
        tone(Reedy, 784, 1_440, 1_300),
        tone(Soft, 523, 1_440, 1_300),
        tone(Soft, 659, 1_440, 1_300),
        tone(Soft, 1_047, 1_440, 1_300),
        tone(Harsh, 131, 1_440, 1_300),
    ],
    vibration: &[60, 80, 60, 80, 60, 80, 300, 720, 600],
};

/// Those of one cue start together.
fn sounds(cue: Cue) -> Vec<Sound> {
    vec![match cue {
        Cue::Turn(punch, outcome) => return turn_sounds(punch, outcome),
        Cue::WindUp(_) => return Vec::new(),
        Cue::Victory => return vec![ATTACK, VICTORY],
        Cue::YourTurn => YOUR_TURN,
        Cue::Picked => PICKED,
        Cue::Standoff => STANDOFF,
        Cue::LastTwo => LAST_TWO,
        Cue::Tick => TICK,
        Cue::Thrown(Move::Jab) => JAB,
        Cue::Thrown(Move::Smash) => HAYMAKER,
        Cue::Thrown(Move::Counter) => CLANG,
        Cue::Light => TAP,
        Cue::Heavy => HIT,
        Cue::Bounce => BOING,
        Cue::Topple => TOPPLE,
        Cue::Spook => BOO,
        Cue::Catch => CATCH,
        Cue::Turning => TURNING,
        Cue::Death => DEATH,
        Cue::Rising | Cue::GetsUp => RISING,
        Cue::PhotoFinish => PHOTO_FINISH,
        Cue::Stakes => STAKES,
        Cue::Point => POINT,
        Cue::Champion => CHAMPION,
    }]
}

fn turn_sounds(punch: Option<Punch>, outcome: Outcome) -> Vec<Sound> {
    let attack = match punch {
        Some(Punch::Jab) => JAB,
        Some(Punch::Haymaker) => HAYMAKER,
        Some(Punch::Swing) | None => ATTACK,
    };
    match outcome {
        Outcome::Miss => vec![attack, MISS],
        Outcome::Hit => vec![attack, HIT],
        Outcome::Killed | Outcome::Destroyed => vec![attack, DEATH],
        Outcome::Turned => vec![attack, TURNING],
        Outcome::Forfeit => vec![SHRUG],
    }
}
