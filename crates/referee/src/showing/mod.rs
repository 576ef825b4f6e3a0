//! The order and pace in which a Showdown's round is shown. Every screen works it out from the
//! public game alone, so they keep step, and the next clock waits for as long.

mod clash;
mod scene;

use std::cmp::Reverse;

use game_logic::{
    Outcome, PublicView, Seat,
    showdown::{Read, ReadKind, Round, ShowdownView, Strike, stakes},
};

pub use clash::Clash;
pub use scene::Scene;

/// How long the first Showdown's lesson lasts.
pub const LESSON_MILLISECONDS: u32 = 10_000;

/// How long a Cup's game shows its number and its twist, before any lesson.
pub const INTRO_MILLISECONDS: u32 = 6_000;

/// No showing is longer.
pub const LONGEST_SHOWING: u32 = 15_000;

/// A moment with no person in it is cut, sooner than take a showing past this.
const LONGEST_FOR_COMPUTERS: u32 = 9_000;

/// A round, and the scenes of its showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script {
    pub round: Round,
    pub scenes: Vec<Scene>,
}

impl Script {
    /// For the game's latest round, if it has one.
    pub fn of(view: &ShowdownView) -> Option<Self> {
        let round = view.rounds().next_back()?.clone();
        let mut scenes = moments(&round, view);
        let is_optional = |scene: &Scene| {
            matches!(scene, Scene::Clash(_))
                || (!scene.fated().is_empty() && round.photo_finish.is_none())
        };
        let has_person = |scene: &Scene| {
            let mut cast = scene
                .clash()
                .into_iter()
                .flat_map(Clash::cast)
                .chain(scene.fated().iter().copied());
            cast.any(|seat| clash::is_person(view.seats(), seat))
        };
        // Computers' moments go first, then clashes before falls, and the smallest of those.
        let worth = |scene: &Scene| {
            (has_person(scene), scene.clash().map_or(usize::MAX, |it| it.attackers.len()))
        };
        while let Some(at) = (0..scenes.len())
            .filter(|&at| is_optional(&scenes[at]))
            .min_by_key(|&at| (worth(&scenes[at]), Reverse(at)))
            && length(&scenes)
                > if has_person(&scenes[at]) { LONGEST_SHOWING } else { LONGEST_FOR_COMPUTERS }
        {
            scenes.remove(at);
        }
        Some(Self { round, scenes })
    }

    pub fn milliseconds(&self) -> u32 {
        length(&self.scenes)
    }

    /// The scene in which this blow lands.
    pub fn scene_of(&self, strike: Strike) -> usize {
        self.find(|clash| clash.covers(strike))
    }

    /// The blows that land in the scene at this place.
    pub fn strikes_in(&self, at: usize) -> impl Iterator<Item = Strike> + Clone {
        self.round.strikes.iter().copied().filter(move |&strike| self.scene_of(strike) == at)
    }

    /// The scene in which this read's points land.
    pub fn scene_of_read(&self, &Read { by, on, kind, .. }: &Read) -> usize {
        self.scene_of(match kind {
            ReadKind::SmashOnJab | ReadKind::JabOnCounter => Strike::Heavy { by, on },
            ReadKind::CounterOnSmash => Strike::CameBack { by: on, from: by },
            ReadKind::RightGuess => Strike::Spooked(on),
        })
    }

    /// The scene by which this seat's move has turned over.
    pub fn scene_of_move(&self, seat: Seat) -> usize {
        self.find(|clash| clash.cast().any(|it| it == seat))
    }

    /// The last scene that does anything to this seat, in which its condition changes.
    pub fn scene_of_fate(&self, seat: Seat) -> Option<usize> {
        let own_scene = self.scenes.iter().position(|scene| scene.fated().contains(&seat));
        let has_fallen = self.round.fate(seat).is_some_and(|fate| fate.outcome != Outcome::Hit);
        // A fall whose scene was cut still comes after the blows.
        let cut_fall =
            (has_fallen || self.round.risen.contains(&seat)).then(|| self.find(|_| false));
        let blows = self.round.strikes.iter().filter(|strike| strike.victim() == Some(seat));
        own_scene.or(cut_fall).or(blows.map(|&strike| self.scene_of(strike)).max())
    }

    /// The scene after which nothing of the round is still to be told.
    pub fn last_news(&self) -> usize {
        self.scenes
            .iter()
            .rposition(|it| !matches!(it, Scene::LastTwo(_) | Scene::Stakes(_)))
            .unwrap_or(0)
    }

    /// The first scene with such a clash, or else the last that has blows.
    fn find(&self, is_it: impl Fn(&Clash) -> bool) -> usize {
        let own = self.scenes.iter().position(|scene| scene.clash().is_some_and(&is_it));
        own.or(self.scenes.iter().rposition(|it| matches!(it, Scene::Answer(_) | Scene::Flurry)))
            .unwrap_or(0)
    }
}

fn length(scenes: &[Scene]) -> u32 {
    scenes.iter().map(Scene::milliseconds).sum()
}

/// Every scene that the round has earned, in order.
fn moments(round: &Round, view: &ShowdownView) -> Vec<Scene> {
    let main = Clash::main(round, view.seats());
    let is_duel = main.as_ref().is_some_and(|it| it.is_duel);
    let throwers: Vec<_> =
        round.picks().filter(|(_, it)| !it.is_ghosts()).map(|(seat, _)| seat).collect();
    let others = throwers
        .iter()
        .filter(|&&seat| !is_duel && main.as_ref().is_none_or(|it| it.target != seat));
    let clashes: Vec<_> =
        others.map(|&seat| Clash::on(seat, round)).filter(|it| it.is_striking(round)).collect();

    let mut scenes: Vec<_> =
        main.into_iter().flat_map(|it| [Scene::Standoff(it.clone()), Scene::Answer(it)]).collect();
    scenes.extend(clashes.into_iter().map(Scene::Clash));
    scenes.extend((!is_duel || round.picks().count() > 2).then_some(Scene::Flurry));
    if round.photo_finish.is_some() {
        scenes.extend([Scene::AllDown(throwers.clone()), Scene::GetsUp(throwers)]);
        return scenes;
    }
    let turned =
        round.fates.iter().filter(|fate| fate.outcome == Outcome::Turned).map(|fate| fate.seat);
    let falls = [
        Scene::Turning(turned.collect()),
        Scene::Death(round.fallen().collect()),
        Scene::Rising(round.risen.clone()),
    ];
    scenes.extend(falls.into_iter().filter(|scene| !scene.fated().is_empty()));

    let has_ended_it =
        view.winner().is_some() && view.history().last().is_some_and(|it| it.round().is_some());
    if !has_ended_it {
        let standing = throwers.iter().copied().filter(|&seat| round.fallen().all(|it| it != seat));
        let left: Vec<_> = standing.chain(round.risen.iter().copied()).collect();
        scenes.extend((left.len() == 2 && !is_duel).then_some(Scene::LastTwo(left)));
        let next = stakes(round.number + 1);
        scenes.extend((next > stakes(round.number)).then_some(Scene::Stakes(next)));
    }
    scenes
}
