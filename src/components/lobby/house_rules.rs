use app::{Control, Offers};
use game_logic::showdown::CupLength;
use referee::{GameKind, NextGame, Setting};
use yew::prelude::*;

use crate::{
    components::controls::{Switch, busy, is_blocked},
    hooks::use_dispatch,
    words::{cup, game_length, names},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub next_game: NextGame,
    #[prop_or_default]
    pub recommended: Option<GameKind>,
    /// With their number, each game says how long it takes.
    #[prop_or_default]
    pub players: Option<usize>,
    pub offers: Offers,
}

/// The choice of game, and the house rules of those that have any.
#[component]
pub fn HouseRules(&Props { next_game, recommended, players, ref offers }: &Props) -> Html {
    let choose = use_dispatch().choosing(offers);
    let game = |kind: GameKind| {
        let (control, is_chosen) = (Control::Set(Setting::Kind(kind)), kind == next_game.kind);
        let offer = offers.get(control)?;
        let explanation = match kind {
            GameKind::Classic => say!(classic_explained),
            GameKind::Brawl => say!(brawl_explained),
            GameKind::Showdown => say!(showdown_explained),
        };
        Some(html! {
            <label aria-busy={busy(Some(&offer)).filter(|_| is_chosen)}>
                <input
                    class="overlay"
                    type="radio"
                    name="game"
                    checked={is_chosen}
                    disabled={is_blocked(Some(&offer))}
                    onchange={choose.reform(move |_| control)}
                />
                <b>{ names::game(kind) }</b>
                { " " }
                if recommended == Some(kind) { <em>{ say!(showdown_recommended) }</em>{ " " } }
                if let Some(players) = players {
                    <i>
                        { say!(about_minutes, minutes = game_length::minutes(players, next_game.with(Setting::Kind(kind)))) }
                    </i>
                    { " " }
                }
                <small>
                    { explanation }
                </small>
            </label>
        })
    };
    let length = |cup: Option<CupLength>| {
        let (control, is_chosen) = (Control::Set(Setting::Cup(cup)), cup == next_game.cup);
        let offer = offers.get(control)?;
        Some(html! {
            <label aria-busy={busy(Some(&offer)).filter(|_| is_chosen)}>
                <input
                    class="overlay"
                    type="radio"
                    name="cup"
                    checked={is_chosen}
                    disabled={is_blocked(Some(&offer))}
                    onchange={choose.reform(move |_| control)}
                />
                <b>{ cup::length(cup) }</b>
            </label>
        })
    };
    let lengths: Vec<_> =
        [None].into_iter().chain(CupLength::ALL.map(Some)).filter_map(length).collect();
    let controls = |setting: fn(bool) -> Setting| [false, true].map(|on| Control::Set(setting(on)));
    let games: Vec<_> = GameKind::ALL.into_iter().filter_map(game).collect();
    if !offers.controls().any(|it| matches!(it, Control::Set(_))) {
        return Html::default();
    }
    html! {
        <div class="house-rules">
            if !games.is_empty() {
                <div class="games" role="radiogroup" aria-label={say!(rules_label)}>
                    { for games }
                </div>
            }
            if !lengths.is_empty() {
                <div class="games lengths" role="radiogroup" aria-label={say!(cup_label)}>
                    { for lengths }
                </div>
            }
            <Switch
                label={say!(quick_game)}
                explanation={say!(quick_game_explained)}
                is_on={next_game.quick_game}
                controls={controls(Setting::QuickGame)}
                offers={offers.clone()}
            />
            if offers.has(Control::Set(Setting::LiteralZombies(true))) {
                <details>
                    <summary>
                        { say!(more_rules, on = usize::from(next_game.literal_zombies)) }
                    </summary>
                    <Switch
                        label={say!(literal_zombies)}
                        explanation={say!(literal_zombies_explained)}
                        is_on={next_game.literal_zombies}
                        controls={controls(Setting::LiteralZombies)}
                        offers={offers.clone()}
                    />
                </details>
            }
        </div>
    }
}
