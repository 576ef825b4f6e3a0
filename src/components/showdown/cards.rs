//! A Showdown's cards, each with what its player threw in recent rounds.

use app::{Control, Offers, OnStage, RoundStage, RoundTable};
use game_logic::{
    PublicView, Seat, SeatView,
    showdown::{Pick, Round, Strike},
};
use referee::Scene;
use yew::prelude::*;

use crate::{
    components::{
        art::{Guise, move_picture},
        game::{Act, Board, Card, CupMarks},
        text::flag,
    },
    words::{cup, showdown},
};

/// Enough to show a cycle of three coming round.
const RECENT_ROUNDS: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
    pub offers: Offers,
}

#[component]
pub fn RoundBoard(Props { stage, offers }: &Props) -> Html {
    let (table, shown, picking) = (&stage.table, stage.shown_table(), stage.picking());
    let is_over = table.winner().is_some() && stage.shown().is_none();
    let (on_stage, points_landed) = (stage.on_stage(), stage.points_landed());
    let standings = shown.standings();
    let chooser = picking.filter(|it| !it.is_covered).map(|it| it.seat).or(table.viewer());
    let in_cup = |seat| {
        let holder = table.evening().holder(seat)?.id;
        let total = standings.as_ref()?.row(holder)?.score.points;
        let landed =
            points_landed.iter().filter(|(id, _)| *id == holder).map(|(_, points)| points).sum();
        // Only a scene is drawn from the table as it was.
        let points = if on_stage.is_some() { total + landed } else { total };
        Some(CupMarks {
            points,
            landed,
            role: cup::role(table, seat, chooser).filter(|_| !is_over),
        })
    };
    let card = |after: &SeatView| {
        let seat = after.seat();
        let looks = stage.table_for_card(seat);
        Card {
            is_current: picking.is_some_and(|it| it.seat == seat),
            is_target: picking.is_some_and(|it| it.target == Some(seat)),
            guise: Guise { is_ghost: !is_over && looks.is_ghost(seat), ..Guise::of(looks, seat) },
            is_picked: stage.shown().is_none() && table.has_picked(seat),
            is_button: !is_over,
            offer: offers.get(Control::Card(seat)),
            act: on_stage.and_then(|it| struck(it, seat)),
            in_cup: in_cup(seat),
            badged_as: on_stage.map(|_| shown[seat].clone()),
            footer: recent_moves(stage.table_for_moves(seat), seat),
            ..Card::new(&shown.any(), &looks[seat])
        }
    };
    html! { <Board cards={table.seats().iter().map(card).collect::<Vec<_>>()} /> }
}

/// The heaviest thing that a flurry does to this seat.
fn struck(on_stage: &OnStage, seat: Seat) -> Option<Act> {
    let script = (*on_stage.scene() == Scene::Flurry).then_some(&on_stage.script)?;
    let acts = script.strikes_in(on_stage.at).filter_map(|strike| match strike {
        Strike::Bounced { off, .. } if off == seat => Some((0, "miss", "fx-bounce")),
        _ if strike.victim() != Some(seat) => None,
        Strike::Light { .. } => Some((1, "hit", "fx-jab")),
        Strike::Toppled(_) => Some((2, "hit", "fx-topple")),
        Strike::Spooked(_) => Some((3, "hit", "fx-spook")),
        Strike::Heavy { .. } | Strike::CameBack { .. } => Some((4, "hit", "fx-hit")),
        Strike::Bounced { .. } => None,
    });
    acts.max().map(|(_, motion, picture)| Act {
        number: script.round.number,
        motion,
        picture: Some(picture),
    })
}

/// Oldest first. The last round's is the page's `move` hook.
fn recent_moves(table: &RoundTable, seat: Seat) -> Html {
    let recent = table.rounds().rev().take(RECENT_ROUNDS).collect::<Vec<_>>().into_iter().rev();
    let chip = |round: &Round| {
        let pick = round.picks[seat.index()]?;
        let (named, is_last) = (pick.named_move()?, round.number == table.rounds_played());
        let is_guess = matches!(pick, Pick::Guess(..));
        let hook = |value: String| is_last.then_some(value);
        (is_last || !is_guess).then(|| {
            html! {
                <span
                    key={round.number}
                    class={classes!("chip", is_last.then_some("is-last"))}
                    role="img"
                    aria-label={showdown::pick(table, pick)}
                    data-testid={is_last.then_some("move")}
                    data-seat={hook(seat.index().to_string())}
                    data-target={pick.target().and_then(|it| hook(it.index().to_string()))}
                    data-move={named.word()}
                    data-ghost={flag(is_guess)}
                >
                    { move_picture("", named) }
                </span>
            }
        })
    };
    html! { <span class="card-moves">{ for recent.filter_map(chip) }</span> }
}
