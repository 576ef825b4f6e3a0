//! Format 2 only added fields, so format 1 migrates by their defaults. Format 3 replaced the score
//! by seat with members.

use game_logic::PublicView;
use referee::{AnyView, Evening};

use super::document::EarlierGames;

impl EarlierGames {
    /// Each seat becomes a member, and the present game is counted if it is over.
    pub fn evening(&self, view: AnyView) -> Evening {
        let mut evening = Evening::of_game(view);
        evening.games = self.games.saturating_add(view.winner().is_some().into());
        for (member, seat) in evening.members.iter_mut().zip(view.seats()) {
            let has_won = view.winner() == Some(seat.seat()) && !seat.is_handed_over();
            let earlier = self.wins.get(seat.seat().index()).copied().unwrap_or(0);
            member.wins = earlier.saturating_add(has_won.into());
        }
        evening
    }
}
