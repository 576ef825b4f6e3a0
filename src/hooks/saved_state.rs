use yew::prelude::*;

use crate::{
    browser::{page, storage::Store, unicode::BrowserUnicode},
    state::{Action, Saved, State},
};

/// How components send actions. It never changes, so passing it down re-renders nothing.
#[derive(Clone, PartialEq)]
pub struct Dispatch(Callback<Action>);

impl Dispatch {
    pub fn send(&self, action: Action) {
        self.0.emit(action);
    }

    /// An event handler that sends the action made from its event.
    pub fn with<E: 'static>(&self, action: impl Fn(E) -> Action + 'static) -> Callback<E> {
        self.0.reform(action)
    }

    /// A click handler that sends this action.
    pub fn on_click(&self, action: Action) -> Callback<MouseEvent> {
        self.with(move |_| action.clone())
    }
}

/// The app's state: opened from storage, stored after each change, and kept in step with other
/// tabs.
#[hook]
pub fn use_saved_state() -> (UseReducerHandle<State>, Dispatch) {
    let store = use_mut_ref(Store::default);
    let state = use_reducer(|| {
        State::new(
            &BrowserUnicode,
            store.borrow_mut().news().unwrap_or_else(|| Ok(Saved::default())),
        )
    });

    let dispatch = use_callback((), {
        let (store, reducer) = (store.clone(), state.dispatcher());
        move |action, ()| {
            // An action chosen from a stale page is dropped for what the other tab stored.
            let news = store.borrow_mut().news();
            reducer.dispatch(news.map_or(action, Action::Adopt));
        }
    });

    use_effect_with((), {
        let (store, reducer) = (store.clone(), state.dispatcher());
        move |()| {
            let catch_up = move || {
                let news = store.borrow_mut().news();
                if let Some(stored) = news {
                    reducer.dispatch(Action::Adopt(stored));
                }
            };
            let listeners =
                [page::on("storage", catch_up.clone()), page::on_visibility_change(catch_up)];
            move || drop(listeners)
        }
    });

    use_effect_with(state.changes, {
        let state = state.clone();
        move |&changes| {
            if changes > 0 {
                let worked = store.borrow_mut().save(&state.saved);
                if worked == state.is_unsaved {
                    state.dispatch(Action::StorageWorks(worked));
                }
            }
        }
    });

    (state, Dispatch(dispatch))
}
