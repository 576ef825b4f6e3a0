//! The words of a showing: for each scene one big word, one headline and one joke.

use app::RoundTable;
use game_logic::{
    PublicView, Seat,
    showdown::{Move, Strike},
};
use referee::{Clash, Scene, Script};

use super::{
    Argument, Message, Names, names,
    showdown::{self, Line, Topic},
};

/// One scene of the table's last round.
#[derive(Clone, Copy)]
pub struct SceneWords<'a> {
    pub table: &'a RoundTable,
    pub script: &'a Script,
    pub at: usize,
}

impl<'a> SceneWords<'a> {
    fn scene(self) -> &'a Scene {
        &self.script.scenes[self.at]
    }

    pub fn facts(self) -> Vec<Line> {
        let Self { table, script, at } = self;
        showdown::facts(table, &script.round, |topic| match topic {
            Topic::Strike(strike) => script.scene_of(strike) == at,
            Topic::Fate(seat) => script.scene_of_fate(seat) == Some(at),
            Topic::Guess(ghost) => script.scene_of(Strike::Spooked(ghost)) == at,
            Topic::Points(read) => script.scene_of_read(&read) == at,
        })
    }

    /// The big word's key, which is also the styles' name for the scene's colour.
    pub fn mood(self) -> &'static str {
        match self.scene() {
            Scene::Standoff(_) => "standoff",
            Scene::Answer(clash) | Scene::Clash(clash)
                if clash.is_pile_on()
                    && self.script.round.thrown(clash.target) == Some(Move::Jab) =>
            {
                "pile-on"
            }
            Scene::Answer(_) | Scene::Clash(_) | Scene::Flurry => {
                self.mood_of(self.script.strikes_in(self.at))
            }
            Scene::Turning(_) => "turned",
            Scene::Death(_) => "killed",
            Scene::Rising(_) => "risen",
            Scene::AllDown(_) => "photo",
            Scene::GetsUp(_) => "up",
            Scene::LastTwo(_) => "duel",
            Scene::Stakes(_) => "stakes",
        }
    }

    /// That of the most striking of these blows.
    pub fn mood_of(self, strikes: impl Iterator<Item = Strike>) -> &'static str {
        strikes.map(|strike| self.weigh(strike)).max().map_or("missed", |(_, mood)| mood)
    }

    fn weigh(self, strike: Strike) -> (u8, &'static str) {
        match strike {
            Strike::Toppled(_) => (0, "toppled"),
            Strike::Bounced { .. } => (1, "bounced"),
            Strike::Light { .. } => (2, "jabbed"),
            Strike::Spooked(_) => (3, "spooked"),
            Strike::Heavy { by, .. } if self.script.round.thrown(by) == Some(Move::Smash) => {
                (4, "smashed")
            }
            Strike::Heavy { .. } => (5, "through"),
            Strike::CameBack { .. } => (6, "caught"),
        }
    }

    /// The one sentence that a television shows, and that the announcer says.
    pub fn headline(self) -> Option<Message> {
        let (table, round) = (self.table, &self.script.round);
        let players = |seats: &[Seat]| {
            seats.iter().map(|&seat| table.player(seat)).collect::<Vec<Argument>>()
        };
        let fate = |seat| Some(showdown::fate(table, round, seat)?.message);
        match self.scene() {
            Scene::Standoff(clash) => Some(standoff(table, clash)),
            Scene::Answer(clash) | Scene::Clash(clash) => {
                let is_settled = self.script.scene_of_fate(clash.target) == Some(self.at);
                let blow = self.script.strikes_in(self.at).max_by_key(|&it| self.weigh(it));
                let blow = blow.map(|it| showdown::strike(table, round, it).message);
                fate(clash.target).filter(|_| is_settled && clash.attackers.len() > 1).or(blow)
            }
            Scene::Flurry if self.at == 0 => Some(say!(aims_none)),
            Scene::Flurry => None,
            Scene::Death(seats)
                if let [victim] = seats[..]
                    && let killers @ [_, ..] = &round.hitters(victim).collect::<Vec<_>>()[..] =>
            {
                Some(match killers {
                    [_] | [_, _] => {
                        say!(finished_by, player = table.player(victim), killers = players(killers))
                    }
                    _ => fate(victim)?,
                })
            }
            Scene::Turning(seats) | Scene::Death(seats) | Scene::Rising(seats) => {
                if let [only] = seats[..] { fate(only) } else { None }
            }
            Scene::AllDown(_) => Some(say!(all_down)),
            Scene::GetsUp(_) => fate(round.photo_finish?),
            Scene::LastTwo(_) => None,
            &Scene::Stakes(times) => Some(say!(stakes_rise, times = times)),
        }
    }

    /// It follows from the round's number and the names, so every screen that is in one language
    /// tells the same joke.
    pub fn remark(self) -> Option<String> {
        let round = &self.script.round;
        let times_thrown =
            |named| round.picks().filter(|&(seat, _)| round.thrown(seat) == Some(named)).count();
        let list = match self.mood() {
            _ if *self.scene() == Scene::Flurry => {
                match Move::ALL.into_iter().max_by_key(|&it| times_thrown(it))? {
                    Move::Jab => say!(remarks_many_jabs),
                    Move::Smash => say!(remarks_many_smashes),
                    Move::Counter => say!(remarks_many_counters),
                }
            }
            "jabbed" => say!(remarks_jab),
            "smashed" | "through" | "pile-on" => say!(remarks_heavy),
            "bounced" => say!(remarks_bounced),
            "toppled" => say!(remarks_toppled),
            "spooked" => say!(remarks_spooked),
            "caught" => say!(remarks_caught),
            "turned" => say!(remarks_zombie),
            "killed" => say!(remarks_ghost),
            "risen" => say!(remarks_risen),
            "up" => say!(remarks_photo_finish),
            _ => return None,
        };
        let names: usize = self.table.seats().iter().map(|seat| seat.name().as_str().len()).sum();
        let (place, text) = (names + round.number as usize + self.at, list.text());
        text.lines().nth(place % text.lines().count().max(1)).map(str::to_owned)
    }
}

fn standoff(table: &RoundTable, clash: &Clash) -> Message {
    let target = table.player(clash.target);
    match clash.attackers[..] {
        _ if clash.is_duel => say!(standoff_duel),
        [by] => say!(
            standoff_one,
            reader = names::reader(table.reader(), by, clash.target),
            attacker = table.player(by),
            target = target
        ),
        ref many => say!(aims_most, count = many.len(), player = target),
    }
}
