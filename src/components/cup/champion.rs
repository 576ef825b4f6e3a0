use std::rc::Rc;

use app::AnyTable;
use referee::{Member, Standings};
use yew::prelude::*;

use crate::{
    components::art::{confetti, picture, smiling_portrait},
    words::{cup, names},
};

const CONFETTI: usize = 36;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub standings: Rc<Standings>,
}

/// The champions with their trophy, and the Cup's story.
#[component]
pub fn Champions(Props { table, standings }: &Props) -> Html {
    let champions = standings.champions();
    let champion = |member: &&Member| {
        html! {
            <figure>
                <span>{ smiling_portrait(member.character()) }{ picture("crown", "crown") }</span>
                <figcaption>
                    <bdi data-testid="champion" translate="no">
                        { names::shown(member, table.evening()) }
                    </bdi>
                </figcaption>
            </figure>
        }
    };
    html! {
        <>
            <div class="champions" style={format!("--champions:{}", champions.len())}>
                { for champions.iter().map(champion) }
                { picture("trophy", "cup") }
                { confetti(CONFETTI) }
            </div>
            <ul class="cup-story">
                for line in cup::story(table, standings) {
                    <li>{ line }</li>
                }
            </ul>
        </>
    }
}
