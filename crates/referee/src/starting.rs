//! Who sits where in the next game, and its secrets.

use std::iter;

use daily::{Day, Puzzle};
use game_logic::{
    Action, ComputerSeed, DiceSeed, Entrant, Game, GameId, Personality, PublicView, Seat, SeatView,
    Seeds, Setup, Status,
    showdown::{CupSetup, Showdown},
};
use ladder::RUNGS;
use rand::Rng;

use crate::{
    AnyGame, AnyView, ByKind, Change, Character, Cup, Declined, Evening, Member, MemberId, Mode,
    Naming, Newcomer, NextGame, Occasion, OwnedView, Referee, Venue,
};

impl Referee {
    /// An evening whose first game is this table.
    pub fn starting_with(
        table: &[Newcomer],
        next_game: NextGame,
        random: &mut dyn Rng,
    ) -> Result<Self, Declined> {
        let ids: Vec<_> = (1..=table.len() as u32).map(MemberId).collect();
        let (cup, setup) =
            Cup::for_next_game(&Evening { next_game, ..Evening::default() }, None, &ids, random)
                .unzip();
        let game = deal(entrants(table), next_game.mode(), 0, setup, random)?;
        let namings = table.iter().map(|newcomer| newcomer.naming);
        let evening = Evening { next_game, cup, ..Evening::of_game(game.view(), namings) };
        Ok(Self { occasion: Occasion::Evening, evening, game: Some(game) })
    }

    /// A try at this rung of the solo ladder, if there is one.
    pub fn for_rung(number: usize, random: &mut dyn Rng) -> Option<Self> {
        let rung = RUNGS.get(number)?;
        let table =
            solo_table(rung.opponents.iter().map(|it| (it.character, it.play.personality())));
        let referee = Self::starting_with(&table, Mode::from(rung).into(), random).ok()?;
        Some(Self { occasion: Occasion::Rung(number), ..referee })
    }

    /// A new try at this day's puzzle.
    pub fn for_daily(day: Day, random: &mut dyn Rng) -> Option<Self> {
        let puzzle = Puzzle::of(day);
        let table = solo_table(puzzle.characters().map(|it| (it, Personality::Wildcard)));
        Self::resume_daily(
            day,
            puzzle.start(GameId::new(random.next_u64()), entrants(&table)).ok()?,
        )
    }

    /// A try at the Daily is only its game. `None` if that is no such try.
    pub fn resume_daily(day: Day, game: Showdown) -> Option<Self> {
        let game = AnyGame::Showdown(game);
        let namings = [Naming::You].into_iter().chain(iter::repeat(Naming::Character));
        Self::restore(Occasion::Daily(day), Evening::of_game(game.view(), namings), Some(game))
    }

    pub(crate) fn start(
        &mut self,
        venue: &Venue,
        random: &mut dyn Rng,
    ) -> Result<Vec<Change>, Declined> {
        let last = self.view().map(|view| view.owned());
        self.start_after(last.as_ref().map(OwnedView::borrowed), venue, random)
    }

    pub(crate) fn start_after(
        &mut self,
        last: Option<AnyView>,
        venue: &Venue,
        random: &mut dyn Rng,
    ) -> Result<Vec<Change>, Declined> {
        let players: Vec<_> = self.next_players(last, venue).cloned().collect();
        let entrants = players.iter().map(|member| member.entrant.clone()).collect();
        let first = self.next_starter(&players);
        let ids: Vec<_> = players.iter().map(|member| member.id).collect();
        let (cup, setup) =
            Cup::for_next_game(&self.evening, last.and_then(ByKind::showdown), &ids, random)
                .unzip();
        let game = deal(entrants, self.evening.next_game.mode(), first, setup, random)?;

        // A computer goes on playing for whoever is not there to take their seat back.
        let stand_ins: Vec<_> = (0..)
            .zip(&players)
            .filter(|(_, member)| !venue.is_room() || venue.is_away(member.id))
            .filter_map(|(seat, member)| {
                let stand_in =
                    self.last_seat(last, member)?.computer().filter(|_| member.is_person())?;
                Some(Action::HandOver(Seat::new(seat), stand_in))
            })
            .collect();

        self.evening.cup = cup;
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
            changes.extend(if venue.is_room() {
                self.impose(hand_over)
            } else {
                self.play(hand_over)
            }?);
        }
        Ok(changes)
    }

    /// A room shows its list, and everyone on it plays. One phone shows none between games, so
    /// there whoever left the last game has gone home.
    fn next_players(&self, last: Option<AnyView>, venue: &Venue) -> impl Iterator<Item = &Member> {
        let is_room = venue.is_room();
        self.evening.listed().filter(move |member| {
            is_room || self.last_seat(last, member).is_none_or(|seat| seat.status() != Status::Left)
        })
    }

    /// The first turn moves on one player each game.
    fn next_starter(&self, players: &[Member]) -> usize {
        let members = self.evening.members.iter();
        let later = members.skip_while(|member| Some(member.id) != self.evening.last_starter);
        let place = |member: &Member| players.iter().position(|player| player.id == member.id);
        later.skip(1).find_map(place).unwrap_or(0)
    }

    /// The one that they held, or played as a substitute.
    fn last_seat(&self, last: Option<AnyView>, member: &Member) -> Option<SeatView> {
        let seat = member.seat.or_else(|| self.evening.seat_played_by(member.id))?;
        last?.seats().get(seat.index()).cloned()
    }
}

/// The person, and then a computer player for each character's number.
fn solo_table(opponents: impl IntoIterator<Item = (u8, Personality)>) -> Vec<Newcomer> {
    let computer =
        |(number, personality)| Newcomer::computer(Character::from_number(number), personality);
    [Newcomer::you()].into_iter().chain(opponents.into_iter().map(computer)).collect()
}

fn entrants(table: &[Newcomer]) -> Vec<Entrant> {
    table.iter().map(|newcomer| newcomer.entrant.clone()).collect()
}

/// Three separate draws, so that none gives another away. A Cup goes on whatever the mode.
fn deal(
    entrants: Vec<Entrant>,
    mode: Mode,
    first: usize,
    cup: Option<CupSetup>,
    random: &mut dyn Rng,
) -> Result<AnyGame, Declined> {
    let mut dice = [0; 32];
    random.fill_bytes(&mut dice);
    let seeds = Seeds::new(DiceSeed::new(dice), ComputerSeed::new(random.next_u64()));
    let id = GameId::new(random.next_u64());
    let game = match (cup, mode) {
        (Some(cup), _) => Showdown::in_cup(id, entrants, cup, seeds).map(ByKind::Showdown),
        (None, Mode::Turns(rules)) => Setup::new(entrants, rules)
            .and_then(|setup| setup.starting_with(Seat::new(first as u16)))
            .map(|setup| ByKind::Turns(Game::new(id, setup, seeds))),
        (None, Mode::Showdown) => Showdown::new(id, entrants, seeds).map(ByKind::Showdown),
    };
    game.map_err(|_| Declined::TooFewPlayers)
}
