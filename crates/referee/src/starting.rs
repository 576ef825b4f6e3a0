//! Who sits where in the next game, and its secrets.

use game_logic::{
    Action, ComputerSeed, DiceSeed, Entrant, Game, GameId, PublicView, Seat, SeatView, Seeds,
    Setup, Status, showdown::Showdown,
};
use rand::Rng;

use crate::{AnyGame, Asker, ByKind, Change, Declined, Evening, Member, Mode, Referee, Venue};

impl Referee {
    /// An evening whose first game is this table.
    pub fn starting_with(
        entrants: Vec<Entrant>,
        mode: Mode,
        random: &mut dyn Rng,
    ) -> Result<Self, Declined> {
        let game = deal(entrants, mode, 0, random)?;
        Ok(Self { evening: Evening::of_game(game.view()), game: Some(game) })
    }

    pub(crate) fn start(
        &mut self,
        venue: Venue,
        random: &mut dyn Rng,
    ) -> Result<Vec<Change>, Declined> {
        if self.view().is_some_and(|view| view.winner().is_none()) {
            return Err(Declined::Late);
        }
        let players: Vec<_> = self.next_players(venue).cloned().collect();
        let entrants = players.iter().map(|member| member.entrant.clone()).collect();
        let first = self.next_starter(&players);
        let game = deal(entrants, self.evening.mode, first, random)?;

        // A computer goes on playing for whoever is not there to take their seat back.
        let stand_ins: Vec<_> = (0..)
            .zip(&players)
            .filter(|(_, member)| matches!(venue, Venue::OnePhone) || venue.is_away(member.id))
            .filter_map(|(seat, member)| {
                let stand_in = self.last_seat(member)?.computer().filter(|_| member.is_person())?;
                Some(Action::HandOver(Seat::new(seat), stand_in))
            })
            .collect();

        self.clear_seats();
        for member in &mut self.evening.members {
            let seat = players.iter().position(|player| player.id == member.id);
            (member.seat, member.is_listed) = (seat.map(|at| Seat::new(at as u16)), seat.is_some());
        }
        self.evening.forget_the_gone();
        match game {
            ByKind::Turns(_) => self.evening.last_starter = Some(players[first].id),
            ByKind::Showdown(_) => {
                self.evening.showdowns = self.evening.showdowns.saturating_add(1);
            }
        }
        self.game = Some(game);
        let mut changes = vec![Change::Started];
        for hand_over in stand_ins {
            changes.extend(self.act(Asker::Host, hand_over)?);
        }
        Ok(changes)
    }

    /// A room shows its list, and everyone on it plays. One phone shows none between games, so
    /// there whoever left the last game has gone home.
    fn next_players(&self, venue: Venue) -> impl Iterator<Item = &Member> {
        let is_room = matches!(venue, Venue::Room { .. });
        self.evening.listed().filter(move |member| {
            is_room || self.last_seat(member).is_none_or(|seat| seat.status() != Status::Left)
        })
    }

    /// The first turn moves on one player each game.
    fn next_starter(&self, players: &[Member]) -> usize {
        let members = self.evening.members.iter();
        let later = members.skip_while(|member| Some(member.id) != self.evening.last_starter);
        let place = |member: &Member| players.iter().position(|player| player.id == member.id);
        later.skip(1).find_map(place).unwrap_or(0)
    }

    fn last_seat(&self, member: &Member) -> Option<SeatView> {
        self.view()?.seats().get(member.seat?.index()).cloned()
    }
}

/// Three separate draws, so that none gives another away.
fn deal(
    entrants: Vec<Entrant>,
    mode: Mode,
    first: usize,
    random: &mut dyn Rng,
) -> Result<AnyGame, Declined> {
    let mut dice = [0; 32];
    random.fill_bytes(&mut dice);
    let seeds = Seeds::new(DiceSeed::new(dice), ComputerSeed::new(random.next_u64()));
    let id = GameId::new(random.next_u64());
    let game = match mode {
        Mode::Turns(rules) => Setup::new(entrants, rules)
            .and_then(|setup| setup.starting_with(Seat::new(first as u16)))
            .map(|setup| ByKind::Turns(Game::new(id, setup, seeds))),
        Mode::Showdown => Showdown::new(id, entrants, seeds).map(ByKind::Showdown),
    };
    game.map_err(|_| Declined::TooFewPlayers)
}
