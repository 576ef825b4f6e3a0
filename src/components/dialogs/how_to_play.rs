use game_logic::{Condition, Personality, Punch, Rules, Status, showdown::Twist};
use referee::Mode;
use yew::prelude::*;

use crate::{
    components::{
        art::{figure, picture, punch_picture, twist_picture},
        daily::HabitList,
        showdown::Triangle,
        text::status,
    },
    words::{Message, cup, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub mode: Mode,
    pub is_stalemate_broken: bool,
}

#[component]
pub fn HowToPlay(&Props { mode, is_stalemate_broken }: &Props) -> Html {
    let rules = mode.rules().unwrap_or_default();
    let zombies = match (rules.literal_zombies(), is_stalemate_broken) {
        (false, _) => say!(help_zombies),
        (true, false) => say!(help_zombies_literal),
        (true, true) => say!(help_zombies_stalemate),
    };
    let health = if rules.quick_game() { say!(help_health_quick) } else { say!(help_health) };
    let mut steps = vec![
        (
            [figure(0, Condition::Excellent), picture("", "fx-glove"), figure(1, Condition::Good)],
            say!(help_turns_title),
            if rules.brawl() { say!(help_turns_brawl) } else { say!(help_turns) },
        ),
        (
            [picture("", "fx-miss"), picture("", "fx-die"), picture("", "fx-hit")],
            say!(help_die_title),
            if rules.brawl() { say!(help_die_brawl) } else { say!(help_die) },
        ),
        (
            [Condition::VeryGood, Condition::Poor, Condition::Critical]
                .map(|condition| figure(2, condition)),
            say!(help_health_title),
            health,
        ),
        (
            [figure(6, Condition::Critical), picture("", "fx-hit"), figure(6, Condition::Zombie)],
            say!(help_zombies_title),
            zombies,
        ),
    ];
    if mode == Mode::Showdown {
        (steps[0].1, steps[0].2) = (say!(help_showdown_title), say!(help_showdown));
        steps[1] = (
            ["fx-jab", "fx-die", "fx-smash"].map(|id| picture("", id)),
            say!(help_showdown_damage_title),
            say!(help_showdown_damage),
        );
        steps[3].2 = say!(help_showdown_zombies);
        let haunting = ["fx-ghost", "fx-spook", "fx-rise"].map(|id| picture("", id));
        steps.push((haunting, say!(help_ghosts_title), say!(help_ghosts)));
    }
    html! {
        <>
            if mode == Mode::Showdown {
                <Triangle />
            }
            for (pictures, title, text) in steps {
                <div class="help-strip">{ for pictures }</div>
                <h3>{ title }</h3>
                <p>{ text }</p>
            }
            if rules.brawl() {
                <h3>{ say!(help_punches_title) }</h3>
                for &punch in Punch::ALL {
                    <div class="help-step">
                        { punch_picture("help-picture", punch) }
                        <h4>{ say!(punch_name, punch = punch.name()) }</h4>
                        <p>{ say!(help_punch, punch = punch.name()) }</p>
                    </div>
                }
                <p>
                    { say!(help_wide_open) }
                </p>
            }
            if mode == Mode::Showdown {
                <h3>{ say!(help_cup_title) }</h3>
                <p>{ say!(help_cup) }</p>
                for twist in Twist::ALL {
                    <div class="help-step">
                        { twist_picture("help-picture", Some(twist)) }
                        <h4>{ cup::twist_name(Some(twist)) }</h4>
                        <p>{ cup::rule(twist) }</p>
                    </div>
                }
            }
            <h3>
                { say!(help_computers_title) }
            </h3>
            <ul class="help-list">
                for &personality in Personality::ALL {
                    <li>{ names::personality_under(personality, mode) }</li>
                }
            </ul>
            <table>
                <thead>
                    <tr>
                        <th scope="col">{ say!(help_condition) }</th>
                        <th scope="col">{ say!(help_health_column) }</th>
                    </tr>
                </thead>
                <tbody>
                    for condition in Condition::LIVING.into_iter().chain([Condition::Dead, Condition::Zombie]) {
                        <tr>
                            <th scope="row">
                                <span class="pictured">
                                    { figure(0, condition) }
                                    { status(Status::Seated(condition)) }
                                </span>
                            </th>
                            <td>{ health_range(rules, condition) }</td>
                        </tr>
                    }
                </tbody>
            </table>
            <h3>{ say!(daily) }</h3>
            <HabitList />
        </>
    }
}

fn health_range(rules: Rules, condition: Condition) -> Message {
    let range = rules.living_range(condition).map(|range| [*range.start(), *range.end()]);
    match range.map(|ends| ends.map(i16::unsigned_abs)) {
        Some([low, high]) if low == high => say!(range_exact, health = high),
        Some([low, high]) => say!(range_living, low = low, high = high),
        None if condition == Condition::Zombie => say!(range_zombie),
        None => say!(range_dead),
    }
}
