//! A cue is a moment that has a sound and a vibration.

use game_logic::{
    Outcome, Punch,
    showdown::{Move, Strike},
};
use referee::{Scene, Script};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Turn(Option<Punch>, Outcome),
    /// It lasts this many milliseconds.
    WindUp(u32),
    YourTurn,
    Victory,
    /// It is the same whatever the pick.
    Picked,
    /// The attackers' footsteps, and the roll of drums before the target's move.
    Standoff,
    Thrown(Move),
    Light,
    Heavy,
    Bounce,
    Topple,
    Spook,
    Catch,
    Turning,
    Death,
    Rising,
    PhotoFinish,
    GetsUp,
    LastTwo,
    Stakes,
    /// One of the clock's last seconds.
    Tick,
    /// For somebody at this device.
    Point,
    Champion,
}

impl Cue {
    /// One for each kind of thing that the scene shows.
    pub(crate) fn of_scene(script: &Script, at: usize) -> Vec<Self> {
        let of_strike = |strike: Strike| match strike {
            Strike::Light { .. } => Self::Light,
            Strike::Heavy { .. } => Self::Heavy,
            Strike::Bounced { .. } => Self::Bounce,
            Strike::CameBack { .. } => Self::Catch,
            Strike::Toppled(_) => Self::Topple,
            Strike::Spooked(_) => Self::Spook,
        };
        let blows = || {
            let strikes = script.strikes_in(at);
            let kinds =
                [Self::Light, Self::Bounce, Self::Heavy, Self::Catch, Self::Topple, Self::Spook];
            kinds
                .into_iter()
                .filter(move |&kind| strikes.clone().map(of_strike).any(|it| it == kind))
        };
        match &script.scenes[at] {
            Scene::Standoff(_) => vec![Self::Standoff],
            Scene::Answer(clash) | Scene::Clash(clash) => script
                .round
                .thrown(clash.target)
                .map(Self::Thrown)
                .into_iter()
                .chain(blows())
                .collect(),
            Scene::Flurry => blows().collect(),
            Scene::Turning(_) => vec![Self::Turning],
            Scene::Death(_) => vec![Self::Death],
            Scene::Rising(_) => vec![Self::Rising],
            Scene::AllDown(_) => vec![Self::PhotoFinish],
            Scene::GetsUp(_) => vec![Self::GetsUp],
            Scene::LastTwo(_) => vec![Self::LastTwo],
            Scene::Stakes(_) => vec![Self::Stakes],
        }
    }
}
