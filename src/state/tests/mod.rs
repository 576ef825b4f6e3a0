//! The reducer, driven as the page drives it.

mod computers;
mod evening;
mod ladder;
mod lobby;
mod party;
mod rooms;
mod storage;
mod taps;
mod turns;

use std::ops::Deref;

use game_logic::{
    ComputerSeed, DiceSeed, GameId, Personality, Punch, Rules, Seeds, Setup, UnicodeTables,
};

use super::*;

pub fn deal(seed: u8) -> Deal {
    let seeds = Seeds::new(DiceSeed::new([seed; 32]), ComputerSeed::new(seed.into()));
    Deal { id: GameId::new(seed.into()), seeds }
}

/// One browser tab, without the browser.
pub struct Tab {
    state: State,
    now: u64,
    /// The timer for the next move, and its pause.
    next_move: Option<(Timer, u32)>,
}

impl Tab {
    pub fn new() -> Self {
        Self { state: State::new(&UnicodeTables), now: 0, next_move: None }
    }

    pub fn open(stored: &str) -> Self {
        let mut tab = Self::new();
        tab.act(StorageAction::Found(stored.into()));
        tab
    }

    /// A personality's name seats that computer player.
    pub fn lobby(names: &[&str]) -> Self {
        let mut tab = Self::new();
        tab.act(LobbyAction::SetCount(names.len()));
        for (id, name) in (0..).map(RowId).zip(names) {
            let computer = Personality::ALL.iter().find(|kind| name.starts_with(kind.name()));
            tab.act(LobbyAction::Rename(id, (*name).to_owned()));
            tab.act(LobbyAction::SetComputer(id, computer.copied()));
        }
        tab
    }

    pub fn playing(names: &[&str]) -> Self {
        let mut tab = Self::lobby(names);
        tab.act(AppAction::Start(deal(1)));
        tab
    }

    pub fn json(&self) -> String {
        self.saved().to_json().expect("a save of a size that can be read")
    }

    pub fn reloaded(&self) -> Self {
        Self::open(&self.json())
    }

    fn send(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        let effects = self.state.reduce(action.into(), self.now);
        for effect in &effects {
            match *effect {
                Effect::StartTimer(timer @ Timer::NextMove(_), pause) => {
                    self.next_move = Some((timer, pause));
                }
                Effect::StopTimer(Timer::NextMove(_)) => self.next_move = None,
                _ => {}
            }
        }
        effects
    }

    /// Sends an action, and waits for the double-tap guard.
    pub fn act(&mut self, action: impl Into<AppAction>) -> Vec<Effect> {
        let effects = self.send(action);
        self.send(AppAction::TimerEnded(Timer::LowerGuard));
        effects
    }

    fn play(&self) -> &Play {
        self.session.play().expect("a game")
    }

    pub fn table(&self) -> &Table {
        &self.play().table
    }

    /// As typed in the lobby.
    pub fn names(&self) -> Vec<&str> {
        self.lobby.roster.rows().iter().map(|row| row.name.as_str()).collect()
    }

    fn seated(&self) -> Vec<(&str, Option<Personality>)> {
        self.table().seats().iter().map(|seat| (seat.name().as_str(), seat.computer())).collect()
    }

    pub fn attack(&mut self, name: &str) -> Vec<Effect> {
        self.act(SessionAction::TypeTarget(name.to_owned()));
        self.act(SessionAction::Attack(self.table().moment(), Punch::Swing))
    }

    pub fn leave(&mut self, seat: u16) {
        self.act(SessionAction::Leave(self.table().moment(), Seat::new(seat)));
    }

    pub fn hand_over(&mut self, seat: u16) {
        self.act(SessionAction::HandOver(
            self.table().moment(),
            Seat::new(seat),
            Personality::Bully,
        ));
    }

    fn pause(&self) -> Option<u32> {
        self.next_move.map(|(_, pause)| pause)
    }

    /// Lets the timer for the next move run out, if there is one.
    fn wait(&mut self) -> Vec<Effect> {
        let timer = self.next_move.take();
        timer.map(|(timer, _)| self.act(AppAction::TimerEnded(timer))).unwrap_or_default()
    }

    /// People attack whoever is next.
    pub fn play_turn(&mut self) {
        let target = self.table().opponents().next().filter(|_| self.table().can_act());
        match target {
            Some(next) => {
                self.act(SessionAction::AimAt(next));
                self.act(SessionAction::Attack(self.table().moment(), Punch::Swing));
            }
            None => assert!(!self.wait().is_empty(), "the game is stuck"),
        }
    }

    pub fn play_to_the_end(&mut self) {
        while self.table().acting().is_some() {
            self.play_turn();
        }
    }
}

impl Deref for Tab {
    type Target = State;

    fn deref(&self) -> &State {
        &self.state
    }
}

/// What the effects say to a screen reader.
fn announced(effects: &[Effect]) -> Vec<String> {
    let text = |effect: &Effect| match effect {
        Effect::Announce(message) => Some(message.text()),
        _ => None,
    };
    effects.iter().filter_map(text).collect()
}
