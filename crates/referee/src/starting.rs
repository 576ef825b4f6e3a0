//! Who sits where in the next game, and its secrets.

use game_logic::{
    Action, ComputerSeed, DiceSeed, Game, GameId, Phase, Seat, SeatView, Seeds, Setup, Status,
};
use rand::Rng;

use crate::{Asker, Change, Declined, Evening, Member, Referee, Venue};

impl Referee {
    /// An evening whose first game is this table.
    pub fn starting_with(setup: Setup, random: &mut dyn Rng) -> Self {
        let game = deal(setup, random);
        Self { evening: Evening::of_game(game.view()), game: Some(game) }
    }

    pub(crate) fn start(
        &mut self,
        venue: Venue,
        random: &mut dyn Rng,
    ) -> Result<Vec<Change>, Declined> {
        if self.view().is_some_and(|view| matches!(view.phase(), Phase::Turn(_))) {
            return Err(Declined::Late);
        }
        let players: Vec<_> = self.next_players(venue).cloned().collect();
        let entrants = players.iter().map(|member| member.entrant.clone()).collect();
        let first = self.next_starter(&players);
        let setup = Setup::new(entrants, self.evening.rules)
            .and_then(|setup| setup.starting_with(Seat::new(first as u16)))
            .map_err(|_| Declined::TooFewPlayers)?;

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
        self.evening.last_starter = Some(players[first].id);
        self.game = Some(deal(setup, random));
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

    fn last_seat(&self, member: &Member) -> Option<&SeatView> {
        Some(&self.view()?[member.seat?])
    }
}

/// Three separate draws, so that none gives another away.
fn deal(setup: Setup, random: &mut dyn Rng) -> Game {
    let mut dice = [0; 32];
    random.fill_bytes(&mut dice);
    let seeds = Seeds::new(DiceSeed::new(dice), ComputerSeed::new(random.next_u64()));
    Game::new(GameId::new(random.next_u64()), setup, seeds)
}
