//! An evening that goes on under another referee, who has only what was public.

use game_logic::{Entrant, PublicView, Unicode};
use rand::Rng;

use crate::{AnyView, Cup, Evening, MemberId, Occasion, Referee, Venue};

impl Referee {
    /// `last` is the game that was on the screen. If it was unfinished it starts again, a Cup goes on
    /// to its next game, and otherwise the evening is in its lobby. Those who are `gone` play no more.
    pub fn carrying_on(
        evening: Evening,
        last: Option<AnyView>,
        gone: &[MemberId],
        venue: &Venue,
        random: &mut dyn Rng,
    ) -> Self {
        let mut referee = Self { occasion: Occasion::Evening, evening, game: None };
        gone.iter().for_each(|&id| referee.evening.unlist(id));
        let Some(last) = last else { return referee };
        let is_mid_cup = referee
            .evening
            .cup
            .as_ref()
            .is_some_and(|cup| cup.games.len() + 1 < cup.length.games());
        let goes_on = last.winner().is_none() || is_mid_cup;
        if !(goes_on && referee.start_after(Some(last), venue, random).is_ok()) {
            referee.evening.cup = Cup::left_after(&referee.evening, last.showdown());
            referee.clear_seats();
        }
        referee
    }

    /// Adds to the score a game that another referee saw to its end. Returns its winners, of whom
    /// any who are new here are kept as having gone.
    pub fn count_game_played_elsewhere(
        &mut self,
        winners: &[Entrant],
        unicode: &dyn Unicode,
    ) -> Vec<MemberId> {
        let evening = &mut self.evening;
        evening.games = evening.games.saturating_add(1);
        let credit = |winner: &Entrant| {
            let known = evening.namesake(&winner.name, unicode).map(|member| member.id);
            let id = known.or_else(|| evening.add(&winner.clone().into(), unicode).ok())?;
            let member = evening.member_mut(id)?;
            (member.wins, member.is_listed) =
                (member.wins.saturating_add(1), member.is_listed && known.is_some());
            Some(id)
        };
        winners.iter().filter_map(credit).collect()
    }
}
