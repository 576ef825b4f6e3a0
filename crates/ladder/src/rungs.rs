use daily::Habit;
use game_logic::{
    Personality::{self, Avenger, Bully, Tactician, Wildcard},
    Rules,
};

use crate::{Opponent, Play, Rung};

const WITCH: u8 = 1;
const PIRATE: u8 = 2;
const CAT: u8 = 3;
const CHEF: u8 = 4;
const KNIGHT: u8 = 5;
const GRANNY: u8 = 6;
const FROG: u8 = 7;
const COWPOKE: u8 = 8;
const ASTRONAUT: u8 = 9;
const JESTER: u8 = 10;
const RABBIT: u8 = 11;

const QUICK: Rules = Rules::STANDARD.with_quick_game(true);

const SHOWDOWN: Option<Rules> = None;
const QUICK_CLASSIC: Option<Rules> = Some(QUICK);
const BRAWL: Option<Rules> = Some(Rules::STANDARD.with_brawl(true));
const QUICK_BRAWL: Option<Rules> = Some(QUICK.with_brawl(true));

const fn seat(character: u8, personality: Personality) -> Opponent {
    Opponent { character, play: Play::As(personality) }
}

const fn masked(character: u8, habit: Habit) -> Opponent {
    Opponent { character, play: Play::By(habit) }
}

/// Every rung, from the bottom.
pub const RUNGS: &[Rung] = &[
    Rung { key: "merry-go-round", rules: SHOWDOWN, opponents: &[masked(JESTER, Habit::Clockwork)] },
    Rung { key: "heavy-hands", rules: SHOWDOWN, opponents: &[seat(CHEF, Bully)] },
    Rung {
        key: "double-act",
        rules: SHOWDOWN,
        opponents: &[masked(CAT, Habit::Seesaw), masked(FROG, Habit::Copycat)],
    },
    Rung {
        key: "ghost-train",
        rules: SHOWDOWN,
        opponents: &[seat(WITCH, Bully), seat(GRANNY, Avenger), seat(RABBIT, Wildcard)],
    },
    Rung { key: "poker-face", rules: SHOWDOWN, opponents: &[seat(COWPOKE, Tactician)] },
    Rung {
        key: "full-house",
        rules: SHOWDOWN,
        opponents: &[
            seat(KNIGHT, Tactician),
            seat(ASTRONAUT, Tactician),
            seat(PIRATE, Avenger),
            seat(WITCH, Tactician),
        ],
    },
    Rung { key: "first-blood", rules: QUICK_CLASSIC, opponents: &[seat(RABBIT, Wildcard)] },
    Rung { key: "wide-open", rules: QUICK_BRAWL, opponents: &[seat(PIRATE, Bully)] },
    Rung { key: "three-punches", rules: QUICK_BRAWL, opponents: &[seat(FROG, Wildcard)] },
    Rung { key: "tit-for-tat", rules: QUICK_BRAWL, opponents: &[seat(KNIGHT, Avenger)] },
    Rung {
        key: "playground",
        rules: QUICK_BRAWL,
        opponents: &[seat(CAT, Bully), seat(PIRATE, Bully)],
    },
    Rung {
        key: "feud",
        rules: QUICK_BRAWL,
        opponents: &[seat(COWPOKE, Avenger), seat(GRANNY, Avenger)],
    },
    Rung {
        key: "clean-finish",
        rules: Some(QUICK.with_brawl(true).with_literal_zombies(true)),
        opponents: &[seat(CHEF, Wildcard), seat(CAT, Wildcard)],
    },
    Rung { key: "mind-game", rules: QUICK_BRAWL, opponents: &[seat(ASTRONAUT, Tactician)] },
    Rung {
        key: "family-dinner",
        rules: QUICK_BRAWL,
        opponents: &[seat(GRANNY, Avenger), seat(CHEF, Bully), seat(CAT, Wildcard)],
    },
    Rung {
        key: "free-for-all",
        rules: QUICK_BRAWL,
        opponents: &[seat(JESTER, Wildcard), seat(FROG, Wildcard), seat(RABBIT, Wildcard)],
    },
    Rung {
        key: "graveyard-shift",
        rules: QUICK_BRAWL,
        opponents: &[
            seat(WITCH, Bully),
            seat(PIRATE, Bully),
            seat(KNIGHT, Avenger),
            seat(JESTER, Wildcard),
        ],
    },
    Rung {
        key: "last-one-standing",
        rules: BRAWL,
        opponents: &[seat(WITCH, Tactician), seat(ASTRONAUT, Tactician), seat(KNIGHT, Tactician)],
    },
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn no_key_is_repeated_and_no_table_has_two_of_a_character() {
        assert_eq!(RUNGS.iter().map(|rung| rung.key).collect::<BTreeSet<_>>().len(), RUNGS.len());
        for rung in RUNGS {
            let characters = rung.opponents.iter().map(|opponent| opponent.character).chain([0]);
            let different = characters.collect::<BTreeSet<_>>().len();
            assert_eq!(different, rung.opponents.len() + 1, "{}", rung.key);
        }
    }
}
