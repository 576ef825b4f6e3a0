//! A Showdown as one string: `los3.<base64url of its record and a checksum>`. A Cup's game is
//! `los4.`, and has its [`CupSetup`] after the record. Stored games depend on every field and order
//! here.

use serde::{Deserialize, Serialize};

use super::{CupSetup, Pick, Showdown, ShowdownEvent, ShowdownStep};
use crate::{
    ComputerSeed, DiceSeed, Entrant, GameId, LoadError, Personality, PublicView, Seat, Seeds,
    save::line::{self, Format},
};

#[derive(Serialize, Deserialize)]
struct Record {
    id: GameId,
    dice_seed: [u8; 32],
    computer_seed: u64,
    entrants: Vec<Entrant>,
    actions: Vec<StoredAction>,
    /// The open round's, by seat.
    picks: Vec<Option<Pick>>,
}

#[derive(Serialize, Deserialize)]
enum StoredAction {
    Picked(Seat),
    /// A computer player's picks are recorded like anyone's.
    Round(Vec<Option<Pick>>),
    Left(Seat, Vec<Seat>),
    HandedOver(Seat, Personality),
    TookBack(Seat),
}

impl Showdown {
    /// The whole game as one line of text. Nothing else reveals its secrets: the seeds and the
    /// open picks are encoded, not encrypted.
    pub fn save(&self) -> String {
        let action = |event: &ShowdownEvent| match event.step() {
            ShowdownStep::Picked(seat) => StoredAction::Picked(seat),
            ShowdownStep::Round(reveal) => StoredAction::Round(reveal.picks),
            ShowdownStep::Left(seat, handed_back) => StoredAction::Left(seat, handed_back),
            ShowdownStep::HandedOver(seat, to) => StoredAction::HandedOver(seat, to),
            ShowdownStep::TookBack(seat) => StoredAction::TookBack(seat),
        };
        let record = Record {
            id: self.view.id(),
            dice_seed: self.dice.seed().0,
            computer_seed: self.computers.0,
            entrants: self.view.seats().iter().map(|seat| seat.entrant().clone()).collect(),
            actions: self.view.history().iter().map(action).collect(),
            picks: self.picks.clone(),
        };
        match self.view.cup() {
            Some(cup) => line::write(Format::CupGame, &(record, cup)),
            None => line::write(Format::Showdown, &record),
        }
    }

    /// Whether a save is a Showdown's, single or in a Cup, and not a [`Game`](crate::Game)'s.
    pub fn is_save(save: &str) -> bool {
        matches!(Format::of(save), Ok((Format::Showdown | Format::CupGame, _)))
    }

    /// Opens a save by replaying it, which also proves that it is a legal game.
    ///
    /// # Errors
    ///
    /// If the text is not a whole, legal Showdown.
    pub fn load(save: &str) -> Result<Self, LoadError> {
        let (record, cup) = read(save)?;
        let seeds = Seeds::new(DiceSeed(record.dice_seed), ComputerSeed(record.computer_seed));
        let game = match cup {
            Some(cup) => Self::in_cup(record.id, record.entrants, cup, seeds),
            None => Self::new(record.id, record.entrants, seeds),
        };
        let mut game = game.map_err(|_| LoadError::ImpossibleSetup)?;
        for action in record.actions {
            let step = match action {
                StoredAction::Round(picks) => {
                    game.resolve(picks).map_err(|_| LoadError::Damaged)?;
                    continue;
                }
                StoredAction::Picked(seat) => ShowdownStep::Picked(seat),
                StoredAction::Left(seat, handed_back) => ShowdownStep::Left(seat, handed_back),
                StoredAction::HandedOver(seat, to) => ShowdownStep::HandedOver(seat, to),
                StoredAction::TookBack(seat) => ShowdownStep::TookBack(seat),
            };
            game.view.follow(step).map_err(|_| LoadError::Damaged)?;
        }
        let view = &game.view;
        // A leaving can end the game with picks still open, which nothing reads again.
        let fits = |(seat, pick): (Seat, &Option<Pick>)| {
            pick.is_some() == view.has_open_pick(seat)
                && pick.is_none_or(|pick| view.winner().is_some() || view.check(seat, pick).is_ok())
        };
        let is_whole = record.picks.len() == view.seats().len()
            && (0..).map(Seat).zip(&record.picks).all(fits);
        is_whole.then_some(Self { picks: record.picks, ..game }).ok_or(LoadError::Damaged)
    }
}

fn read(save: &str) -> Result<(Record, Option<CupSetup>), LoadError> {
    if let Ok((Format::CupGame, _)) = Format::of(save) {
        line::read(save, &[Format::CupGame]).map(|(_, (record, cup))| (record, Some(cup)))
    } else {
        line::read(save, &[Format::Showdown]).map(|(_, record)| (record, None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::save::tests::mutations;

    #[test]
    fn mutated_content_with_a_right_checksum_is_refused_or_playable() {
        let save = include_str!("../../tests/data/unfinished-showdown-v3.save").trim();
        assert_mutations_are_refused_or_playable(Format::Showdown, &read(save).unwrap().0);
    }

    #[test]
    fn a_mutated_game_of_a_cup_is_refused_or_playable() {
        let save = include_str!("../../tests/data/unfinished-cup-v4.save").trim();
        let (record, cup) = read(save).unwrap();
        assert_mutations_are_refused_or_playable(Format::CupGame, &(record, cup.unwrap()));
    }

    /// Only here can a save be built that passes the checksum but is wrong inside.
    fn assert_mutations_are_refused_or_playable(format: Format, record: &impl Serialize) {
        let (mut opened, mut refused) = (0, 0);
        let original = postcard::to_allocvec(record).unwrap();
        for bytes in mutations(&original, 0..=7).chain(mutations(&original, 0..=u8::MAX)) {
            let Ok(mut game) = Showdown::load(&line::seal(format, bytes)) else {
                refused += 1;
                continue;
            };
            while game.view().winner().is_none() {
                game.close(game.view().moment()).unwrap();
            }
            assert_eq!(Showdown::load(&game.save()).unwrap().view(), game.view());
            opened += 1;
        }
        assert!(opened >= 100 && refused >= 100, "{opened} opened and {refused} were refused");
    }
}
