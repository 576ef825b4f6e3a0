//! The winner, the awards and the story.

use app::AnyTable;
use game_logic::{Condition, PublicView, Seat, Status};
use referee::{Ending, Member, Mode};

use super::{Argument, Message, Names, names};
use crate::story::{self, Award, Feat};

/// It names whoever the score gives the win to, or the computer player that had the seat.
pub fn victory(table: &AnyTable, winner: Seat) -> Message {
    let evening = table.evening();
    if let [first, second] = table.winners()[..] {
        let [first, second] = [first, second].map(|seat| Argument::typed(&table.shown_name(seat)));
        return say!(pair_wins, first = first, second = second);
    }
    let credited =
        Ending::of(evening, table.borrowed()).winners.first().and_then(|&id| evening.member(id));
    if let Some((holder, substitute)) =
        evening.holder(winner).zip(credited).filter(|(one, other)| one != other)
    {
        let [player, substitute] = [holder, substitute].map(|it| names::member(it, evening));
        return say!(substitute_wins, player = player, substitute = substitute);
    }
    match table[winner].computer().filter(|_| table[winner].is_handed_over()) {
        Some(stand_in) => {
            say!(
                stand_in_wins,
                player = table.person(winner),
                personality = names::personality(stand_in)
            )
        }
        None => say!(wins, player = table.holder(winner)),
    }
}

pub fn verdict(table: &AnyTable, winner: Seat) -> Message {
    let length = story::length(table.borrowed());
    match table[winner].status() {
        _ if let Some(leaver) = table.last_leaver() => {
            say!(verdict_left, player = table.player(leaver))
        }
        _ if table.mode() == Mode::Showdown => say!(verdict_rounds, rounds = length),
        Status::Seated(Condition::Zombie) => say!(verdict_zombie, turns = length),
        _ => say!(verdict_living, turns = length),
    }
}

/// From the second game on: who has won how many, the most first.
pub fn evening_score(table: &AnyTable) -> Option<Message> {
    let score = |member: &Member| {
        say!(evening_wins, player = names::member(member, table.evening()), wins = member.wins)
            .into()
    };
    let scores: Vec<Argument> = table.evening().score().into_iter().map(score).collect();
    (table.game_number() > 1 && !scores.is_empty())
        .then(|| say!(evening_score, games = table.game_number(), scores = scores))
}

/// How and when a player's game ended.
pub fn fate(table: &AnyTable, seat: Seat) -> Message {
    let when = story::timeline(table.borrowed(), seat).last().map_or(0, |period| period.from);
    match (table[seat].status(), table.mode()) {
        _ if table.winners().contains(&seat) => say!(fate_winner),
        (Status::Left, Mode::Turns(_)) => say!(fate_left, turn = when),
        (Status::Seated(_), Mode::Turns(_)) => say!(fate_out, turn = when),
        // They left during the round after the last that had closed.
        (Status::Left, Mode::Showdown) => say!(fate_left_round, round = when + 1),
        (Status::Seated(_), Mode::Showdown) => say!(fate_out_round, round = when),
    }
}

pub fn award_title(feat: Feat) -> Message {
    match feat {
        Feat::TurnsUndead => say!(award_undead),
        Feat::Misses => say!(award_misses),
        Feat::TimesTargeted => say!(award_targeted),
        Feat::Kills => say!(award_kills),
        Feat::Forfeits => say!(award_forfeits),
        Feat::Dodges => say!(award_dodges),
        Feat::Hits => say!(award_hits),
        Feat::Reads => say!(award_reads),
        Feat::Catches => say!(award_catches),
        Feat::Guesses => say!(award_guesses),
        Feat::Foils => say!(award_foils),
        Feat::TimesRead => say!(award_read),
    }
}

pub fn award_winners(table: &AnyTable, award: &Award) -> Message {
    let players: Vec<_> = award.winners.iter().map(|&seat| table.player(seat)).collect();
    say!(award_winners, players = players)
}

pub fn award_reason(&Award { feat, count, .. }: &Award) -> Message {
    match feat {
        Feat::TurnsUndead => say!(count_turns, count = count),
        Feat::Misses => say!(count_misses, count = count),
        Feat::TimesTargeted => say!(count_attacks, count = count),
        Feat::Kills => say!(count_kills, count = count),
        Feat::Forfeits => say!(count_forfeits, count = count),
        Feat::Dodges => say!(count_dodges, count = count),
        Feat::Hits => say!(count_hits, count = count),
        Feat::Reads => say!(count_reads, count = count),
        Feat::Catches => say!(count_catches, count = count),
        Feat::Guesses => say!(count_guesses, count = count),
        Feat::Foils => say!(count_foils, count = count),
        Feat::TimesRead => say!(count_read, count = count),
    }
}

/// One row of the chart, in words.
pub fn timeline(table: &AnyTable, seat: Seat) -> Message {
    let change = |period: story::Period| match period.from {
        0 => say!(timeline_start, condition = period.status),
        round if table.mode() == Mode::Showdown => {
            say!(timeline_change_round, condition = period.status, round = round)
        }
        turn => say!(timeline_change, condition = period.status, turn = turn),
    };
    let changes: Vec<Argument> = story::timeline(table.borrowed(), seat)
        .into_iter()
        .map(|period| change(period).into())
        .collect();
    say!(timeline, player = table.player(seat), changes = changes)
}

/// The game as a message to send. Its readers were not at this device, so only a solo player is "you".
pub fn summary(table: &AnyTable, winner: Seat) -> String {
    let table = &table.for_onlookers();
    let heading =
        say!(summary_heading, victory = victory(table, winner), verdict = verdict(table, winner));
    let place = |seat: Seat| {
        let (player, fate) = (table.player(seat), fate(table, seat));
        let kills = say!(count_kills, count = table[seat].kills());
        say!(summary_place, place = table.place(seat), player = player, fate = fate, kills = kills)
            .text()
    };
    let award = |award: &Award| {
        let (title, players) = (award_title(award.feat), award_winners(table, award));
        say!(summary_award, title = title, players = players, reason = award_reason(award)).text()
    };
    let places: Vec<_> = table.finishing_order().into_iter().map(place).collect();
    let awards: Vec<_> = story::awards(table.borrowed()).iter().map(award).collect();
    [heading.text(), places.join("\n"), awards.join("\n")].join("\n\n")
}
