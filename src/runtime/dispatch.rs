use std::rc::Rc;

use app::{AppAction, Availability, Control, InterfaceAction, Offer, Offers, Place};
use yew::prelude::*;

use super::Runtime;

/// How components send actions. It never changes, and gives no access to the state. The default
/// is for markup that is written at build time, and sends nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Dispatch(Option<Rc<Runtime>>);

impl Dispatch {
    pub const fn new(runtime: Rc<Runtime>) -> Self {
        Self(Some(runtime))
    }

    /// Something that a player did.
    pub fn send(&self, action: impl Into<AppAction>) {
        let action = action.into();
        self.0.as_ref().inspect(|runtime| runtime.drive(|driver| driver.tap(action)));
    }

    /// Something that was learnt about the device.
    pub fn notify(&self, fact: InterfaceAction) {
        self.0.as_ref().inspect(|runtime| runtime.drive(|driver| driver.notify(fact)));
    }

    /// An event handler that takes this offer, if there is one and it is ready.
    pub fn taking<E>(&self, offer: Option<&Offer>) -> Option<Callback<E>> {
        let (dispatch, action) = (self.clone(), offer.filter(|it| it.is_ready())?.action.clone());
        Some(Callback::from(move |_| dispatch.send(action.clone())))
    }

    /// A handler for a field's offer, which is given the text.
    pub fn typing(&self, offer: Option<Offer>) -> Callback<String> {
        let dispatch = self.clone();
        Callback::from(move |text| {
            if let Some(offer) = offer.as_ref().filter(|it| it.is_ready()) {
                dispatch.send(offer.with_text(text));
            }
        })
    }

    /// A handler for a choice between offers. One that is pending can be chosen again, after another.
    pub fn choosing(&self, offers: &Offers) -> Callback<Control> {
        let (dispatch, offers) = (self.clone(), offers.clone());
        Callback::from(move |control| {
            if let Some(offer) =
                offers.get(control).filter(|it| it.availability != Availability::Blocked)
            {
                dispatch.send(offer.action);
            }
        })
    }

    /// The `ref` for an element that effects can name.
    pub fn place(&self, place: Place) -> NodeRef {
        self.0.as_ref().map_or_else(NodeRef::default, |runtime| runtime.places.get(place))
    }
}
