//! A scene that has the whole screen: who it is about, one big word and one headline.

mod clash;
mod figure;
mod group;

use app::{OnStage, RoundStage};
use game_logic::{
    Seat,
    showdown::{Round, Strike},
};
use referee::{Clash, Scene};
use yew::prelude::*;

use super::facts::facts;
use crate::{components::text::width_style, words::scenes::SceneWords};
use clash::Clashing;
use group::Group;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub stage: RoundStage,
}

/// It is always in the page, so that its backdrop has been painted before a showing begins.
#[component]
pub fn Spotlight(Props { stage }: &Props) -> Html {
    let (mood, content) =
        stage.on_stage().filter(|_| is_lit(stage)).map(|it| content(stage, it)).unzip();
    html! { <div class="spotlight" data-mood={mood} aria-hidden="true">{ content }</div> }
}

/// A flurry is played out on the cards, but for a phone whose owner has a part in it.
pub fn is_lit(stage: &RoundStage) -> bool {
    stage.on_stage().is_some_and(|it| *it.scene() != Scene::Flurry || own_part(stage, it).is_some())
}

fn content(stage: &RoundStage, on_stage: &OnStage) -> (&'static str, Html) {
    let (scene, at) = (on_stage.scene(), on_stage.at);
    let words = SceneWords { table: &stage.table, script: &on_stage.script, at };
    let clash = match scene {
        Scene::Standoff(clash) | Scene::Answer(clash) | Scene::Clash(clash) => Some(clash.clone()),
        Scene::Flurry => own_part(stage, on_stage),
        _ => None,
    };
    // A phone's big word is about its owner's part, as its sentences are.
    let has_part = |&strike: &Strike| {
        stage.table.viewer().is_some_and(|me| has_part_in(strike, &on_stage.script.round, me))
    };
    let own = on_stage.script.strikes_in(at).filter(has_part);
    let mood = if *scene == Scene::Flurry || own.clone().next().is_some() {
        words.mood_of(own)
    } else {
        words.mood()
    };
    let big_word = match scene {
        Scene::Standoff(_) => String::new(),
        Scene::LastTwo(_) => say!(final_duel).text(),
        _ => say!(spotlight_word, scene = mood).text(),
    };
    let mut own_facts = words.facts();
    own_facts.retain(|line| line.is_own);
    // An answer goes on from its standoff, with the same figures.
    let key = at - usize::from(matches!(scene, Scene::Answer(_)));
    let content = html! {
        <div {key} class="spotlight-scene">
            if let Some(clash) = clash {
                <Clashing stage={stage.clone()} on_stage={on_stage.clone()} {clash} />
            } else {
                <Group stage={stage.clone()} on_stage={on_stage.clone()} />
            }
            <div key={at} class="spotlight-words">
                if !big_word.is_empty() {
                    <strong style={width_style(&big_word.replace(' ', "-"))}>{ big_word }</strong>
                }
                if own_facts.is_empty() {
                    <p class="headline">{ words.headline().map(Html::from) }</p>
                    <p class="scene-remark">{ words.remark() }</p>
                } else {
                    { facts(&own_facts) }
                }
            </div>
        </div>
    };
    (mood, content)
}

/// What this scene does to the phone's owner, or else what they do in it.
fn own_part(stage: &RoundStage, OnStage { script, at, .. }: &OnStage) -> Option<Clash> {
    let (me, strikes) = (stage.table.viewer()?, script.strikes_in(*at));
    let aimed_at = script.round.picks[me.index()]?.target();
    let attacks = strikes.clone().filter_map(Strike::attack);
    let (target, attackers) = if strikes.clone().any(|it| is_at(it, me)) {
        (
            me,
            attacks
                .filter(|&(_, on)| on == me)
                .map(|(by, _)| by)
                .chain(script.round.spookers(me))
                .collect(),
        )
    } else {
        let is_guess = script.round.thrown(me).is_none();
        (aimed_at.filter(|_| is_guess || attacks.clone().any(|(by, _)| by == me))?, vec![me])
    };
    Some(Clash { target, attackers, is_duel: false })
}

fn has_part_in(strike: Strike, round: &Round, seat: Seat) -> bool {
    let is_doer = match strike {
        Strike::Spooked(victim) => round.spookers(victim).any(|ghost| ghost == seat),
        _ => strike.attack().is_some_and(|(by, _)| by == seat),
    };
    is_doer || is_at(strike, seat)
}

fn is_at(strike: Strike, seat: Seat) -> bool {
    strike.attack().map(|(_, on)| on).or(strike.victim()) == Some(seat)
}
