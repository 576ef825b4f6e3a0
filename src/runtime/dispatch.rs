use std::rc::Rc;

use yew::prelude::*;

use super::Runtime;
use crate::state::{AppAction, Place};

/// How components send actions. It never changes, and gives no access to the state.
#[derive(Clone)]
pub struct Dispatch(pub(super) Rc<Runtime>);

impl Dispatch {
    pub fn send(&self, action: impl Into<AppAction>) {
        self.0.act(action.into());
    }

    /// An event handler that sends the action made from its event.
    pub fn with<E, A: Into<AppAction>>(&self, action: impl Fn(E) -> A + 'static) -> Callback<E> {
        let dispatch = self.clone();
        Callback::from(move |event| dispatch.send(action(event)))
    }

    /// A click handler that sends this action.
    pub fn on_click(&self, action: impl Into<AppAction>) -> Callback<MouseEvent> {
        self.sending(action.into())
    }

    /// Not generic, so that the page holds one copy of the closure.
    fn sending(&self, action: AppAction) -> Callback<MouseEvent> {
        self.with(move |_| action.clone())
    }

    /// The `ref` for an element that effects can name.
    pub fn place(&self, place: Place) -> NodeRef {
        self.0.places.get(place)
    }
}

impl PartialEq for Dispatch {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}
