use app::{Control, LastNamesModel, Place};
use daily::PLAYER;
use game_logic::PublicView;
use yew::prelude::*;

use super::{SheetBody, SheetHeading};
use crate::{
    components::{controls::Button, showdown::LastRound},
    hooks::use_dispatch,
    words,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub model: LastNamesModel,
    pub is_guarded: bool,
}

#[component]
pub fn LastNames(
    Props { model: LastNamesModel { table, sheet, offers }, is_guarded }: &Props,
) -> Html {
    let heading = use_dispatch().place(Place::ScreenHeading);
    html! {
        <div class="daily">
            <section>
                <h1 ref={heading} tabindex="-1">
                    { words::daily::fight(table.winner() == Some(PLAYER), table.rounds_played() as usize) }
                </h1>
                <p class="aside">{ say!(daily_last_names) }</p>
                <div class="panel">
                    <header>
                        <SheetHeading
                            table={table.clone()}
                            sheet={sheet.clone()}
                            offers={offers.clone()}
                        />
                    </header>
                    <SheetBody table={table.clone()} sheet={sheet.clone()} offers={offers.clone()} />
                </div>
                <Button
                    offer={offers.get(Control::GiveUp)}
                    hook="unmask-all"
                    label={say!(daily_unmask_all)}
                    {is_guarded}
                />
            </section>
            <section><div class="stage"><LastRound table={table.clone()} /></div></section>
        </div>
    }
}
