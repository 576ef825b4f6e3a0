//! Shows a closed round scene by scene.

use game_logic::{PublicView, Seat};
use referee::Scene;

use super::Shown;
use crate::{Context, Cue, Effect, RoundTable, Speech, play::on_screen::During};

pub(super) struct Showing {
    /// The table as it was, which shows until each blow has landed.
    before: RoundTable,
    scenes: Vec<Scene>,
    at: usize,
    started_at: u64,
    /// With reduced motion it is one list, which stays for as long as the scenes would take.
    is_still: bool,
}

impl Showing {
    pub(super) fn begin(before: RoundTable, table: &RoundTable, context: &mut Context) -> Self {
        let is_last = table.is_over();
        let scenes = table.rounds().next_back().map_or(Vec::new(), |it| Scene::all(it, is_last));
        let showing =
            Self { before, scenes, at: 0, started_at: context.now, is_still: context.is_still };
        showing.sound(table, context);
        showing
    }

    pub(super) fn follow_seating(&mut self, table: &RoundTable) {
        self.before.follow_seating(table);
    }

    pub(super) fn next_pause(&self) -> (During, u32) {
        (During::Scene(self.at), self.scenes.get(self.at).map_or(0, Scene::milliseconds))
    }

    /// Goes to the next scene, or to a later one if the page has slept. False once there is none.
    pub(super) fn go_on(&mut self, table: &RoundTable, context: &mut Context) -> bool {
        let mut end = self.started_at;
        let over = self.scenes.iter().take_while(|scene| {
            end += u64::from(scene.milliseconds());
            end <= context.now
        });
        self.at = over.count().max(self.at + 1);
        self.sound(table, context);
        self.at < self.scenes.len()
    }

    fn sound(&self, table: &RoundTable, context: &mut Context) {
        let Some((scene, round)) = self.scenes.get(self.at).zip(table.rounds().next_back()) else {
            return;
        };
        let reads = referee::reads(table.evening(), table, round.number);
        let has_scored =
            reads.iter().any(|(_, read)| scene.scores(read) && table.is_played_here(read.by));
        context.play_in_turn(
            Cue::of_scene(scene, round)
                .into_iter()
                .chain(has_scored.then_some(Cue::Point))
                .collect(),
        );
        // The words for the aims run on while the moves turn over.
        if *scene != Scene::Moves {
            context.effects.push(Effect::Speak(Speech::Scene(table.clone(), scene.clone())));
        }
    }

    pub(super) fn shown(&self, table: &RoundTable) -> Shown {
        let scene = self.scenes.get(self.at).filter(|_| !self.is_still);
        let Some((scene, round)) = scene.zip(table.rounds().next_back()) else {
            return Shown::List;
        };
        let is_to_come =
            |seat: Seat| self.scenes[self.at + 1..].iter().any(|it| it.touches(round, seat));
        let seats = self.before.seats().iter().map(|it| it.seat());
        let has_begun = !matches!(scene, Scene::Aims | Scene::Moves);
        let landed = seats.filter(|&seat| has_begun && !is_to_come(seat)).collect();
        let mut scored = referee::reads(table.evening(), table, round.number);
        scored.retain(|(_, read)| self.scenes[..=self.at].iter().any(|it| it.scores(read)));
        Shown::Scene {
            number: self.at,
            scene: scene.clone(),
            landed,
            scored,
            before: self.before.clone(),
        }
    }
}
