use app::{AnyTable, Control, Offers};
use game_logic::{Personality, PublicView, Seat};
use yew::prelude::*;

use crate::{
    components::controls::{Button, Select},
    words::{Names, names, seats},
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub table: AnyTable,
    pub offers: Offers,
}

/// Asks who is going, and whether a computer player should take their seat.
#[component]
pub fn Leave(Props { table, offers }: &Props) -> Html {
    let leaver = use_state(|| {
        let next = table.split().turns().and_then(|table| table.next_person());
        table.viewer().or(next).or(table.people_here().next())
    });
    let stand_in = use_state(|| Personality::Wildcard);

    let may_go = |&seat: &Seat| offers.has(Control::LeaveGame(seat));
    let candidates = table.seats().iter().map(|seat| seat.seat()).filter(may_go);
    let Some(seat) = leaver.filter(may_go).or(candidates.clone().next()) else {
        return html! { <p>{ say!(leave_nobody) }</p> };
    };
    let leavers: Vec<_> =
        candidates.map(|it| (it, say!(just_name, player = table.player(it)))).collect();
    let stand_ins: Vec<_> =
        Personality::ALL.iter().map(|&it| (it, names::personality_described(it))).collect();
    let personality = *stand_in;
    html! {
        <>
            <p>{ say!(leave_text) }</p>
            <Select<Seat>
                id="leaver"
                label={say!(leave_who)}
                options={leavers}
                chosen={seat}
                on_change={move |it| leaver.set(Some(it))}
            />
            <Button
                offer={offers.get(Control::LeaveGame(seat))}
                class="button danger"
                icon="door"
                label={say!(leave_confirm, player = table.player(seat))}
            />
            if let Some(offer) = offers.get(Control::HandOver(seat, personality)) {
                <Select<Personality>
                    id="stand-in"
                    label={say!(stand_in)}
                    options={stand_ins}
                    chosen={personality}
                    on_change={move |it| stand_in.set(it)}
                />
                <Button {offer} icon="computer" label={say!(hand_over)} />
            }
            for control in [Control::TakeBack(seat), Control::ReturnSeat(seat)] {
                if let Some(label) = seats::label(control, table) {
                    <Button offer={offers.get(control)} icon="person" {label} />
                }
            }
        </>
    }
}
