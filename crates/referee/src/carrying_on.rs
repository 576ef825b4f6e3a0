//! An evening that goes on under another referee, who has only what was public.

use game_logic::{Entrant, GameId, PublicView, Unicode};
use rand::Rng;

use crate::{
    AnyView, Cup, CupGame, CupId, Ending, Evening, Haul, MemberId, Occasion, Referee, Standings,
    Venue,
};

/// What a game added to an evening.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finished {
    pub game: GameId,
    pub winners: Vec<MemberId>,
    pub cup: Option<(CupId, Vec<Haul>)>,
}

/// Finished games, as they are told to a referee who may have missed them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recollection {
    pub games: Vec<Finished>,
    /// Who each id is, since two referees may have given one id to different people.
    pub people: Vec<(MemberId, Entrant)>,
}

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

    /// The present game, which has just had this ending.
    pub fn finished(&self, ending: &Ending) -> Option<Finished> {
        let (evening, view) = (&self.evening, self.view()?);
        let cup = evening.cup.as_ref().zip(view.showdown());
        Some(Finished {
            game: view.id(),
            winners: ending.winners.clone(),
            cup: cup.map(|(cup, view)| (cup.id, CupGame::of(evening, view).hauls)),
        })
    }

    /// Adds a game that another referee saw to its end to the score, and to its Cup unless that has
    /// its champion. Returns it with this evening's ids.
    pub fn count_game_played_elsewhere(
        &mut self,
        finished: &Finished,
        people: &[(MemberId, Entrant)],
        unicode: &dyn Unicode,
    ) -> Finished {
        let standings = Standings::of(&self.evening, self.view().and_then(AnyView::showdown));
        let open_cup = standings.filter(|it| !it.is_final).map(|it| it.cup.id);
        let evening = &mut self.evening;
        let mut own_id = |id| {
            let (_, entrant) = people.iter().find(|&&(other, _)| other == id)?;
            evening.find_or_keep(entrant, unicode)
        };
        let winners: Vec<_> = finished.winners.iter().copied().filter_map(&mut own_id).collect();
        let mut own_haul = |haul: &Haul| Some(Haul { member: own_id(haul.member)?, ..*haul });
        let cup: Option<(_, Vec<_>)> = finished
            .cup
            .as_ref()
            .map(|(id, hauls)| (*id, hauls.iter().filter_map(&mut own_haul).collect()));

        evening.count(&winners);
        if let (Some(own), Some((id, hauls))) = (&mut evening.cup, &cup)
            && open_cup == Some(*id)
        {
            own.recalled.extend(hauls);
        }
        Finished { game: finished.game, winners, cup }
    }
}

impl Evening {
    /// Somebody who is new here is kept as having gone.
    fn find_or_keep(&mut self, entrant: &Entrant, unicode: &dyn Unicode) -> Option<MemberId> {
        if let Some(known) = self.namesake(&entrant.name, unicode) {
            return Some(known.id);
        }
        let id = self.add(&entrant.clone().into(), unicode).ok()?;
        self.member_mut(id)?.is_listed = false;
        Some(id)
    }
}
