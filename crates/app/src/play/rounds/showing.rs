//! Shows a closed round scene by scene.

use std::rc::Rc;

use referee::Script;

use super::Shown;
use crate::{Context, Cue, Effect, RoundTable, Speech, play::on_screen::During};

pub(super) struct Showing {
    /// The table as it was, which shows until each blow has landed.
    before: RoundTable,
    script: Rc<Script>,
    started_at: u64,
    at: usize,
    /// What was left of that scene when this device came to it.
    milliseconds: u32,
    is_still: bool,
}

impl Showing {
    /// It joins the scene that the round has reached at this age. `None` if that is past the last.
    pub(super) fn begin(
        before: RoundTable,
        table: &RoundTable,
        age: u32,
        context: &mut Context,
    ) -> Option<Self> {
        let (script, started_at) =
            (Rc::new(Script::of(table)?), context.now.saturating_sub(age.into()));
        let mut showing =
            Self { before, script, started_at, at: 0, milliseconds: 0, is_still: context.is_still };
        showing.go_to(0, table, context).then_some(showing)
    }

    pub(super) fn follow_seating(&mut self, table: &RoundTable) {
        self.before.follow_seating(table);
    }

    pub(super) const fn next_pause(&self) -> (During, u32) {
        (During::Scene(self.at), self.milliseconds)
    }

    /// False once there is no next scene.
    pub(super) fn go_on(&mut self, table: &RoundTable, context: &mut Context) -> bool {
        self.go_to(self.at + 1, table, context)
    }

    /// Goes to this scene, or to a later one if its time has passed.
    fn go_to(&mut self, earliest: usize, table: &RoundTable, context: &mut Context) -> bool {
        let mut end = self.started_at;
        let reached = self.script.scenes.iter().enumerate().find(|&(at, scene)| {
            end += u64::from(scene.milliseconds());
            at >= earliest && end > context.now
        });
        let Some((at, scene)) = reached else { return false };
        (self.at, self.milliseconds) =
            (at, (end - context.now).min(scene.milliseconds().into()) as u32);

        let reads = referee::reads(table.evening(), table, self.script.round.number);
        let has_scored = reads
            .iter()
            .any(|(_, it)| self.script.scene_of_read(it) == at && table.is_played_here(it.by));
        context.play_in_turn(
            Cue::of_scene(&self.script, at)
                .into_iter()
                .chain(has_scored.then_some(Cue::Point))
                .collect(),
        );
        context.effects.push(Effect::Speak(Speech::Scene(table.clone(), self.script.clone(), at)));
        true
    }

    pub(super) fn shown(&self, table: &RoundTable) -> Shown {
        if self.is_still && !table.is_in_room() {
            return Shown::List;
        }
        Shown::Scene(super::OnStage {
            script: self.script.clone(),
            at: self.at,
            before: self.before.clone(),
            is_still: self.is_still,
        })
    }
}
