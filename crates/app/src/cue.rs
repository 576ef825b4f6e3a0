//! A cue is a moment that has a sound and a vibration.

use game_logic::{
    Outcome, Punch,
    showdown::{Move, Round, Strike},
};
use referee::Scene;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Turn(Option<Punch>, Outcome),
    /// It lasts this many milliseconds.
    WindUp(u32),
    YourTurn,
    Victory,
    /// It is the same whatever the pick.
    Picked,
    Aims,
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
    Stakes,
    /// For somebody at this device.
    Point,
    Champion,
}

impl Cue {
    /// One for each kind of thing that the scene shows.
    pub(crate) fn of_scene(scene: &Scene, round: &Round) -> Vec<Self> {
        let of_strike = |strike: &Strike| match strike {
            Strike::Light { .. } => Self::Light,
            Strike::Heavy { .. } => Self::Heavy,
            Strike::Bounced { .. } => Self::Bounce,
            Strike::CameBack { .. } => Self::Catch,
            Strike::Toppled(_) => Self::Topple,
            Strike::Spooked(_) => Self::Spook,
        };
        match scene {
            Scene::Aims => vec![Self::Aims],
            Scene::Moves => {
                let is_thrown =
                    |&named: &Move| round.picks().any(|(it, _)| round.thrown(it) == Some(named));
                Move::ALL.into_iter().filter(is_thrown).map(Self::Thrown).collect()
            }
            Scene::Flurry => {
                let kinds = [Self::Light, Self::Bounce, Self::Heavy, Self::Topple, Self::Spook];
                kinds
                    .into_iter()
                    .filter(|&it| round.strikes.iter().map(of_strike).any(|other| other == it))
                    .collect()
            }
            Scene::Catch(_) => vec![Self::Catch],
            Scene::Turning(_) => vec![Self::Turning],
            Scene::Death(_) => vec![Self::Death],
            Scene::Rising(_) => vec![Self::Rising],
            Scene::PhotoFinish(_) => vec![Self::PhotoFinish],
            Scene::Stakes(_) => vec![Self::Stakes],
        }
    }
}
