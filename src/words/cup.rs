//! A Cup's twists, points and champion, in words.

use app::{AnyTable, RoundTable};
use game_logic::{
    Seat,
    showdown::{CupLength, Read, Twist},
};
use referee::{Evening, Member, MemberId, Standing, Standings};

use super::{Argument, Message, Names, names};
use crate::story::{self, Highlight};

/// The values of `data-twist`, which are part of the page's contract.
pub fn twist_key(twist: Option<Twist>) -> &'static str {
    twist.map_or("none", Twist::word)
}

pub fn twist_name(twist: Option<Twist>) -> Message {
    say!(twist_name, twist = twist_key(twist))
}

pub fn length(length: Option<CupLength>) -> Message {
    length.map_or_else(|| say!(one_game), |it| say!(cup_of, games = it.games()))
}

pub fn game(standings: &Standings) -> Message {
    say!(cup_game, game = standings.game_number(), games = standings.cup.length.games())
}

pub fn points(count: u32) -> Message {
    say!(count_points, count = count)
}

/// What a twist does, for anyone.
pub fn rule(twist: Twist) -> Message {
    match twist {
        Twist::Bounty => say!(help_bounty),
        Twist::Undead => say!(intro_undead),
        Twist::Hunt => say!(intro_hunt),
        Twist::Partners => say!(intro_partners),
    }
}

/// What this game's twist means for the reader.
pub fn intro(table: &RoundTable) -> Message {
    let Some(twist) = table.twist() else { return say!(intro_plain) };
    let personal = match (twist, table.viewer()) {
        (Twist::Bounty, _) => {
            table.bounty().map(|it| say!(intro_bounty, player = table.player(it)))
        }
        (Twist::Hunt, Some(me)) => {
            table.quarry(me).zip(table.hunter(me)).map(|(quarry, hunter)| {
                say!(intro_hunt_yours, quarry = table.player(quarry), hunter = table.player(hunter))
            })
        }
        (Twist::Partners, Some(me)) => Some(match table.partner(me) {
            Some(partner) => say!(intro_partners_yours, player = table.player(partner)),
            None => say!(intro_partners_alone),
        }),
        (Twist::Undead, _) | (Twist::Hunt | Twist::Partners, None) => None,
    };
    personal.unwrap_or_else(|| rule(twist))
}

/// The whole intro, to be heard.
pub fn spoken_intro(table: &RoundTable) -> Option<String> {
    let name = table.twist().map(|twist| twist_name(Some(twist)));
    let parts = [Some(game(&table.standings()?)), name, Some(intro(table))];
    Some(parts.into_iter().flatten().map(|it| it.text()).collect::<Vec<_>>().join("\n"))
}

/// A point and its reason.
pub fn scored(table: &RoundTable, member: MemberId, read: &Read) -> Option<Message> {
    let player = names::person(table, table.evening().member(member)?);
    Some(say!(
        scored,
        player = player,
        target = Argument::typed(&table.shown_name(read.on)),
        points = read.points
    ))
}

/// What a twist makes of a card, for whoever is choosing.
#[derive(Clone, PartialEq)]
pub struct Role {
    /// The styles' and the sprite's name for it.
    pub key: &'static str,
    pub label: Message,
}

/// With no `chooser`, each card says whom its own player hunts or is with.
pub fn role(table: &RoundTable, seat: Seat, chooser: Option<Seat>) -> Option<Role> {
    let named = |seat| Argument::typed(&table.shown_name(seat));
    let (key, label) = match (table.twist()?, chooser) {
        (Twist::Undead, _) => return None,
        (Twist::Bounty, _) => {
            (table.bounty() == Some(seat)).then(|| ("bounty", say!(role_bounty)))?
        }
        (Twist::Hunt, None) => ("hunts", say!(role_hunts, player = named(table.quarry(seat)?))),
        (Twist::Hunt, _) if table.hunter(seat) == chooser => ("quarry", say!(role_quarry)),
        (Twist::Hunt, _) => {
            (table.quarry(seat) == chooser).then(|| ("hunter", say!(role_hunter)))?
        }
        (Twist::Partners, None) => ("with", say!(role_with, player = named(table.partner(seat)?))),
        (Twist::Partners, _) => {
            (table.partner(seat) == chooser).then(|| ("partner", say!(role_partner)))?
        }
    };
    Some(Role { key, label })
}

/// Where the one person at this device stands.
pub fn own_standing(table: &AnyTable, standings: &Standings) -> Option<Message> {
    let here: Vec<_> = standings.rows.iter().filter(|row| table.is_here(&row.member)).collect();
    let [&Standing { score, place, .. }] = here[..] else { return None };
    let (own, players) = (points(score.points), standings.rows.len());
    Some(match place {
        _ if standings.is_final => {
            say!(standing_final, place = place, players = players, points = own)
        }
        1 if standings.leaders().count() > 1 => say!(standing_shares, points = own),
        1 => say!(standing_leads, points = own),
        _ => {
            let gap = points(standings.rows[0].score.points - score.points);
            say!(standing_behind, place = place, players = players, gap = gap)
        }
    })
}

/// Who has won the Cup, or else who leads it.
pub fn verdict(table: &AnyTable, standings: &Standings) -> Message {
    let leaders: Vec<_> = standings.leaders().map(|row| &row.member).collect();
    let players = listed(&leaders, table.evening());
    match leaders[..] {
        _ if !standings.is_final => {
            let most = standings.rows.first().map_or(0, |row| row.score.points);
            say!(cup_leaders, players = players, points = points(most))
        }
        [champion] => say!(cup_won, player = names::person(table, champion)),
        _ => say!(cup_shared, players = players),
    }
}

pub fn story(table: &AnyTable, standings: &Standings) -> Vec<Message> {
    let (evening, person) = (table.evening(), |member| names::person(table, member));
    let told = |highlight| match highlight {
        Highlight::Comeback(champion, gap) => {
            say!(story_comeback, player = person(champion), gap = points(gap))
        }
        Highlight::LedThroughout(champion) => say!(story_wire_to_wire, player = person(champion)),
        Highlight::TieBreak => say!(story_tie_break),
        Highlight::BestReaders(readers, reads) => {
            say!(
                story_reader,
                players = listed(&readers, evening),
                reads = say!(count_reads, count = reads)
            )
        }
        Highlight::UnbeatenPair(pair) => {
            let [first, second] = pair.map(|member| names::member(member, evening));
            say!(story_pair, first = first, second = second)
        }
    };
    story::highlights(standings).into_iter().map(told).collect()
}

/// A finished Cup as a message to send, to people who were not at this device.
pub fn summary(table: &AnyTable, standings: &Standings) -> String {
    let table = &table.for_onlookers();
    let place = |row: &Standing| {
        let player = names::member(&row.member, table.evening());
        say!(
            cup_summary_place,
            place = row.place,
            player = player,
            points = points(row.score.points)
        )
    };
    let heading = vec![say!(cup_summary_heading, verdict = verdict(table, standings))];
    let parts = [heading, standings.rows.iter().map(place).collect(), story(table, standings)];
    let lines = |part: Vec<Message>| part.iter().map(Message::text).collect::<Vec<_>>().join("\n");
    parts.map(lines).join("\n\n").trim_end().to_owned()
}

fn listed(members: &[&Member], evening: &Evening) -> Vec<Argument> {
    members.iter().map(|member| names::member(member, evening)).collect()
}
